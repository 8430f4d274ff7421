#include "play/final_score.h"

#include <stdlib.h>

FinalScore final_score_of(const Play *play)
{
    const Game *game = play->game;
    const Pack *pack = game_pack_file(game);
    Identity maps = identity_of(play->host.home, &game->levels->origin);
    int episode = pack ? episode_of_level(pack, game->level_number) : 0;
    Score score = {.player = name_of(NAMELESS),
                   .maps = game->levels->origin,
                   .points = game->world->player.inventory.score,
                   .difficulty = game_easiest_difficulty(game),
                   .level_number = game->level_number,
                   .won = game->state == GAME_WON};
    return (FinalScore){score, score_table_of(&maps, pack, episode), episode, .place = 0};
}

void final_score_enter(FinalScore *final, Play *play)
{
    if (play->score_is_entered || !game_is_fair(play->game))
        return;
    play->score_is_entered = true;
    Path path = path_join(play->host.home, SCORES_FILE);
    Error error;
    if (scores_set_aside_if_damaged(path.text, &error))
        host_report(&play->host, error.text);
    Scores *scores = malloc(sizeof *scores);
    bool kept =
        (scores || error_no_memory(&error)) &&
        scores_enter(scores, &final->place, &final->table, &final->score, path.text, &error);
    if (!kept) {
        final->place = 0;
        error_prepend(&error, "The score was not kept. ");
        host_report(&play->host, error.text);
    }
    free(scores);
}
