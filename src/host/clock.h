/* Time. */
#ifndef MONUN_HOST_CLOCK_H
#define MONUN_HOST_CLOCK_H

/* Seconds on a clock that never goes back. */
double clock_seconds(void);

/* A signal may end it early. */
void clock_sleep(unsigned milliseconds);

#endif
