#include "judge/words.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* Takes `word`, which is NULL when it could not be made. */
static void adopt(struct words *words, char *word) {
    char **items =
        word ? array_reserve(words->items, words->count + 1, &words->capacity, sizeof *items)
             : NULL;
    if (!items) {
        free(word);
        words->out_of_memory = true;
        return;
    }
    words->items = items;
    items[words->count++] = word;
    items[words->count] = NULL;
}

void words_add(struct words *words, const char *word) {
    adopt(words, strdup(word));
}

void words_printf(struct words *words, const char *format, ...) {
    char *word = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&word, format, arguments);
    va_end(arguments);
    adopt(words, length < 0 ? NULL : word);
}

void words_add_all(struct words *words, const char *const *list) {
    for (; list && *list; list++) {
        words_add(words, *list);
    }
}

void words_split(struct words *words, const char *string) {
    for (const char *at = string + strspn(string, " "); *at; at += strspn(at, " ")) {
        size_t length = strcspn(at, " ");
        adopt(words, strndup(at, length));
        at += length;
    }
}

const char *const *words_list(const struct words *words) {
    static const char *const none[] = {NULL};
    return words->items ? (const char *const *)words->items : none;
}

bool words_ok(const struct words *words, struct failure *failure) {
    return !words->out_of_memory || fail_no_memory(failure);
}

void words_free(struct words *words) {
    for (size_t i = 0; i < words->count; i++) {
        free(words->items[i]);
    }
    free(words->items);
    *words = (struct words){0};
}
