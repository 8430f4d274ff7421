#include "ui/boss_bar.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "content/soundness.h"
#include "core/text/text.h"
#include "sim/roles.h"
#include "ui/widgets.h"

#define TRAIL_A_TIC 0.004F

enum { WIDTH = 216, CORNER_ROOM = 84, TOP = 18, HEIGHT = 5, GAP = 6 };

static int full_health(const World *world, int kind)
{
    return kind == NO_KIND ? 0 : actor_def(world->content, kind)->health[world->difficulty];
}

static bool is_alive(const Actor *actor)
{
    return actor->shootable || actor_is_worn(actor);
}

// Between two forms too, so that the bar does not blink.
static bool is_in_the_fight(const World *world, const Actor *actor)
{
    const ActorDef *def = actor_def(world->content, actor->kind);
    if (!def->boss || actor->sequence < SEQUENCE_CHASE)
        return false;
    return is_alive(actor) ? actor->hit_points > 0
                           : full_health(world, def->becomes) > 0 &&
                                 actor_phase(world->content, actor)->tics != ENDLESS;
}

static int count_stages(const World *world, const Actor *boss)
{
    int stages = boss->stage;
    for (int kind = boss->kind; full_health(world, kind) > 0 && stages < MOST_FORMS;
         kind = actor_def(world->content, kind)->becomes)
        stages++;
    return max_int(stages, boss->stage + 1);
}

// Such as "The Iron Tyrant".
static Name title_of(const Content *content, int kind)
{
    Name title;
    text_format(title.text, sizeof title.text, "The %s",
                name_for_reading(content_name(content, DEF_ENEMY, kind)).text);
    for (char *space = title.text; (space = strchr(space, ' ')); space++)
        space[1] = (char)toupper((uint8_t)space[1]);
    return title;
}

void boss_bar_step(BossBar *bar, const World *world)
{
    const Actor *boss = NULL;
    int most = 0;
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *actor = &world_actors(world)[i];
        if (is_in_the_fight(world, actor) && full_health(world, actor->kind) > most) {
            boss = actor;
            most = full_health(world, actor->kind);
        }
    }
    if (!boss) {
        *bar = (BossBar){0};
        return;
    }
    if (!bar->stages || bar->kind != boss->kind)
        *bar = (BossBar){count_stages(world, boss), boss->stage, boss->kind,
                         .name = title_of(world->content, boss->kind)};
    bar->health = is_alive(boss) ? fminf((float)boss->hit_points / (float)most, 1) : 0;
    bar->is_guarded = actor_is_worn(boss) || (boss->shootable && enemy_is_shielded(world, boss));
    bar->trail = fmaxf(bar->trail - TRAIL_A_TIC * (float)world->step_tics, bar->health);
}

static void fill(Rect part, float fraction, uint32_t colour, Image target)
{
    part.width = (int)ceilf((float)part.width * fraction);
    paint_rect(target, part, with_alpha(colour, 255));
}

void boss_bar_draw(const BossBar *bar, const Font *font, int scale, Image target)
{
    if (!bar->stages)
        return;
    int width = min_int(WIDTH * scale, target.width - 2 * CORNER_ROOM * scale);
    int pitch = (width + GAP * scale) / bar->stages;
    paint_text_within(target, text_style(font, scale, INK_PLAIN, ALIGN_CENTRE), target.width / 2, 0,
                      width, bar->name.text);
    for (int stage = 0; stage < bar->stages; stage++) {
        Rect part = {(target.width - width) / 2 + (bar->stages - 1 - stage) * pitch, TOP * scale,
                     pitch - GAP * scale, HEIGHT * scale};
        bool is_now = stage == bar->stage;
        paint_rect(target, rect_inset(part, -2 * scale), 0xFF0A0A10);
        paint_frame(target, rect_inset(part, -2 * scale), scale,
                    is_now               ? with_alpha(INK_GOLD, 255)
                    : stage > bar->stage ? IRON_LIGHT
                                         : IRON);
        if (stage > bar->stage)
            fill(part, 1, 0x701C1C, target);
        if (!is_now)
            continue;
        fill(part, bar->trail, 0xFFE0B0, target);
        fill(part, bar->health, bar->is_guarded ? 0x687088 : BOSS_INK, target);
        part.height = 2 * scale;
        fill(part, bar->health, bar->is_guarded ? 0xA4ABBE : 0xF05838, target);
    }
}
