#include "base/text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void *array_reserve(void *items, size_t count, size_t *capacity, size_t item_size) {
    if (count < *capacity) {
        return items;
    }
    if (count > SIZE_MAX / 4) {
        return NULL;
    }
    size_t grown = count < 2 * *capacity ? 2 * *capacity : count + 16;
    void *moved = grown <= SIZE_MAX / item_size ? realloc(items, grown * item_size) : NULL;
    if (moved) {
        *capacity = grown;
    }
    return moved;
}

static bool reserve(struct text *text, size_t extra) {
    char *bytes = NULL;
    if (!text->out_of_memory && extra <= SIZE_MAX - text->length) {
        bytes = array_reserve(text->bytes, text->length + extra, &text->capacity, 1);
    }
    if (!bytes) {
        text->out_of_memory = true;
        return false;
    }
    text->bytes = bytes;
    return true;
}

void text_append(struct text *text, const void *bytes, size_t length) {
    if (!reserve(text, length)) {
        return;
    }
    if (length > 0) {
        memcpy(text->bytes + text->length, bytes, length);
    }
    text->length += length;
    text->bytes[text->length] = '\0';
}

void text_append_string(struct text *text, const char *string) {
    text_append(text, string, strlen(string));
}

void text_append_char(struct text *text, char byte) {
    text_append(text, &byte, 1);
}

void text_vprintf(struct text *text, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, arguments);
    if (length >= 0 && reserve(text, (size_t)length)) {
        vsnprintf(text->bytes + text->length, (size_t)length + 1, format, again);
        text->length += (size_t)length;
    } else {
        text->out_of_memory = true;
    }
    va_end(again);
}

void text_printf(struct text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(text, format, arguments);
    va_end(arguments);
}

void text_assign(struct text *text, const struct text *other) {
    if (text != other) {
        text_truncate(text, 0);
        text_append(text, other->bytes, other->length);
        text->out_of_memory |= other->out_of_memory;
    }
}

void text_truncate(struct text *text, size_t length) {
    if (length < text->length) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

void text_free(struct text *text) {
    free(text->bytes);
    *text = (struct text){0};
}

const char *text_string(const struct text *text) {
    return text->bytes ? text->bytes : "";
}

bool text_equal(const struct text *left, const struct text *right) {
    return left->length == right->length &&
           memcmp(text_string(left), text_string(right), left->length) == 0;
}

/* FNV-1a. */
uint64_t text_hash(const struct text *text) {
    uint64_t hash = 0xCBF29CE484222325;
    for (size_t i = 0; i < text->length; i++) {
        hash = hash_join(hash, (uint8_t)text->bytes[i]);
    }
    return hash ? hash : 1;
}

bool text_ok(const struct text *text, struct failure *failure) {
    return !text->out_of_memory || fail_no_memory(failure);
}
