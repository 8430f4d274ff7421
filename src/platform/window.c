#include "platform/window.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "core/portable.h"

enum { LEAST_WIDTH = 640, LEAST_HEIGHT = 360, USUAL_HERTZ = 60, LINE_PIXELS = IMAGE_ALIGNMENT / 4 };

// A window manager may change the size a moment before it says why.
enum { SIZE_SETTLES_MS = 250 };

typedef struct {
    int width, height;
    bool fills_desktop; // fullscreen or maximised
} Shape;

struct Window {
    SDL_Window *frame;
    SDL_Renderer *presenter;
    SDL_Texture *texture;     // NULL with no graphics device, where it would be only another copy
    atomic_bool texture_lost; // SDL may say so from any thread
    Image pixels;             // our own, as a locked texture may be very slow to read
    WindowMode mode;
    Shape shape; // as last seen
    Uint64 shape_since_ms;
    bool mouse_captured;
};

// With no display, SDL falls back on drivers that show nothing. Only a user who asks wants those.
static bool start_video(Error *error)
{
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "nearest");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint("SDL_KEYCODE_OPTIONS", "french_numbers"); // or sdl2-compat names Latin letters only
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0"); // a desktop's effects stay on
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return error_set(error, "there is no display to open a window on (%s)", SDL_GetError());
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    if ((asked && *asked) || (strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0))
        return true;
    return error_set(error,
                     "there is no display to open a window on; check DISPLAY or WAYLAND_DISPLAY");
}

// With no graphics device, OpenGL is imitated on the processor, which is slower than plain copying
// and takes 100 MB. SDL_RENDER_DRIVER in the environment still has the last word.
static void avoid_imitated_opengl(void)
{
    static const char *const devices[] = {"/dev/dri", "/dev/nvidiactl", "/dev/dxg"};
    for (int i = 0; i < COUNT_OF(devices); i++)
        if (file_status(&(FileStatus){0}, devices[i]))
            return;
    if (strcmp(SDL_GetPlatform(), "Linux") == 0 &&
        strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
}

// It shares the image's pixels.
static SDL_Surface *surface_of(Image image, Uint32 format)
{
    return SDL_CreateRGBSurfaceWithFormatFrom(image.pixels, image.width, image.height, 32,
                                              4 * image.pitch, format);
}

static void set_icon(SDL_Window *frame, Image icon)
{
    SDL_Surface *surface = surface_of(icon, SDL_PIXELFORMAT_ARGB8888);
    if (surface && icon.pixels)
        SDL_SetWindowIcon(frame, surface);
    SDL_FreeSurface(surface);
}

static int SDLCALL watch_for_reset(void *window, SDL_Event *event)
{
    if (event->type == SDL_RENDER_DEVICE_RESET)
        ((Window *)window)->texture_lost = true;
    return 0;
}

static bool create_parts(Window *window, const char *title, WindowMode mode, Error *error)
{
    avoid_imitated_opengl();
    window->mode = mode;
    window->frame = SDL_CreateWindow(
        title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, mode.width, mode.height,
        SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
            (mode.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
    if (window->frame)
        window->presenter =
            SDL_CreateRenderer(window->frame, -1, mode.vsync ? SDL_RENDERER_PRESENTVSYNC : 0);
    return window->presenter || error_set(error, "the window cannot be opened: %s", SDL_GetError());
}

Window *window_open(const char *title, WindowMode mode, Image icon, Error *error)
{
    Window *window = calloc(1, sizeof *window);
    if (!window) {
        error_no_memory(error);
        return NULL;
    }
    if (!start_video(error) || !create_parts(window, title, mode, error)) {
        window_close(window);
        return NULL;
    }
    SDL_AddEventWatch(watch_for_reset, window);
    SDL_SetWindowMinimumSize(window->frame, LEAST_WIDTH, LEAST_HEIGHT);
    SDL_StopTextInput(); // or an input method would take the movement keys
    set_icon(window->frame, icon);
    SDL_ShowWindow(window->frame); // only now, as making the presenter may replace it
    return window;
}

void window_close(Window *window)
{
    if (!window)
        return;
    if (window->presenter)
        SDL_DestroyRenderer(window->presenter); // and its texture
    if (window->frame)
        SDL_DestroyWindow(window->frame);
    SDL_Quit(); // which also ends the watch
    image_free(&window->pixels);
    free(window);
}

// SDL has no flag for a fullscreen that the window manager began, so the size has to tell.
static Shape shape_of(SDL_Window *frame)
{
    Shape shape = {0};
    SDL_Rect display;
    SDL_GetWindowSize(frame, &shape.width, &shape.height);
    shape.fills_desktop =
        SDL_GetWindowFlags(frame) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED) ||
        (SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(frame), &display) == 0 &&
         shape.width >= display.w && shape.height >= display.h);
    return shape;
}

static void keep_size(Window *window)
{
    if (window->shape.width > 0 && !window->shape.fills_desktop) {
        window->mode.width = window->shape.width;
        window->mode.height = window->shape.height;
    }
}

// So that the size which the player dragged it to is still known once it fills the desktop.
static void follow_size(Window *window)
{
    Shape now = shape_of(window->frame);
    Shape old = window->shape;
    if (now.width == old.width && now.height == old.height &&
        now.fills_desktop == old.fills_desktop)
        return;
    if (SDL_GetTicks64() - window->shape_since_ms >= SIZE_SETTLES_MS)
        keep_size(window);
    window->shape = now;
    window->shape_since_ms = SDL_GetTicks64();
}

static bool resize_frame(Window *window, int width, int height, Error *error)
{
    if (window->texture)
        SDL_DestroyTexture(window->texture);
    image_free(&window->pixels);
    SDL_RendererInfo about = {0};
    SDL_GetRendererInfo(window->presenter, &about);
    bool needs_texture = !about.name || strcmp(about.name, "software") != 0;
    window->texture = needs_texture ? SDL_CreateTexture(window->presenter, SDL_PIXELFORMAT_RGB888,
                                                        SDL_TEXTUREACCESS_STREAMING, width, height)
                                    : NULL;
    if (needs_texture && !window->texture)
        return error_set(error, "a frame of %d x %d cannot be shown: %s", width, height,
                         SDL_GetError());
    int pitch = (width / LINE_PIXELS + 1) * LINE_PIXELS; // so that every row starts a cache line
    uint32_t *pixels = memory_aligned(IMAGE_ALIGNMENT, sizeof *pixels * pitch * height);
    if (pixels)
        window->pixels = (Image){pixels, width, height, pitch};
    return pixels || error_no_memory(error);
}

bool window_begin_frame(Window *window, int scale_percent, Image *out, Error *error)
{
    follow_size(window);
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(window->presenter, &width, &height);
    width = max_int(width * scale_percent / 100, 16);
    height = max_int(height * scale_percent / 100, 16);
    bool lost = atomic_exchange(&window->texture_lost, false);
    bool fits = !lost && width == window->pixels.width && height == window->pixels.height;
    if (!fits && !resize_frame(window, width, height, error))
        return false;
    *out = window->pixels;
    return true;
}

void window_present(Window *window)
{
    Image frame = window->pixels;
    if (window->texture) {
        SDL_UpdateTexture(window->texture, NULL, frame.pixels, 4 * frame.pitch);
        SDL_RenderCopy(window->presenter, window->texture, NULL, NULL);
    } else {
        SDL_Surface *surface = surface_of(frame, SDL_PIXELFORMAT_RGB888);
        SDL_BlitScaled(surface, NULL, SDL_GetWindowSurface(window->frame), NULL);
        SDL_FreeSurface(surface);
    }
    SDL_RenderPresent(window->presenter);
}

int window_refresh_hertz(const Window *window)
{
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->frame), &mode) == 0 &&
                 mode.refresh_rate > 0;
    return known ? mode.refresh_rate : USUAL_HERTZ;
}

bool window_is_hidden(const Window *window)
{
    return SDL_GetWindowFlags(window->frame) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED);
}

bool window_has_focus(const Window *window)
{
    return SDL_GetWindowFlags(window->frame) & SDL_WINDOW_INPUT_FOCUS;
}

WindowMode window_mode(Window *window)
{
    follow_size(window);
    keep_size(window);
    return window->mode;
}

void window_set_mode(Window *window, WindowMode mode)
{
    WindowMode old = window_mode(window);
    if (mode.fullscreen != old.fullscreen)
        SDL_SetWindowFullscreen(window->frame, mode.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (mode.vsync != old.vsync)
        SDL_RenderSetVSync(window->presenter, mode.vsync);
    window->mode.fullscreen = mode.fullscreen;
    window->mode.vsync = mode.vsync;
}

void window_set_title(Window *window, const char *title)
{
    if (strcmp(title, SDL_GetWindowTitle(window->frame)) != 0)
        SDL_SetWindowTitle(window->frame, title);
}

void window_capture_mouse(Window *window, bool captured)
{
    if (captured != window->mouse_captured)
        SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
    window->mouse_captured = captured;
}

void window_keep_awake(bool awake)
{
    if (awake)
        SDL_DisableScreenSaver();
    else
        SDL_EnableScreenSaver();
}
