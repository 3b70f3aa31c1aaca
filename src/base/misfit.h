/* The message for a place in a text that holds something other than it should. */
#ifndef MONUN_BASE_MISFIT_H
#define MONUN_BASE_MISFIT_H

#include "base/failure.h"

/* From 1. Columns count characters. */
struct place {
    uint64_t line;
    uint64_t column;
};

/* Part of a message. Returned by value, so that `phrase(...).text` can be an argument. */
struct phrase {
    char text[256];
};

PRINTF_LIKE(1) struct phrase phrase(const char *format, ...);

/* Such as "a tab", translated. NULL for what is no blank or newline. */
const char *spacing_name(int32_t character);

/* Records "NAME:LINE:COLUMN: expected ..., found ...", as a failure about content. */
void report_misfit(struct failure *failure, const char *name, struct place place,
                   const char *expected, const char *found);

/* The same for `at` within the string `text`. With no `found`, it quotes the word that is there. */
void report_misfit_at(struct failure *failure, const char *name, const char *text, const char *at,
                      const char *expected, const char *found);

#endif
