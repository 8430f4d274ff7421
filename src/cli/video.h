// A replay as a video, made with no display or sound device. Progress goes to standard error.
#pragma once
#include "cli/options.h"
#include "screens/replay_viewer.h"

// To the file that --video names.
bool video_write(ReplayViewer *viewer, const Options *options, ViewOptions view, Error *error);
