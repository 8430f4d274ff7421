#include "formats/classic/identity.h"

#include <string.h>

#include "core/text/text.h"

enum {
    DOOR_PAGES = 8,
    OFFSET_BYTES = 4,
    EFFECT_GROUPS = 3,
    LAST_AMBIGUOUS_CODE = 71, // up to here, a code that one game changes is in the other too
};

static void measure_vswap(ClassicIdentity *identity, const ClassicFiles *files)
{
    Buffer file;
    Error ignored;
    if (classic_files_read(&file, files, CLASSIC_VSWAP, &ignored)) {
        Reader in = reader_at(buffer_bytes(&file), 2);
        int first_sprite = read_u16(&in);
        int first_sound = read_u16(&in);
        identity->wall_count = max_int(first_sprite - DOOR_PAGES, 0) / 2;
        identity->sprite_count = max_int(first_sound - first_sprite, 0);
        identity->release = classic_release_with_sprites(identity->sprite_count);
    }
    buffer_free(&file);
}

static const ClassicProfile *by_audio_chunks(Bytes head)
{
    for (int i = 0; i < CLASSIC_RELEASE_COUNT; i++) {
        const ClassicRelease *release = &classic_releases[i];
        int chunks = EFFECT_GROUPS * release->effect_count + release->profile->song_count;
        if (head.size == (size_t)(chunks + 1) * OFFSET_BYTES)
            return release->profile;
    }
    return NULL;
}

// The last of a game's effects ends with a mark, which stays where it is when more are added.
static const ClassicProfile *by_end_of_effects(Bytes head, const ClassicFiles *files)
{
    static const char mark[] = {'!', 'I', 'D', '!'};
    const ClassicProfile *found = NULL;
    Buffer body = {0};
    Error ignored;
    if (head.size > 0 && classic_files_read(&body, files, CLASSIC_AUDIOT, &ignored)) {
        for (int i = 0; i < CLASSIC_RELEASE_COUNT; i++) {
            Reader in = reader_at(head, (size_t)classic_releases[i].effect_count * OFFSET_BYTES);
            size_t end = read_u32(&in);
            if (end >= sizeof mark && end <= body.size &&
                memcmp(body.data + end - sizeof mark, mark, sizeof mark) == 0)
                found = classic_releases[i].profile;
        }
    }
    buffer_free(&body);
    return found;
}

// Of the codes that only this game has, the percentage that the maps use.
static int share_in_use(const ClassicProfile *profile, const ClassicCensus *census)
{
    int own = 0;
    int used = 0;
    for (const ClassicThing *thing = profile->things; census && thing->name; thing++) {
        if (thing->code <= LAST_AMBIGUOUS_CODE)
            continue;
        own++;
        used += classic_census_tiles(census, PLANE_OBJECTS, thing->code) > 0;
    }
    return own ? 100 * used / own : 0;
}

const ClassicProfile *classic_profile_of_extension(const char *extension)
{
    for (int game = 0; game < CLASSIC_GAME_COUNT; game++)
        for (const char *const *own = classic_profiles[game]->extensions; *own; own++)
            if (text_equals_any_case(extension, *own))
                return classic_profiles[game];
    return NULL;
}

ClassicIdentity classic_identify(const ClassicFiles *files, const ClassicCensus *census)
{
    ClassicIdentity identity = {0};
    Buffer head;
    Error ignored;
    measure_vswap(&identity, files);
    classic_files_read(&head, files, CLASSIC_AUDIOHED, &ignored);
    int wolfenstein = share_in_use(&classic_wolfenstein, census);
    int spear = share_in_use(&classic_spear, census);
    const ClassicProfile *likelier = spear > wolfenstein ? &classic_spear : &classic_wolfenstein;
    const ClassicProfile *const verdicts[] = {
        [EVIDENCE_SPRITES] = identity.release ? identity.release->profile : NULL,
        [EVIDENCE_AUDIO] = by_audio_chunks(buffer_bytes(&head)),
        [EVIDENCE_CODES] = !wolfenstein != !spear ? likelier : NULL,
        [EVIDENCE_EFFECTS] = by_end_of_effects(buffer_bytes(&head), files),
        [EVIDENCE_EXTENSION] = classic_profile_of_extension(files->extension),
        [EVIDENCE_GUESS] = spear ? likelier : NULL,
        [EVIDENCE_NONE] = &classic_wolfenstein,
    };
    buffer_free(&head);
    while (!verdicts[identity.evidence])
        identity.evidence++;
    identity.profile = verdicts[identity.evidence];
    return identity;
}
