#include "cli/commands.h"
#include "cli/from_options.h"
#include "plan/overview.h"
#include "platform/data_folder.h"

static bool write_overview(const Options *options, const LevelSet *set, Assets *assets,
                           Error *error)
{
    int number = option_int(options, OPTION_LEVEL, level_set_after(set, 0));
    CheckedLevel checked;
    OverviewSubject subject = {&checked.level, &checked.report,
                               option_int(options, OPTION_DIFFICULTY, DEFAULT_DIFFICULTY),
                               options_rules(set, options), assets};
    Image image = {0};
    bool done = check_set_level(&checked, set, number, subject.rules, assets, error);
    if (done && !checked.level.tiles) {
        *error = checked.unreadable;
        done = false;
    }
    done = done && overview_draw(&image, subject, error) &&
           image_write_png(option_text(options, OPTION_OUTPUT), image, false, error);
    image_free(&image);
    checked_level_free(&checked);
    return done;
}

Status command_overview(const Options *options, Error *error)
{
    if (!option_given(options, OPTION_OUTPUT))
        return usage_error(error, "overview needs -o and the PNG file to write");
    LevelSet *set = options_open_set(options, error);
    Assets *assets = set ? data_open_assets(set, error) : NULL;
    bool done = assets && write_overview(options, set, assets, error);
    assets_close(assets);
    level_set_close(set);
    return status_of(done);
}
