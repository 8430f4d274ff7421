#include "formats/bestiary_words.h"

#include <string.h>

#include "content/bestiary.h"
#include "content/soundness.h"

const Content *content_with_wanted(const Content *own, const Usage *wanted, Error *error)
{
    if (!own || !wanted)
        return own;
    Usage lacking = {0};
    for (DefType type = 0; type < DEF_TYPE_COUNT; type++)
        for (int kind = 0; kind < content_count(content_bestiary(), type); kind++)
            if (usage_has(wanted, type, kind) && bestiary_can_add(own, type, kind))
                usage_mark(&lacking, type, kind);
    const Content *content = bestiary_add(own, &lacking, error);
    content_release(own);
    return content;
}

const Content *content_with_bestiary(const Content *own, Error *error)
{
    Usage all;
    memset(&all, UINT8_MAX, sizeof all);
    if (content_bestiary())
        return content_with_wanted(content_hold(own), &all, error);
    error_no_memory(error);
    return NULL;
}

static void forget_reading(LevelNotes *notes)
{
    if (!notes)
        return;
    LevelNotes fresh = {notes->file, notes->is_confined, notes->pack_has_definitions,
                        .level_number = notes->level_number};
    notes_free(notes);
    *notes = fresh;
}

static void find_placed(Usage *out, const Level *level)
{
    *out = (Usage){0};
    for (int i = 0; i < level->thing_count; i++) {
        DefType type = thing_def_type(&level->things[i]);
        int kind = content_find(content_bestiary(), type,
                                content_name(level->content, type, level->things[i].kind));
        if (kind != NO_KIND)
            usage_mark(out, type, kind);
    }
}

bool read_with_bestiary(Level *out, MapReading *read, const MapSource *source, Error *error)
{
    if (read(out, source, NULL, error))
        return true;
    Usage all;
    Usage placed;
    Unsoundness fault;
    memset(&all, UINT8_MAX, sizeof all);
    if (!content_bestiary())
        return error_no_memory(error);
    forget_reading(source->notes);
    if (!read(out, source, &all, error))
        return false;
    find_placed(&placed, out);
    level_free(out);
    forget_reading(source->notes);
    // It may name one that it never places, as in a legend.
    if (!read(out, source, &placed, error)) {
        forget_reading(source->notes);
        if (!read(out, source, &all, error))
            return false;
    }
    if (content_is_sound(out->content, &fault, error))
        return true;
    level_free(out);
    return error_prefix(
        error, "%s: a definition has a name that one of ours needs; rename it: ", source->file);
}
