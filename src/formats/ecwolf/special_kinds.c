#include "formats/ecwolf/special_kinds.h"

#include "core/text/text.h"

const char *const special_names[SPECIAL_COUNT] = {
    "",
    "Door_Open",
    "Pushwall_Move",
    "Exit_Normal",
    "Exit_Secret",
    "Teleport_NewMap",
    "Exit_VictorySpin",
    "Exit_Victory",
    "Trigger_Execute",
    "StartConversation",
    "Door_Elevator",
    "Elevator_SwitchFloor",
    "Pushwall_MoveNoStop",
    "Teleport_Relative",
};

Special special_of(const char *action)
{
    int special = SPECIAL_COUNT - 1;
    if (!text_to_int(action, 1, SPECIAL_COUNT - 1, &special))
        while (special > SPECIAL_UNKNOWN && !text_equals_any_case(action, special_names[special]))
            special--;
    return (Special)special;
}

bool special_find_ending(const MapPlan *plan, Special special, int level_number, int32_t *next)
{
    *next = special == SPECIAL_EXIT
                ? LEVEL_NEXT_IN_ORDER
                : plan->links[special == SPECIAL_SECRET_EXIT ? LINK_SECRET : LINK_VICTORY];
    if (special != SPECIAL_NEW_MAP)
        return special >= SPECIAL_EXIT && special <= SPECIAL_VICTORY;
    for (*next = 1; *next <= plan->level_count; ++*next)
        if (level_number && plan->numbers[*next - 1] == level_number)
            return true;
    *next = LEVEL_NEXT_NONE;
    lacks_add(plan->lacks, LACK_MAP, "levelnum %d", level_number);
    return true;
}
