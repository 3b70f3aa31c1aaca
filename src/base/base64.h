/* Bytes as text, for a data: URL or a page. */
#ifndef MONUN_BASE_BASE64_H
#define MONUN_BASE_BASE64_H

#include "base/text.h"

void append_base64(struct text *out, const void *bytes, size_t length);

#endif
