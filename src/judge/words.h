/* A list of strings that it owns, such as a command line. */
#ifndef MONUN_JUDGE_WORDS_H
#define MONUN_JUDGE_WORDS_H

#include "support/text.h"

/* Start it as {0}. As with a text, check once at the end. NULL follows the last item. */
struct words {
    char **items;
    size_t count;
    size_t capacity;
    bool out_of_memory;
};

void words_add(struct words *words, const char *word);
PRINTF_LIKE(2) void words_printf(struct words *words, const char *format, ...);

/* `list` ends with NULL, and may be NULL. */
void words_add_all(struct words *words, const char *const *list);

/* Adds each part of `string` between spaces. */
void words_split(struct words *words, const char *string);

/* Ended by NULL, and never NULL. */
const char *const *words_list(const struct words *words);

bool words_ok(const struct words *words, struct failure *failure);
void words_free(struct words *words);

#endif
