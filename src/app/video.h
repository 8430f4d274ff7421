// A replay as a video, made with no display or sound device. Progress goes to standard error.
#pragma once
#include "app/theatre.h"

// To the file that --video names.
bool video_write(Theatre *theatre, const Options *options, Error *error);
