// Each test starts its own server, on a loopback port that the system chooses.
#include <arpa/inet.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "platform/livesplit.h"
#include "screens/runner.h"

#define START "reset\r\nstarttimer\r\npausegametime\r\nsetgametime 00:00:00.0000000\r\n"
#define ASK "getsplitcount\r\n"

enum { PATIENCE_MS = 10000 };

typedef struct {
    int listener, peer;
    LiveSplit client;
    double now;
    int32_t tics;
} Bench;

// Until it listens, the port is held but refuses connections.
static Bench bench_open(bool listens)
{
    Bench bench = {.listener = socket(AF_INET, SOCK_STREAM, 0), .peer = -1};
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    require(bench.listener >= 0 && bind(bench.listener, (struct sockaddr *)&address, size) == 0 &&
            getsockname(bench.listener, (struct sockaddr *)&address, &size) == 0);
    require(!listens || listen(bench.listener, 8) == 0);
    livesplit_set_port(&bench.client, ntohs(address.sin_port));
    return bench;
}

static void bench_close(Bench *bench)
{
    livesplit_set_port(&bench->client, 0);
    if (bench->peer >= 0)
        close(bench->peer);
    close(bench->listener);
}

static void run_frames_until_readable(Bench *bench, int descriptor)
{
    struct pollfd news = {.fd = descriptor, .events = POLLIN};
    for (int waited = 0; poll(&news, 1, 1) == 0; waited++) {
        require(waited < PATIENCE_MS);
        livesplit_update(&bench->client, bench->tics, bench->now += 0.5);
    }
}

static void accept_client(Bench *bench)
{
    run_frames_until_readable(bench, bench->listener);
    require((bench->peer = accept(bench->listener, NULL, NULL)) >= 0);
}

static void assert_hears(Bench *bench, const char *expected)
{
    char heard[512] = "";
    for (size_t size = 0; size < strlen(expected);) {
        run_frames_until_readable(bench, bench->peer);
        ssize_t count = recv(bench->peer, heard + size, sizeof heard - 1 - size, 0);
        require(count > 0);
        size += (size_t)count;
    }
    assert_string_equal(heard, expected);
}

TEST(the_server_hears_start_time_splits_and_reset)
{
    Bench bench = bench_open(true);
    accept_client(&bench);
    livesplit_start(&bench.client);
    assert_hears(&bench, START ASK);
    bench.tics = 35;
    assert_hears(&bench, "setgametime 00:00:00.5000000\r\n");
    livesplit_write_split(&bench.client.protocol, 1, bench.tics = 70 * 83 + 1, false);
    assert_hears(&bench, "skipsplit\r\nsetgametime 00:01:23.0142858\r\nsplit\r\n");
    livesplit_write_reset(&bench.client.protocol);
    assert_hears(&bench, "reset\r\n");

    livesplit_start(&bench.client);
    livesplit_write_split(&bench.client.protocol, 0, bench.tics = 70 * 3600, true);
    livesplit_write_reset(&bench.client.protocol); // which leaves a finished run on show
    assert_hears(&bench, START "setgametime 01:00:00.0000000\r\nsplit\r\n");
    bench_close(&bench);
}

TEST(a_server_that_comes_late_or_comes_back_hears_nothing_until_the_next_start)
{
    Bench bench = bench_open(false);
    livesplit_start(&bench.client);
    for (int frame = 0; frame < 100; frame++)
        livesplit_update(&bench.client, frame, bench.now += 0.5);
    require(listen(bench.listener, 8) == 0);
    for (int visit = 0; visit < 2; visit++) {
        accept_client(&bench);
        livesplit_write_split(&bench.client.protocol, 0, 140, false);
        livesplit_update(&bench.client, 150, bench.now);
        livesplit_start(&bench.client);
        assert_hears(&bench, START ASK);
        close(bench.peer);
        bench.peer = -1;
    }
    bench_close(&bench);
}

static void say(Bench *bench, const char *text)
{
    require(send(bench->peer, text, strlen(text), 0) == (ssize_t)strlen(text));
}

TEST(a_server_that_answers_says_which_splits_are_open)
{
    Bench bench = bench_open(true);
    accept_client(&bench);
    livesplit_start(&bench.client);
    assert_hears(&bench, START ASK);
    say(&bench, "2\r\n");
    assert_hears(&bench, "getcategoryname\r\nping\r\ngetsplitname 0\r\nping\r\n"
                         "getsplitname 1\r\nping\r\n");
    say(&bench, "pong\nOn");
    livesplit_update(&bench.client, 0, bench.now);
    say(&bench, "e\npong\n2\npong\n");
    for (int waited = 0; bench.client.protocol.open.lines.size == 0; waited++) {
        require(waited < PATIENCE_MS && poll(NULL, 0, 1) == 0);
        livesplit_update(&bench.client, 0, bench.now);
    }
    assert_int_equal(bench.client.protocol.open.count, 2);
    assert_string_equal((char *)bench.client.protocol.open.lines.data, "\nOne\n2\n");
    bench_close(&bench);
}

// A client that waited would never return from here.
TEST(a_server_that_never_reads_holds_up_nothing_and_fills_no_memory)
{
    Bench bench = bench_open(true);
    accept_client(&bench);
    setsockopt((int)bench.client.socket.descriptor, SOL_SOCKET, SO_SNDBUF, (void *)&(int){1024},
               sizeof(int));
    livesplit_start(&bench.client);
    while (bench.client.protocol.outbox.size == 0 || bench.tics < 100000)
        livesplit_update(&bench.client, ++bench.tics, bench.now);
    assert_in_range(bench.client.protocol.outbox.size, 1, 100);
    bench_close(&bench);
}

TEST(a_speedrun_in_the_game_drives_the_server_only_once_that_is_turned_on)
{
    Bench bench = bench_open(true);
    Path home = scratch_folder();
    App *app = runner_open(scratch_file(&home, "a.map", bytes_of_text("#>X\n")).text, &home);
    app_change_setting(app, SETTING_LIVESPLIT_PORT, bench.client.port);
    livesplit_set_port(&bench.client, 0);
    app_tick(app);
    assert_int_equal(app->split_timer.client.port, 0);

    app_change_setting(app, SETTING_LIVESPLIT, true);
    app_tick(app);
    accept_client(&bench);
    runner_begin(app, GOAL_LEVEL, (Setup){RULES_MODERN, .step_tics = 1});
    runner_step(app, (Command){0}, 1);
    assert_hears(&bench, START ASK);
    runner_step(app, (Command){.buttons = BUTTON_USE}, 1);
    assert_hears(&bench, "setgametime 00:00:00.0285715\r\nsplit\r\n");
    app_close(app);
    bench_close(&bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_server_hears_start_time_splits_and_reset),
        cmocka_unit_test(a_server_that_comes_late_or_comes_back_hears_nothing_until_the_next_start),
        cmocka_unit_test(a_server_that_answers_says_which_splits_are_open),
        cmocka_unit_test(a_server_that_never_reads_holds_up_nothing_and_fills_no_memory),
        cmocka_unit_test(a_speedrun_in_the_game_drives_the_server_only_once_that_is_turned_on),
    };
    return RUN_TESTS(tests);
}
