#include "store/level_chunks.h"

#include "core/fields.h"

static const Field origin_fields[] = {TEXT_FIELD(Origin, name.text), FLAG_FIELD(Origin, classic),
                                      ANY_64_BITS_FIELD(Origin, content)};
static const Field slot_fields[] = {FLAG_FIELD(StoredLevel, exists)};
static const Layout origin_layout = LAYOUT("origin", Origin, origin_fields);
static const Layout slot_layout = LAYOUT("slot", StoredLevel, slot_fields);
static const char modifiers_name[] = "modifiers";

void level_store_write_list(ChunkWriter *out, const LevelStore *levels)
{
    Buffer content = {0};
    table_write(&content, &origin_layout, &levels->origin, 1);
    table_write(&content, &slot_layout, levels->slots + 1, LEVEL_SET_MAX_LEVELS);
    tables_write_text(&content, modifiers_name, bytes_of_text(levels->modifiers.text));
    chunk_write_buffer(out, "MAPS", &content);
}

void level_store_write_level(ChunkWriter *out, const LevelStore *levels, int number)
{
    const StoredLevel *slot = &levels->slots[number];
    Buffer content = {0};
    buffer_u32(&content, (uint32_t)number);
    buffer_u32(&content, (uint32_t)slot->hash);
    buffer_u32(&content, (uint32_t)(slot->hash >> 32));
    if (slot->packed.size > 0)
        buffer_append(&content, slot->packed.data, slot->packed.size);
    chunk_write_buffer(out, "LEVL", &content);
}

bool chunk_is_for_level_store(const Chunk *chunk)
{
    return chunk_is(chunk, "MAPS") || chunk_is(chunk, "LEVL");
}

static bool read_level(LevelStore *levels, Bytes content, Error *error)
{
    Reader in = reader_at(content, 0);
    uint32_t number = read_u32(&in);
    uint64_t hash = read_u32(&in);
    hash |= (uint64_t)read_u32(&in) << 32;
    if (in.overrun || number > LEVEL_SET_MAX_LEVELS || !levels->slots[number].exists ||
        levels->slots[number].held || levels->origin.classic != (reader_left(&in) == 0))
        return error_set(error, "the file is damaged: it has no place for its level %u", number);

    StoredLevel *slot = &levels->slots[number];
    slot->held = true;
    slot->hash = hash;
    Bytes packed = read_bytes(&in, reader_left(&in));
    if (packed.size > 0)
        buffer_append(&slot->packed, packed.data, packed.size);
    return !slot->packed.failed || error_no_memory(error);
}

bool level_store_read_chunk(LevelStore *levels, const Chunk *chunk, Error *error)
{
    if (chunk_is(chunk, "LEVL"))
        return read_level(levels, chunk->content, error);
    Table slots;
    if (level_store_after(levels, 0))
        return error_set(error, "the file is damaged: it lists its levels twice");
    if (!record_read(&levels->origin, chunk->content, &origin_layout, error) ||
        !modifiers_read(&levels->modifiers, tables_find_text(chunk->content, modifiers_name),
                        error))
        return false;
    level_store_match_set(levels);
    return table_find(&slots, chunk->content, &slot_layout, LEVEL_SET_MAX_LEVELS, error) &&
           table_read(slots, levels->slots + 1, error);
}
