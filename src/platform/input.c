#include "platform/input.h"

#include <SDL.h>

#include "core/file.h"
#include "platform/gamepad.h"

static Path event_text;

static bool translate_key(const SDL_KeyboardEvent *key, InputEvent *out)
{
    bool pressed = key->state == SDL_PRESSED;
    SDL_Scancode code = key->keysym.scancode;
    *out = (InputEvent){pressed ? INPUT_PRESSED : INPUT_RELEASED, .input = code};
    if (pressed && key->keysym.mod & KMOD_ALT) {
        if (code == SDL_SCANCODE_RETURN || code == SDL_SCANCODE_KP_ENTER)
            out->type = INPUT_FULLSCREEN_ASKED;
        else if (code == SDL_SCANCODE_TAB) // on the way to another window
            return false;
    }
    return !key->repeat && code != SDL_SCANCODE_UNKNOWN;
}

static void place_pointer(InputEvent *out, Uint32 window_id, int x, int y)
{
    int width = 1;
    int height = 1;
    SDL_Window *window = SDL_GetWindowFromID(window_id);
    if (window)
        SDL_GetWindowSize(window, &width, &height);
    out->x = ((float)x + 0.5F) / (float)width;
    out->y = ((float)y + 0.5F) / (float)height;
}

static bool translate_wheel(const SDL_MouseWheelEvent *wheel, InputEvent *out)
{
    Input upright = wheel->y > 0 ? WHEEL_UP : WHEEL_DOWN;
    Input sideways = wheel->x > 0 ? WHEEL_RIGHT : WHEEL_LEFT;
    *out = (InputEvent){INPUT_PRESSED, wheel->y ? upright : sideways, .momentary = true};
    return wheel->x || wheel->y;
}

static InputEvent with_text(InputEventType type, const char *text)
{
    event_text = path_of(text);
    return (InputEvent){type, .text = event_text.text};
}

static bool translate(const SDL_Event *event, InputEvent *out)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return translate_key(&event->key, out);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        *out = (InputEvent){event->button.state == SDL_PRESSED ? INPUT_PRESSED : INPUT_RELEASED,
                            .input = MOUSE_LEFT + event->button.button - SDL_BUTTON_LEFT};
        place_pointer(out, event->button.windowID, event->button.x, event->button.y);
        return out->input <= MOUSE_LAST_BUTTON;
    case SDL_MOUSEWHEEL:
        return translate_wheel(&event->wheel, out);
    case SDL_MOUSEMOTION:
        *out = (InputEvent){INPUT_MOUSE_MOVED, .dx = event->motion.xrel, .dy = event->motion.yrel};
        place_pointer(out, event->motion.windowID, event->motion.x, event->motion.y);
        return out->dx || out->dy;
    case SDL_TEXTINPUT:
        *out = with_text(INPUT_TYPED, event->text.text);
        return true;
    case SDL_DROPFILE:
        *out = with_text(INPUT_FILE_DROPPED, event->drop.file);
        SDL_free(event->drop.file);
        return true;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        return false;
    case SDL_WINDOWEVENT:
        *out = (InputEvent){.type = event->window.event == SDL_WINDOWEVENT_FOCUS_LOST
                                        ? INPUT_FOCUS_LOST
                                        : INPUT_WINDOW_CHANGED};
        return true;
    case SDL_RENDER_DEVICE_RESET:
        *out = (InputEvent){.type = INPUT_WINDOW_CHANGED};
        return true;
    case SDL_AUDIODEVICEADDED:
    case SDL_AUDIODEVICEREMOVED:
        *out = (InputEvent){.type = event->type == SDL_AUDIODEVICEADDED ? INPUT_SPEAKER_ADDED
                                                                        : INPUT_SPEAKER_REMOVED};
        return !event->adevice.iscapture;
    case SDL_QUIT:
        *out = (InputEvent){.type = INPUT_QUIT_ASKED};
        return true;
    default:
        gamepad_take(event);
        return gamepad_poll(out);
    }
}

bool input_poll(InputEvent *out)
{
    if (gamepad_poll(out))
        return true;
    for (SDL_Event event; SDL_PollEvent(&event);)
        if (translate(&event, out))
            return true;
    return false;
}

// With gamepads about, SDL's own wait wakes a thousand times a second.
void input_wait(double seconds)
{
    const int nap_ms = 12;
    if (SDL_NumJoysticks() <= 0) {
        SDL_WaitEventTimeout(NULL, (int)(seconds * 1000));
        return;
    }
    for (int left_ms = (int)(seconds * 1000) + 1; left_ms > 0; left_ms -= nap_ms) {
        SDL_PumpEvents();
        if (SDL_HasEvents(SDL_QUIT, SDL_POLLSENTINEL - 1))
            return;
        SDL_Delay((Uint32)min_int(left_ms, nap_ms));
    }
}

void input_allow_typing(bool allowed)
{
    if (allowed)
        SDL_StartTextInput();
    else
        SDL_StopTextInput();
}
