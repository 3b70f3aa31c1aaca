/* The library's context as the tool sets it up: the kernel, progress, and Ctrl-C. */
#ifndef MONUN_CLI_ENGINE_WATCH_H
#define MONUN_CLI_ENGINE_WATCH_H

#include "base/failure.h"

struct engine_watch {
    monun_context *context;
    double started; /* 0 until the first report */
    monun_progress latest;
};

/* MONUN_KERNEL in the environment forces a kernel. Close the watch after a failure too. */
bool engine_watch_open(struct engine_watch *watch, struct failure *failure);

/* After Ctrl-C, puts the bounds that were reached in `failure`. */
void engine_watch_close(struct engine_watch *watch, struct failure *failure);

#endif
