#include "story/stage.h"

#include "props/prop.h"
#include "sculpt/trace.h"

#include <stdlib.h>

Sight *stage_sight(const Stage *stage, int x, int y)
{
    return &stage->sights[clamp_int(y, 0, STORY_HEIGHT - 1) * STORY_WIDTH +
                          clamp_int(x, 0, STORY_WIDTH - 1)];
}

Vec stage_point(const Stage *stage, Vec place)
{
    Vec through = {place.x - STORY_WIDTH / 2.0F, stage->illustration->horizon - place.y,
                   -STORY_FOCUS};
    return vec_scale(through, place.z / STORY_FOCUS);
}

float stage_floor_distance(const Stage *stage, float row)
{
    return stage->illustration->floor.drop * STORY_FOCUS / (row - stage->illustration->horizon);
}

static Model *sculpt_subject(const Stage *stage, const Subject *subject)
{
    Model *m = model_new();
    if (subject->person)
        sculpt_person(m, subject->person);
    else if (subject->figure)
        subject->figure->sculpt(&(Scene){.model = m});
    else if (subject->prop)
        prop_named(subject->prop)->sculpt(m);
    else
        subject->sculpt(m);

    Vec place = subject->place;
    if (place.z == 0)
        place.z = stage_floor_distance(stage, place.y);
    Turn turn = subject->turn;
    Space space =
        space_turned(space_at(stage_point(stage, place)), turn.yaw, turn.pitch, turn.roll);
    space = space_scaled(space, subject->size * place.z / STORY_FOCUS);
    model_carry(m, space_moved(space, vec(0, -subject->anchor, 0)));
    return m;
}

static void look_at(Stage *stage, const Model *model)
{
    const Camera camera = {STORY_WIDTH,
                           STORY_HEIGHT,
                           STORY_WIDTH / 2.0F,
                           stage->illustration->horizon,
                           .focal_length = STORY_FOCUS,
                           .coarse = true};
    Sample *samples = trace_samples(model, &camera);
    for (int i = 0; i < STORY_WIDTH * STORY_HEIGHT; i++)
        if (samples[i].part && -samples[i].point.z < stage->sights[i].distance)
            stage->sights[i] = (Sight){model, samples[i].part, -samples[i].point.z};
    free(samples);
}

Stage stage_new(const Illustration *illustration)
{
    Stage stage = {illustration,
                   .sights = art_allocate((size_t)STORY_WIDTH * STORY_HEIGHT, sizeof(Sight))};
    for (int i = 0; i < STORY_WIDTH * STORY_HEIGHT; i++)
        stage.sights[i].distance = INFINITY;
    for (int i = 0; i < STORY_MAX_SUBJECTS && illustration->subjects[i].size > 0; i++) {
        stage.models[stage.model_count++] = sculpt_subject(&stage, &illustration->subjects[i]);
        look_at(&stage, stage.models[i]);
    }
    return stage;
}

void stage_free(Stage *stage)
{
    for (int i = 0; i < stage->model_count; i++)
        model_free(stage->models[i]);
    free(stage->sights);
}
