// Gives the program each of the files in excesses.c, with 1 GiB of memory, and reads its answer.
// As a benchmark it includes the huge files, and prints how long each answer took.
// Usage: test_limits IRONKEEP [--benchmark]
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "limits/excesses.h"
#include "support/support.h"

// The sanitizer reserves terabytes of addresses, so it cannot run under the cap.
#if defined(__SANITIZE_ADDRESS__)
#define SANITIZED 1
#elif defined(__has_feature)
#define SANITIZED __has_feature(address_sanitizer)
#else
#define SANITIZED 0
#endif

enum { MOST_BYTES = 1 << 30, PATIENCE_SECONDS = 30, MOST_WORDS = 10 };

static char *program;
static bool benchmark;

static void become_program(const Excess *excess)
{
    Path words = path_of(excess->command);
    Path file = path_of(excess->file);
    char *arguments[MOST_WORDS] = {program};
    int count = 1;
    char *rest = NULL;
    for (char *word = strtok_r(words.text, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
        arguments[count++] = strcmp(word, "%") == 0 ? file.text : word;
    if ((SANITIZED || setrlimit(RLIMIT_AS, &(struct rlimit){MOST_BYTES, MOST_BYTES}) == 0) &&
        setrlimit(RLIMIT_CPU, &(struct rlimit){PATIENCE_SECONDS, PATIENCE_SECONDS}) == 0 &&
        freopen("answer", "w", stdout) && dup2(STDOUT_FILENO, STDERR_FILENO) >= 0)
        execv(program, arguments);
    _exit(127);
}

static double seconds_of_children(void)
{
    struct rusage usage;
    require(getrusage(RUSAGE_CHILDREN, &usage) == 0);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static bool is_answered(const Excess *excess)
{
    double before = seconds_of_children();
    fflush(NULL);
    pid_t child = fork();
    if (child == 0)
        become_program(excess);
    int status = 0;
    Buffer answer;
    Error error;
    require(child > 0 && waitpid(child, &status, 0) == child);
    require_ok(file_read(&answer, "answer", &error), error);
    const char *text = (const char *)answer.data;
    bool right = WIFEXITED(status) && WEXITSTATUS(status) == (excess->only_warns ? 0 : 1) &&
                 strstr(text, excess->answer) && strstr(text, excess->file);
    if (benchmark || !right)
        print_message("%5.2f s of processor time  %-18s %s\n", seconds_of_children() - before,
                      excess->file, excess->answer);
    if (!right)
        print_error("    but the wait status is %d, after:\n%.500s\n", status, text);
    buffer_free(&answer);
    return right;
}

TEST(whatever_passes_a_limit_is_refused_by_name)
{
    Path folder = scratch_folder();
    require(chdir(folder.text) == 0);
    excesses_prepare();
    int wrong = 0;
    for (const Excess *excess = excesses; excess < excesses + excess_count; excess++) {
        if (excess->huge && !benchmark)
            continue;
        Buffer content = {0};
        if (excess->make) {
            excess->make(&content, excess->amount);
            scratch_file(&folder, excess->file, buffer_bytes(&content));
        }
        buffer_free(&content);
        wrong += !is_answered(excess);
    }
    assert_int_equal(wrong, 0);
}

int main(int count, char **arguments)
{
    program = count > 1 ? realpath(arguments[1], NULL) : NULL;
    benchmark = count > 2;
    if (!program)
        return fputs("usage: test_limits IRONKEEP [--benchmark]\n", stderr), 2;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_passes_a_limit_is_refused_by_name)};
    return RUN_TESTS(tests);
}
