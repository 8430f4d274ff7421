#include "screens/classic/title.h"

#include "ui/classic/canvas.h"

bool classic_title_applies(const App *app)
{
    const Pack *pack = level_set_pack(app->play.maps.set);
    return app->hud.screens && classic_picture(app->hud.screens, PICTURE_TITLE, 0).width &&
           app->play.maps.kind == MAPS_CUSTOM && !pack->picture.text[0];
}

Rect classic_title_rect(const App *app, int menu_edge, Image target)
{
    int margin = target.height / 40;
    menu_edge = min_int(menu_edge, target.width / 2);
    Rect room = {menu_edge, margin, target.width - menu_edge - margin, target.height - 2 * margin};
    return canvas_fit(room, app->hud.options.tall_art);
}

static ClassicPicture difficulty_picture(const App *app, int difficulty)
{
    return app->hud.screens ? classic_picture(app->hud.screens, PICTURE_DIFFICULTY, difficulty)
                            : (ClassicPicture){0};
}

const char *classic_difficulty_name(const App *app, int difficulty)
{
    static const char *const names[DIFFICULTY_COUNT] = {"Can I play, Daddy?", "Don't hurt me.",
                                                        "Bring 'em on!", "I am Death incarnate!"};
    return difficulty_picture(app, difficulty).width ? names[difficulty] : NULL;
}

bool classic_difficulty_draw(const App *app, int difficulty, Rect room, Image target)
{
    ClassicPicture face = difficulty_picture(app, difficulty);
    if (!face.width)
        return false;
    int high = max_int(room.height / face.height, 1);
    int wide = app->hud.options.tall_art ? (5 * high + 3) / 6 : high;
    int left = room.x + (room.width - face.width * wide) / 2;
    for (int y = 0; y < face.height; y++)
        for (int x = 0; x < face.width; x++)
            paint_rect(target, (Rect){left + x * wide, room.y + y * high, wide, high},
                       canvas_colour(app->hud.screens, face.indices[y * face.width + x]));
    return true;
}
