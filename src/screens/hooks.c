// What the shell calls here, though it knows none of it.
#include "screens/play_screen.h"
#include "screens/screens.h"
#include "screens/speedrun_keys.h"

const AppHooks screen_hooks = {
    .file_dropped = open_file,
    .vet_action = speedrun_keys_vet,
    .spare_action = speedrun_keys_act,
    .tick = speedrun_keys_tick,
    .look_changed = play_screen_change_look,
    .draw_game = play_screen_draw_view,
};
