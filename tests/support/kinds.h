// The base's kinds by name, for tests: ENEMY("guard"), ITEM("clip"). A wrong name fails the test.
#pragma once
#include "content/content.h"
#include "support/support.h"

static inline int base_kind(DefType type, const char *name)
{
    int kind = content_find(content_base(), type, name);
    require(kind != NO_KIND);
    return kind;
}

// They are numbered from 0. The missiles follow in the same table, after a gap.
enum { BASE_ENEMIES = 20 };

#define ENEMY(name) base_kind(DEF_ENEMY, name)
#define MISSILE(name) base_kind(DEF_MISSILE, name)
#define PROJECTILE(name) base_kind(DEF_PROJECTILE, name)
#define ITEM(name) base_kind(DEF_ITEM, name)
#define WEAPON(name) base_kind(DEF_WEAPON, name)
#define AMMUNITION(name) base_kind(DEF_AMMUNITION, name)
#define LOCK(name) base_kind(DEF_LOCK, name)
