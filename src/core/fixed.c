#include "core/fixed.h"

// Of 0 to 90 degrees. Not what a maths library gives, and replays depend on every unit.
static const int32_t sines[91] = {
    0,     1143,  2287,  3429,  4571,  5711,  6850,  7986,  9120,  10252, 11380, 12504, 13625,
    14742, 15854, 16961, 18064, 19160, 20251, 21336, 22414, 23486, 24550, 25606, 26655, 27696,
    28729, 29752, 30767, 31772, 32767, 33753, 34728, 35693, 36647, 37589, 38521, 39440, 40347,
    41243, 42125, 42995, 43852, 44695, 45525, 46340, 47142, 47930, 48702, 49460, 50203, 50931,
    51643, 52339, 53019, 53683, 54331, 54963, 55577, 56175, 56755, 57319, 57864, 58393, 58903,
    59395, 59870, 60326, 60763, 61183, 61583, 61965, 62328, 62672, 62997, 63302, 63589, 63856,
    64103, 64331, 64540, 64729, 64898, 65047, 65176, 65286, 65376, 65446, 65496, 65526, 65536,
};

// Of 1 to 44 degrees, scaled by 2^24.
static const int32_t tangents[44] = {
    292847,   585873,   879257,   1173177,  1467816,  1763356,  2059983,  2357884,  2657250,
    2958276,  3261160,  3566107,  3873326,  4183030,  4495441,  4810789,  5129310,  5451248,
    5776859,  6106407,  6440170,  6778435,  7121506,  7469698,  7823344,  8182795,  8548419,
    8920604,  9299763,  9686330,  10080768, 10483568, 10895251, 11316375, 11747533, 12189361,
    12642539, 13107798, 13585922, 14077756, 14584211, 15106273, 15645007, 16201569,
};

int32_t fixed_sin(int32_t angle)
{
    angle = wrap_int(angle, FULL_TURN);
    int32_t sign = angle < HALF_TURN ? 1 : -1;
    angle %= HALF_TURN;
    if (angle > QUARTER_TURN)
        angle = HALF_TURN - angle;

    int degree = angle / DEGREE;
    int part = angle % DEGREE;
    int32_t rise = part ? (sines[degree + 1] - sines[degree]) * part / DEGREE : 0;
    return sign * (sines[degree] + rise);
}

int32_t fixed_cos(int32_t angle)
{
    return fixed_sin(angle + QUARTER_TURN);
}

int32_t fixed_bearing(Point from, Point to)
{
    // The two southern diagonals were a degree low in 1992.
    static const int diagonals[4] = {45, 135, 224, 314};
    int32_t east = to.x - from.x;
    int32_t north = from.y - to.y;
    if (east == 0 && north == 0)
        return 0;

    int quadrant = 0;
    for (; east <= 0 || north < 0; quadrant++) {
        int32_t was_east = east;
        east = north;
        north = -was_east;
    }
    if (east == north)
        return diagonals[quadrant] * DEGREE;

    int64_t lesser = min_int(east, north);
    int64_t greater = max_int(east, north);
    int degrees = 0;
    while (degrees < COUNT_OF(tangents) && lesser << 24 >= greater * tangents[degrees])
        degrees++;
    return (90 * quadrant + (north < east ? degrees : 89 - degrees)) * DEGREE;
}

int32_t square_root(int64_t value)
{
    int64_t root = 0;
    for (int64_t bit = 1 << 30; bit > 0; bit >>= 1)
        root += (root + bit) * (root + bit) <= value ? bit : 0;
    return (int32_t)root;
}

static int32_t divide_to_nearest(int64_t value, int64_t by)
{
    return (int32_t)((value + (value < 0 ? -by : by) / 2) / by);
}

Point point_with_length(Point vector, int32_t length)
{
    if (vector.x == 0 && vector.y == 0)
        return vector;
    while (point_distance(vector, (Point){0, 0}) < 1 << 20) // so that its length is precise
        vector = point_add(vector, vector);
    int32_t now = point_length(vector);
    return (Point){divide_to_nearest((int64_t)vector.x * length, now),
                   divide_to_nearest((int64_t)vector.y * length, now)};
}

Point point_toward(int32_t angle, int32_t length)
{
    return (Point){fixed_scale(length, fixed_cos(angle)), -fixed_scale(length, fixed_sin(angle))};
}
