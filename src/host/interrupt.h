/*
 * Ctrl-C, SIGTERM and SIGHUP for work that must tidy up first. The work sees the request, unwinds
 * as for any failure, and main() then ends the process by that same signal.
 */
#ifndef MONUN_HOST_INTERRUPT_H
#define MONUN_HOST_INTERRUPT_H

#include <stdbool.h>

/* From here on the signals set a flag, and blocking calls fail with EINTR. */
void interrupt_catch(void);

/* Gives the signals back their usual effect, at once if one is pending. */
void interrupt_release(void);

/* Safe on any thread. */
bool interrupt_pending(void);

/* Ctrl-Z and Ctrl-\ wait from the first call to the second, so that a terminal can be restored. */
void suspension_hold(void);
void suspension_release(void);
bool suspension_pending(void);

#endif
