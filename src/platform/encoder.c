#include "platform/encoder.h"

#include <string.h>

#include "core/text/text.h"

enum { MOST_ARGUMENTS = 80, MOST_CHOICES = 2 };

// Left to choose, an ffmpeg that lacks these falls back on MPEG-4 Part 2, which no browser plays.
typedef struct {
    const char *choices[MOST_CHOICES]; // options of ffmpeg, the best first
    const char *lack;
} Codecs;

static const Codecs h264 = {
    {"-c:v libx264 -preset veryfast -crf 20 -c:a aac -b:a 192k",
     "-c:v libopenh264 -b:v 12M -c:a aac -b:a 192k"},
    "H.264, for which it needs libx264 or libopenh264; try a name that ends in .webm"};
static const Codecs vpx = {
    {"-c:v libvpx-vp9 -deadline realtime -cpu-used 6 -row-mt 1 -crf 30 -b:v 0 -c:a libopus -b:a "
     "160k",
     "-c:v libvpx -deadline realtime -cpu-used 6 -crf 10 -b:v 12M -c:a libvorbis -b:a 160k"},
    "WebM, for which it needs libvpx with libopus or libvorbis; try a name that ends in .mp4"};

static const struct {
    const char *extension;
    const Codecs *codecs;
    const char *container;
    bool plays_in_browsers;
} formats[] = {
    {".mp4", &h264, "-movflags +faststart -f mp4", true},
    {".mov", &h264, "-movflags +faststart -f mov", false},
    {".mkv", &h264, "-f matroska", false},
    {".webm", &vpx, "-f webm", true},
};

// "<" and ">" among the words stand for the files of sound and video, whose names may hold spaces.
static bool start(Encoder *encoder, char *words, Error *error)
{
    char sound[sizeof(Path) + 8]; // with a prefix, so as not to be read as an option or an address
    char video[sizeof(Path) + 8];
    text_format(sound, sizeof sound, "file:%s", encoder->sound.temporary.text);
    text_format(video, sizeof video, "file:%s", encoder->file.temporary.text);
    const char *arguments[MOST_ARGUMENTS] = {encoder->program.text};
    int count = 1;
    char *rest = NULL;
    for (char *word = strtok_r(words, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        const char *file = *word == '<' ? sound : video;
        arguments[count++] = strchr("<>", *word) ? file : word;
    }
    assert(count < MOST_ARGUMENTS);
    return process_start(&encoder->ffmpeg, arguments, error);
}

// By trying each, since ffmpeg may list an encoder whose library is only a stand-in.
static bool choose_codecs(Encoder *encoder, const Codecs *codecs, const char *path, Error *error)
{
    for (int i = 0; i < MOST_CHOICES; i++) {
        char words[512];
        encoder->codecs = codecs->choices[i];
        text_format(words, sizeof words,
                    "-loglevel quiet -nostdin -f lavfi -i color=s=64x64 -f lavfi -i anullsrc "
                    "-t 0.1 -pix_fmt yuv420p %s -f null -",
                    encoder->codecs);
        if (!start(encoder, words, error))
            return false;
        if (process_finish(&encoder->ffmpeg))
            return true;
    }
    return error_set(error, "%s: %s cannot write %s", path, encoder->program.text, codecs->lack);
}

bool encoder_open(Encoder *out, const char *path, Error *error)
{
    *out = (Encoder){0};
    int format = 0;
    while (format < COUNT_OF(formats) && !text_ends_any_case(path, formats[format].extension))
        format++;
    if (format == COUNT_OF(formats))
        return error_set(error, "%s: a video's name must end in .mp4, .mov, .mkv or .webm", path);
    if (!process_find(&out->program, "ffmpeg"))
        return error_set(error,
                         "a video needs ffmpeg, and there is none on the PATH; install it first");
    out->container = formats[format].container;
    out->plays_in_browsers = formats[format].plays_in_browsers;
    return choose_codecs(out, formats[format].codecs, path, error) &&
           staged_file_open(&out->file, path, error) && staged_file_open(&out->sound, path, error);
}

bool encoder_add_sound(Encoder *encoder, const int16_t *stereo, int pairs, Error *error)
{
    Bytes samples = {(const uint8_t *)stereo, 2 * sizeof *stereo * (size_t)pairs};
    return staged_file_add(&encoder->sound, samples, error);
}

static bool start_encoding(Encoder *encoder, Image frame, Error *error)
{
    bool little_endian = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;
    char words[512];
    text_format(words, sizeof words,
                "-loglevel error -nostdin -y -f rawvideo -pix_fmt %s -s %dx%d -r %d -i pipe:0 "
                "-f %s -ar %d -ac 2 -i < -vf scale=out_color_matrix=bt709 -colorspace bt709 "
                "-pix_fmt yuv420p %s %s >",
                little_endian ? "bgr0" : "0rgb", frame.width, frame.height, VIDEO_FRAMES_PER_SECOND,
                little_endian ? "s16le" : "s16be", VIDEO_SAMPLE_RATE, encoder->codecs,
                encoder->container);
    return start(encoder, words, error);
}

bool encoder_add_frame(Encoder *encoder, Image frame, Error *error)
{
    assert(frame.pitch == frame.width);
    if (!encoder->ffmpeg.input && !start_encoding(encoder, frame, error))
        return false;
    size_t count = (size_t)frame.width * (size_t)frame.height;
    return fwrite(frame.pixels, sizeof *frame.pixels, count, encoder->ffmpeg.input) == count ||
           error_set(error, "%s: ffmpeg stopped before the end", encoder->file.path.text);
}

bool encoder_close(Encoder *encoder, bool keep, Error *error)
{
    if (!keep)
        process_kill(&encoder->ffmpeg);
    if (!process_finish(&encoder->ffmpeg) && keep)
        keep = error_set(error, "%s: ffmpeg could not write it", encoder->file.path.text);
    staged_file_discard(&encoder->sound);
    keep = keep && staged_file_commit(&encoder->file, error);
    staged_file_discard(&encoder->file);
    *encoder = (Encoder){0};
    return keep;
}
