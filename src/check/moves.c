#include "check/moves.h"

#include <stdlib.h>

#include "check/blast.h"
#include "check/chances.h"
#include "check/fights.h"
#include "check/push.h"
#include "check/script/deeds.h"
#include "check/script/race.h"
#include "check/shots.h"

static void shoot(Walker *walker, Walk *walk, const Move *move)
{
    blast_follow(walker, walk, move);
}

static void remove_enemy(Walker *walker, Walk *walk, const Move *move)
{
    unsigned flags = walk->spots[move->target].flags & ~(SPOT_INTACT | SPOT_HURT);
    walk_change(walker, walk, move->target, flags | (move->kind == MOVE_FIGHT ? SPOT_SLAIN : 0));
    if (walker->terrain->ground[move->target].boss && move->kind != MOVE_LURE)
        walk->earned |= 1 << ENDING_VICTORY;
}

static void light(Walker *walker, Walk *walk, const Move *move)
{
    walk_change(walker, walk, move->target, walk->spots[move->target].flags | SPOT_LIT);
}

static const struct {
    void (*make)(Walker *walker, Walk *walk, const Move *move);
    bool (*works)(Walker *walker, Walk *walk, Move *move); // of sure moves
} kinds[MOVE_KIND_COUNT] = {
    [MOVE_PUSH] = {push_make, push_works},      [MOVE_SHOOT] = {shoot, shot_works},
    [MOVE_FIGHT] = {remove_enemy, fight_works}, [MOVE_LURE] = {remove_enemy, lure_works},
    [MOVE_DEED] = {deed_make, deed_works},      [MOVE_RUN] = {race_make, race_works},
    [MOVE_WAIT] = {race_make, race_works},      [MOVE_LIGHT] = {light, NULL},
    [MOVE_BURST] = {chances_burst, NULL},       [MOVE_SET_OFF] = {shoot, NULL},
    [MOVE_REMOVE] = {remove_enemy, NULL},
};

static Move *append(Walker *walker, Move **moves, int *count, const Move *move)
{
    Move *grown = array_grow(*moves, *count, sizeof *grown);
    walker->out_of_memory |= !grown;
    if (!grown)
        return NULL;
    *moves = grown;
    grown[*count] = *move;
    return &grown[(*count)++];
}

void move_make(Walker *walker, Walk *walk, const Move *move)
{
    if (move->kind != MOVE_PUSH)
        walk_note_loadout(walker, walk);
    if (!walker->terms.bottomless)
        loadout_pay(&walk->loadout, &move->cost);
    walk->player = move->stand;
    walker->change_count = walker->waited = 0;
    kinds[move->kind].make(walker, walk, move);
    walk->endings |= walk->earned;
    Move *entry =
        walker->terms.keeps_moves ? append(walker, &walker->log, &walker->log_count, move) : NULL;
    if (entry) {
        entry->before = walk->last_move;
        walk->last_move = walker->log_count;
    }
}

bool move_works(Walker *walker, Walk *walk, Move *move)
{
    if (move->kind == MOVE_RUN || move->kind == MOVE_WAIT)
        move->stand = walk->player;
    return walk->spots[move->stand].flags & SPOT_IN_REACH && !walk_has_ended(walk) &&
           (move_is_scripted(move) || !walk_is_racing(walker, walk)) &&
           kinds[move->kind].works(walker, walk, move);
}

void move_offer(Walker *walker, const Move *move)
{
    append(walker, &walker->moves, &walker->move_count, move);
}

Move *moves_made(const Walker *walker, const Walk *walk, int *count)
{
    *count = 0;
    for (int at = walk->last_move; at > 0; at = walker->log[at - 1].before)
        ++*count;
    Move *moves = calloc((size_t)*count + 1, sizeof *moves);
    for (int i = *count, at = walk->last_move; moves && i-- > 0; at = moves[i].before)
        moves[i] = walker->log[at - 1];
    return moves;
}
