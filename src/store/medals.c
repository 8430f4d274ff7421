#include "store/medals.h"

#include <stdlib.h>

// A track is every fifth pose, rounded, each as its difference from the one before.
enum {
    SAMPLE_TICS = 5,
    PLACE_UNIT = TILE_UNITS / 16,
    ANGLE_STEPS = 64,
    ANGLE_UNIT = FULL_TURN / ANGLE_STEPS,
    MOST_PLACE = LEVEL_MAX_SIDE * 16,
    MOST_MEDAL_TICS = 60 * 60 * TICS_PER_SECOND,
    MOST_SAMPLES = MOST_MEDAL_TICS / SAMPLE_TICS + 2,
    LEAP = 2 * TILE_UNITS, // further than anyone runs between samples
};

const char *const medal_names[MEDAL_COUNT] = {"none", "bronze", "silver", "gold"};
const FileKind medals_kind = {{'I', 'K', 'M', 'E', 'D', 0, '\r', '\n'}, 1, "file of medals"};

static const Field time_fields[] = {
    STORED_AS("bronze", MedalSet, tics[MEDAL_BRONZE], 1, MOST_MEDAL_TICS),
    STORED_AS("silver", MedalSet, tics[MEDAL_SILVER], 1, MOST_MEDAL_TICS),
    STORED_AS("gold", MedalSet, tics[MEDAL_GOLD], 1, MOST_MEDAL_TICS),
};

static const Field move_fields[] = {
    RANGE_FIELD(GhostPose, position.x, -MOST_PLACE, MOST_PLACE),
    RANGE_FIELD(GhostPose, position.y, -MOST_PLACE, MOST_PLACE),
    RANGE_FIELD(GhostPose, angle, 0, ANGLE_STEPS - 1),
};

static const Layout time_layout = LAYOUT("times", MedalSet, time_fields);
static const Layout move_layout = LAYOUT("move", GhostPose, move_fields);

static bool read_set(Medals *medals, Bytes tables, Error *error)
{
    MedalSet *sets = array_grow(medals->sets, medals->count, sizeof *sets);
    if (!sets)
        return error_no_memory(error);
    medals->sets = sets;
    MedalSet *set = &sets[medals->count++];
    *set = (MedalSet){.tables = tables};
    return record_read(&set->course, tables, &course_layout, error) &&
           record_read(set, tables, &time_layout, error);
}

bool medals_read(Medals *out, const char *path, Error *error)
{
    *out = (Medals){0};
    ChunkReader in;
    Chunk chunk;
    if (!file_read(&out->file, path, error))
        return false;
    bool done = chunks_open(&in, buffer_bytes(&out->file), &medals_kind, error);
    while (done && chunks_remain(&in))
        done = chunk_read(&chunk, &in, error) && read_set(out, chunk.content, error);
    if (!done)
        medals_free(out);
    return done || error_prefix(error, "%s: ", path);
}

void medals_free(Medals *medals)
{
    buffer_free(&medals->file);
    free(medals->sets);
    *medals = (Medals){0};
}

const MedalSet *medals_find(const Medals *medals, const Course *course)
{
    for (int i = 0; i < medals->count; i++) {
        const Course *own = &medals->sets[i].course;
        if (own->content == course->content && own->difficulty == course->difficulty &&
            own->rules == course->rules)
            return &medals->sets[i];
    }
    return NULL;
}

Medal medal_earned(const MedalSet *set, LevelExit end, int32_t tics)
{
    Medal medal = set && tics > 0 && end.exit == set->course.end.exit ? MEDAL_GOLD : MEDAL_NONE;
    while (medal != MEDAL_NONE && tics > set->tics[medal])
        medal--;
    return medal;
}

static int sample_count(int32_t tics)
{
    return (tics - 1 + SAMPLE_TICS - 1) / SAMPLE_TICS + 1;
}

static void fill_between(GhostPose *poses, int from, int to)
{
    GhostPose a = poses[from];
    Point move = point_subtract(poses[to].position, a.position);
    int32_t turn = wrap_int(poses[to].angle - a.angle + FULL_TURN / 2, FULL_TURN) - FULL_TURN / 2;
    if (abs(move.x) > LEAP || abs(move.y) > LEAP)
        move = (Point){0, 0};
    for (int i = 1, span = to - from; i < span; i++)
        poses[from + i] =
            (GhostPose){{a.position.x + move.x * i / span, a.position.y + move.y * i / span},
                        wrap_int(a.angle + turn * i / span, FULL_TURN)};
}

static void follow_moves(Ghost *ghost, const GhostPose *moves, int count)
{
    GhostPose sum = {0};
    for (int i = 0, before = 0; i < count; i++) {
        int at = min_int(i * SAMPLE_TICS, ghost->pose_count - 1);
        sum.position.x = clamp_int(sum.position.x + moves[i].position.x, 0, MOST_PLACE - 1);
        sum.position.y = clamp_int(sum.position.y + moves[i].position.y, 0, MOST_PLACE - 1);
        sum.angle = (sum.angle + moves[i].angle) % ANGLE_STEPS;
        ghost->poses[at] = (GhostPose){{sum.position.x * PLACE_UNIT, sum.position.y * PLACE_UNIT},
                                       sum.angle * ANGLE_UNIT};
        fill_between(ghost->poses, before, at);
        before = at;
    }
}

bool medal_ghost(Ghost *out, const MedalSet *set, Medal medal, const Leg *live, Error *error)
{
    int32_t tics = set->tics[medal];
    int count = sample_count(tics);
    *out = (Ghost){.card = {GOAL_LEVEL, calloc(1, sizeof(Leg)), .leg_count = 1, .finished = true},
                   .step_tics = 1,
                   .poses = calloc((size_t)tics, sizeof(GhostPose)),
                   .pose_count = tics};
    GhostPose *moves = calloc((size_t)count, sizeof *moves);
    Buffer tables = {0};
    Table table;
    bool done = ((out->card.legs && out->poses && moves) || error_no_memory(error)) &&
                bytes_inflate(&tables, tables_find_text(set->tables, medal_names[medal]),
                              (size_t)MOST_SAMPLES * sizeof *moves, error) &&
                table_find(&table, buffer_bytes(&tables), &move_layout, count, error) &&
                table_read(table, moves, error);
    if (done) {
        out->card.legs[0] = (Leg){live->level_number,
                                  live->name,
                                  .end_tics = tics,
                                  .finished = true,
                                  .exit = set->course.end.exit,
                                  .course_hash = live->course_hash};
        follow_moves(out, moves, count);
    }
    buffer_free(&tables);
    free(moves);
    return done;
}

static void write_track(Buffer *out, const char *name, const Ghost *ghost)
{
    int count = sample_count(ghost->pose_count);
    GhostPose *moves = calloc((size_t)count, sizeof *moves);
    GhostPose before = {0};
    for (int i = 0; moves && i < count; i++) {
        GhostPose pose = ghost->poses[min_int(i * SAMPLE_TICS, ghost->pose_count - 1)];
        pose = (GhostPose){{(pose.position.x + PLACE_UNIT / 2) / PLACE_UNIT,
                            (pose.position.y + PLACE_UNIT / 2) / PLACE_UNIT},
                           (pose.angle + ANGLE_UNIT / 2) / ANGLE_UNIT};
        moves[i] = (GhostPose){point_subtract(pose.position, before.position),
                               wrap_int(pose.angle - before.angle, ANGLE_STEPS)};
        before = pose;
    }
    Buffer tables = {0};
    Buffer packed = {0};
    table_write(&tables, &move_layout, moves, moves ? count : 0);
    buffer_deflate(&packed, buffer_bytes(&tables));
    tables_write_text(out, name, buffer_bytes(&packed));
    out->failed |= !moves || tables.failed || packed.failed;
    buffer_free(&packed);
    buffer_free(&tables);
    free(moves);
}

void medals_write_set(ChunkWriter *out, const Course *course, const Ghost *ghosts)
{
    MedalSet set = {0};
    Buffer content = {0};
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        set.tics[medal] = ghosts[medal].pose_count;
        write_track(&content, medal_names[medal], &ghosts[medal]);
    }
    table_write(&content, &course_layout, course, 1);
    table_write(&content, &time_layout, &set, 1);
    chunk_write_buffer(out, "MEDL", &content);
}
