#include "shell/pacer.h"

#include <math.h>

#define LONGEST_FRAME_SECONDS 0.25 // after a longer stall, the game slows rather than leaps
#define PAYBACK_PART 0.02
#define VSYNC_SLACK                                                                                \
    1.1 // a driver may ignore vsync, so a limit stands just above the display's rate

Pacer pacer_from(double now)
{
    return (Pacer){.last_start = now, .deadline = now};
}

// 0 if nothing holds the rate down.
static double hertz_of(Pace pace, double slack)
{
    bool display_rules =
        pace.vsync && (!pace.limit_hertz || pace.limit_hertz >= pace.refresh_hertz);
    return display_rules ? pace.refresh_hertz * slack : pace.limit_hertz;
}

double pacer_begin_frame(Pacer *pacer, Pace pace, double now)
{
    double hertz = hertz_of(pace, 1);
    double due = fmin(now - pacer->last_start, LONGEST_FRAME_SECONDS) + pacer->seconds_owed;
    double shown = due;
    if (hertz > 0 && fabs(due * hertz - 1) < 0.5)
        shown = 1 / hertz + (due - 1 / hertz) * PAYBACK_PART;
    shown = fmax(shown, 0);
    pacer->last_start = now;
    pacer->seconds_owed = due - shown;
    return shown;
}

double pacer_shown_until(const Pacer *pacer)
{
    return pacer->last_start - pacer->seconds_owed;
}

double pacer_end_frame(Pacer *pacer, Pace pace, double now)
{
    double hertz = hertz_of(pace, VSYNC_SLACK);
    pacer->deadline = fmax(pacer->deadline + (hertz > 0 ? 1 / hertz : 0), now);
    return pacer->deadline;
}
