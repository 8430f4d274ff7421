// Checks a level as one of a set: its file, its links and its pictures too.
#include "check/check.h"
#include "core/text/text.h"

static void check_progression(Report *report, const Level *level, const LevelSet *set)
{
    const int numbers[] = {level->progression.next, level->progression.secret_next,
                           level->progression.jump_next};
    static const char *const keys[] = {"next", "secret-next", "jump-next"};
    if (!level_set_has_map_files(set) || level_set_is_single_map(set))
        return;
    for (int i = 0; i < COUNT_OF(numbers); i++)
        if (numbers[i] > 0 && !level_set_has(set, numbers[i]))
            report_warn(report, NO_TILE,
                        "\"%s\" is level %d, which the campaign does not have; add it, or change "
                        "the number",
                        keys[i], numbers[i]);
    for (int i = 0; i < level->script.trigger_count; i++) {
        const Trigger *trigger = &level->script.triggers[i];
        if (trigger->next_level > 0 && !level_set_has(set, trigger->next_level))
            report_warn(report, trigger->low,
                        "this trigger ends to level %d, which the campaign does not have; add it, "
                        "or change the number",
                        trigger->next_level);
    }
}

static void report_unreadable(CheckedLevel *checked)
{
    Note fault = checked->notes.fault;
    if (!fault.text[0]) {
        fault.tile = NO_TILE;
        text_format(fault.text, sizeof fault.text, "%s", checked->unreadable.text);
    }
    checked->level = (Level){.name = name_of_file(checked->notes.file.text)};
    report_add_note(&checked->report, SEVERITY_ERROR, &fault);
}

static bool check_in(CheckedLevel *out, Campaign *campaign, int number, Assets *assets,
                     Error *error)
{
    const LevelSet *set = campaign->set;
    Report *report = &out->report;
    if (!level_set_load_noted(&out->level, &out->notes, set, number, &out->unreadable)) {
        report_unreadable(out);
        return true;
    }
    if (!check_level_of(report, &out->level, campaign->rules, campaign, number, error))
        return false;
    check_progression(report, &out->level, set);
    if (assets && level_set_has_map_files(set))
        check_art(report, &out->level, &out->notes, assets);
    for (int i = 0; i < out->notes.warning_count; i++)
        report_add_note(report, SEVERITY_WARNING, &out->notes.warnings[i]);
    return true;
}

static bool finish(Report *report, Error *error)
{
    report_finish(report);
    return !report->out_of_memory || error_no_memory(error);
}

bool check_set_level(CheckedLevel *out, const LevelSet *set, int number, Rules rules,
                     Assets *assets, Error *error)
{
    *out = (CheckedLevel){0};
    Campaign *campaign = campaign_open(set, rules, error);
    bool done = campaign && check_in(out, campaign, number, assets, error);
    campaign_close(campaign);
    return done && finish(&out->report, error);
}

// Classic data holds several episodes, each begun from a menu, and states no links.
bool check_next_level(CheckedLevel *out, Campaign *campaign, int number, Assets *assets,
                      Error *error)
{
    *out = (CheckedLevel){0};
    if (!check_in(out, campaign, number, assets, error))
        return false;
    links_note(campaign, number, &out->level, &out->report);
    bool has_links =
        level_set_has_map_files(campaign->set) && !level_set_is_single_map(campaign->set);
    return (!has_links || check_links(&out->report, campaign, number, error)) &&
           finish(&out->report, error);
}

void checked_level_free(CheckedLevel *checked)
{
    level_free(&checked->level);
    notes_free(&checked->notes);
    report_free(&checked->report);
}
