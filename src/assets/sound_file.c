#include "assets/sound_file.h"

#include <string.h>

#include "assets/kinds.h"

enum { DEVICE_RATE = 44100, MOST_SECONDS = 180 }; // of all its channels together

// A WAV's encodings. SDL decodes all of these, but SDL2_mixer before 2.8 cannot stream ADPCM.
enum {
    WAV_PCM = 1,
    WAV_ADPCM = 2,
    WAV_FLOAT = 3,
    WAV_A_LAW = 6,
    WAV_MU_LAW = 7,
    WAV_IMA_ADPCM = 0x11,
    WAV_EXTENSIBLE = 0xFFFE
};

typedef struct {
    int encoding, channels, bits; // all 0 if the file does not say
    uint32_t rate;
} WavFormat;

static bool has_at(Bytes file, size_t offset, const char *text)
{
    return file.data && bytes_contain(file, offset, strlen(text)) &&
           memcmp(file.data + offset, text, strlen(text)) == 0;
}

// Samples at a higher rate count for more than their time, as they are decoded before they shrink.
static double seconds_of(double samples, uint32_t rate)
{
    return samples / (rate > 0 && rate < DEVICE_RATE ? rate : DEVICE_RATE);
}

static WavFormat wav_format(Bytes file)
{
    enum { BITS_AT = 14, TRUE_ENCODING_AT = 24 };
    WavFormat format = {0};
    for (Reader in = reader_at(file, 12); !in.overrun;) {
        bool is_format = has_at(read_bytes(&in, 4), 0, "fmt ");
        size_t size = read_u32(&in);
        Bytes chunk = read_bytes(&in, size + size % 2);
        if (!is_format)
            continue;
        Reader fields = reader_at(chunk, 0);
        Reader bits = reader_at(chunk, BITS_AT);
        Reader true_encoding = reader_at(chunk, TRUE_ENCODING_AT);
        format.encoding = read_u16(&fields);
        format.channels = read_u16(&fields);
        format.rate = read_u32(&fields);
        format.bits = read_u16(&bits);
        format.encoding =
            format.encoding == WAV_EXTENSIBLE ? read_u16(&true_encoding) : format.encoding;
        break;
    }
    return format;
}

static bool is_adpcm(WavFormat format)
{
    return format.encoding == WAV_ADPCM || format.encoding == WAV_IMA_ADPCM;
}

static bool is_uncompressed(WavFormat format)
{
    return format.encoding == WAV_PCM || format.encoding == WAV_FLOAT ||
           format.encoding == WAV_A_LAW || format.encoding == WAV_MU_LAW;
}

static double wav_samples(Bytes file, WavFormat format)
{
    return 8.0 * (double)file.size / max_int(1, format.bits);
}

// The most that it can hold, or 0. The length that a file states need not be true, but no packet
// gives more than half a long block.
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
    WavFormat format = has_at(file, 0, "RIFF") ? wav_format(file) : (WavFormat){0};
    if (format.encoding && !is_uncompressed(format) && !is_adpcm(format))
        return error_set(error, "it is a WAV in a compression that cannot be played; save it as "
                                "16-bit PCM");
    if (format.encoding)
        seconds = seconds_of(wav_samples(file, format), format.rate);
    else if (has_at(file, 0, "OggS"))
        seconds = vorbis_seconds(file);
    if (seconds <= 0)
        return error_set(error, "it is neither a WAV nor an Ogg Vorbis sound; save it as one");
    return seconds <= MOST_SECONDS ||
           error_set(error, "it may unpack to %.0f seconds of mono; the limit for an effect is %d",
                     seconds, MOST_SECONDS);
}

// What the first page holds.
static Bytes first_ogg_packet(Bytes file)
{
    Reader in = reader_at(file, 26);
    read_bytes(&in, read_u8(&in));
    return has_at(file, 0, "OggS") ? read_bytes(&in, reader_left(&in)) : (Bytes){0};
}

// The last page says how many samples there have been.
static double stated_vorbis_seconds(Bytes file)
{
    enum { RATE_AT = 12, POSITION_AT = 6 };
    size_t last = file.size;
    while (last > 0 && !has_at(file, last, "OggS"))
        last--;
    Reader rate = reader_at(first_ogg_packet(file), RATE_AT);
    Reader position = reader_at(file, last + POSITION_AT);
    double stated = read_u32(&position) / (read_u32(&rate) + 0.001);
    double most = vorbis_seconds(file);
    return stated < most ? stated : most;
}

double sound_file_seconds(Bytes file)
{
    if (!has_at(file, 0, "RIFF"))
        return stated_vorbis_seconds(file);
    WavFormat format = wav_format(file);
    return wav_samples(file, format) / max_int(1, format.channels) /
           (format.rate ? format.rate : 1);
}

bool music_file_check(Bytes start, Error *error)
{
    // Other chunks may push the format past the start that we were given.
    WavFormat format = wav_format(start);
    bool is_wav = has_at(start, 0, "RIFF") && has_at(start, 8, "WAVE");
    if (is_wav && format.encoding && !is_uncompressed(format))
        return error_set(error, "it is %s WAV, and " MUSIC_WANTED "; save it as one of those",
                         is_adpcm(format) ? "an ADPCM" : "a compressed");
    Bytes packet = first_ogg_packet(start);
    bool is_bare_mp3 = start.size > 1 && start.data[0] == 0xFF && (start.data[1] & 0xE6) == 0xE2;
    return is_wav || has_at(packet, 0, "\1vorbis") || has_at(packet, 0, "OpusHead") ||
           has_at(start, 0, "fLaC") || has_at(start, 0, "ID3") || is_bare_mp3 ||
           error_set(error, "whatever its name, it is no music that can be played: " MUSIC_WANTED);
}
