/* Whole text whose format is not known, so that only its encoding may be changed. */
#ifndef MONUN_INPUT_TEXT_DECODE_H
#define MONUN_INPUT_TEXT_DECODE_H

#include "base/text.h"

/* Appends the file, or standard input for "-", as UTF-8 with no byte-order mark. More than
 * `most_bytes` is refused. */
bool read_as_utf8(const char *path, size_t most_bytes, struct text *text, struct failure *failure);

#endif
