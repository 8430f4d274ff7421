#include "platform/subprocess.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "core/system_files.h"
#include "core/windows/wide.h"
#include "platform/system.h"

enum { LONGEST_TEXT = 32767, PIPE_BYTES = 1 << 20 }; // of a command line, or of a variable

static HANDLE native(intptr_t handle)
{
    return (HANDLE)handle; // NOLINT(performance-no-int-to-ptr)
}

static bool is_in(Path *out, const char *folder, const char *name)
{
    char file[MAX_PATH];
    snprintf(file, sizeof file, "%s.exe", name);
    *out = path_join(folder, file);
    return path_root_length(folder) > 0 && path_is_file(out->text);
}

bool process_find(Path *out, const char *name)
{
    if (is_in(out, system_program_folder().text, name))
        return true;
    wchar_t search[LONGEST_TEXT] = L"";
    GetEnvironmentVariableW(L"PATH", search, COUNT_OF(search));
    for (wchar_t *at = search, *end = at; end; at = end + 1) {
        end = wcspbrk(at, L";\"");
        if (end)
            *end = L'\0';
        if (is_in(out, path_of_wide(at).text, name))
            return true;
    }
    return false;
}

// A program gets one line, and splits it itself. Backslashes are doubled only before a quote.
static void append_quoted(Buffer *line, const char *argument)
{
    buffer_print(line, "%s\"", line->size ? " " : "");
    for (const char *at = argument; *at; at++) {
        char after_slashes = at[strspn(at, "\\")];
        if (*at == '"' || (*at == '\\' && (after_slashes == '"' || after_slashes == '\0')))
            buffer_u8(line, '\\');
        buffer_u8(line, (uint8_t)*at);
    }
    buffer_u8(line, '"');
}

static bool write_line(wchar_t *out, const char *const *arguments)
{
    Buffer line = {0};
    for (int i = 0; arguments[i]; i++)
        append_quoted(&line, arguments[i]);
    bool done =
        !line.failed && MultiByteToWideChar(CP_UTF8, 0, (char *)line.data, -1, out, LONGEST_TEXT);
    buffer_free(&line);
    return done;
}

static HANDLE inheritable(HANDLE handle)
{
    HANDLE self = GetCurrentProcess();
    HANDLE copy = NULL;
    DuplicateHandle(self, handle, self, &copy, 0, TRUE, DUPLICATE_SAME_ACCESS);
    return copy;
}

// Returns 0, or an errno.
static int spawn(Process *out, const char *const *arguments, HANDLE input)
{
    wchar_t line[LONGEST_TEXT];
    if (!write_line(line, arguments))
        return E2BIG;
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = inheritable(input),
                          .hStdOutput = inheritable(native(_get_osfhandle(fileno(stdout)))),
                          .hStdError = inheritable(native(_get_osfhandle(fileno(stderr))))};
    PROCESS_INFORMATION started = {0};
    bool has_console = GetConsoleOutputCP() != 0;
    int cause = CreateProcessW(wide_path(arguments[0]).text, line, NULL, NULL, TRUE,
                               has_console ? 0 : CREATE_NO_WINDOW, NULL, NULL, &start, &started)
                    ? 0
                    : last_cause();
    const HANDLE finished[] = {start.hStdInput, start.hStdOutput, start.hStdError, started.hThread};
    for (int i = 0; i < COUNT_OF(finished); i++)
        if (finished[i])
            CloseHandle(finished[i]);
    out->id = (intptr_t)started.hProcess;
    return cause;
}

bool process_start(Process *out, const char *const *arguments, Error *error)
{
    *out = (Process){0};
    int ends[2];
    int cause = _pipe(ends, PIPE_BYTES, _O_BINARY | _O_NOINHERIT) == 0 ? 0 : errno;
    if (cause == 0) {
        out->input = fdopen(ends[1], "wb");
        cause = out->input ? spawn(out, arguments, native(_get_osfhandle(ends[0]))) : errno;
        close(ends[0]);
        if (!out->input)
            close(ends[1]);
    }
    if (cause == 0)
        return true;
    process_finish(out);
    return error_set(error, "%s cannot be run: %s", arguments[0], system_cause_text(cause));
}

void process_kill(Process *process)
{
    if (process->id)
        TerminateProcess(native(process->id), EXIT_FAILURE);
}

bool process_finish(Process *process)
{
    bool whole = process->input && fclose(process->input) == 0;
    DWORD status = EXIT_FAILURE;
    if (process->id) {
        WaitForSingleObject(native(process->id), INFINITE);
        GetExitCodeProcess(native(process->id), &status);
        CloseHandle(native(process->id));
    }
    *process = (Process){0};
    return whole && status == 0;
}
