// The base: its rules are frozen, and the manual has all of its language.
#include <string.h>

#include "content/keys.h"
#include "content/typed.h"
#include "core/hash.h"
#include "core/text/text.h"

// By its numbers, so that it is the same on any machine. Zero and NO_KIND add nothing, and so
// neither does a new key that the base leaves unset.
static uint64_t hash_of_value(const Key *key, const void *definition)
{
    const void *value = key_value(key, definition);
    uint64_t hash = 0;
    if (key->type == VALUE_FLAG)
        return *(const bool *)value;
    if (key->type == VALUE_SEQUENCE) {
        for (const Phase *phase = value; phase->tics; phase++)
            hash = hash_mix(hash + (uint16_t)phase->tics) + phase->picture * 64U + phase->cue * 2U +
                   phase->acts;
        return hash;
    }
    for (size_t i = 0; i < key->size / sizeof(int); i++) {
        int number = ((const int *)value)[i] + (key->type == VALUE_KIND);
        hash += number ? hash_mix((uint64_t)i << 32 | (uint32_t)number) : 0;
    }
    return hash;
}

static uint64_t hash_of_rules(const Definition *definition)
{
    const TypeSpec *spec = &type_specs[definition->type];
    uint64_t hash = hash_bytes(bytes_of_text(definition->name));
    for (const Key *key = spec->keys; key < spec->keys + spec->key_count; key++) {
        uint64_t value = key->is_look ? 0 : hash_of_value(key, definition);
        hash += value ? hash_mix(hash_bytes(bytes_of_text(key->name)) + value) : 0;
    }
    return hash;
}

// Stored games hold only how they differ from these, so a new hash here would change them all.
TEST(its_rules_and_numbers_and_the_unset_values_never_change)
{
    const Content *base = content_base();
    uint64_t hash = 0;
    for (DefType type = 0; type <= DEF_PLAYER; type++) {
        hash = hash_mix(hash + hash_of_rules(type_specs[type].blank));
        for (int kind = 0; kind < content_count(base, type); kind++)
            if (content_has(base, type, kind))
                hash = hash_mix(hash + (uint64_t)kind) +
                       hash_of_rules(content_definition(base, type, kind));
    }
    assert_int_equal(hash, 0xAF7D53F6A4C04757);
}

TEST(typed_as_a_pack_it_changes_no_rule)
{
    Buffer file;
    Error error;
    require_ok(file_read(&file, source_path("assets/base.txt").text, &error), error);
    const Content *content = content_of((char *)file.data);
    for (DefType type = 0; type < DEF_TYPE_COUNT; type++)
        for (int kind = 0; kind < content_count(content_base(), type); kind++)
            if (content_has(content_base(), type, kind))
                assert_int_equal(hash_of_rules(content_definition(content, type, kind)),
                                 hash_of_rules(content_definition(content_base(), type, kind)));
    content_release(content);
    buffer_free(&file);
}

static char *end_of(char *text, const char *mark)
{
    char *end = strstr(text, mark);
    return end ? end : text + strlen(text);
}

// The keys in the first column of a section's table.
static int check_rows(DefType type, char *section)
{
    int rows = 0;
    for (char *row = section; (row = strstr(row + 1, "\n| `")) && row < end_of(section, "\n## ");) {
        char *cell_end = strstr(row, " | ");
        for (char *at = strchr(row, '`'); at && at < cell_end;
             at = strchr(strchr(at + 1, '`') + 1, '`')) {
            char name[DEFINITION_NAME_SIZE];
            text_format(name, sizeof name, "%.*s", (int)strcspn(at + 1, "`"), at + 1);
            const Key *key = key_find(type, name);
            if (!key)
                fail_msg("no %s has the key \"%s\"", def_type_names[type], name);
            for (int word = 0; key && key->words && word <= key->high; word++)
                assert_true(strstr(row, key->words[word]) &&
                            strstr(row, key->words[word]) < end_of(section, "\n## "));
            rows++;
        }
    }
    return rows;
}

TEST(the_manual_has_every_key_and_no_other)
{
    Buffer page;
    Error error;
    require_ok(file_read(&page, source_path("docs/definitions.md").text, &error), error);
    for (DefType type = 0; type < DEF_TYPE_COUNT; type++) {
        char heading[32];
        text_format(heading, sizeof heading, "\n## [%s", def_type_names[type]);
        char *section = strstr((char *)page.data, heading);
        require(section);
        int shared =
            3 * (key_find(type, "looks-like") != NULL) + 2 * (key_find(type, "letter") != NULL);
        assert_int_equal(check_rows(type, section + 1) + shared, type_specs[type].key_count);
    }
    for (char *example = (char *)page.data; (example = strstr(example, "\n```\n"));) {
        char *end = strstr(example + 1, "\n```\n");
        require(end);
        *end = '\0';
        content_release(content_of(example + strlen("\n```\n")));
        example = end + 1;
    }
    buffer_free(&page);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_rules_and_numbers_and_the_unset_values_never_change),
        cmocka_unit_test(typed_as_a_pack_it_changes_no_rule),
        cmocka_unit_test(the_manual_has_every_key_and_no_other),
    };
    return RUN_TESTS(tests);
}
