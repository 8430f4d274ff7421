// What is printed on a key, in the keyboard layout of the moment.
#include <SDL.h>

#include "core/text/text.h"
#include "platform/input.h"
#include "ui/font_sheet.h"

#define KEY(name) SDL_SCANCODE_##name

// The keys whose meaning a layout decides. X11 numbers each row from its left.
// clang-format off
static const struct {
    int first_code;
    SDL_Scancode keys[13];
} rows[] = {
    {10, {KEY(1), KEY(2), KEY(3), KEY(4), KEY(5), KEY(6), KEY(7), KEY(8), KEY(9), KEY(0),
          KEY(MINUS), KEY(EQUALS)}},
    {24, {KEY(Q), KEY(W), KEY(E), KEY(R), KEY(T), KEY(Y), KEY(U), KEY(I), KEY(O), KEY(P),
          KEY(LEFTBRACKET), KEY(RIGHTBRACKET)}},
    {38, {KEY(A), KEY(S), KEY(D), KEY(F), KEY(G), KEY(H), KEY(J), KEY(K), KEY(L), KEY(SEMICOLON),
          KEY(APOSTROPHE), KEY(GRAVE)}},
    {51, {KEY(BACKSLASH), KEY(Z), KEY(X), KEY(C), KEY(V), KEY(B), KEY(N), KEY(M), KEY(COMMA),
          KEY(PERIOD), KEY(SLASH)}},
    {94, {KEY(NONUSBACKSLASH)}},
};
// clang-format on

// 0 for any other key.
static int x11_code_of(Input input)
{
    for (int row = 0; row < COUNT_OF(rows); row++)
        for (int i = 0; rows[row].keys[i]; i++)
            if ((Input)rows[row].keys[i] == input)
                return rows[row].first_code + i;
    return 0;
}

#if defined(HAVE_X11) && defined(SDL_VIDEO_DRIVER_X11)
#include <SDL_syswm.h>
#include <X11/XKBlib.h>
#include <X11/keysym.h>

static KeySym x11_symbol(int code)
{
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    SDL_Window *window = SDL_GetWindowFromID(input_window_id());
    XkbStateRec state;
    if (!window || !SDL_GetWindowWMInfo(window, &info) || info.subsystem != SDL_SYSWM_X11 ||
        XkbGetState(info.info.x11.display, XkbUseCoreKbd, &state) != Success)
        return NoSymbol;
    return XkbKeycodeToKeysym(info.info.x11.display, (KeyCode)code, state.group, 0);
}

// A dead key types nothing by itself, so SDL has no character for it. 0 if it is not one.
static SDL_Keycode accent_on(int code)
{
    static const SDL_Keycode accents[] = {'`',  0xB4,  '^',   '~',   0xAF, 0x2D8, 0x2D9,
                                          0xA8, 0x2DA, 0x2DD, 0x2C7, 0xB8, 0x2DB};
    static_assert(COUNT_OF(accents) == XK_dead_ogonek - XK_dead_grave + 1, "one for each");
    KeySym symbol = x11_symbol(code);
    return symbol >= XK_dead_grave && symbol <= XK_dead_ogonek ? accents[symbol - XK_dead_grave]
                                                               : 0;
}
#else
static SDL_Keycode accent_on(int code)
{
    (void)code;
    return 0;
}
#endif

// SDL gives small letters, and keys show capitals; but not those of à, è, é, ì, ò and ù, which
// share their keys with other signs.
static SDL_Keycode as_printed(SDL_Keycode letter)
{
    // From, to, every so many, and how far off the capital is.
    static const int ranges[][4] = {
        {0xE1, 0xE7, 1, 32},   {0xEA, 0xEB, 1, 32},
        {0xED, 0xF1, 1, 32},   {0xF3, 0xF6, 1, 32},
        {0xF8, 0xF8, 1, 32},   {0xFA, 0xFE, 1, 32},
        {0x101, 0x12F, 2, 1},  {0x131, 0x131, 1, 0x131 - 'I'},
        {0x13A, 0x148, 2, 1},  {0x14B, 0x177, 2, 1},
        {0x17A, 0x17E, 2, 1},  {0x219, 0x21B, 2, 1},
        {0x3B1, 0x3C1, 1, 32}, {0x3C3, 0x3C9, 1, 32},
        {0x430, 0x44F, 1, 32}, {0x450, 0x45F, 1, 80},
        {0x491, 0x4BB, 2, 1},  {0x4D9, 0x4E9, 2, 1},
    };
    for (int i = 0; i < COUNT_OF(ranges); i++)
        if (letter >= ranges[i][0] && letter <= ranges[i][1] &&
            (letter - ranges[i][0]) % ranges[i][2] == 0)
            return letter - ranges[i][3];
    return letter;
}

static bool is_character(SDL_Keycode key)
{
    return key > ' ' && key != SDLK_DELETE && !(key & SDLK_SCANCODE_MASK);
}

InputName input_label(Input input)
{
    InputName label = input_name(input);
    if (input_is_on_pad(input))
        text_copy(label.text, sizeof label.text, label.text + SDL_strlen("Pad "));
    if (input >= MOUSE_LEFT)
        return label;
    SDL_Keycode key = SDL_GetKeyFromScancode(input);
    int code = x11_code_of(input);
    if (code && !is_character(key))
        key = accent_on(code);
    // Keyboards for the scripts that the font lacks show the US letters too.
    bool drawn = !is_character(key) || font_cell_of((uint32_t)key) >= 0;
    const char *printed = SDL_GetKeyName(as_printed(key));
    if (drawn && printed[0])
        text_copy(label.text, sizeof label.text, printed);
    else if (drawn && code) // its US name would be that of another key
        text_copy(label.text, sizeof label.text, "Accent key");
    return label;
}
