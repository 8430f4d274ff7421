#include "platform/encoder.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/text/text.h"

extern char **environ;

enum { SOUND_DESCRIPTOR = 3, MOST_ARGUMENTS = 64 };

#define H264_AND_AAC "-preset veryfast -crf 20 -q:v 3 -c:a aac -b:a 192k "

static const struct {
    const char *extension;
    const char *options; // of ffmpeg
} formats[] = {
    {".mp4", H264_AND_AAC "-movflags +faststart -f mp4"},
    {".mov", H264_AND_AAC "-movflags +faststart -f mov"},
    {".mkv", H264_AND_AAC "-f matroska"},
    {".webm", "-deadline realtime -cpu-used 6 -row-mt 1 -crf 30 -b:v 0 -b:a 160k -f webm"},
};

// NULL on failure.
static const char *format_options(const char *path, Error *error)
{
    for (int i = 0; i < COUNT_OF(formats); i++)
        if (text_ends_any_case(path, formats[i].extension))
            return formats[i].options;
    error_format(error, "%s: a video's name must end in .mp4, .mov, .mkv or .webm", path);
    return NULL;
}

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

bool encoder_can_write(const char *path, Error *error)
{
    Path program;
    return format_options(path, error) && find_ffmpeg(&program, error);
}

// Returns 0, or an errno.
static int spawn(Encoder *encoder, const Path *program, const char *format, const Image *size,
                 int frames, int sound)
{
    const uint16_t probe = 1;
    bool little_endian = *(const uint8_t *)&probe;
    char words[512];
    snprintf(words, sizeof words,
             "ffmpeg -loglevel error -nostdin -y -f rawvideo -pix_fmt %s -s %dx%d -r %d -i pipe:0 "
             "-f %s -ar %d -ac 2 -i pipe:%d -vf scale=out_color_matrix=bt709 -colorspace bt709 "
             "-pix_fmt yuv420p %s",
             little_endian ? "bgr0" : "0rgb", size->width, size->height, VIDEO_FRAMES_PER_SECOND,
             little_endian ? "s16le" : "s16be", VIDEO_SAMPLE_RATE, SOUND_DESCRIPTOR, format);
    char output[sizeof(Path) + 8]; // the prefix keeps it from being read as an option or an address
    snprintf(output, sizeof output, "file:%s", encoder->file.temporary.text);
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
    *out = (Encoder){0};
    Path program;
    const char *format = format_options(path, error);
    if (!format || !find_ffmpeg(&program, error) || !staged_file_open(&out->file, path, error))
        return false;
    int ends[2];
    if (fseek(sound, 0, SEEK_SET) != 0 || pipe(ends) != 0)
        return error_set(error, "%s: cannot be written: %s", path, strerror(errno));

    signal(SIGPIPE, SIG_IGN); // if ffmpeg gives up, that is an error like any other
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    int cause = spawn(out, &program, format, &(Image){.width = width, .height = height}, ends[0],
                      fileno(sound));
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
           error_set(error, "%s: ffmpeg stopped before the end", encoder->file.path.text);
}

bool encoder_close(Encoder *encoder, bool keep, Error *error)
{
    if (!keep && encoder->process > 0)
        kill(encoder->process, SIGKILL);
    bool whole = encoder->frames && fclose(encoder->frames) == 0;
    int status = 1;
    while (encoder->process > 0 && waitpid(encoder->process, &status, 0) < 0 && errno == EINTR)
        continue;
    if (keep && !(whole && status == 0))
        keep = error_set(error, "%s: ffmpeg could not write it", encoder->file.path.text);
    keep = keep && staged_file_commit(&encoder->file, error);
    staged_file_discard(&encoder->file);
    *encoder = (Encoder){0};
    return keep;
}
