// What faults.c, which reads a script, shares with idle.c, which plays it.
#pragma once
#include "check/report.h"

// What the map's text alone tells.
typedef struct {
    unsigned *suits;     // by name
    uint8_t *fits;       // by trigger
    uint8_t *is_spawned; // by thing
} Reading;

// False if memory ran out. It is safe to free even then.
bool reading_create(Reading *out, const Level *level);
void reading_free(Reading *reading);

// `why` is the cause, and after a semicolon the fix.
void report_idle_trigger(Report *report, const Level *level, const Trigger *trigger,
                         const char *why);
void report_unspawned(Report *report, const Level *level, const Thing *thing, const char *why);
