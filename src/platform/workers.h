// Threads for the renderer. Jobs are small and are taken, not dealt, and the caller takes them too;
// so a thread that wakes late, or never gets a core, holds nobody up.
#pragma once
#include "render/renderer.h"

// The caller counts as one of the threads. If no more can be started, it works alone.
Workers workers_start(int thread_count);
void workers_stop(Workers *workers);
