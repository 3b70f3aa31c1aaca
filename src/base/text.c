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
    void *moved = reallocarray(items, grown, item_size);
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

void text_printf(struct text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0 || !reserve(text, (size_t)length)) {
        text->out_of_memory = true;
        return;
    }
    va_start(arguments, format);
    vsnprintf(text->bytes + text->length, (size_t)length + 1, format, arguments);
    va_end(arguments);
    text->length += (size_t)length;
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

bool text_ok(const struct text *text, struct failure *failure) {
    return !text->out_of_memory || fail_no_memory(failure);
}

static ssize_t write_to_text(void *cookie, const char *bytes, size_t length) {
    struct text *text = cookie;
    text_append(text, bytes, length);
    return text->out_of_memory ? 0 : (ssize_t)length;
}

FILE *text_open_stream(struct text *text) {
    return fopencookie(text, "w", (cookie_io_functions_t){.write = write_to_text});
}
