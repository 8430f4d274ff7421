#include "figures/wardrobe.h"

void paint_band(Model *m, const Surface *surface, float low, float high)
{
    paint(m, surface, layer(low, high));
}

void add_curves(Model *m, Vec from, Vec via, Vec to, float from_radius, float to_radius)
{
    for (int side = 0; side < SIDES; side++) {
        add_curve(m, from, via, to, from_radius, to_radius);
        m->space = space_mirrored(m->space);
    }
}

void wear_epaulettes(const Body *body, float size)
{
    Model *m = body->scene->model;
    for (const Limbs *limbs = body->sides; limbs < body->sides + SIDES; limbs++) {
        m->space = space_scaled(space_turned(limbs->shoulder, 0, 0, 12), size);
        piece(m, &surface_brass,
              fluted(cone(vec(1, 4, 0), vec(1.5F, -2, 0), 4.6F, 5.4F), 11, 0.6F));
        shade(m, -0.1F, ball(vec(0, 0, 0), 12));
        piece(m, &surface_brass, ellipsoid(vec(0, 4.2F, 0), vec(7, 2, 5.8F)));
    }
}

void wear_trunk(const Body *body, const Surface *surface, float waist_radius)
{
    Model *m = body->scene->model;
    Vec shoulder = body->build->shoulder;
    float girth = body->build->girth;
    m->space = body->chest;
    part(m, surface, 3);
    add(m, ellipsoid(vec(0, shoulder.y * 0.66F, 0.5F),
                     vec(shoulder.x - 1.5F, shoulder.y * 0.52F, girth)));
    add(m, squashed(capsule(vec(0, 1, 0), vec(0, 10, 0), waist_radius, waist_radius), 0.76F));
    add(m, capsule(vec(0, shoulder.y, -1), vec(shoulder.x - 3, shoulder.y - 1, -1), 5, 4));
    twin(m);
}

void wear_wound(const Body *body, const Surface *blood)
{
    Scene *scene = body->scene;
    Model *m = scene->model;
    if ((scene->action != ACTION_PAIN && scene->action != ACTION_DEATH) ||
        scene->fall == FALL_BLAST)
        return;
    float size = scene->action == ACTION_PAIN ? 3.5F : 4.5F + 2 * body->stance->fallen;
    Vec wound = vec(3, body->build->shoulder.y * 0.68F, body->build->girth);
    m->space = body->chest;
    paint(m, blood, ellipsoid(wound, vec(size, size, 30)));
    paint(m, blood,
          ellipsoid(vec_add(wound, vec(-2, -size, 0)), vec(size / 2.5F, size * 1.3F, 30)));
    if (body->stance->drops > 0) {
        float thrown = 6 + (float)body->stance->drops * 0.7F;
        scene_spray(scene, blood->ramp, wound, vec_add(wound, vec(thrown, thrown * 0.6F, 8)),
                    body->stance->drops);
    }
    if (body->stance->fallen >= 1)
        scene_pool(scene, blood, vec_add(space_point(&body->chest, vec(0, 12, 0)), vec(0, 0, 12)),
                   27);
    m->space = body->chest;
}

void wear_belt(const Body *body, const Surface *strap, float radius)
{
    Model *m = body->scene->model;
    m->space = body->pelvis;
    piece(m, strap, squashed(rounded(cylinder(vec(0, 4, 0), vec(0, 9, 0), radius), 1), 0.8F));
    piece(m, &surface_brass, box(vec(0, 6.5F, radius * 0.8F), vec(3, 2.8F, 1.2F), 1));
}

void wear_sleeves(const Body *body, const Surface *cloth, const Surface *cuff, float bulk)
{
    Model *m = body->scene->model;
    for (const Limbs *limbs = body->sides; limbs < body->sides + SIDES; limbs++) {
        m->space = limbs->upper_arm;
        part(m, cloth, 1);
        add(m, capsule(vec(0, 1, 0), vec(0, body->upper_arm, 0), 5.2F * bulk, 4.4F * bulk));
        m->space = limbs->forearm;
        float wrist = body->forearm - 3.5F;
        add(m, capsule(vec(0, 0, 0), vec(0, wrist - 4, 0), 4.4F * bulk, 3.6F * bulk));
        add(m, turned(ring(vec(0, 3, 0), 3.6F * bulk, 1), 0, 20, 0));
        piece(
            m, cuff,
            rounded(cone(vec(0, wrist - 5, 0), vec(0, wrist, 0), 4.9F * bulk, 3.8F * bulk), 0.8F));
    }
}

void wear_bare_arms(const Body *body, const Surface *bracer, float bulk)
{
    Model *m = body->scene->model;
    for (const Limbs *limbs = body->sides; limbs < body->sides + SIDES; limbs++) {
        m->space = limbs->upper_arm;
        part(m, &dye_skin, 1.5F);
        add(m, ball(vec(0, 1, 0), 5.2F * bulk));
        add(m, capsule(vec(0, 8, 0.5F), vec(0, body->upper_arm, 0), 4.3F * bulk, 3.2F * bulk));
        m->space = limbs->forearm;
        float wrist = body->forearm - 3;
        add(m, capsule(vec(0, 3, 0), vec(0, wrist, 0), 3.9F * bulk, 2.6F * bulk));
        piece(m, bracer, rounded(upright(wrist - 5, wrist, 4.1F * bulk, 3.6F * bulk), 0.8F));
    }
}

static void add_open_fingers(Model *m)
{
    for (int finger = 0; finger < 4; finger++) {
        float across = (float)finger - 1.5F;
        add(m, capsule(vec(across * 1.5F, 0, 1.5F), vec(across * 2.7F, -1.5F, 6.8F - fabsf(across)),
                       1.2F, 1));
    }
    add(m, capsule(vec(-2, 0, -1), vec(-5.5F, -1, 1), 1.3F, 1.1F));
}

void wear_gloves(const Body *body, const Surface *glove, float bulk)
{
    Model *m = body->scene->model;
    for (const Limbs *limbs = body->sides; limbs < body->sides + SIDES; limbs++) {
        m->space = space_scaled(limbs->hand, bulk);
        part(m, glove, 0.6F);
        if (limbs->grip == GRIP_LIMP) {
            add(m, ellipsoid(vec(0, 0, -0.5F), vec(3.4F, 2.4F, 4)));
            add_open_fingers(m);
        } else {
            add(m, box(vec(0, -0.3F, 0), vec(3.3F, 3.3F, 3.6F), 2.4F));
            add(m, capsule(vec(-2.4F, 2, -1), vec(-2.4F, 3, 3), 1.5F, 1.3F));
        }
    }
}

static void add_foot(Model *m, const Limbs *limbs, float bulk)
{
    m->space = limbs->foot;
    add(m, capsule(vec(0, -1, -0.5F), vec(0, -2.6F, 7.5F * bulk), 4 * bulk, 3.4F * bulk));
    add(m, box(vec(0, -4, -1), vec(3.6F * bulk, 1.5F, 3.6F * bulk), 1));
    carve(m, box(vec(0, -8, 4), vec(12, 3, 18), 0));
}

void wear_boots(const Body *body, const Surface *trousers, const Surface *boot, float bulk)
{
    Model *m = body->scene->model;
    for (const Limbs *limbs = body->sides; limbs < body->sides + SIDES; limbs++) {
        m->space = limbs->thigh;
        piece(m, trousers,
              capsule(vec(-2, 3, 0), vec(0, body->thigh, 0), 4.6F * bulk, 4.7F * bulk));
        m->space = limbs->shin;
        part(m, boot, 1.5F);
        add(m, capsule(vec(0, 7, -0.4F), vec(0, body->shin - 2, 0), 4.9F * bulk, 3.6F * bulk));
        add_foot(m, limbs, bulk);
        shade(m, -0.08F, ball(vec(0, 0, 0), 40));
        m->space = limbs->shin;
        piece(m, boot,
              rounded(cone(vec(0, 2, 0), vec(0, 6.5F, 0), 5.9F * bulk, 5.3F * bulk), 0.8F));
        shade(m, 0.12F, ball(vec(0, 4, 0), 12));
    }
}

// Cloth hangs between the line of the thigh and the line of the trunk.
static Space tail_space(const Body *body, float toward_left)
{
    Vec knees[SIDES];
    for (int side = 0; side < SIDES; side++)
        knees[side] = space_point(&body->sides[side].thigh, vec(0, body->thigh, 0));
    Vec top = space_point(&body->pelvis, vec(5 * toward_left - 2.5F, 6, 0));
    Vec knee = vec_mix(knees[RIGHT], knees[LEFT], toward_left);
    knee = vec_mix(knee, space_point(&body->pelvis, vec(16 * toward_left - 8, -body->thigh, 0)),
                   0.06F);
    return space_scaled(space_between(top, knee, body->pelvis.front), body->pelvis.scale);
}

void wear_skirt(const Body *body, Skirt skirt)
{
    Model *m = body->scene->model;
    float length = 6 + body->thigh * skirt.length;
    float radius = skirt.hem_radius * (1 - 0.15F * body->stance->fallen);
    part(m, skirt.cloth, 1.5F);
    // The third cone, between the legs, keeps a coat from reading as shorts.
    for (int tail = 0; tail < 3; tail++) {
        m->space = tail_space(body, (float)tail / 2);
        add(m, fluted(cone(vec(0, 0, 0), vec(0, length, 0), skirt.waist_radius - 2.5F, radius), 7,
                      0.7F));
        paint(m, skirt.hem,
              cylinder(vec(0, length - 1.8F, 0), vec(0, length + 1, 0), radius + 1.5F));
    }
    for (int tail = 0; tail < 3; tail++) {
        m->space = tail_space(body, (float)tail / 2);
        Shape inside =
            cone(vec(0, 5, 0), vec(0, length + 3, 0), skirt.waist_radius - 4.5F, radius - 2);
        carve(m, inside);
        inside.size.x += 0.4F;
        inside.size.z += 0.4F;
        shade(m, -0.15F, inside);
    }
    m->space = body->pelvis;
    carve(m, box(vec(0, 14, 0), vec(skirt.waist_radius + 3, 9.6F, skirt.waist_radius + 1),
                 0)); // leaves the belt showing
    m->space = tail_space(body, 0.5F);
    if (skirt.opening > 0) {
        Vec top = vec(0, 3, skirt.waist_radius - 2), bottom = vec(0, length + 4, radius);
        carve(m, squashed(cone(top, bottom, 0.3F, skirt.opening), 2));
        paint(m, skirt.hem, squashed(cone(top, bottom, 1.5F, skirt.opening + 1.6F), 2));
    }
    keep_above_floor(m);
}

void wear_cape(const Body *body, const Surface *cloth, const Surface *hem, float length,
               float width)
{
    Model *m = body->scene->model;
    const Build *build = body->build;
    const Stance *stance = body->stance;
    Vec neck = space_point(&body->chest, vec(0, build->shoulder.y, -build->girth * 0.7F));
    Vec seat =
        space_point(&body->pelvis, vec(0, 0, -build->girth * (1.3F - 0.6F * stance->fallen)));
    seat.y -= 12 * (1 - stance->fallen) + 3;
    Space back = space_scaled(space_between(neck, seat, body->chest.front), build->scale);
    width *= 1 - 0.6F * stance->fallen;
    for (int fold = -4; fold <= 4; fold++) {
        float across = (float)fold / 4, wave = sinf((float)(fold + 2 * body->scene->frame) * 1.6F);
        Vec top = vec(across * (build->shoulder.x - 3), 0, 0);
        Vec end = vec(across * width + 3 * stance->stride,
                      length * (1 - 0.12F * across * across) + 1.5F * wave,
                      (fold % 2 ? -4 : 0) + 7 * across * across * (1 - stance->fallen));
        float reach = vec_length(vec_sub(end, top));
        Space hang = space_between(top, end, vec(0, 0, 1));
        m->space = space_within(&back, &hang);
        piece(m, cloth, squashed(rounded(cone(vec(0, 0, 0), vec(0, reach, 0), 3, 6.4F), 2), 0.7F));
        paint_band(m, hem, reach - 5.5F, reach + 1);
        keep_above_floor(m);
    }
}

void wear_pauldrons(const Body *body, Armour armour)
{
    Model *m = body->scene->model;
    for (const Limbs *limbs = body->sides; limbs < body->sides + SIDES; limbs++) {
        m->space = space_scaled(space_turned(limbs->shoulder, 0, 0, 24), armour.bulk);
        piece(m, armour.plate, ellipsoid(vec(2.6F, -2.6F, 0), vec(5.6F, 5, 6.2F)));
        carve(m, box(vec(0, -9, 0), vec(12, 5, 12), 0));
        piece(m, armour.plate, ellipsoid(vec(0, 0, 0), vec(7.6F, 6.2F, 7.2F)));
        carve(m, box(vec(0, -6, 0), vec(12, 5, 12), 0));
        paint_band(m, armour.edge, -2, -1 + 1.4F / armour.bulk);
    }
}

void wear_plated_arms(const Body *body, Armour armour)
{
    Model *m = body->scene->model;
    float bulk = armour.bulk, wrist = body->forearm - 3;
    for (const Limbs *limbs = body->sides; limbs < body->sides + SIDES; limbs++) {
        m->space = limbs->upper_arm;
        piece(m, armour.joint,
              capsule(vec(0, 1, 0), vec(0, body->upper_arm, 0), 4.8F * bulk, 4.2F * bulk));
        m->space = limbs->forearm;
        piece(m, armour.plate,
              rounded(cone(vec(0, 1, 0), vec(0, wrist, 0), 5.4F * bulk, 4 * bulk), 1.5F));
        paint_band(m, armour.edge, wrist - 2, wrist + 1);
        piece(m, armour.plate, ball(vec(0.5F, -0.5F, -1.5F), 4 * bulk));
    }
}

void wear_plated_legs(const Body *body, Armour armour)
{
    Model *m = body->scene->model;
    float bulk = armour.bulk;
    m->space = body->pelvis;
    piece(m, armour.joint, ellipsoid(vec(0, 1, 0), vec(body->build->hip_x + 4, 8, 7.5F * bulk)));
    piece(
        m, armour.plate,
        squashed(rounded(cone(vec(0, 4, 5 * bulk), vec(0, -8, 5 * bulk), 6 * bulk, 2.6F * bulk), 1),
                 0.7F));
    for (const Limbs *limbs = body->sides; limbs < body->sides + SIDES; limbs++) {
        m->space = limbs->thigh;
        piece(m, armour.joint,
              capsule(vec(0, 1, 0), vec(0, body->thigh, 0), 5.8F * bulk, 4.4F * bulk));
        piece(m, armour.plate,
              rounded(cone(vec(0.8F, 1, 0.4F), vec(0.4F, body->thigh - 4, 0.4F), 6.8F * bulk,
                           5.4F * bulk),
                      1.5F));
        shade(m, -0.25F, box(vec(0, 8, 0), vec(14, 0.6F, 14), 0));
        m->space = limbs->shin;
        part(m, armour.plate, 2);
        add(m, capsule(vec(0, 7, 0), vec(0, body->shin - 4, 0), 5 * bulk, 3.6F * bulk));
        add(m, cone(vec(0, body->shin - 7, 0), vec(0, body->shin - 1, 0), 3.6F * bulk, 5 * bulk));
        m->space = space_scaled(limbs->shin, bulk);
        piece(m, armour.edge, turned(box(vec(0, 0, 3), vec(3.4F, 3.4F, 3), 1.6F), 0, 0, 45));
        part(m, armour.joint, 1.5F);
        add_foot(m, limbs, bulk * 1.1F);
        paint(m, armour.plate, box(vec(0, 2, 10), vec(9, 5.4F, 12), 0));
        shade(m, -0.25F, box(vec(0, 0, 6 * bulk), vec(9, 6, 0.7F), 0));
    }
}
