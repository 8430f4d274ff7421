#include "content/draft.h"

#include <string.h>

#include "content/builder.h"
#include "content/needs.h"
#include "content/soundness.h"
#include "content/values.h"
#include "core/text/text.h"

// It moves whenever a definition is added to its table.
static void *definition_of(const Draft *draft)
{
    return content_edit(draft->content, draft->paragraph->type, draft->kind);
}

static bool states(const Draft *draft, const char *key)
{
    return paragraph_entry(draft->paragraph, key) != NULL;
}

static bool fail_at_key(const Draft *draft, const char *key)
{
    *draft->fault = paragraph_place(draft->paragraph, key);
    return false;
}

static void copy_value(void *definition, const Key *key, const void *model)
{
    memcpy((uint8_t *)definition + key->offset, key_value(key, model), key->size);
}

void definition_copy(Content *content, DefType type, int kind, int model, bool borrows)
{
    const TypeSpec *spec = &type_specs[type];
    Definition *definition = content_edit(content, type, kind);
    const Definition *original = content_definition(content, type, model);
    for (const Key *key = spec->keys; key < spec->keys + spec->key_count; key++)
        if (!key->is_own)
            copy_value(definition, key, original);
    if (borrows)
        definition->looks_like =
            looks_depth(content, original) < MOST_LOOKS_LIKE ? model : original->looks_like;
}

static bool read_entry(const Draft *draft, const Entry *entry, void *definition, const Key *key)
{
    Phrase phrase = phrase_of(entry->line.value);
    if (value_read(definition, key, draft->content, &phrase, draft->error))
        return true;
    *draft->fault = entry_place(entry, phrase.start);
    return error_prefix(draft->error, "%s: ", entry->key->name);
}

// What a projectile that bursts does is its blast.
static const Key *damage_key(const Definition *shot)
{
    bool bursts = shot->type == DEF_PROJECTILE && ((const ProjectileDef *)shot)->blast;
    return key_find(shot->type, bursts ? "blast" : "damage");
}

bool draft_read(const Draft *draft)
{
    const Entry *damage = paragraph_entry(draft->paragraph, "damage");
    for (int i = 0; i < draft->paragraph->entry_count; i++) {
        const Entry *entry = &draft->paragraph->entries[i];
        void *definition = definition_of(draft);
        const Key *key =
            entry == damage && !states(draft, "blast") ? damage_key(definition) : entry->key;
        if (key != &like_key && !read_entry(draft, entry, definition, key))
            return false;
    }
    return true;
}

// Returns whether any phase had one of the cues.
static bool replace_cues(Phase *phases, unsigned cues, Cue cue)
{
    bool found = false;
    for (Phase *phase = phases; phase->tics; phase++) {
        if (!((cues >> phase->cue | cues >> phase->also) & 1))
            continue;
        phase->cue = cues >> phase->cue & 1 ? (uint8_t)cue : phase->cue;
        phase->also = cues >> phase->also & 1 ? (uint8_t)cue : phase->also;
        *phase = (Phase){phase->tics, phase->picture, phase->cue, phase->acts, .also = phase->also};
        found = true;
    }
    return found;
}

// It takes the place of what the enemy threw before or, if nothing, of its blows.
static void make_attack_throw(const Draft *draft, const char *key, int shot, Cue cue)
{
    ActorDef *def = definition_of(draft);
    Phase *attack = def->sequences[SEQUENCE_ATTACK];
    if (shot != NO_KIND && states(draft, key) && !states(draft, "attack") &&
        !actor_has_cue(def, cue) && !actor_has_cue(def, CUE_EXPLODE) &&
        !replace_cues(attack, 1 << CUE_LAUNCH | 1 << CUE_FIRE, cue))
        replace_cues(attack, 1 << CUE_SHOOT | 1 << CUE_BITE, cue);
}

static int add_shot(const Draft *draft, DefType type)
{
    char name[DEFINITION_NAME_SIZE];
    text_copy(name, sizeof name - strlen("-shot-9999"), draft->paragraph->name);
    size_t length = strlen(name);
    length -= name[length - 1] == '-';
    text_format(name + length, sizeof name - length, "-shot");
    for (int number = draft->kind; content_find(draft->content, type, name) != NO_KIND; number++)
        text_format(name + length, sizeof name - length, "-shot-%d", number);
    return content_add(draft->content, type, name, draft->error);
}

// The damage of a thrower is that of what it throws, so it gets a copy of its own.
static bool give_damage_to_shot(const Draft *draft, DefType type)
{
    const Key *key = key_find(draft->paragraph->type, def_type_names[type]);
    int model = *(const int *)key_value(key, definition_of(draft));
    if (model == NO_KIND)
        return true;
    int kind = add_shot(draft, type);
    if (kind == NO_KIND)
        return fail_at_key(draft, "damage");
    definition_copy(draft->content, type, kind, model, true);
    memcpy((uint8_t *)definition_of(draft) + key->offset, &kind, sizeof kind);
    Definition *shot = content_edit(draft->content, type, kind);
    return read_entry(draft, paragraph_entry(draft->paragraph, "damage"), shot, damage_key(shot));
}

static bool hand_on_damage(const Draft *draft, bool has_missile, bool has_projectile)
{
    DefType type = draft->paragraph->type;
    const Key *key = key_find(type, "damage");
    if (!states(draft, "damage") || !key_differs(key, definition_of(draft), type_specs[type].blank))
        return true;
    if (has_missile || has_projectile)
        copy_value(definition_of(draft), key, type_specs[type].blank);
    return (!has_missile || give_damage_to_shot(draft, DEF_MISSILE)) &&
           (!has_projectile || give_damage_to_shot(draft, DEF_PROJECTILE));
}

static bool complete_enemy(const Draft *draft)
{
    const ActorDef *def = definition_of(draft);
    make_attack_throw(draft, "missile", def->missile, CUE_LAUNCH);
    make_attack_throw(draft, "projectile", def->projectile, CUE_FIRE);
    return enemy_strikes(def) ||
           hand_on_damage(draft, actor_has_cue(def, CUE_LAUNCH),
                          actor_has_cue(def, CUE_FIRE) || actor_has_cue(def, CUE_EXPLODE));
}

static bool complete_weapon(const Draft *draft)
{
    WeaponDef *def = definition_of(draft);
    if (states(draft, "projectile") && !states(draft, "firing") && def->projectile != NO_KIND)
        def->firing = FIRING_PROJECTILE;
    return hand_on_damage(draft, false, weapon_is_launcher(def));
}

// Whatever is said to break is given a shape to be struck.
static void complete_item(const Draft *draft)
{
    ItemDef *def = definition_of(draft);
    if (!def->breaks || !states(draft, "breaks"))
        return;
    def->blocks |= !states(draft, "blocks");
    if (!def->cover && def->blocks && !states(draft, "cover"))
        def->cover = TILE_UNITS / 2;
    if (!states(draft, "explodes"))
        def->explodes = NO_KIND;
}

static bool clear_idle_values(const Draft *draft)
{
    DefType type = draft->paragraph->type;
    const void *blank = type_specs[type].blank;
    void *definition = definition_of(draft);
    for (const Need *need = key_needs[type]; need && need->keys[0]; need++) {
        if (need->is_met(definition))
            continue;
        for (int i = 0; i < COUNT_OF(need->keys) && need->keys[i]; i++) {
            const Key *key = key_find(type, need->keys[i]);
            if (states(draft, key->name) && key_differs(key, definition, blank)) {
                error_format(draft->error, "\"%s\" would have no effect: %s", key->name,
                             need->advice);
                return fail_at_key(draft, key->name);
            }
            copy_value(definition, key, blank);
        }
    }
    return true;
}

bool draft_complete(const Draft *draft)
{
    DefType type = draft->paragraph->type;
    if (type == DEF_ITEM)
        complete_item(draft);
    return (type != DEF_ENEMY || complete_enemy(draft)) &&
           (type != DEF_WEAPON || complete_weapon(draft)) && clear_idle_values(draft);
}
