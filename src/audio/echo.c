#include "audio/echo.h"

#include <math.h>

#include "core/base.h"

#define SHORTEST_DECAY_SECONDS 0.3F // to die by 60 dB
#define LONGEST_DECAY_SECONDS 2.2F
#define SEND 0.3F
#define GLIDE_SECONDS 0.15F
#define DULL_HERTZ 3500.0F
#define FLOOR 1e-6F // keeps a dying tail out of the denormal numbers, which are slow

// With no common factor, so that no one pitch rings.
static const float line_seconds[ECHO_SETS][ECHO_LINES] = {{0.0113F, 0.0149F, 0.0191F, 0.0233F},
                                                          {0.0479F, 0.0593F, 0.0719F, 0.0839F}};

static void add_set(Echo *echo, int set, const float (*dry)[2], float (*wet)[2], int frames,
                    int rate)
{
    float size = echo->room.size;
    float decay = SHORTEST_DECAY_SECONDS +
                  (set ? size : 0.2F * size) * (LONGEST_DECAY_SECONDS - SHORTEST_DECAY_SECONDS);
    float wanted = SEND * echo->room.enclosure * (set ? size : 1 - size);
    float glide = 1 / (GLIDE_SECONDS * (float)rate);
    float openness = 1 - expf(-2 * (float)M_PI * DULL_HERTZ / (float)rate);
    EchoLine *lines = echo->lines[set];
    int lengths[ECHO_LINES];
    float gains[ECHO_LINES];
    for (int k = 0; k < ECHO_LINES; k++) {
        lengths[k] = min_int((int)(line_seconds[set][k] * (float)rate) + 1, ECHO_LONGEST);
        gains[k] = powf(0.001F, (float)lengths[k] / (float)rate / decay);
    }
    for (int i = 0; i < frames; i++) {
        echo->sends[set] += (wanted + FLOOR * FLOOR - echo->sends[set]) * glide;
        float in = (dry[i][0] + dry[i][1]) / 2 * echo->sends[set] + FLOOR;
        float sum = 0;
        for (int k = 0; k < ECHO_LINES; k++) {
            lines[k].dulled +=
                (lines[k].samples[lines[k].at] * gains[k] - lines[k].dulled) * openness;
            sum += lines[k].dulled;
        }
        // Each takes from all, in a way that adds no energy.
        for (int k = 0; k < ECHO_LINES; k++) {
            lines[k].samples[lines[k].at] = in + lines[(k + 1) % ECHO_LINES].dulled - sum / 2;
            lines[k].at = lines[k].at + 1 < lengths[k] ? lines[k].at + 1 : 0;
        }
        wet[i][0] += lines[0].dulled - lines[2].dulled;
        wet[i][1] += lines[1].dulled - lines[3].dulled;
    }
}

void echo_add(Echo *echo, float (*block)[2], int frames, int rate)
{
    enum { PIECE = 256 };
    for (int done = 0; done < frames; done += PIECE) {
        float wet[PIECE][2] = {{0}};
        int count = min_int(frames - done, PIECE);
        for (int set = 0; set < ECHO_SETS; set++)
            add_set(echo, set, (const float(*)[2])(block + done), wet, count, rate);
        for (int i = 0; i < count; i++)
            for (int ear = 0; ear < 2; ear++)
                block[done + i][ear] += wet[i][ear];
    }
}
