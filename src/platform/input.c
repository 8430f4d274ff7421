#include "platform/input.h"

#include <SDL.h>

#include "core/file.h"
#include "core/text/text.h"
#include "platform/gamepad.h"

static Path event_text;
static Uint32 last_window_id;

// Notches that have yet to become events. A fine-grained wheel or a touchpad sends fractions.
static struct {
    float up, right;
    bool flipped;
} wheel;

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
    if (key->repeat)
        out->type = INPUT_REPEATED;
    return code != SDL_SCANCODE_UNKNOWN;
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

// Turning back drops what is left of a notch, so the first notch back is as long as any other.
static void add_turn(float *notches, float precise, int whole)
{
    float turn = (precise != 0 ? precise : (float)whole) * (wheel.flipped ? -1.0F : 1.0F);
    *notches = turn * *notches < 0 ? turn : *notches + turn;
}

static void turn_wheel(const SDL_MouseWheelEvent *event)
{
    wheel.flipped = event->direction == SDL_MOUSEWHEEL_FLIPPED;
    add_turn(&wheel.up, event->preciseY, event->y);
    add_turn(&wheel.right, event->preciseX, event->x);
}

static Input take_notch(float *notches, Input plus, Input minus)
{
    const float whole = 0.999F; // fractions may not add up exactly
    float turned = *notches;
    if (SDL_fabsf(turned) < whole)
        return 0;
    *notches -= turned > 0 ? 1.0F : -1.0F;
    return turned > 0 ? plus : minus;
}

static bool poll_wheel(InputEvent *out)
{
    Input notch = take_notch(&wheel.up, WHEEL_UP, WHEEL_DOWN);
    notch = notch ? notch : take_notch(&wheel.right, WHEEL_RIGHT, WHEEL_LEFT);
    *out = (InputEvent){INPUT_PRESSED, notch, .momentary = true, .flipped = wheel.flipped};
    return notch != 0;
}

static InputEvent with_text(InputEventType type, const char *text)
{
    if (type == INPUT_FILE_DROPPED)
        event_text = path_of(text);
    else
        text_copy(event_text.text, sizeof event_text.text, text);
    return (InputEvent){type, .text = event_text.text};
}

static bool translate(const SDL_Event *event, InputEvent *out)
{
    gamepad_take(event);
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
        turn_wheel(&event->wheel);
        return poll_wheel(out);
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
        last_window_id = event->window.windowID;
        *out = (InputEvent){.type = event->window.event == SDL_WINDOWEVENT_FOCUS_LOST
                                        ? INPUT_FOCUS_LOST
                                        : INPUT_WINDOW_CHANGED};
        return true;
    case SDL_RENDER_DEVICE_RESET:
        *out = (InputEvent){.type = INPUT_WINDOW_CHANGED};
        return true;
    case SDL_QUIT:
        *out = (InputEvent){.type = INPUT_QUIT_ASKED};
        return true;
    default:
        return gamepad_poll(out);
    }
}

bool input_poll(InputEvent *out)
{
    if (poll_wheel(out) || gamepad_poll(out))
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

uint32_t input_window_id(void)
{
    return last_window_id;
}
