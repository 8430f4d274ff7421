#include "assets/sound_file.h"

#include <string.h>

enum { DEVICE_RATE = 44100, MOST_SECONDS = 180 }; // of all its channels together

static bool has_at(Bytes file, size_t offset, const char *text)
{
    return bytes_contain(file, offset, strlen(text)) &&
           memcmp(file.data + offset, text, strlen(text)) == 0;
}

// Samples at a higher rate count for more than their time, as they are decoded before they shrink.
static double seconds_of(double samples, uint32_t rate)
{
    return samples / (rate > 0 && rate < DEVICE_RATE ? rate : DEVICE_RATE);
}

// These two return the most seconds that the file can hold, or 0 if it does not say.
static double wav_seconds(Bytes file)
{
    for (Reader in = reader_at(file, 12); !in.overrun;) {
        bool is_format = has_at(read_bytes(&in, 4), 0, "fmt ");
        size_t size = read_u32(&in);
        Bytes chunk = read_bytes(&in, size + size % 2);
        if (!is_format)
            continue;
        Reader rate = reader_at(chunk, 4);
        Reader bits = reader_at(chunk, 14);
        return seconds_of(8.0 * (double)file.size / max_int(1, read_u16(&bits)), read_u32(&rate));
    }
    return 0;
}

// The length that a file states need not be true, but no packet gives more than half a long block.
static double vorbis_seconds(Bytes file)
{
    double packets = 0;
    double packet_seconds = 0;
    for (size_t at = 0; at < file.size; at++) {
        if (file.data[at] != 'O' || !has_at(file, at, "OggS"))
            continue;
        Reader in = reader_at(file, at + 26);
        Bytes segments = read_bytes(&in, read_u8(&in));
        for (size_t i = 0; i < segments.size; i++)
            packets += segments.data[i] < UINT8_MAX;
        if (!has_at(read_bytes(&in, 11), 0, "\1vorbis"))
            continue;
        int channels = read_u8(&in);
        uint32_t rate = read_u32(&in);
        read_bytes(&in, 12);
        double seconds = seconds_of(channels * (1 << (read_u8(&in) >> 4)) / 2.0, rate);
        packet_seconds = seconds > packet_seconds ? seconds : packet_seconds;
    }
    return packets * packet_seconds;
}

bool sound_file_check(Bytes file, Error *error)
{
    double seconds = 0;
    if (has_at(file, 0, "RIFF"))
        seconds = wav_seconds(file);
    else if (has_at(file, 0, "OggS"))
        seconds = vorbis_seconds(file);
    if (seconds <= 0)
        return error_set(error, "it is neither a WAV nor an Ogg Vorbis sound");
    return seconds <= MOST_SECONDS ||
           error_set(error, "it may unpack to %.0f seconds of mono; the limit for an effect is %d",
                     seconds, MOST_SECONDS);
}
