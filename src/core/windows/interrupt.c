// Windows tells of Ctrl+C, of a console's closing and of a shutdown on threads other than the main
// one, and after the last two it ends the process as soon as that thread has answered.
#include "core/interrupt.h"

#include <stdatomic.h>

#include "core/windows/wide.h"

static atomic_bool watching, asked, handler_is_set;
static atomic_int holds;

static BOOL WINAPI hear_console(DWORD event)
{
    while (holds > 0)
        Sleep(1);
    asked = watching;
    if (watching && event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE); // until the main thread has saved, and ends the process itself
    return watching;
}

static void set_handler(void)
{
    if (!atomic_exchange(&handler_is_set, true))
        SetConsoleCtrlHandler(hear_console, TRUE);
}

static LRESULT CALLBACK hear_session(HWND window, UINT message, WPARAM is_ending, LPARAM detail)
{
    if (message == WM_ENDSESSION && is_ending)
        hear_console(CTRL_SHUTDOWN_EVENT);
    return DefWindowProcW(window, message, is_ending, detail);
}

// Only a window is told of a shutdown, so this keeps one that is never shown.
static DWORD WINAPI watch_session(void *unused)
{
    (void)unused;
    WNDCLASSW kind = {.lpfnWndProc = hear_session,
                      .hInstance = GetModuleHandleW(NULL),
                      .lpszClassName = L"session"};
    RegisterClassW(&kind);
    CreateWindowW(kind.lpszClassName, L"", 0, 0, 0, 0, 0, NULL, NULL, kind.hInstance, NULL);
    for (MSG message; GetMessageW(&message, NULL, 0, 0) > 0;)
        DispatchMessageW(&message);
    return 0;
}

void interrupt_watch(void)
{
    set_handler();
    if (!atomic_exchange(&watching, true))
        CloseHandle(CreateThread(NULL, 0, watch_session, NULL, 0, NULL));
}

bool interrupt_asked(void)
{
    return asked;
}

void interrupt_hold(bool hold)
{
    set_handler();
    holds += hold ? 1 : -1;
}
