/* A growing string of any bytes. */
#ifndef MONUN_BASE_TEXT_H
#define MONUN_BASE_TEXT_H

#include <stdarg.h>
#include <stdio.h>

#include "base/failure.h"

/* A macro's value as a string literal. */
#define SPELL(macro) SPELL_TOKENS(macro)
#define SPELL_TOKENS(tokens) #tokens

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/*
 * Start it as {0}. Once an allocation fails, appends do nothing, so a writer checks once at the
 * end with text_ok. A NUL follows the bytes whenever `bytes` is set.
 */
struct text {
    char *bytes;
    size_t length;
    size_t capacity;
    bool out_of_memory;
};

void text_append(struct text *text, const void *bytes, size_t length);
void text_append_string(struct text *text, const char *string);
void text_append_char(struct text *text, char byte);
PRINTF_LIKE(2) void text_printf(struct text *text, const char *format, ...);
__attribute__((format(printf, 2, 0))) void text_vprintf(struct text *text, const char *format,
                                                        va_list arguments);

/* Makes `text` hold what `other` holds. */
void text_assign(struct text *text, const struct text *other);

/* Keeps at most the first `length` bytes, and the memory. */
void text_truncate(struct text *text, size_t length);
void text_free(struct text *text);

/* Never NULL. */
const char *text_string(const struct text *text);
bool text_equal(const struct text *left, const struct text *right);

/* Never 0. */
uint64_t text_hash(const struct text *text);

/* One step of that hash, by which several values make one. */
static inline uint64_t hash_join(uint64_t hash, uint64_t value) {
    return (hash ^ value) * 0x100000001B3;
}

/* False, with the failure recorded, when an append ran out of memory. */
bool text_ok(const struct text *text, struct failure *failure);

/*
 * Makes room for item `count` in a malloc'd array, doubling `*capacity` when needed. Returns the
 * array, which may have moved, or NULL with the old one left as it was.
 */
void *array_reserve(void *items, size_t count, size_t *capacity, size_t item_size);

#endif
