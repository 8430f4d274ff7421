#include "assets/audio_archive.h"

#include <string.h>

enum {
    OFFSET_BYTES = 4,
    MOST_CHUNKS = 10000,
    EFFECT_GROUPS = 3, // for the PC speaker, for AdLib, and an empty one; then come the songs
    STOCK_SONGS = 27,

    WRITE_BYTES = 4,
    TICKS_PER_SECOND = 700,
    TICKS_PER_NOTE = 5,
    MOST_NOTES = 10 * TICKS_PER_SECOND / TICKS_PER_NOTE,
    INSTRUMENT_BYTES = 16,

    REGISTER_PITCH = 0xA0,
    REGISTER_KEY = 0xB0,
    KEY_ON = 0x20,
};

static const char group_end[] = {'!', 'I', 'D', '!'};

// Where the first bytes of an effect's instrument go: each pair is for its two oscillators.
static const uint8_t instrument_registers[] = {0x20, 0x23, 0x40, 0x43, 0x60,
                                               0x63, 0x80, 0x83, 0xE0, 0xE3};

static size_t offset_of(const AudioArchive *archive, int chunk)
{
    Reader in = reader_at(archive->head, OFFSET_BYTES * (size_t)chunk);
    return read_u32(&in);
}

static Bytes chunk_bytes(const AudioArchive *archive, int chunk)
{
    size_t start = offset_of(archive, chunk);
    size_t size = offset_of(archive, chunk + 1) - start;
    return size ? (Bytes){archive->body.data + start, size} : (Bytes){0};
}

static bool ends_group(const AudioArchive *archive, int count)
{
    Bytes last = chunk_bytes(archive, count - 1);
    return last.size >= sizeof group_end &&
           memcmp(last.data + last.size - sizeof group_end, group_end, sizeof group_end) == 0;
}

// Whether, with so many effects, the third group would be the empty one.
static bool has_empty_group(const AudioArchive *archive, int count)
{
    for (int chunk = 2 * count; chunk < EFFECT_GROUPS * count; chunk++)
        if (chunk_bytes(archive, chunk).size > sizeof group_end)
            return false;
    return chunk_bytes(archive, 2 * count - 1).size > sizeof group_end;
}

// Fan games add songs, so the mark at the end of the first group is surer than the total. Those
// that add effects may leave the mark behind, and then only the empty group shows where they end.
static int count_effects(const AudioArchive *archive, int chunk_count)
{
    int most = chunk_count / EFFECT_GROUPS;
    int marked = 1;
    while (marked <= most && !ends_group(archive, marked))
        marked++;
    if (marked > most)
        return (chunk_count - STOCK_SONGS) / EFFECT_GROUPS;
    for (int count = marked; count <= most && !ends_group(archive, 2 * marked); count++)
        if (has_empty_group(archive, count))
            return count;
    return marked;
}

static bool check_offsets(const AudioArchive *archive, int chunk_count, Error *error)
{
    for (int chunk = 0; chunk < chunk_count; chunk++) {
        size_t start = offset_of(archive, chunk);
        size_t end = offset_of(archive, chunk + 1);
        if (end < start)
            return error_set(error, "chunk %d ends at byte %zu, before its start at %zu", chunk,
                             end, start);
        if (end > archive->body.size)
            return error_set(error, "chunk %d ends at byte %zu, but there are only %zu", chunk, end,
                             archive->body.size);
    }
    return true;
}

bool audio_archive_read(AudioArchive *out, Bytes head, Bytes body, Error *error)
{
    if (head.size < 2 * OFFSET_BYTES || head.size % OFFSET_BYTES != 0)
        return error_set(error, "%zu bytes are not a list of two or more 4-byte offsets",
                         head.size);
    size_t chunks = head.size / OFFSET_BYTES - 1;
    if (chunks > MOST_CHUNKS)
        return error_set(error, "there are %zu chunks; the limit is %d", chunks, MOST_CHUNKS);
    AudioArchive archive = {.head = head, .body = body};
    if (!check_offsets(&archive, (int)chunks, error))
        return false;
    archive.effect_count = count_effects(&archive, (int)chunks);
    if (archive.effect_count < 1)
        return error_set(error, "%zu chunks are too few for three groups of effects and the songs",
                         chunks);
    archive.song_count = (int)chunks - EFFECT_GROUPS * archive.effect_count;
    *out = archive;
    return true;
}

static bool finish(Buffer *score, Error *error)
{
    if (!score->failed)
        return true;
    buffer_free(score);
    return error_no_memory(error);
}

bool audio_archive_song(Buffer *score, const AudioArchive *archive, int song, Error *error)
{
    *score = (Buffer){0};
    if (song < 0 || song >= archive->song_count)
        return true;
    Reader in = reader_at(chunk_bytes(archive, EFFECT_GROUPS * archive->effect_count + song), 0);
    size_t size = read_u16(&in);
    if (size == 0)
        return true;
    if (size > reader_left(&in))
        return error_set(error, "song %d needs %zu bytes, but its chunk has only %zu left", song,
                         size, reader_left(&in));

    Bytes writes = read_bytes(&in, size - size % WRITE_BYTES);
    int ticks = 0;
    for (Reader each = reader_at(writes, 0); reader_left(&each) > 0;)
        ticks += (int)(read_u32(&each) >> 16);
    if (ticks < TICKS_PER_SECOND)
        return error_set(error, "song %d lasts %d ms; the least is a second", song,
                         1000 * ticks / TICKS_PER_SECOND);
    buffer_append(score, writes.data, writes.size);
    return finish(score, error);
}

static void add_write(Buffer *score, uint8_t chip_register, int value, uint16_t wait_ticks)
{
    buffer_u8(score, chip_register);
    buffer_u8(score, (uint8_t)value);
    buffer_u16(score, wait_ticks);
}

bool audio_archive_effect(Buffer *score, const AudioArchive *archive, int effect, Error *error)
{
    *score = (Buffer){0};
    if (effect < 0 || effect >= archive->effect_count)
        return true;
    Reader in = reader_at(chunk_bytes(archive, archive->effect_count + effect), 0);
    size_t count = read_u32(&in);
    if (count == 0 || in.bytes.size == sizeof group_end)
        return true;
    read_u16(&in); // its priority, which matters only to a card that plays one effect at a time
    Bytes instrument = read_bytes(&in, INSTRUMENT_BYTES);
    int octave = read_u8(&in) % 8;
    Bytes notes = read_bytes(&in, count);
    if (in.overrun)
        return error_set(error, "effect %d has %zu notes, too many for its %zu bytes", effect,
                         count, in.bytes.size);
    if (count > MOST_NOTES)
        return error_set(error, "effect %d has %zu notes; the limit is %d, which is ten seconds",
                         effect, count, MOST_NOTES);

    for (int i = 0; i < COUNT_OF(instrument_registers); i++)
        add_write(score, instrument_registers[i], instrument.data[i], 0);
    for (size_t i = 0; i < count; i++) {
        if (notes.data[i])
            add_write(score, REGISTER_PITCH, notes.data[i], 0);
        add_write(score, REGISTER_KEY, notes.data[i] ? KEY_ON | octave << 2 : 0, TICKS_PER_NOTE);
    }
    add_write(score, REGISTER_KEY, 0, 0);
    return finish(score, error);
}
