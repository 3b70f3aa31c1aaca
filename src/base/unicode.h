/* UTF-8, and how wide it is on a terminal. */
#ifndef MONUN_BASE_UNICODE_H
#define MONUN_BASE_UNICODE_H

#include "base/encoding.h"

#define BYTE_ORDER_MARK 0xFEFF
#define REPLACEMENT_CHARACTER 0xFFFD

static inline bool is_hangul_syllable(uint32_t code_point) {
    return code_point >= U'가' && code_point <= U'힣';
}

/* Returns the length written. */
size_t utf8_write(uint32_t code_point, char bytes[4]);

/* Appends `name` with its Hangul in whole syllables. macOS stores names letter by letter. */
void append_composed(struct text *out, const char *name);

/* Terminal columns, with Hangul taking two. A byte that is not UTF-8 takes one. */
size_t display_width(const char *bytes, size_t length);

#endif
