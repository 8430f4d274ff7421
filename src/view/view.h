// Shows a world: it follows the steps and their events, and draws any moment between the last two.
// It only reads the world, so nothing that it does can change the game.
#pragma once
#include "render/renderer.h"
#include "view/art.h"

typedef struct View View;

// Another run's player, shown in this one.
typedef struct {
    Point position, position_before; // after the last step, and after the one before
    int32_t angle;
} GhostFigure;

// A camera that has left the player, for a scene after the level has ended. It shows no weapon.
typedef struct {
    Point position;
    int32_t angle;
    const SpriteTexture *figure; // or NULL, like the caption
    Point figure_position;
    const SpriteTexture *caption; // where the weapon would be
} Cutaway;

typedef struct {
    float lag; // how far the picture is behind the world, from 0 to 1 step

    // When a player is steering, the heading is the world's plus this much that the simulation has
    // yet to be told, so aim never waits for a step. Otherwise it lags like everything else.
    bool steered;
    float pending_turn; // in 256ths of a degree

    float fov_degrees; // horizontal; 0 keeps the classic height, so wider screens see more
    bool aim_marker;
    bool no_bob;
    float calm_shake; // from 0, for all of it, to 1
    bool no_flashes;  // no tints, and no light from guns and blasts
    float calm;       // or they are weakened by this part, from 0 to 1

    bool tall_art;  // classic art is 1.2 times as tall, as on a 4:3 monitor
    bool above_bar; // the target is what a status bar leaves, so the classic height is less

    const GhostFigure *ghost; // or NULL
    const Cutaway *cutaway;   // likewise
} ViewOptions;

// The level must outlive the view. NULL on failure.
View *view_create(Assets *assets, const Level *level, const World *world, Look look, Error *error);
void view_free(View *view);

// The full look for our own art, and the classic one for the classic art.
Look view_default_look(const Assets *assets);

// Loads the pictures that a ghost needs; until then none is drawn. False if memory runs out.
bool view_expect_ghost(View *view, Assets *assets);

// After each step. It may also be called, with no events, while a finished world stands still.
void view_step(View *view, const World *world, const Events *events);

// For any other world of the same level and difficulty: after a restart, a load or a seek.
void view_reset(View *view, const World *world);

// Where the player stood on last hurting an enemy whose death wins the level.
Point view_last_blow(const View *view);

// From where view_draw would look.
Camera view_camera(const View *view, ViewOptions options, Image target);

// Does not allocate, unless the target's width has changed; false if that fails.
bool view_draw(View *view, Renderer *renderer, const World *world, ViewOptions options,
               Image target);
