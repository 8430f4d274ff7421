// Debian has no ffmpeg for Windows, and Wine's pipes do not reach a Linux program. So this takes
// the arguments and the frames as an ffmpeg would, and then has Linux's own do the work.
#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <stdio.h>
#include <string.h>

#include "core/program.h"
#include "core/windows/wide.h"

static char *linux_path(const char *path)
{
    char *(*convert)(const wchar_t *) = NULL;
    FARPROC found = GetProcAddress(GetModuleHandleA("kernel32"), "wine_get_unix_file_name");
    memcpy(&convert, &found, sizeof convert);
    return convert(wide_path(path).text);
}

static int run_on_linux(char **arguments)
{
    int (*spawn)(char **, int waits) = NULL;
    FARPROC found = GetProcAddress(GetModuleHandleA("ntdll"), "__wine_unix_spawnvp");
    memcpy(&spawn, &found, sizeof spawn);
    return spawn(arguments, true);
}

// With the sharing that ffmpeg asks for, which the game's own handle must allow.
static bool can_open(const char *path)
{
    int file = _wsopen(wide_path(path).text, _O_RDWR, _SH_DENYNO);
    return file >= 0 && close(file) == 0;
}

static bool save_input(const char *path)
{
    static char piece[1 << 16];
    FILE *file = fopen(path, "wb");
    for (size_t size = 0; file && (size = fread(piece, 1, sizeof piece, stdin)) > 0;)
        fwrite(piece, 1, size, file);
    return file && fclose(file) == 0;
}

int main(int count, char **arguments)
{
    program_start(&count, &arguments);
    char frames[32];
    snprintf(frames, sizeof frames, "frames-%lu", GetCurrentProcessId());
    bool done = true;
    arguments[0] = strdup("ffmpeg");
    for (int i = 1; done && i < count; i++) {
        if (strcmp(arguments[i], "pipe:0") == 0) {
            done = save_input(frames);
            arguments[i] = linux_path(frames);
        } else if (strncmp(arguments[i], "file:", strlen("file:")) == 0) {
            done = can_open(arguments[i] + strlen("file:"));
            arguments[i] = linux_path(arguments[i] + strlen("file:"));
        }
    }
    done = done && run_on_linux(arguments) == 0;
    remove(frames);
    return !done;
}
