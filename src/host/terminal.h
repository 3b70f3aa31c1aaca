/* What the terminal can show, and the line that reports progress on it. */
#ifndef MONUN_HOST_TERMINAL_H
#define MONUN_HOST_TERMINAL_H

#include "base/text.h"

struct terminal_size {
    unsigned columns;
    unsigned rows;
};

/* The stream's terminal; otherwise COLUMNS and LINES; otherwise 80 by 24. */
struct terminal_size terminal_size(FILE *stream);

/* A terminal that takes escape sequences. */
bool terminal_is_interactive(FILE *stream);

/* Work that is done sooner than this shows no progress. */
#define PROGRESS_DELAY_SECONDS 1.0

/*
 * Redraws the progress line on standard error, if that is a terminal: `label`, and a bar when
 * `total` is not 0. At most ten redraws a second are shown. For one thread at a time.
 */
void progress_line_show(const char *label, uint64_t done, uint64_t total);
void progress_line_clear(void);

#endif
