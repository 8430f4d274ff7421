// The fortress itself, as a 3D model. Its origin is on the ground below the middle of the keep.
#include "../surfaces/tiled.h"
#include "pictures.h"
#include "sculpt/render.h"

static const Ramp dusk_stone = {.keys = {0x0A0818, 0x242040, 0x70485C, 0xF8A874}};
static const Ramp dusk_slate = {.keys = {0x060410, 0x141228, 0x382C4C, 0xC07078}};
static const Ramp dusk_iron = {.keys = {0x100E20, 0x484468, 0xA890A4, 0xFFE0C8}};
static const Ramp pennant = {.keys = {0x200410, 0x6C0C20, 0xC02830, 0xFF7850}};
static const Ramp lamplight = {.keys = {0xA03808, 0xF08820, 0xFFC850, 0xFFF4C0}, .glows = true};
static const Ramp glare = {.keys = {0x800808, 0xE01810, 0xFF5020, 0xFFC080}, .glows = true};

static const Surface stone = {&dusk_stone, .tone = -0.12F, .grain = 0.09F,
                              .grain_size = {4, 1.6F, 4}};
static const Surface slate = {&dusk_slate, FINISH_LEATHER, .tone = -0.14F, .grain = 0.08F,
                              .grain_size = {3, 1, 3}};
static const Surface iron = {&dusk_iron, FINISH_ENAMEL, .unshadowed = true};
static const Surface cloth = {&pennant, FINISH_CLOTH, .unshadowed = true};
static const Surface window = {&lamplight, .tone = -0.2F, .prominence = 1};
static const Surface eye = {&glare, .tone = -0.3F, .prominence = 1};

typedef struct {
    float x, z, foot, top, radius;
    float spire; // its height; with none, the tower ends in battlements
} Tower;

static const Tower towers[] = {
    {-42, 22, 0, 112, 10, 42},   {42, 22, 0, 112, 10, 42},   {4, -22, 90, 140, 15, 52},
    {-84, 8, 0, 88, 15, 48},     {92, 10, 0, 94, 14, 0},     {92, 10, 90, 112, 8, 32},
    {-140, 30, -70, 50, 17, 0},  {138, 34, -70, 44, 16, 40}, {-26, 66, -30, 34, 11, 0},
    {26, 66, -30, 34, 11, 0},    {-84, 58, -60, 30, 10, 0},  {84, 58, -60, 30, 10, 0},
    {291, 34, -150, 10, 10, 30},
};

// A row of slit windows facing the viewer, some of them dark.
static void add_windows(Model *m, Vec first, float step, int count)
{
    for (int i = 0; i < count; i++) {
        Vec at = vec(first.x + i * step, first.y, first.z);
        bool lit = tiled_chance((int)(at.x * 7 + at.y), 4) < 0.72F;
        paint(m, lit ? &window : &surface_black, box(at, vec(1.4F, 3.2F, 5), 1));
    }
}

static void add_tower(Model *m, const Tower *tower)
{
    float x = tower->x, z = tower->z, top = tower->top, radius = tower->radius;
    piece(m, &stone, cone(vec(x, tower->foot, z), vec(x, top, z), radius * 1.14F, radius));
    for (int floor = 1; floor <= 3 && top - 21 * floor > tower->foot + 12; floor++)
        add_windows(m, vec(x - 1 + (floor % 2 ? -2 : 3), top - 21 * floor, z + radius), 0, 1);
    piece(m, &stone, cone(vec(x, top - 12, z), vec(x, top - 7, z), radius, radius + 3));
    add(m, cylinder(vec(x, top - 7, z), vec(x, top + 2, z), radius + 3));
    if (tower->spire == 0) {
        for (int i = 0; i < 5; i++)
            carve(m, turned(box(vec(x, top + 2, z), vec(radius + 5, 4, 1.7F), 0), i * 36.0F, 0, 0));
        return;
    }
    add_windows(m, vec(x - radius / 2 - 1, top - 3, z + radius), radius, 2);
    float tip = top + tower->spire;
    part(m, &slate, 3);
    add(m, cone(vec(x, top + 2, z), vec(x, top + 12, z), radius + 5, radius * 0.55F));
    add(m, cone(vec(x, top + 3, z), vec(x, tip, z), radius + 1, 0.5F));
    if (radius < 14)
        return;
    piece(m, &surface_black, cylinder(vec(x, tip - 2, z), vec(x, tip + 11, z), 0.6F));
    piece(m, &cloth, capsule(vec(x + 2, tip + 8, z), vec(x + 9, tip + 6.5F, z), 2.6F, 1.8F));
    add(m, capsule(vec(x + 9, tip + 6.5F, z), vec(x + 18, tip + 8, z), 1.8F, 0.4F));
}

// A block with battlements along its front.
static void add_wall(Model *m, Vec middle, Vec half)
{
    float top = middle.y + half.y;
    piece(m, &stone, box(vec(middle.x, top - 2, middle.z), vec(half.x + 1, 5, half.z + 2), 0.5F));
    for (int i = 0; i < (int)(half.x / 4); i++)
        carve(m, box(vec(middle.x - half.x + 5 + i * 8, top + 3, middle.z),
                     vec(1.6F, 4, half.z + 4), 0));
    piece(m, &stone,
          box(vec(middle.x, middle.y - 2, middle.z), vec(half.x, half.y - 2, half.z), 1));
}

static void add_hall(Model *m, float x, float eaves)
{
    piece(m, &slate, turned(box(vec(x, eaves, 0), vec(34, 15, 15), 0), 0, 45, 0));
    piece(m, &stone, box(vec(x, eaves / 2, 0), vec(33, eaves / 2, 20), 0));
    add_windows(m, vec(x - 27, eaves - 9, 20), 9, 7);
}

// The army's mask, five storeys tall, on the face of the keep.
static void add_mask(Model *m)
{
    part(m, &iron, 5);
    add(m, box(vec(0, 86, 28), vec(21, 14, 7), 4));
    add(m, ellipsoid(vec(0, 74, 30), vec(21, 29, 10)));
    add(m, capsule(vec(0, 88, 36), vec(0, 73, 39), 1, 2));
    paint(m, &surface_black, turned(box(vec(10.5F, 83, 36), vec(7.5F, 4.2F, 12), 2), 0, 0, -20));
    twin(m);
    paint(m, &eye, turned(box(vec(10.5F, 83, 36), vec(4.4F, 1.5F, 12), 1), 0, 0, -20));
    twin(m);
    for (int i = -1; i <= 1; i++)
        paint(m, &surface_black, box(vec(i * 6.0F, 61, 36), vec(1.3F, i ? 6 : 7.5F, 12), 0));
    piece(m, &iron, box(vec(0, 97, 31), vec(22, 3, 7), 1));
    for (int i = -1; i <= 1; i++)
        add(m, box(vec(i * 17.0F, 102, 31), vec(5, 5, 7), 1));
}

static void add_banner(Model *m, Vec middle)
{
    piece(m, &cloth, box(middle, vec(4.5F, 10, 1), 0));
    add(m, turned(box(vec_add(middle, vec(0, -10, 0)), vec(3.2F, 3.2F, 1), 0), 0, 0, 45));
    paint(m, &iron, ellipsoid(vec_add(middle, vec(0, 2, 0)), vec(2.2F, 3.2F, 5)));
}

static void add_viaduct(Model *m)
{
    add_wall(m, vec(330, -85, 30), vec(182, 75, 6));
    for (int i = 0; i < 11; i++)
        carve(m,
              capsule(vec(176 + i * 33.0F, -34, 33), vec(176 + i * 33.0F, -170, 33), 12.5F, 13.5F));
    for (int i = 0; i < 11; i++)
        piece(m, &window, ball(vec(170 + i * 33.0F, -4, 38), 1.5F));
}

Canvas ui_fortress(int width, int height, float origin_x, float origin_y)
{
    Model *m = model_new();
    add_wall(m, vec(0, 58, 0), vec(40, 58, 26));
    add_mask(m);
    add_hall(m, -78, 54);
    add_hall(m, 82, 60);
    for (int i = 0; i < COUNT_OF(towers); i++)
        add_tower(m, &towers[i]);
    for (int side = -1; side <= 1; side += 2) {
        add_wall(m, vec(side * 82.0F, -24, 50), vec(56, 42, 5));
        for (int i = -1; i <= 1; i += 2)
            add_banner(m, vec(side * 84.0F + i * 27, 1, 56));
    }
    add_wall(m, vec(0, -2, 64), vec(20, 28, 6));
    paint(m, &window, capsule(vec(0, 4, 70), vec(0, -40, 70), 8.5F, 8.5F));
    for (int i = -1; i <= 1; i++) {
        paint(m, &surface_black, box(vec(i * 4.5F, -8, 70), vec(0.7F, 21, 3), 0));
        paint(m, &surface_black, box(vec(0, -3 + i * 8.0F, 70), vec(9, 0.7F, 3), 0));
    }
    add_viaduct(m);
    lamp(m, vec(0, -4, 92), 0.5F, 55);
    lamp(m, vec(-420, 60, 40), 0.5F, 1100); // the setting sun
    const Camera camera = {width, height, origin_x, origin_y, .yaw = 9};
    Canvas picture = model_render(m, &camera);
    model_free(m);
    return picture;
}
