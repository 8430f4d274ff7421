#include "core/fields.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"

enum { MOST_FIELDS = 256 };

typedef struct {
    const Layout *layout;
    const uint8_t *records, *base;
    int count, base_count;
    bool rule_fields;
} Source;

#define LOAD_AS(signed_type, unsigned_type)                                                        \
    {                                                                                              \
        unsigned_type bits;                                                                        \
        memcpy(&bits, at, sizeof bits);                                                            \
        return field->low < 0 ? (int64_t)(signed_type)bits : (int64_t)bits;                        \
    }

int64_t field_get(const Field *field, const void *record)
{
    const uint8_t *at = (const uint8_t *)record + field->offset;
    if (field->size == 1)
        LOAD_AS(int8_t, uint8_t)
    if (field->size == 2)
        LOAD_AS(int16_t, uint16_t)
    if (field->size == 4)
        LOAD_AS(int32_t, uint32_t)
    LOAD_AS(int64_t, uint64_t)
}

void field_set(const Field *field, void *record, int64_t value)
{
    uint8_t *at = (uint8_t *)record + field->offset;
    if (field->size == 1)
        *at = (uint8_t)value;
    else if (field->size == 2)
        memcpy(at, &(uint16_t){(uint16_t)value}, 2);
    else if (field->size == 4)
        memcpy(at, &(uint32_t){(uint32_t)value}, 4);
    else
        memcpy(at, &value, 8);
}

static void write_varint(Buffer *out, uint64_t value)
{
    uint8_t bytes[10];
    size_t size = 0;
    for (; value >= 0x80; value >>= 7)
        bytes[size++] = (uint8_t)(value | 0x80);
    bytes[size++] = (uint8_t)value;
    buffer_append(out, bytes, size);
}

uint64_t read_varint(Reader *in)
{
    uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        uint8_t byte = read_u8(in);
        value |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80)
            return value;
    }
    in->overrun = true;
    return 0;
}

void write_sized(Buffer *out, Bytes bytes)
{
    write_varint(out, bytes.size);
    buffer_append(out, bytes.data, bytes.size);
}

Bytes read_sized(Reader *in)
{
    uint64_t size = read_varint(in);
    return read_bytes(in, size > reader_left(in) ? SIZE_MAX : (size_t)size);
}

// Empties `content` for the next use.
static void write_named(Buffer *out, const char *name, Buffer *content)
{
    write_sized(out, bytes_of_text(name));
    write_sized(out, buffer_bytes(content));
    out->failed |= content->failed;
    content->size = 0;
}

static bool is_named(Bytes found, const char *name)
{
    return found.size > 0 && found.size == strlen(name) && !memcmp(found.data, name, found.size);
}

static bool is_unchanged(const Source *source, const Field *field, int index, int64_t value)
{
    return index < source->base_count &&
           value == field_get(field, source->base + (size_t)index * source->layout->size);
}

// Returns whether the column says anything that the reader would not have without it.
static bool write_numbers(Buffer *out, const Source *source, const Field *field)
{
    size_t size = source->layout->size;
    bool needed = false;
    for (int start = 0, end = 0; start < source->count; start = end) {
        int64_t value = field_get(field, source->records + (size_t)start * size);
        bool unchanged = is_unchanged(source, field, start, value);
        while (++end < source->count) {
            int64_t next = field_get(field, source->records + (size_t)end * size);
            if (unchanged ? !is_unchanged(source, field, end, next) : next != value)
                break;
        }
        write_varint(out, (uint64_t)(end - start) * 2 + unchanged);
        if (!unchanged)
            write_varint(out, value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1);
        needed |= source->rule_fields ? value != 0 : !unchanged;
    }
    return needed;
}

static bool write_texts(Buffer *out, const Source *source, const Field *field)
{
    for (int i = 0; i < source->count; i++) {
        const uint8_t *text = source->records + (size_t)i * source->layout->size + field->offset;
        write_sized(out, bytes_of_text((const char *)text));
    }
    return true;
}

static void write_source(Buffer *out, Source source)
{
    if (source.count == 0)
        return;
    Buffer table = {0};
    Buffer column = {0};
    write_varint(&table, (uint64_t)source.count);
    for (int i = 0; i < source.layout->field_count; i++) {
        const Field *field = &source.layout->fields[i];
        column.size = 0;
        if (!(source.rule_fields && field->cosmetic) &&
            (field->is_text ? write_texts : write_numbers)(&column, &source, field))
            write_named(&table, field->name, &column);
    }
    write_named(out, source.layout->name, &table);
    buffer_free(&column);
    buffer_free(&table);
}

void table_write(Buffer *out, const Layout *layout, const void *records, int count)
{
    table_write_changes(out, layout, records, count, NULL, 0);
}

void table_write_changes(Buffer *out, const Layout *layout, const void *records, int count,
                         const void *base, int base_count)
{
    write_source(out, (Source){layout, records, base, count, base_count, false});
}

void table_write_rule_fields(Buffer *out, const Layout *layout, const void *records, int count)
{
    write_source(out, (Source){layout, records, NULL, count, 0, true});
}

// It starts as a table of no records does, so that a search for a table can pass over it.
void tables_write_text(Buffer *out, const char *name, Bytes text)
{
    if (text.size == 0)
        return;
    Buffer table = {0};
    write_varint(&table, 0);
    buffer_append(&table, text.data, text.size);
    write_named(out, name, &table);
    buffer_free(&table);
}

Bytes tables_find_text(Bytes tables, const char *name)
{
    for (Reader in = reader_at(tables, 0); reader_left(&in) > 0 && !in.overrun;) {
        bool is_wanted = is_named(read_sized(&in), name);
        Reader table = reader_at(read_sized(&in), 0);
        read_varint(&table);
        if (is_wanted)
            return read_bytes(&table, reader_left(&table));
    }
    return (Bytes){0};
}

bool table_find(Table *out, Bytes tables, const Layout *layout, int most, Error *error)
{
    *out = (Table){.layout = layout};
    for (Reader in = reader_at(tables, 0); reader_left(&in) > 0;) {
        Bytes name = read_sized(&in);
        Reader table = reader_at(read_sized(&in), 0);
        uint64_t count = read_varint(&table);
        if (in.overrun || table.overrun)
            return error_set(error, "a table is cut short");
        if (!is_named(name, layout->name))
            continue;
        if (count > (uint64_t)most)
            return error_set(error, "\"%s\" has %" PRIu64 " records; the limit is %d", layout->name,
                             count, most);
        *out = (Table){layout, (int)count, read_bytes(&table, reader_left(&table))};
        break;
    }
    return true;
}

static bool check_range(const Layout *layout, const Field *field, int index, int64_t value,
                        Error *error)
{
    return (value >= field->low && value <= field->high) ||
           error_set(error, "%s %d: %s is %" PRId64 "; it must be from %" PRId64 " to %" PRId64,
                     layout->name, index, field->name, value, field->low, field->high);
}

static bool read_numbers(Reader *in, Table table, const Field *field, uint8_t *records,
                         Error *error)
{
    for (int at = 0; at < table.count && !in->overrun;) {
        uint64_t head = read_varint(in);
        if (head < 2 || head / 2 > (uint64_t)(table.count - at))
            return error_set(error, "%s: %s does not have %d values", table.layout->name,
                             field->name, table.count);
        int end = at + (int)(head / 2);
        if (head % 2 == 0) {
            uint64_t folded = read_varint(in);
            int64_t value = (int64_t)(folded % 2 ? ~(folded >> 1) : folded >> 1);
            if (!check_range(table.layout, field, at, value, error))
                return false;
            for (; at < end; at++)
                field_set(field, records + (size_t)at * table.layout->size, value);
        }
        at = end;
    }
    return true;
}

static void copy_printable(char *out, size_t size, Bytes text)
{
    memset(out, 0, size);
    if (text.size > 0)
        memcpy(out, text.data, text.size < size ? text.size : size - 1);
    text_make_printable(out);
}

// A few bytes can fill a column of a million records, so none may come twice.
static bool read_column(Table table, Bytes name, Reader in, uint8_t *records, bool *given,
                        Error *error)
{
    const Layout *layout = table.layout;
    const Field *field = layout->fields;
    while (field < layout->fields + layout->field_count && !is_named(name, field->name))
        field++;
    if (field == layout->fields + layout->field_count) {
        char text[64];
        copy_printable(text, sizeof text, name);
        return error_set(error, "%s: \"%s\" is unknown to this release; a later one may read it",
                         layout->name, text);
    }
    if (given[field - layout->fields])
        return error_set(error, "%s: %s is given twice", layout->name, field->name);
    given[field - layout->fields] = true;
    for (int i = 0; field->is_text && i < table.count; i++)
        copy_printable((char *)records + (size_t)i * layout->size + field->offset, field->size,
                       read_sized(&in));
    if (!field->is_text && !read_numbers(&in, table, field, records, error))
        return false;
    return !in.overrun || error_set(error, "%s: %s is cut short", layout->name, field->name);
}

bool table_read(Table table, void *records, Error *error)
{
    const Layout *layout = table.layout;
    bool given[MOST_FIELDS] = {false};
    assert(layout->field_count <= MOST_FIELDS);
    for (Reader in = reader_at(table.columns, 0); reader_left(&in) > 0;) {
        Bytes name = read_sized(&in);
        Bytes column = read_sized(&in);
        if (in.overrun)
            return error_set(error, "%s: a column is cut short", layout->name);
        if (!read_column(table, name, reader_at(column, 0), records, given, error))
            return false;
    }
    // What the file left as it was must be in range too.
    for (const Field *field = layout->fields; field < layout->fields + layout->field_count; field++)
        for (int i = 0; i < table.count && !field->is_text; i++)
            if (!check_range(layout, field, i,
                             field_get(field, (uint8_t *)records + (size_t)i * layout->size),
                             error))
                return false;
    return true;
}

void *table_read_new(int *count, Bytes tables, const Layout *layout, int most, Error *error)
{
    Table table;
    if (!table_find(&table, tables, layout, most, error))
        return NULL;
    void *records = calloc((size_t)table.count + 1, layout->size);
    if (records ? table_read(table, records, error) : error_no_memory(error)) {
        *count = table.count;
        return records;
    }
    free(records);
    return NULL;
}

bool record_read(void *record, Bytes tables, const Layout *layout, Error *error)
{
    Table table;
    return table_find(&table, tables, layout, 1, error) &&
           (table.count == 1 || error_set(error, "\"%s\" is missing", layout->name)) &&
           table_read(table, record, error);
}

uint64_t table_hash(const Layout *layout, const void *records, int count, int edition)
{
    uint64_t sum = 0;
    uint64_t table_key = hash_bytes(bytes_of_text(layout->name));
    for (const Field *field = layout->fields; field < layout->fields + layout->field_count;
         field++) {
        if (field->cosmetic || field->edition > edition)
            continue;
        uint64_t key = table_key + hash_bytes(bytes_of_text(field->name));
        for (int i = 0; i < count; i++) {
            int64_t value = field_get(field, (const uint8_t *)records + (size_t)i * layout->size);
            sum += value ? hash_mix(key + ((uint64_t)i << 32) + (uint64_t)value) : 0;
        }
    }
    return sum;
}
