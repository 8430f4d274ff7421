// Content is what enemies, items, weapons and projectiles are: one immutable table of definitions
// for each. No code names a particular one; whatever differs between two is a value in them.
//
// The base, from assets/base.txt, is the first release's and its rules never change. A pack or a
// map lays its own definitions over it (content/reader.h), and a stored level carries how its
// content differs from the base (content/writer.h). The base's kinds keep their numbers in all.
//
// Levels and worlds share one by counting its users. That is for the main thread alone.
#pragma once
#include "content/actor_def.h"
#include "content/item_def.h"
#include "content/projectile_def.h"
#include "content/weapon_def.h"
#include "core/error.h"

enum {
    MOST_DEFINITIONS = 4096,             // besides the base's
    MOST_KINDS = MOST_DEFINITIONS + 256, // in any one table
    MOST_OTHER_NAMES = 2 * MOST_DEFINITIONS,
};

typedef struct {
    void *definitions;
    int count; // one more than the highest kind
} DefinitionTable;

// By a hash of the name: the kind plus 1.
typedef uint16_t NameIndex[4 * MOST_DEFINITIONS];

typedef struct {
    DefinitionTable tables[DEF_TYPE_COUNT]; // that of DEF_MISSILE is not used
    int added;                              // definitions that the base lacks
    int users;                              // 0 for the base, which is never freed
    NameIndex names, other_names;
} Content;

// NULL only if memory runs out the first time.
const Content *content_base(void);

// Counts one more user, and returns it. Both accept NULL.
const Content *content_hold(const Content *content);
void content_release(const Content *content);

extern const char *const def_type_names[DEF_TYPE_COUNT];

static inline DefType table_of_type(DefType type)
{
    return type == DEF_MISSILE ? DEF_ENEMY : type;
}

// Every kind of the type is below this, but not every number below it is one: see content_has.
static inline int content_count(const Content *content, DefType type)
{
    return content->tables[table_of_type(type)].count;
}

bool content_has(const Content *content, DefType type, int kind);
const Definition *content_definition(const Content *content, DefType type, int kind);

static inline const char *content_name(const Content *content, DefType type, int kind)
{
    return content_definition(content, type, kind)->name;
}

// By its name as people type it; NO_KIND if there is none.
int content_find(const Content *content, DefType type, const char *name);

// The same by any of its other names.
int content_find_other_name(const Content *content, DefType type, const char *name);

static inline const ActorDef *actor_def(const Content *content, int kind)
{
    return (const ActorDef *)content->tables[DEF_ENEMY].definitions + kind;
}

static inline const ProjectileDef *projectile_def(const Content *content, int kind)
{
    return (const ProjectileDef *)content->tables[DEF_PROJECTILE].definitions + kind;
}

static inline const ItemDef *item_def(const Content *content, int kind)
{
    return (const ItemDef *)content->tables[DEF_ITEM].definitions + kind;
}

static inline const WeaponDef *weapon_def(const Content *content, int kind)
{
    return (const WeaponDef *)content->tables[DEF_WEAPON].definitions + kind;
}

static inline const AmmunitionDef *ammunition_def(const Content *content, int kind)
{
    return (const AmmunitionDef *)content->tables[DEF_AMMUNITION].definitions + kind;
}

static inline const LockDef *lock_def(const Content *content, int kind)
{
    return (const LockDef *)content->tables[DEF_LOCK].definitions + kind;
}

static inline const PlayerDef *player_def(const Content *content)
{
    return content->tables[DEF_PLAYER].definitions;
}

// Whether it belongs with the arsenal. A world with nothing that does plays as in 1992: no shot
// meets cover, and nothing can be shot down or sent back.
bool item_is_ballistic(const ItemDef *def);
bool enemy_brings_ballistics(const Content *content, int kind); // or drops or becomes what does
bool content_is_always_ballistic(const Content *content);

// By its own death, or by that of what it becomes.
bool enemy_wins_by_dying(const Content *content, int kind);

// Whether any item opens it.
bool lock_has_key(const Content *content, int lock);
