#include "base/string_list.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* Takes `item`, which is NULL when it could not be made. */
static void adopt(struct string_list *list, char *item) {
    char **items =
        item ? array_reserve(list->items, list->count + 1, &list->capacity, sizeof *items) : NULL;
    if (!items) {
        free(item);
        list->out_of_memory = true;
        return;
    }
    list->items = items;
    items[list->count++] = item;
    items[list->count] = NULL;
}

void string_list_add(struct string_list *list, const char *item) {
    adopt(list, strdup(item));
}

void string_list_printf(struct string_list *list, const char *format, ...) {
    struct text item = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&item, format, arguments);
    va_end(arguments);
    adopt(list, item.bytes);
}

void string_list_add_all(struct string_list *list, const char *const *more) {
    for (; more && *more; more++) {
        string_list_add(list, *more);
    }
}

void string_list_split(struct string_list *list, const char *string) {
    for (const char *at = string + strspn(string, " "); *at; at += strspn(at, " ")) {
        size_t length = strcspn(at, " ");
        adopt(list, strndup(at, length));
        at += length;
    }
}

const char *const *string_list_items(const struct string_list *list) {
    static const char *const none[] = {NULL};
    return list->items ? (const char *const *)list->items : none;
}

bool string_list_ok(const struct string_list *list, struct failure *failure) {
    return !list->out_of_memory || fail_no_memory(failure);
}

void string_list_free(struct string_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i]);
    }
    free(list->items);
    *list = (struct string_list){0};
}

bool string_list_holds(const struct string_list *list, const char *item) {
    for (size_t index = 0; index < list->count; index++) {
        if (strcmp(list->items[index], item) == 0) {
            return true;
        }
    }
    return false;
}
