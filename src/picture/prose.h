#ifndef MONUN_PICTURE_PROSE_H
#define MONUN_PICTURE_PROSE_H

#include "base/text.h"

/* As wrap_text, but coordinates and short formulas stay on one line. */
void wrap_prose(struct text *out, const char *prose, size_t length, size_t columns);

#endif
