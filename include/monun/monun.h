/*
 * libmonun: exact engines for ten pattern, ranking and grid problems.
 *
 * These rules hold for every function, so their comments do not repeat them.
 *
 * Failure.  A call that can fail returns a monun_status. On failure it leaves its arguments and
 *           results as they were, unless its comment says otherwise, and keeps no memory. The
 *           library never prints, exits or aborts, and does not read the environment.
 * NULL.     A pointer may be NULL only where its comment says "optional", or where it points to
 *           zero items. A context is always optional. Every destroy function accepts NULL.
 * Threads.  There is no global state. Threads may share any object that they all pass as const.
 * Growth.   Later releases add functions and enum values and change none.
 */
#ifndef MONUN_MONUN_H
#define MONUN_MONUN_H

#include <monun/core.h>
#include <monun/grid.h>
#include <monun/order.h>
#include <monun/pattern.h>

#endif
