/* Bytes in a named encoding, as UTF-8. */
#ifndef MONUN_BASE_ENCODING_H
#define MONUN_BASE_ENCODING_H

#include "base/text.h"

/* Replaces `utf8`. False when the bytes are not in that encoding. */
bool text_decode(const struct text *bytes, const char *encoding, struct text *utf8);

#endif
