// What the lobber and the bosses throw. Each loops, and has a colour and an outline of its own.
// None has 8 frames, which would be taken for views.
#include "props/fire.h"
#include "props/forms.h"
#include "props/prop.h"

static const Ramp ramp_mist = {.keys = {0x14501C, 0x38A828, 0x98E840, 0xE8FFB0}, .glows = true};
static const Surface halo = {&ramp_sorcery, .tone = -0.05F};
static const Surface white_hot = {&ramp_fire, .tone = -0.1F};
static const Surface frozen = {&ramp_cold_fire, .tone = -0.32F, .facets = 1.6F};

static Vec middle_of(const Take *take)
{
    return camera_project(take->camera, vec(0, 0, 0));
}

// Tongues that stream out from the middle, behind what is drawn already.
static void draw_corona(const Take *take, const Ramp *ramp, float radius, int count, float width)
{
    enum { MOST = 16 };
    assert(count <= MOST);
    Tongue tongues[MOST];
    Vec middle = middle_of(take);
    for (int i = 0; i < count; i++) {
        float beat = take->phase + 0.38F * (float)i;
        float angle = radians(360 * ((float)i + take->phase) / (float)count);
        float reach = radius * (0.85F + 0.15F * sinf(radians(360 * beat)));
        Vec tip = vec_along(middle, vec(sinf(angle), cosf(angle), 0), reach);
        tongues[i] = (Tongue){middle, tip, width, 0.75F, width * 0.5F, beat};
    }
    Canvas front = *take->canvas;
    *take->canvas = canvas_new(front.width, front.height);
    fire_draw(take->canvas, ramp, tongues, count);
    canvas_paste(take->canvas, &front, 0, 0);
    canvas_free(&front);
}

static void animate_firepot(Model *m, float phase)
{
    step_into(m, vec(0, 0, 0), 0, 0, 360 * phase);
    part(m, &prop_clay, 3);
    add(m, ellipsoid(vec(0, -2, 0), vec(13, 12, 13)));
    add(m, upright(6, 15, 5, 5));
    paint(m, &surface_black, layer(-4, -1));
    piece(m, &prop_clay, hoop(15, 5.5F, 2));
    piece(m, &prop_iron, facing_ring(vec(10, 8, 0), 4.5F, 1.3F));
    twin(m);
    lamp(m, vec(0, 24, 25), 0.3F, 70);
}

static void light_firepot(const Take *take)
{
    float angle = radians(360 * take->phase);
    Vec mouth = vec_along(middle_of(take), vec(sinf(angle), -cosf(angle), 0), 18);
    fire_draw_blaze(take->canvas, vec(mouth.x, mouth.y + 4, 0), 11, 32, take->phase);
}

static void sculpt_embers(Model *m)
{
    part(m, &prop_crust, 3);
    for (int i = 0; i < 9; i++)
        add(m, ellipsoid(vec_around(137.5F * (float)i, 14 * sqrtf((float)i), 0), vec(19, 2, 16)));
    for (int i = 0; i < 5; i++) {
        Vec at = vec_around(40 + 77 * (float)i, 34, 3);
        piece(m, &prop_clay, turned(box(at, vec(5, 4, 1), 0.5F), 50 * (float)i, 35, 30));
    }
}

static void light_embers(const Take *take)
{
    for (int i = 0; i < 7; i++) {
        Vec at = vec_around(137.5F * (float)i, 17 * sqrtf((float)i), 2);
        fire_draw_blaze(take->canvas, camera_project(take->camera, at), 13 - (float)i,
                        46 - 4.5F * (float)i, take->phase + 0.37F * (float)i);
    }
}

// Puffs of fire that roll outward from a white heart, under a mane of flame.
static void draw_flame_gout(const Take *take)
{
    enum { PUFFS = 16 };
    static const Ramp shells[] = {
        {.keys = {0xF86800, 0xFFD030, 0xFFFFD0, 0xFFFFFF}, .glows = true},
        {.keys = {0xA01800, 0xF86800, 0xFFD030, 0xFFFFC0}, .glows = true},
        {.keys = {0x500C08, 0xB02400, 0xF86800, 0xFFC028}, .glows = true},
    };
    Vec middle = middle_of(take);
    fire_draw_blaze(take->canvas, vec(middle.x, middle.y + 6, 0), 36, 60, take->phase);
    draw_corona(take, &ramp_fire, 50, 11, 9);
    for (int i = PUFFS - 1; i >= 0; i--) {
        float angle = 2.4F * (float)i, beat = radians(360 * take->phase + 100 * (float)i);
        float out = 6.4F * sqrtf((float)i) + 3 * sinf(beat);
        fire_draw_vapour(take->canvas, &shells[i * COUNT_OF(shells) / PUFFS],
                         vec_along(middle, vec(sinf(angle), cosf(angle), 0), out),
                         12.5F + 2.5F * cosf(beat), 3);
    }
}

// A solid, spinning thing in a ring like a target's, to invite a blow of the knife.
static void animate_iron_bolt(Model *m, float phase)
{
    piece(m, &halo, facing_ring(vec(0, 0, -6), 27 + 2 * sinf(radians(360 * phase)), 2.2F));
    step_into(m, vec(0, 0, 0), 0, 0, 90 * phase);
    for (int i = 0; i < 4; i++) {
        Space outer = step_into(m, vec(0, 0, 0), 0, 0, 90 * (float)i);
        piece(m, &prop_silver, squashed(cone(vec(0, 5, 0), vec(3, 24, 0), 7, 0.4F), 0.5F));
        piece(m, &halo, cone(vec(0, 28, -6), vec(0, 39, -6), 3, 0.3F));
        m->space = outer;
    }
    piece(m, &prop_iron, ball(vec(0, 0, 0), 10));
    piece(m, &surface_brass, facing_ring(vec(0, 0, 5), 8, 1.6F));
    piece(m, &halo, ball(vec(0, 0, 9), 4));
    lamp(m, vec(0, 0, 60), 0.25F, 200);
}

static void animate_hot_rivet(Model *m, float phase)
{
    step_into(m, vec(0, 0, 0), 0, 20, 20 + 360 * phase);
    piece(m, &white_hot, upright(-15, 5, 3.5F, 4.2F));
    shade(m, -0.45F, layer(-20, -6));
    piece(m, &white_hot, ellipsoid(vec(0, 5, 0), vec(10.5F, 8, 10.5F)));
    trim(m, layer(5, 20));
}

static void spark_hot_rivet(const Take *take)
{
    draw_corona(take, &ramp_fire, 27, 5, 1.3F);
}

static void animate_slag(Model *m, float phase)
{
    step_into(m, vec(0, 0, 0), 0, 0, 360 * phase);
    part(m, &prop_crust, 4);
    add(m, ball(vec(0, 0, 0), 15));
    for (int i = 0; i < 5; i++) {
        float angle = radians(80 * (float)i);
        add(m, ball(vec(11 * sinf(angle), 11 * cosf(angle), 3), 6 + (float)(i % 3) * 1.5F));
    }
}

static void light_slag(const Take *take)
{
    draw_corona(take, &ramp_fire, 33, 9, 7);
}

static void animate_ice_shard(Model *m, float phase)
{
    step_into(m, vec(0, 0, 0), 0, 0, 120 * phase);
    for (int i = 0; i < 6; i++) {
        Space outer = step_into(m, vec(0, 0, i % 2 ? -6 : 0), 0, 0, 60 * (float)i);
        float reach = i % 2 ? 24 : 37;
        piece(m, &frozen, cone(vec(0, 0, 0), vec(0, reach * 0.45F, 0), 4, reach * 0.22F));
        add(m, cone(vec(0, reach * 0.45F, 0), vec(0, reach, 0), reach * 0.22F, 0.3F));
        shade(m, 0.35F, box(vec(-10, 20, 0), vec(10, 20, 12), 0));
        m->space = outer;
    }
    piece(m, &frozen, ball(vec(0, 0, 6), 7));
    shade(m, 0.3F, ball(vec(0, 0, 6), 9));
}

// A ridge of broken floor, thrown up by light from beneath.
static void animate_shockwave(Model *m, float phase)
{
    for (int i = -4; i <= 4; i++) {
        float side = (float)i, beat = sinf(radians(360 * phase + 140 * side));
        Vec foot = vec(12 * side, -62, 0);
        Vec tip = vec(13.5F * side, -62 + (30 - 0.9F * side * side) * (1 + 0.3F * beat), 4);
        piece(m, &prop_broken_rock, cone(foot, tip, 8.5F, 1));
        float age = fmodf(phase + 0.37F * (side + 4), 1);
        Vec chip = vec(12 * side + side * age * 2, -34 + (38 - side * side) * age, 0);
        piece(m, &prop_broken_rock, ball(chip, 4 - 2.5F * age));
    }
}

static void light_shockwave(const Take *take)
{
    Tongue rays[11];
    Vec floor = camera_project(take->camera, vec(0, -63, 0));
    for (int i = 0; i < COUNT_OF(rays); i++) {
        float side = (float)i - 5, beat = take->phase + 0.41F * side;
        float tall = (66 - 1.3F * side * side) * (1 + 0.2F * sinf(radians(360 * beat)));
        rays[i] = (Tongue){vec(floor.x + 10 * side, floor.y, 0),
                           vec(floor.x + 12.5F * side, floor.y - tall, 0),
                           7,
                           1.05F,
                           0,
                           0};
    }
    Canvas rocks = *take->canvas;
    *take->canvas = canvas_new(rocks.width, rocks.height);
    fire_draw(take->canvas, &ramp_fire, rays, COUNT_OF(rays));
    canvas_paste(take->canvas, &rocks, 0, 0);
    canvas_free(&rocks);
}

static void draw_syringe_mist(const Take *take)
{
    enum { PUFFS = 13 };
    for (int i = PUFFS - 1; i >= 0; i--) {
        float beat = radians(360 * take->phase + 97 * (float)i), angle = 2.4F * (float)i;
        float out = 10.5F * sqrtf((float)i);
        Vec drift = vec(out * sinf(angle) + 4 * sinf(beat), out * cosf(angle) + 4 * cosf(beat), 0);
        fire_draw_vapour(take->canvas, &ramp_mist, vec_add(middle_of(take), drift),
                         19 - 0.5F * (float)i + 2 * cosf(beat), 0.75F - 0.03F * (float)i);
    }
}

const Prop missile_props[] = {
    {"effects/firepot", .animate = animate_firepot, .overlay = light_firepot, .footing = PROP_FLIES,
     .frames = 6},
    {"effects/embers", sculpt_embers, .overlay = light_embers, .frames = 6, .pitch = 12},
    {"effects/flame-gout", .overlay = draw_flame_gout, .footing = PROP_FLIES, .frames = 6},
    {"effects/iron-bolt", .animate = animate_iron_bolt, .footing = PROP_FLIES, .frames = 4},
    {"effects/hot-rivet", .animate = animate_hot_rivet, .overlay = spark_hot_rivet,
     .footing = PROP_FLIES, .frames = 6},
    {"effects/slag", .animate = animate_slag, .overlay = light_slag, .footing = PROP_FLIES,
     .frames = 6},
    {"effects/ice-shard", .animate = animate_ice_shard, .footing = PROP_FLIES, .frames = 6},
    {"effects/shockwave", .animate = animate_shockwave, .overlay = light_shockwave,
     .footing = PROP_FLIES, .frames = 4},
    {"effects/syringe-mist", .overlay = draw_syringe_mist, .footing = PROP_FLIES, .frames = 6},
    {0},
};
