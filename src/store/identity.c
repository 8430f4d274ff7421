#include "store/identity.h"

#include <string.h>

#include "core/text/text.h"

static bool is_bundled(uint32_t place)
{
    return place == PLACE_CAMPAIGN || place == PLACE_RANGE;
}

static bool is_namesake(const char *path, const Origin *origin)
{
    // The bundled campaign may have been installed elsewhere then.
    if (origin->place == PLACE_CAMPAIGN && text_ends_any_case(path, "/maps/campaign"))
        return false;
    return origin_has_name(&(Origin){.name = name_of_file(path)}, &origin->name);
}

Identity identity_of(const char *home, const Origin *origin)
{
    Identity identity = {
        .origin = *origin,
        .played_in_first_release = is_bundled(origin->place),
        .first_release_namesakes =
            origin->place != PLACE_CAMPAIGN && strcmp(origin->name.text, "campaign") == 0,
    };
    KnownMaps known = known_maps_read(home);
    for (int i = 0; i < known.count; i++) {
        FileStatus status;
        if (!file_status(&status, known.paths[i]))
            continue;
        uint32_t place = origin_place(known.paths[i]);
        identity.present_places[identity.present_count++] = place;
        if (i >= known.first_release_from && place == origin->place)
            identity.played_in_first_release = true;
        else if (i >= known.first_release_from)
            identity.first_release_namesakes += is_namesake(known.paths[i], origin);
    }
    known_maps_free(&known);
    return identity;
}

static bool is_present(const Identity *identity, uint32_t place)
{
    for (int i = 0; i < identity->present_count; i++)
        if (identity->present_places[i] == place)
            return true;
    return is_bundled(place);
}

static Claim claim_of_first_release(const Identity *identity, const Origin *stored)
{
    if (!origin_has_name(stored, &identity->origin.name))
        return CLAIM_NONE;
    if (!identity->played_in_first_release) // but it may have moved here since
        return identity->first_release_namesakes && !stored->place ? CLAIM_NONE : CLAIM_BY_NAME;
    if (stored->place)
        return CLAIM_NONE;
    return identity->first_release_namesakes ? CLAIM_BY_NAME : CLAIM_SURE;
}

Claim identity_claims(const Identity *identity, const Origin *stored)
{
    const Origin *own = &identity->origin;
    if (stored->classic != own->classic && stored->content)
        return CLAIM_NONE;
    if (stored->place && stored->place == own->place)
        return CLAIM_SURE;
    if (is_present(identity, stored->place))
        return CLAIM_NONE;
    if (!stored->content)
        return claim_of_first_release(identity, stored);
    return stored->content == own->content ? CLAIM_SURE : CLAIM_NONE;
}
