// Plants, wells and whatever else stands in a courtyard.
#include "core/random.h"
#include "props/forms.h"
#include "props/prop.h"

static void sculpt_leaf(Model *m, const Surface *surface, Vec at, float size, Random *random)
{
    float yaw = random_real(random, -35, 35), roll = random_real(random, -60, 60);
    piece(m, surface, turned(ellipsoid(at, vec(size * 0.62F, size, size * 0.3F)), yaw, -20, roll));
}

static void sculpt_foliage(Model *m, Vec centre, float radius, Random *random)
{
    piece(m, &prop_leaf, ball(centre, radius - 1.5F));
    shade(m, -0.25F, ball(centre, radius * 2));
    int leaves = (int)(radius * radius * 0.3F);
    for (int i = 0; i < leaves; i++) {
        // A sunflower spiral over the half that faces the viewer.
        float z = ((float)i + 0.5F) / (float)leaves, out = sqrtf(1 - z * z);
        Vec normal = vec(out * sinf(2.4F * (float)i), out * cosf(2.4F * (float)i), z);
        Vec at = vec_along(centre, normal, radius);
        sculpt_leaf(m, &prop_leaf, at, 4, random);
        shade(m, 0.16F * (normal.y - normal.x) - 0.03F, ball(at, 9));
    }
}

static void sculpt_tree(Model *m)
{
    piece(m, &prop_staves, upright(0, 22, 13, 16.5F));
    carve(m, upright(20, 24, 14, 14));
    for (int i = 0; i < 6; i++)
        shade(m, -0.28F,
              turned(box(vec(0, 10, 0), vec(0.5F, 12, 20), 0), 30 * (float)i + 10, 0, 0));
    paint(m, &surface_boots, upright(19, 21, 14, 14));
    piece(m, &prop_iron, hoop(5, 13.6F, 1.3F));
    add(m, hoop(17, 15.5F, 1.3F));
    part(m, &prop_staves, 1);
    add_curve(m, vec(0, 20, 0), vec(-6, 44, 0), vec(2, 80, 0), 3.4F, 2);
    add_curve(m, vec(-2, 42, 0), vec(8, 48, 0), vec(15, 66, 0), 2, 1.4F);
    add_curve(m, vec(-2, 48, 0), vec(-12, 52, 0), vec(-16, 68, 0), 2, 1.4F);
    Random random = {2};
    sculpt_foliage(m, vec(0, 89, -3), 18, &random);
    sculpt_foliage(m, vec(-16, 73, 3), 14, &random);
    sculpt_foliage(m, vec(16, 70, 4), 13, &random);
}

static void sculpt_dry_plant(Model *m)
{
    lathe(m, &prop_clay, (Station[]){{9, 0}, {13, 17}, {14.5F, 17.5F}, {14.5F, 22}, {0, 0}});
    paint(m, &surface_boots, upright(21, 23, 12, 12));
    etch(m, &prop_clay, 0.1F, vec(4, 17, 12), vec(1, 11, 11.5F));
    etch(m, &prop_clay, 0.1F, vec(1, 11, 11.5F), vec(4, 6, 10));
    Random random = {4};
    for (int i = -3; i <= 3; i++) {
        float lean = (float)i, top = 82 - 6 * fabsf(lean) + random_real(&random, -6, 6);
        Vec root = vec(lean, 21, 0), pull = vec(lean * 3 - 2, top + 8, 0);
        Vec tip = vec(lean * 8 + 3, top - 5 * fabsf(lean), i % 2 ? 6 : -6);
        part(m, &prop_staves, 0);
        add_curve(m, root, pull, tip, 1.3F, 0.7F);
        for (int leaf = 0; leaf < 3; leaf++) {
            Vec at = curve_point(root, pull, tip, 1 - 0.3F * (float)leaf);
            sculpt_leaf(m, leaf == 1 ? &prop_clay : &prop_dead_leaf, vec_add(at, vec(1, -4, 2)), 4,
                        &random);
        }
    }
}

static void sculpt_vines(Model *m)
{
    Random random = {9};
    for (int strand = -4; strand <= 4; strand++) {
        float x = 12.5F * (float)strand;
        float length = strand % 2 ? random_real(&random, 20, 45) : random_real(&random, 55, 100);
        Vec at = vec(x, 0, 0);
        for (int joint = 1; (float)joint * 5 < length; joint++) {
            Vec next = vec(x + 2.5F * sinf((float)joint * 0.7F + x), -5 * (float)joint, 0);
            piece(m, &prop_olive, capsule(at, next, 0.9F, 0.9F));
            float size = 4.8F + 2 * next.y / length;
            sculpt_leaf(m, &prop_leaf, vec_add(next, vec(joint % 2 ? 3 : -3, 0, 2)), size, &random);
            shade(m, random_real(&random, -0.2F, 0.1F), ball(next, 12));
            at = next;
        }
    }
}

static void sculpt_well_wall(Model *m, int missing_stones)
{
    Random random = {6};
    piece(m, &surface_black, upright(0, 24, 26, 26));
    for (int course = 0; course < 4; course++) {
        bool coping = course == 3;
        for (int i = coping ? missing_stones : 0; i < 12; i++) {
            float angle = 30 * (float)i + 15 * (float)(course % 2);
            Vec at = vec_around(angle, 26, 4 + 8 * (float)course);
            piece(m, &prop_rock,
                  turned(box(at, vec(7.2F, 3.9F, coping ? 5.5F : 4), 1.8F), angle, 0, 0));
            shade(m, random_real(&random, -0.1F, 0.08F), ball(at, 12));
        }
    }
}

static void sculpt_well(Model *m)
{
    sculpt_well_wall(m, 0);
    piece(m, &prop_water, upright(24, 29, 23, 23));
    piece(m, &prop_staves, box(vec(27, 57, 0), vec(2.6F, 26, 2.6F), 0.8F));
    twin(m);
    piece(m, &prop_planks, cylinder(vec(-27, 74, 0), vec(27, 74, 0), 3.6F));
    for (int i = -2; i <= 2; i++)
        piece(m, &prop_wicker, turned(ring(vec(2.8F * (float)i, 74, 0), 4, 1.4F), 0, 0, 90));
    piece(m, &prop_wicker, cylinder(vec(0, 60, 4), vec(0, 74, 4), 0.9F));
    piece(m, &prop_iron, capsule(vec(29, 74, 0), vec(35, 74, 0), 1.3F, 1.3F));
    add(m, capsule(vec(35, 74, 0), vec(35, 64, 0), 1.3F, 1.3F));
    add(m, capsule(vec(35, 64, 0), vec(42, 64, 0), 1.3F, 1.8F));
    step_into(m, vec(0, 43, 4), 0, 0, 0);
    piece(m, &surface_steel, facing_ring(vec(0, 11, 0), 6, 0.8F));
    piece(m, &prop_staves, upright(0, 11, 5.5F, 7));
    carve(m, upright(4, 12, 5, 5.8F));
    paint(m, &prop_iron, layer(3, 5.5F));
}

static void sculpt_dry_well(Model *m)
{
    sculpt_well_wall(m, 2);
    piece(m, &prop_staves, box(vec(-27, 52, 0), vec(2.6F, 21, 2.6F), 0.8F));
    piece(m, &prop_staves, box(vec(27, 38, 0), vec(2.6F, 9, 2.6F), 0));
    carve(m, turned(box(vec(29, 48, 0), vec(6, 4, 6), 0), 0, 0, 40));
    piece(m, &prop_planks, bar(vec(-31, 70, 4), vec(18, 31, 8), 2.8F, 2.4F));
    piece(m, &prop_rock, turned(box(vec(30, 3.5F, 22), vec(7, 3.8F, 4.5F), 1.8F), -20, 0, 0));
}

static void sculpt_sign(Model *m, float y, bool points_left, float roll)
{
    Space outer = step_into(m, vec(0, y, 4), 0, 0, roll);
    if (points_left)
        m->space = space_mirrored(m->space);
    piece(m, &prop_planks, box(vec(3, 0, 0), vec(19, 6, 1.2F), 0.4F));
    add(m, turned(box(vec(22, 0, 0), vec(5.6F, 5.6F, 1.2F), 0.4F), 0, 0, 45));
    shade(m, 0.1F, layer(-9, 9));
    paint(m, &prop_wax, box(vec(11, 0, 1), vec(7, 1, 2), 0));
    paint(m, &prop_wax, bar(vec(21, 0, 1), vec(16, 4, 1), 1, 2));
    paint(m, &prop_wax, bar(vec(21, 0, 1), vec(16, -4, 1), 1, 2));
    piece(m, &prop_iron, ball(vec(0, 0, 1.2F), 1.4F));
    m->space = outer;
}

static void sculpt_signpost(Model *m)
{
    piece(m, &prop_staves, box(vec(0, 44, 0), vec(3, 44, 3), 1));
    sculpt_sign(m, 77, false, -5);
    sculpt_sign(m, 60, true, -4);
    for (int i = 0; i < 6; i++)
        piece(m, &prop_rock,
              ellipsoid(vec_around(60 * (float)i + 20, 8, 3), vec(5.5F, 3.5F + (float)(i % 3), 5)));
}

static void paint_mask_emblem(Model *m, Vec at)
{
    Space outer = step_into(m, at, 0, 0, 0);
    paint(m, &prop_linen, box(vec(0, 4, 0), vec(8.5F, 7, 9), 0));
    paint(m, &prop_linen, ellipsoid(vec(0, -2, 0), vec(8.5F, 12, 40)));
    paint(m, &prop_velvet, box(vec(3.4F, 11, 0), vec(1.3F, 2.6F, 9), 0));
    twin(m);
    paint(m, &surface_black, turned(box(vec(4.2F, 2.5F, 0), vec(2.8F, 1.3F, 9), 0), 0, 0, -16));
    twin(m);
    for (int i = -1; i <= 1; i++)
        paint(m, &surface_black, box(vec(3 * (float)i + 0.5F, -6.5F, 0), vec(0.5F, 3, 9), 0));
    m->space = outer;
}

static void sculpt_flag(Model *m)
{
    lathe(m, &prop_iron, (Station[]){{13, 0}, {12, 3}, {3.5F, 8}, {3, 14}, {0, 0}});
    piece(m, &prop_staves, upright(10, 110, 1.7F, 1.7F));
    piece(m, &surface_brass, upright(110, 121, 3.2F, 0.3F));
    add(m, capsule(vec(0, 106, 3), vec(22, 106, 3), 1.4F, 1.4F));
    twin(m);
    add(m, ball(vec(23, 106, 3), 2.4F));
    twin(m);
    part(m, &prop_velvet, 3);
    add(m, box(vec(0, 71, 4), vec(18, 34, 0.8F), 0));
    for (int i = -2; i <= 2; i++)
        add(m, capsule(vec(6 * (float)i, 100, 3.5F), vec(8 * (float)i, 40, 5), 0.3F, 2.4F));
    carve(m, turned(box(vec(0, 33, 4), vec(14, 14, 9), 0), 0, 0, 45));
    paint(m, &surface_brass, turned(box(vec(0, 33, 4), vec(16, 16, 9), 0), 0, 0, 45));
    paint(m, &surface_brass, box(vec(19, 70, 4), vec(2.5F, 36, 9), 0));
    twin(m);
    paint(m, &surface_brass, layer(99, 101));
    paint_mask_emblem(m, vec(0, 80, 4));
}

static void sculpt_spear_rack(Model *m)
{
    piece(m, &prop_staves, box(vec(31, 33, 0), vec(2.6F, 33, 2.6F), 1));
    twin(m);
    piece(m, &prop_planks, box(vec(0, 4, 2), vec(35, 4, 8), 1));
    piece(m, &prop_planks, box(vec(0, 58, 5), vec(35, 2.8F, 1.5F), 0.8F));
    piece(m, &surface_steel, ball(vec(31, 58, 6.5F), 1.4F));
    twin(m);
    for (int i = -2; i <= 2; i++) {
        Space outer = step_into(m, vec(11 * (float)i, i % 2 ? 0 : 7, 1), 0, 0, (float)i);
        piece(m, &prop_staves, upright(2, 86, 1.4F, 1.4F));
        piece(m, &prop_velvet, upright(77, 85, 3, 1.6F));
        piece(m, &prop_silver, squashed(upright(91, 108, 3.8F, 0.2F), 0.5F));
        add(m, squashed(upright(85, 91, 1.2F, 3.8F), 0.5F));
        m->space = outer;
    }
    piece(m, &prop_red_paint, ellipsoid(vec(12, 27, 11), vec(16, 16, 3.5F)));
    piece(m, &surface_steel, facing_ring(vec(12, 27, 11), 16, 1.6F));
    add(m, ball(vec(12, 27, 13), 4.5F));
}

const Prop yard_props[] = {
    {"items/tree", sculpt_tree, .pitch = 10},
    {"items/dry-plant", sculpt_dry_plant, .pitch = 12},
    {"items/vines", sculpt_vines, .footing = PROP_HANGS},
    {"items/well", sculpt_well, .pitch = 14},
    {"items/dry-well", sculpt_dry_well, .pitch = 14},
    {"items/signpost", sculpt_signpost, .pitch = 8},
    {"items/flag", sculpt_flag, .pitch = 6},
    {"items/spear-rack", sculpt_spear_rack, .yaw = 10, .pitch = 8},
    {0},
};
