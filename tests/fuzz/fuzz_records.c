// Records and high scores: each is shown, added to, written, and must then be read again.
#include <expat.h>

#include "fuzz/exercise.h"
#include "fuzz/outline.h"
#include "store/lss.h"
#include "store/scores.h"
#include "ui/splits.h"

static void require_well_formed_splits(const Records *records, Category category)
{
    Buffer lss = {0};
    lss_write(&lss, records, &(History){0}, category);
    XML_Parser parser = XML_ParserCreate(NULL);
    require(XML_Parse(parser, (const char *)lss.data, (int)lss.size, true) == XML_STATUS_OK);
    XML_ParserFree(parser);
    buffer_free(&lss);
}

static bool use_records(const char *path, Random *random)
{
    static Records records;
    static Records before;
    Error error;
    Buffer file;
    require_ok(file_read(&file, path, &error), error);
    bool damaged = records_are_damaged(buffer_bytes(&file));
    buffer_free(&file);
    if (!records_read(&before, path, &error))
        return refused(&error);
    require(!damaged);
    require_printable(before.course.name.text);
    Category category = random_between(random, 0, CATEGORY_COUNT - 1);
    require_well_formed_splits(&before, category);

    Leg legs[] = {{1, {"One"}, .end_tics = 300, .finished = true, .open_categories = 15},
                  {2, {"Two"}, .start_tics = 300, .end_tics = 900, .finished = true}};
    Scorecard card = {GOAL_CAMPAIGN, legs, COUNT_OF(legs), random_next(random) % 16,
                      .finished = true};
    SplitsView view = {&card,           900,        0, &before.bests[category], category,
                       before.attempts, .pauses = 1};
    splits_draw(&view, shared_hud(), shared_frame());
    records = before;
    records_add_run(&records, &card, (RealTime){.real_ms = 1000}, 0, "");
    records_merge(&records, &before);
    require_ok(records_write(&records, path, &error) && records_read(&before, path, &error), error);
    return true;
}

static bool use_scores(const char *path, Random *random)
{
    static Scores scores;
    Error error;
    if (!scores_read(&scores, path, &error))
        return refused(&error);
    for (int i = 0; i < scores.count; i++)
        require_printable(scores.list[i].player.text);
    Score score = scores.list[0];
    score.points = random_between(random, 0, 100000);
    scores_add(&scores, &(ScoreTable){.maps.origin = score.maps}, &score);
    require_ok(scores_write(&scores, path, &error) && scores_read(&scores, path, &error), error);
    return true;
}

static bool run(Bytes input)
{
    Random random = random_of(input);
    Buffer file = file_of_outline(input);
    Path path = input_file("records", buffer_bytes(&file));
    buffer_free(&file);
    return use_records(path.text, &random) || use_scores(path.text, &random);
}

static void seed(SeedSink *sink)
{
    static const char *const files[] = {"tests/data/format-1/trial.ikrec",
                                        "tests/data/format-1/high-scores.ikscore"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        Buffer file = {0};
        Buffer input = {0};
        append_source(&file, files[i]);
        outline_of_file(&input, buffer_bytes(&file));
        sink(&input);
        buffer_free(&file);
    }
}

const Target records_target = {"records", run, seed};
