// What enemies with roles mean for a verdict. The walks know nothing of shields or charges, so
// where one of those might decide the matter, the verdict is withheld.
#pragma once
#include "check/terrain.h"

// The first enemy with a form whose shield may never be got past, or NULL.
const Thing *roles_find_unbeatable(const Terrain *terrain);

// The first that might be made to clear a way that the player cannot, or NULL.
const Thing *roles_find_opener(const Terrain *terrain);

// The first that can break a cracked wall, or NULL.
const Thing *roles_find_wall_breaker(const Terrain *terrain);

// Whether any weapon leaves fire, which may reach what no shot can.
bool roles_have_incendiary(const Content *content);

// Whether a fight in the model, which has no routes, decoys or hosts, would go as it does in play.
bool roles_fit_model(const Content *content, const Thing *enemy);
