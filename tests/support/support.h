// What every test program includes: cmocka, the project's files, reference data, scratch folders.
#pragma once
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#define CMOCKA_DISABLE_DEPRECTATION_WARNINGS // its own spelling; cmocka 1 lacks the newer calls
#include <cmocka.h>

#include "core/file.h"

// As cmocka 1 has it, so that a Buffer's bytes can be compared.
#undef assert_string_equal
#define assert_string_equal(a, b)                                                                  \
    _assert_string_equal((const char *)(a), (const char *)(b), __FILE__, __LINE__)

#define TEST(name) static void name(void **state __attribute__((unused)))

// cmocka's own assertions jump away unseen, so the analyser would follow a failed one onward.
#define require(condition) ((condition) ? (void)0 : test_stop(#condition, __FILE__, __LINE__))
#define require_ok(call, error) ((call) ? (void)0 : test_stop((error).text, __FILE__, __LINE__))
_Noreturn void test_stop(const char *message, const char *file, int line);

#define assert_mentions(text, part) test_mentions(text, part, __FILE__, __LINE__)
void test_mentions(const char *text, const char *part, const char *file, int line);

// A file of the checkout, such as "maps/campaign".
Path source_path(const char *relative);

// A file of the reference data, which lies in IRONKEEP_SHARED or beside the checkout as "shared".
// Without it the test is skipped, or fails if CI is set.
Path shared_path(const char *relative);

// Skips the case there, and does nothing elsewhere.
void skip_on_windows(const char *why);

// A new empty folder, removed when the program ends.
Path scratch_folder(void);

// Writes a file, with any folders that it needs, and returns its path.
Path scratch_file(const Path *folder, const char *name, Bytes content);

// Runs a group as cmocka does, but reports any skip to Meson.
#define RUN_TESTS(tests) test_status(cmocka_run_group_tests(tests, NULL, NULL))
int test_status(int failures);

// Takes the place of any file of the new name, in one step.
bool file_rename(const char *from, const char *to);
