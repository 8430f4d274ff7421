#include "platform/gamepad.h"

#include <SDL.h>

// Pressing takes a firmer push than staying pressed, so a wobble does not chatter.
#define STICK_PRESS 0.7F
#define TRIGGER_PRESS 0.3F
#define RELEASE_PART 0.6F

enum { PAD_INPUTS = INPUT_COUNT - PAD_FIRST_BUTTON };

static struct {
    float axes[SDL_CONTROLLER_AXIS_MAX];
    bool down[PAD_INPUTS];
    SDL_JoystickID last_used;
    InputEvent queue[PAD_INPUTS + 3];
    int queued, taken;
} pads;

void gamepads_start(void)
{
    SDL_zero(pads);
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void gamepads_stop(void)
{
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); // which closes them
}

void gamepad_rumble(float strength, double seconds)
{
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(pads.last_used);
    Uint16 level = (Uint16)(SDL_clamp(strength, 0, 1) * UINT16_MAX);
    if (pad)
        SDL_GameControllerRumble(pad, level, level, (Uint32)(seconds * 1000));
}

static void send(InputEvent event)
{
    assert(pads.queued < COUNT_OF(pads.queue));
    pads.queue[pads.queued++] = event;
}

static void set_down(Input input, bool down, SDL_JoystickID pad)
{
    if (pads.down[input - PAD_FIRST_BUTTON] == down)
        return;
    pads.down[input - PAD_FIRST_BUTTON] = down;
    pads.last_used = pad;
    send((InputEvent){down ? INPUT_PRESSED : INPUT_RELEASED, .input = input});
}

static void set_push(Input input, float push, float threshold, SDL_JoystickID pad)
{
    bool was_down = pads.down[input - PAD_FIRST_BUTTON];
    set_down(input, push > (was_down ? threshold * RELEASE_PART : threshold), pad);
}

static void move_axis(int axis, float value, SDL_JoystickID pad)
{
    pads.axes[axis] = value;
    if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        set_push(PAD_LEFT_TRIGGER + axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT, value, TRIGGER_PRESS,
                 pad);
        return;
    }
    send((InputEvent){INPUT_STICK_MOVED, PAD_LEFT_STICK + axis / 2 * STICK_WAYS,
                      .x = pads.axes[axis & ~1], .y = pads.axes[axis | 1]});
    set_push(PAD_LEFT_STICK + 2 * axis, -value, STICK_PRESS, pad);
    set_push(PAD_LEFT_STICK + 2 * axis + 1, value, STICK_PRESS, pad);
}

static void unplug(SDL_JoystickID pad)
{
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad));
    SDL_zeroa(pads.axes);
    for (Input input = PAD_FIRST_BUTTON; input < INPUT_COUNT; input++)
        set_down(input, false, pad);
    send((InputEvent){INPUT_STICK_MOVED, .input = PAD_LEFT_STICK});
    send((InputEvent){INPUT_STICK_MOVED, .input = PAD_RIGHT_STICK});
    send((InputEvent){.type = INPUT_PAD_REMOVED});
}

void gamepad_take(const SDL_Event *event)
{
    pads.queued = pads.taken = 0;
    bool button = event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP;
    if (button && PAD_FIRST_BUTTON + event->cbutton.button < PAD_LEFT_TRIGGER)
        set_down(PAD_FIRST_BUTTON + event->cbutton.button, event->cbutton.state == SDL_PRESSED,
                 event->cbutton.which);
    else if (event->type == SDL_CONTROLLERAXISMOTION &&
             event->caxis.axis <= SDL_CONTROLLER_AXIS_TRIGGERRIGHT)
        move_axis(event->caxis.axis, (float)event->caxis.value / INT16_MAX, event->caxis.which);
    else if (event->type == SDL_CONTROLLERDEVICEADDED &&
             SDL_GameControllerOpen(event->cdevice.which))
        send((InputEvent){.type = INPUT_PAD_ADDED});
    else if (event->type == SDL_CONTROLLERDEVICEREMOVED)
        unplug(event->cdevice.which);
}

bool gamepad_poll(InputEvent *out)
{
    if (pads.taken == pads.queued)
        return false;
    *out = pads.queue[pads.taken++];
    return true;
}
