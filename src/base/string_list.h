/* A list of strings that it owns, such as a command line. */
#ifndef MONUN_BASE_STRING_LIST_H
#define MONUN_BASE_STRING_LIST_H

#include "base/text.h"

/* Start it as {0}. As with a text, check once at the end. NULL follows the last item. */
struct string_list {
    char **items;
    size_t count;
    size_t capacity;
    bool out_of_memory;
};

void string_list_add(struct string_list *list, const char *item);
PRINTF_LIKE(2) void string_list_printf(struct string_list *list, const char *format, ...);

/* `more` ends with NULL, and may be NULL. */
void string_list_add_all(struct string_list *list, const char *const *more);

/* Adds each part of `string` between spaces. */
void string_list_split(struct string_list *list, const char *string);

/* Ended by NULL, and never NULL. */
const char *const *string_list_items(const struct string_list *list);

bool string_list_holds(const struct string_list *list, const char *item);

bool string_list_ok(const struct string_list *list, struct failure *failure);
void string_list_free(struct string_list *list);

#endif
