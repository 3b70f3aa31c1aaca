/*
 * All that monun knows of the operating system. A port is one folder beside linux/ that defines
 * what these headers declare. The other files in this folder are built on them, and serve every
 * port.
 */
#ifndef MONUN_HOST_HOST_H
#define MONUN_HOST_HOST_H

#include "host/clock.h"
#include "host/filesystem.h"
#include "host/interrupt.h"
#include "host/large_memory.h"
#include "host/lowered_limit.h"
#include "host/mount.h"
#include "host/runner.h"
#include "host/shared_library.h"
#include "host/stream.h"
#include "host/threads.h"

#endif
