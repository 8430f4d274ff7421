#include "platform/encoder.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { SOUND_DESCRIPTOR = 3, MOST_ARGUMENTS = 64 };

static bool find_ffmpeg(Path *out, Error *error)
{
    const char *search = getenv("PATH");
    for (const char *at = search ? search : "/usr/local/bin:/usr/bin"; *at; at += *at == ':') {
        Path folder;
        int length = (int)strcspn(at, ":");
        snprintf(folder.text, sizeof folder.text, "%.*s", length, at);
        *out = path_join(folder.text, "ffmpeg");
        if (length > 0 && path_is_file(out->text) && access(out->text, X_OK) == 0)
            return true;
        at += length;
    }
    return error_set(error,
                     "a video needs ffmpeg, and there is none on the PATH; install it first");
}

bool encoder_is_installed(Error *error)
{
    Path program;
    return find_ffmpeg(&program, error);
}

// Returns 0, or an errno.
static int spawn(Encoder *encoder, const Path *program, const Image *size, int frames, int sound)
{
    const uint16_t probe = 1;
    bool little_endian = *(const uint8_t *)&probe;
    char words[512];
    snprintf(words, sizeof words,
             "ffmpeg -loglevel error -nostdin -y -f rawvideo -pix_fmt %s -s %dx%d -r %d -i pipe:0 "
             "-f %s -ar %d -ac 2 -i pipe:%d -vf scale=out_color_matrix=bt709 -colorspace bt709 "
             "-pix_fmt yuv420p -preset veryfast -crf 20 -q:v 3 -b:a 192k -movflags +faststart "
             "-f mp4",
             little_endian ? "bgr0" : "0rgb", size->width, size->height, VIDEO_FRAMES_PER_SECOND,
             little_endian ? "s16le" : "s16be", VIDEO_SAMPLE_RATE, SOUND_DESCRIPTOR);
    char output[sizeof(Path) + 8]; // the prefix keeps it from being read as an option or an address
    snprintf(output, sizeof output, "file:%s", encoder->temporary.text);
    char *arguments[MOST_ARGUMENTS] = {0};
    int count = 0;
    char *rest = NULL;
    for (char *word = strtok_r(words, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
        arguments[count++] = word;
    arguments[count] = output;

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, frames, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, sound, SOUND_DESCRIPTOR);
    pid_t process = 0;
    int cause = posix_spawn(&process, program->text, &actions, NULL, arguments, environ);
    encoder->process = cause == 0 ? (int)process : 0;
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

bool encoder_open(Encoder *out, const char *path, int width, int height, FILE *sound, Error *error)
{
    *out = (Encoder){.path = path_of(path)};
    Path program;
    if (!find_ffmpeg(&program, error))
        return false;
    if (access(path, F_OK) == 0 && !path_is_file(path))
        return error_set(error, "%s: cannot be written: it is not a regular file", path);
    snprintf(out->temporary.text, sizeof out->temporary.text, "%s.%ld.tmp", path, (long)getpid());
    FILE *trial = fopen(out->temporary.text, "wb");
    int ends[2];
    if (!trial || fclose(trial) != 0 || fseek(sound, 0, SEEK_SET) != 0 || pipe(ends) != 0)
        return error_set(error, "%s: cannot be written: %s", path, strerror(errno));

    signal(SIGPIPE, SIG_IGN); // if ffmpeg gives up, that is an error like any other
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    int cause =
        spawn(out, &program, &(Image){.width = width, .height = height}, ends[0], fileno(sound));
    close(ends[0]);
    out->frames = cause == 0 ? fdopen(ends[1], "wb") : NULL;
    if (out->frames)
        return true;
    close(ends[1]);
    return error_set(error, "%s cannot be run: %s", program.text, strerror(cause ? cause : errno));
}

bool encoder_add_frame(Encoder *encoder, Image frame, Error *error)
{
    assert(frame.pitch == frame.width);
    size_t count = (size_t)frame.width * (size_t)frame.height;
    return fwrite(frame.pixels, sizeof *frame.pixels, count, encoder->frames) == count ||
           error_set(error, "%s: ffmpeg stopped before the end", encoder->path.text);
}

bool encoder_close(Encoder *encoder, bool keep, Error *error)
{
    bool whole = encoder->frames && fclose(encoder->frames) == 0;
    int status = 1;
    while (encoder->process > 0 && waitpid(encoder->process, &status, 0) < 0 && errno == EINTR)
        continue;
    if (keep && !(whole && status == 0))
        keep = error_set(error, "%s: ffmpeg could not write it", encoder->path.text);
    if (keep && !file_rename(encoder->temporary.text, encoder->path.text))
        keep = error_set(error, "%s: cannot be written: %s", encoder->path.text, strerror(errno));
    if (!keep && encoder->temporary.text[0])
        remove(encoder->temporary.text);
    *encoder = (Encoder){0};
    return keep;
}
