/* Prose, broken into lines. */
#ifndef MONUN_BASE_WRAP_H
#define MONUN_BASE_WRAP_H

#include "base/text.h"

/* Appends `paragraphs`, broken at spaces to fit `columns`, with `indent` spaces after each break.
 * The first line is taken to start at column `indent` already. */
void wrap_text(struct text *out, const char *paragraphs, size_t indent, size_t columns);

#endif
