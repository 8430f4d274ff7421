// A list of a struct's fields, which drives writing, checked reading and hashing alike.
//
// An array of structs is stored as a named table of named columns, so a file does not depend on the
// order, size or number of a struct's members. A column that a file lacks keeps the value that the
// reader started with. The encoding is set out in docs/replay-format.md.
#pragma once
#include "core/bytes.h"
#include "core/error.h"
#include "core/hash.h"

typedef struct {
    const char *name; // as stored, so a renamed member keeps its old name here
    size_t offset, size;
    int64_t low, high; // a value outside is refused; the member is signed if `low` is negative
    bool is_text;      // a char array
    bool cosmetic;     // stored, but never hashed: no rule depends on it
    int edition;       // the first edition of the hash that covers it
} Field;

// After the member come its range and any of Field's last three members.
#define FIELD(type, member, ...)                                                                   \
    {                                                                                              \
#member, offsetof(type, member), sizeof(((type *)0)->member), __VA_ARGS__                  \
    }
#define STORED_AS(name, type, member, low, high)                                                   \
    {                                                                                              \
        name, offsetof(type, member), sizeof(((type *)0)->member), low, high, .edition = 0         \
    }
#define TEXT_FIELD(type, member) FIELD(type, member, 0, 0, .is_text = true, .cosmetic = true)
#define FLAG_FIELD(type, member) FIELD(type, member, 0, 1, .edition = 0)
#define RANGE_FIELD(type, member, low, high) FIELD(type, member, low, high, .edition = 0)
#define COSMETIC_FIELD(type, member, low, high) FIELD(type, member, low, high, .cosmetic = true)
#define ANY_64_BITS_FIELD(type, member) RANGE_FIELD(type, member, INT64_MIN, INT64_MAX)

typedef struct {
    const char *name;
    size_t size;
    const Field *fields;
    int field_count;
} Layout;

#define LAYOUT(name, type, fields)                                                                 \
    {                                                                                              \
        name, sizeof(type), fields, COUNT_OF(fields)                                               \
    }

// What the encoding is built from: numbers of any length, and bytes after their count.
uint64_t read_varint(Reader *in);
Bytes read_sized(Reader *in);
void write_sized(Buffer *out, Bytes bytes);

int64_t field_get(const Field *field, const void *record);
void field_set(const Field *field, void *record, int64_t value);

void table_write(Buffer *out, const Layout *layout, const void *records, int count);

// Writes only what differs from the first `base_count` records, which the reader must start with.
void table_write_changes(Buffer *out, const Layout *layout, const void *records, int count,
                         const void *base, int base_count);

// Leaves out cosmetic columns and those that are all zero, so a new field does not alter the bytes.
void table_write_rule_fields(Buffer *out, const Layout *layout, const void *records, int count);

// Text that is no table, under a name among those that are. If it is empty, nothing is written.
void tables_write_text(Buffer *out, const char *name, Bytes text);
Bytes tables_find_text(Bytes tables, const char *name);

typedef struct {
    const Layout *layout;
    int count; // 0 if there is no such table
    Bytes columns;
} Table;

// Looks among tables written one after another. More than `most` records is an error.
bool table_find(Table *out, Bytes tables, const Layout *layout, int most, Error *error);

// Fills in table.count records, and checks every field of them against its range.
bool table_read(Table table, void *records, Error *error);

// Both of those, into a new array that the caller frees. NULL on failure.
void *table_read_new(int *count, Bytes tables, const Layout *layout, int most, Error *error);

// The same, for a table that must hold exactly one record.
bool record_read(void *record, Bytes tables, const Layout *layout, Error *error);

// A field that is zero adds nothing, and nor does one from after `edition`.
uint64_t table_hash(const Layout *layout, const void *records, int count, int edition);
