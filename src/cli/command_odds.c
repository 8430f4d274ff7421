#include <stdio.h>

#include "cli/commands.h"
#include "platform/data_folder.h"
#include "ui/odds_graph.h"

static const char *const shooter_names[SHOOTER_COUNT] = {"enemy", "marksman", "player"};

static const char *truth(bool value)
{
    return value ? "true" : "false";
}

static void print_json_row(Shot shot, bool first)
{
    Odds odds = odds_of(shot);
    printf("%s\n  {\"shooter\": \"%s\", \"distance\": %d, ", first ? "" : ",",
           shooter_names[shot.shooter], shot.distance);
    if (shot.shooter != SHOOTER_PLAYER)
        printf("\"running\": %s, \"in_view\": %s, \"difficulty\": %d, ", truth(shot.running),
               truth(shot.in_view), shot.difficulty);
    printf("\"hit_chance\": %.17g, \"mean_damage\": %.17g, \"max_damage\": %d}",
           odds_hit_chance(odds), odds_mean_damage(odds), odds.max_damage);
}

static void print_json(void)
{
    printf("{\"rows\": [");
    for (Shooter shooter = 0; shooter < SHOOTER_COUNT; shooter++) {
        int cases = shooter == SHOOTER_PLAYER ? 1 : ODDS_STANCES * DIFFICULTY_COUNT;
        for (int distance = 0; distance <= ODDS_FURTHEST; distance++)
            for (int i = 0; i < cases; i++)
                print_json_row(
                    shot_in_stance(shooter, distance, i % ODDS_STANCES, i / ODDS_STANCES),
                    shooter + distance + i == 0);
    }
    printf("\n]}\n");
}

static void print_table(Shooter shooter, int difficulty, const char *title)
{
    int stances = shooter == SHOOTER_PLAYER ? 1 : ODDS_STANCES;
    printf("%s\n", title);
    for (int stance = 0; stance < stances && stances > 1; stance++)
        printf("%*s", stance ? 21 : 26, odds_stance_names[stance]);
    printf("%stiles", stances > 1 ? "\n" : "");
    for (int stance = 0; stance < stances; stance++)
        printf("%10s %5s %4s", "hits", "mean", "most");
    for (int distance = 0; distance <= ODDS_FURTHEST; distance++) {
        printf("\n%5d", distance);
        for (int stance = 0; stance < stances; stance++) {
            Odds odds = odds_of(shot_in_stance(shooter, distance, stance, difficulty));
            printf("%9.1f%% %5.1f %4d", 100 * odds_hit_chance(odds), odds_mean_damage(odds),
                   odds.max_damage);
        }
    }
    printf("\n\n");
}

static void print_tables(void)
{
    print_table(SHOOTER_PLAYER, 0, "Your pistol, machine gun and chaingun, on any difficulty");
    print_table(SHOOTER_ENEMY, 1, "An enemy's shot, on difficulties 1 to 3");
    print_table(SHOOTER_MARKSMAN, 1,
                "A marksman's shot (trooper or warden), on difficulties 1 to 3");
    print_table(SHOOTER_ENEMY, 0, "An enemy's shot, on difficulty 0");
    print_table(SHOOTER_MARKSMAN, 0, "A marksman's shot, on difficulty 0");
    printf("The mean is the damage for each shot fired, misses included. You are still or running, "
           "and\n"
           "the enemy is seen or unseen by you.\n");
}

static bool write_graph(const char *path, Error *error)
{
    Assets *assets = data_open_assets(NULL, error);
    Font font = {0};
    Image graph = {0};
    bool done = assets && font_load(&font, assets, error) &&
                odds_graph_draw(&graph, &font, error) && image_write_png(path, graph, false, error);
    image_free(&graph);
    font_free(&font);
    assets_close(assets);
    return done;
}

Status command_odds(const Options *options, Error *error)
{
    const char *path = option_text(options, OPTION_OUTPUT);
    if (path && !write_graph(path, error))
        return STATUS_BAD_INPUT;
    if (option_given(options, OPTION_JSON))
        print_json();
    else if (!path)
        print_tables();
    return STATUS_DONE;
}
