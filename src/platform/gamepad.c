#include "platform/gamepad.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "core/file.h"
#include "core/text/plain_text.h"
#include "formats/text/map_lines.h"

// Pressing takes a firmer push than staying pressed, so a wobble does not chatter.
#define STICK_PRESS 0.7F
#define TRIGGER_PRESS 0.3F
#define RELEASE_PART 0.6F
#define STICK_TOUCH 0.35F // more than a stick at rest wanders

enum { PAD_INPUTS = INPUT_COUNT - PAD_FIRST_BUTTON, NO_PAD = -1 };

typedef struct {
    SDL_JoystickID id;
    float axes[SDL_CONTROLLER_AXIS_MAX];
    bool down[PAD_INPUTS];
} Pad;

static struct {
    Pad *list;
    int count;
    Pad told;     // the pad in use, as far as the events so far have described it
    bool in_hand; // it has been touched since the keyboard or the mouse last was
    InputEvent queue[PAD_INPUTS + 3];
    int queued, taken;
} pads;

void gamepads_start(void)
{
    SDL_zero(pads);
    pads.told.id = NO_PAD;
    // Over Bluetooth these pads rumble only if asked. The environment still has the last word.
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void gamepads_stop(void)
{
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); // which closes them
    free(pads.list);
    SDL_zero(pads);
}

// SDL's reader of files passes over other systems' lines, but also over those that name no system.
static bool add_mapping(const char *line)
{
    if (strstr(line, "platform:") && strchr(line, ','))
        return SDL_GameControllerAddMappingsFromRW(SDL_RWFromConstMem(line, (int)strlen(line)),
                                                   true) >= 0;
    return SDL_GameControllerAddMapping(line) >= 0;
}

bool gamepads_read_mappings(const char *path, Error *error)
{
    Buffer file;
    Buffer text;
    if (!path_is_file(path))
        return true;
    if (!file_read(&file, path, error))
        return false;
    bool good =
        plain_text_decode(&text, buffer_bytes(&file), error) || error_prefix(error, "%s: ", path);
    char *rest = (char *)text.data;
    for (Line line = {0}; line_next(&line, &rest);)
        if (line.text[0] != '#' && !add_mapping(line.text) && good)
            good = error_set(error, "%s:%d: expected a gamepad's GUID, name and buttons", path,
                             line.number);
    buffer_free(&file);
    buffer_free(&text);
    return good;
}

void gamepad_rumble(float strength, double seconds)
{
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(pads.told.id);
    Uint16 level = (Uint16)(SDL_clamp(strength, 0, 1) * UINT16_MAX);
    if (pad)
        SDL_GameControllerRumble(pad, level, level, (Uint32)(seconds * 1000));
}

static void send(InputEvent event)
{
    assert(pads.queued < COUNT_OF(pads.queue));
    pads.queue[pads.queued++] = event;
}

// Makes it the pad in use, and sends whatever differs from what has been told.
static void tell(const Pad *pad)
{
    for (int x = SDL_CONTROLLER_AXIS_LEFTX; x <= SDL_CONTROLLER_AXIS_RIGHTX; x += 2)
        if (pad->axes[x] != pads.told.axes[x] || pad->axes[x + 1] != pads.told.axes[x + 1])
            send((InputEvent){INPUT_STICK_MOVED, PAD_LEFT_STICK + x / 2 * STICK_WAYS,
                              .x = pad->axes[x], .y = pad->axes[x + 1]});
    for (int i = 0; i < PAD_INPUTS; i++)
        if (pad->down[i] != pads.told.down[i])
            send((InputEvent){pad->down[i] ? INPUT_PRESSED : INPUT_RELEASED,
                              .input = PAD_FIRST_BUTTON + i});
    pads.told = *pad;
}

static bool is_at_rest(const Pad *pad)
{
    for (int axis = 0; axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT; axis++)
        if (SDL_fabsf(pad->axes[axis]) > STICK_TOUCH)
            return false;
    return !memchr(pad->down, true, sizeof pad->down);
}

static Pad *pad_of(SDL_JoystickID id)
{
    for (int i = 0; i < pads.count; i++)
        if (pads.list[i].id == id)
            return &pads.list[i];
    return NULL;
}

static void hear(const Pad *pad, bool takes_over)
{
    if (!takes_over && pad->id != pads.told.id && pads.told.id != NO_PAD)
        return;
    tell(pad);
    pads.in_hand |= !is_at_rest(pad);
}

// Returns whether that is a new press.
static bool push(Pad *pad, Input input, float amount, float threshold)
{
    bool *down = &pad->down[input - PAD_FIRST_BUTTON];
    bool was_down = *down;
    *down = amount > (was_down ? threshold * RELEASE_PART : threshold);
    return *down && !was_down;
}

static void move_axis(const SDL_ControllerAxisEvent *event)
{
    Pad *pad = pad_of(event->which);
    int axis = event->axis;
    if (!pad || axis >= SDL_CONTROLLER_AXIS_MAX)
        return;
    float value = pad->axes[axis] = (float)event->value / INT16_MAX;
    if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        Input trigger = PAD_LEFT_TRIGGER + axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
        hear(pad, push(pad, trigger, value, TRIGGER_PRESS));
        return;
    }
    bool firm = push(pad, PAD_LEFT_STICK + 2 * axis, -value, STICK_PRESS);
    firm |= push(pad, PAD_LEFT_STICK + 2 * axis + 1, value, STICK_PRESS);
    bool first_touch = !pads.in_hand && SDL_fabsf(value) > STICK_TOUCH;
    hear(pad, (firm || first_touch) && is_at_rest(&pads.told));
}

static void move_button(const SDL_ControllerButtonEvent *event)
{
    Pad *pad = pad_of(event->which);
    if (!pad || PAD_FIRST_BUTTON + event->button >= PAD_LEFT_TRIGGER)
        return;
    pad->down[event->button] = event->state == SDL_PRESSED;
    hear(pad, event->state == SDL_PRESSED);
}

// Some keyboards, mice and tilt sensors pass for joysticks too.
static bool looks_like_a_pad(int device)
{
    SDL_Joystick *stick = SDL_JoystickOpen(device);
    if (!stick)
        return false;
    bool steers = SDL_JoystickNumAxes(stick) >= 2 || SDL_JoystickNumHats(stick) > 0;
    bool has_buttons = SDL_JoystickNumButtons(stick) > 0;
    SDL_JoystickClose(stick);
    return steers && has_buttons;
}

static void plug_in(int device)
{
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    Pad *list = pad_of(id) ? NULL : array_grow(pads.list, pads.count, sizeof *list);
    if (!list)
        return;
    pads.list = list;
    if (SDL_IsGameController(device) && SDL_GameControllerOpen(device)) {
        list[pads.count++] = (Pad){.id = id};
        send((InputEvent){.type = INPUT_PAD_ADDED});
    } else if (looks_like_a_pad(device)) {
        const char *name = SDL_JoystickNameForIndex(device);
        send((InputEvent){INPUT_PAD_UNKNOWN, .text = name ? name : "Nameless"});
    }
}

static void unplug(SDL_JoystickID id)
{
    Pad *pad = pad_of(id);
    if (!pad)
        return;
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
    *pad = pads.list[--pads.count];
    if (id != pads.told.id)
        return;
    tell(&(Pad){.id = NO_PAD});
    if (pads.in_hand)
        send((InputEvent){.type = INPUT_PAD_REMOVED});
    pads.in_hand = false;
}

void gamepad_take(const SDL_Event *event)
{
    pads.queued = pads.taken = 0;
    if (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP)
        move_button(&event->cbutton);
    else if (event->type == SDL_CONTROLLERAXISMOTION)
        move_axis(&event->caxis);
    else if (event->type == SDL_JOYDEVICEADDED)
        plug_in(event->jdevice.which);
    else if (event->type == SDL_JOYDEVICEREMOVED)
        unplug(event->jdevice.which);
    else if (event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN)
        pads.in_hand &= !is_at_rest(&pads.told);
}

bool gamepad_poll(InputEvent *out)
{
    if (pads.taken == pads.queued)
        return false;
    *out = pads.queue[pads.taken++];
    return true;
}
