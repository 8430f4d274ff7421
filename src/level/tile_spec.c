#include "level/tile_spec.h"

#include "core/bytes.h"

bool spec_add_clause(TileSpec *spec, Script *script, Trigger clause, Error *error)
{
    Trigger *clauses = array_grow(script->clauses, script->clause_count, sizeof *clauses);
    if (!clauses)
        return error_no_memory(error);
    script->clauses = clauses;
    spec->first_clause = spec->clause_count++ ? spec->first_clause : script->clause_count;
    clauses[script->clause_count++] = clause;
    return true;
}
