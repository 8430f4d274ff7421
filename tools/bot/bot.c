#include <stdlib.h>

#include "bot/internal.h"

Bot *bot_create(const World *world, Manner manner, uint64_t seed)
{
    Bot *bot = calloc(1, sizeof *bot);
    if (!bot)
        return NULL;
    bot->manner = manner;
    bot->random.state = seed;
    weapons_rate(bot, world->content);
    if (router_create(&bot->router, world))
        return bot;
    bot_free(bot);
    return NULL;
}

void bot_free(Bot *bot)
{
    if (!bot)
        return;
    router_free(&bot->router);
    guide_free(bot->guide);
    free(bot);
}

bool bot_study(Bot *bot, const Level *level, const World *world)
{
    guide_free(bot->guide);
    bot->guide = world_is_scripted(world)
                     ? guide_create(level, world, bot->manner == MANNER_THOROUGH)
                     : NULL;
    bot->router.guide = bot->guide;
    return bot->guide || !world_is_scripted(world);
}

Command bot_command(Bot *bot, const World *world)
{
    assert(world->width == bot->router.width && world->height == bot->router.height);
    bot->world = world;
    if (world->step != bot->memory.next_step) {
        bot->memory = (struct Memory){.progress_step = world->step};
        weapons_rate(bot, world->content);
        if (bot->guide)
            guide_forget(bot->guide);
    }
    bot->memory.next_step = world->step + 1;

    senses_update(bot);
    if (bot->guide)
        errands_observe(bot);
    Intent intent;
    if (!fight(bot, &intent))
        intent = travel_on_task(bot);
    trigger_follow_through(bot, &intent);
    Command command = controls_carry_out(bot, intent);
    if (command.buttons & BUTTON_USE && intent.uses_subject)
        bot->memory.used = bot->memory.task.subject;
    return command;
}
