#include "core/program.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/windows/wide.h"

// The C library's own way to the arguments, which no header declares. It can expand wildcards,
// which Windows' shells leave to each program.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
int __wgetmainargs(int *count, wchar_t ***arguments, wchar_t ***environment, int expands,
                   int *start_mode);

static UINT old_code_page;
static bool has_error_stream;

static bool is_open(DWORD stream)
{
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

static void restore_console(void)
{
    fflush(NULL);
    SetConsoleOutputCP(old_code_page);
}

// A program with a window starts with no streams but those that were redirected.
static void open_streams(void)
{
    bool has_output = is_open(STD_OUTPUT_HANDLE);
    bool has_errors = is_open(STD_ERROR_HANDLE);
    bool has_console = !(has_output && has_errors) && AttachConsole(ATTACH_PARENT_PROCESS);
    if (!has_output)
        freopen(has_console ? "CONOUT$" : "NUL", "w", stdout);
    if (!has_errors)
        freopen(has_console ? "CONOUT$" : "NUL", "w", stderr);
    has_error_stream = has_errors || has_console;
    _setmode(fileno(stdin), _O_BINARY);
    _setmode(fileno(stdout), _O_BINARY);
    _setmode(fileno(stderr), _O_BINARY);
    setvbuf(stderr, NULL, _IONBF, 0); // here it is buffered when it is a pipe or a file
    old_code_page = GetConsoleOutputCP();
    if (old_code_page && SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
}

static char *argument_of(const wchar_t *wide)
{
    Path text = path_of_wide(wide);
    // A shell completes a folder as "C:\My maps\", where \" then reads as a quotation mark.
    char *quote = strchr(text.text, '"');
    if (quote && !quote[1])
        *quote = '/';
    return strdup(text.text);
}

void program_start(int *count, char ***arguments)
{
    SetErrorMode(SEM_FAILCRITICALERRORS); // a drive with no disk in it is an error, not a question
    open_streams();
    int wide_count = 0;
    wchar_t **wide = NULL;
    wchar_t **environment = NULL;
    __wgetmainargs(&wide_count, &wide, &environment, true, &(int){0});
    char **converted = calloc((size_t)wide_count + 1, sizeof *converted);
    for (int i = 0; i < wide_count; i++) {
        if (!converted || !(converted[i] = argument_of(wide[i]))) {
            program_report_failure("there is not enough memory");
            exit(EXIT_FAILURE);
        }
    }
    *count = wide_count;
    *arguments = converted;
}

void program_report_failure(const char *text)
{
    if (has_error_stream)
        fprintf(stderr, "ironkeep: %s\n", text);
    else
        MessageBoxW(NULL, wide_of(text).text, L"Ironkeep", MB_ICONERROR);
}
