#include "folders/structure/tokens.h"

#include <stdlib.h>
#include <string.h>

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r';
}

static bool parse_plain_integer(const char *bytes, size_t length, int64_t *value) {
    bool negative = bytes[0] == '-';
    size_t digits = length - negative;
    if (digits == 0 || digits > 19 || (bytes[negative] == '0' && length > 1)) {
        return false;
    }
    uint64_t magnitude = 0;
    for (size_t at = negative; at < length; at++) {
        if (bytes[at] < '0' || bytes[at] > '9') {
            return false;
        }
        magnitude = magnitude * 10 + (uint64_t)(bytes[at] - '0');
    }
    if (magnitude > (uint64_t)TOKEN_MOST_VALUE) {
        return false;
    }
    *value = negative ? -(int64_t)magnitude : (int64_t)magnitude;
    return true;
}

static bool split_line(struct tokens *tokens, size_t *capacity, struct token_line *line) {
    const char *bytes = tokens->text->bytes;
    for (uint32_t at = line->start; at < line->end; at++) {
        if (is_blank(bytes[at])) {
            continue;
        }
        struct token *items = array_reserve(tokens->items, tokens->count, capacity, sizeof *items);
        if (!items) {
            return false;
        }
        struct token token = {.start = at};
        while (at < line->end && !is_blank(bytes[at])) {
            at++;
        }
        token.length = at - token.start;
        token.is_number = parse_plain_integer(bytes + token.start, token.length, &token.value);
        items[tokens->count++] = token;
        tokens->items = items;
        line->width++;
    }
    return true;
}

bool tokens_split(struct tokens *tokens, const struct text *text) {
    *tokens = (struct tokens){.text = text};
    size_t token_capacity = 0;
    size_t line_capacity = 0;
    for (size_t start = 0; start < text->length;) {
        const char *newline = memchr(text->bytes + start, '\n', text->length - start);
        size_t end = newline ? (size_t)(newline - text->bytes) : text->length;
        struct token_line line = {(uint32_t)start, (uint32_t)end, tokens->count, 0};
        struct token_line *lines =
            array_reserve(tokens->lines, tokens->line_count, &line_capacity, sizeof *lines);
        tokens->lines = lines ? lines : tokens->lines;
        if (!lines || !split_line(tokens, &token_capacity, &line)) {
            tokens_free(tokens);
            return false;
        }
        lines[tokens->line_count++] = line;
        start = end + 1;
    }
    return true;
}

void tokens_free(struct tokens *tokens) {
    free(tokens->items);
    free(tokens->lines);
    *tokens = (struct tokens){0};
}

uint32_t tokens_content_end(const struct tokens *tokens) {
    uint32_t end = tokens->line_count;
    while (end > 0 && tokens->lines[end - 1].width == 0) {
        end--;
    }
    return end;
}

bool keyword_make(struct keyword *keyword, const char *bytes, size_t length) {
    *keyword = (struct keyword){0};
    if (length >= sizeof keyword->bytes || memchr(bytes, '\0', length)) {
        return false;
    }
    memcpy(keyword->bytes, bytes, length);
    return true;
}

unsigned vocabulary_find(const struct vocabulary *vocabulary, const char *bytes, size_t length) {
    unsigned place = 0;
    while (place < vocabulary->count &&
           (strlen(vocabulary->words[place].bytes) != length ||
            memcmp(vocabulary->words[place].bytes, bytes, length) != 0)) {
        place++;
    }
    return place;
}

void vocabulary_add(struct vocabulary *vocabulary, const char *bytes, size_t length) {
    if (vocabulary->open || vocabulary_find(vocabulary, bytes, length) < vocabulary->count) {
        return;
    }
    if (vocabulary->count < COUNT_OF(vocabulary->words) &&
        keyword_make(&vocabulary->words[vocabulary->count], bytes, length)) {
        vocabulary->count++;
    } else {
        vocabulary->open = true;
    }
}
