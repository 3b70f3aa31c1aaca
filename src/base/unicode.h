/* UTF-8, and how wide it is on a terminal. */
#ifndef MONUN_BASE_UNICODE_H
#define MONUN_BASE_UNICODE_H

#include <stddef.h>
#include <stdint.h>

#define BYTE_ORDER_MARK 0xFEFF
#define REPLACEMENT_CHARACTER 0xFFFD

/* The length of the character at `bytes`, or 0 when they do not start with valid UTF-8. */
size_t utf8_decode(const char *bytes, size_t length, uint32_t *code_point);

/* Returns the length written. */
size_t utf8_write(uint32_t code_point, char bytes[4]);

/* Terminal columns, with Hangul taking two. A byte that is not UTF-8 takes one. */
size_t display_width(const char *bytes, size_t length);

#endif
