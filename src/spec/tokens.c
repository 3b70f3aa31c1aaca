#include "spec/tokens.h"

#include <stdlib.h>
#include <string.h>

bool tokens_would_split(struct span bytes) {
    bool splits = false;
    for (size_t at = 0; at < bytes.length; at++) {
        splits |= is_spacing(bytes.bytes[at]);
    }
    return splits;
}

static void parse_number(struct token *token, const char *bytes) {
    size_t first = bytes[0] == '-';
    size_t point = token->length;
    number value = 0;
    for (size_t at = first; at < token->length; at++) {
        if (bytes[at] == '.' && point == token->length && at > first && at + 1 < token->length) {
            point = at;
        } else if (bytes[at] >= '0' && bytes[at] <= '9' && value <= TOKEN_MOST_VALUE) {
            value = value * 10 + (bytes[at] - '0');
        } else {
            return;
        }
    }
    size_t places = point < token->length ? token->length - point - 1 : 0;
    bool has_extra_zero = (bytes[first] == '0' && point > first + 1) || (first && value == 0);
    if (!has_extra_zero && value <= TOKEN_MOST_VALUE && places <= TOKEN_MOST_PLACES) {
        token->is_number = true;
        token->value = first ? -value : value;
        token->places = (unsigned)places;
    }
}

static bool split_line(struct tokens *tokens, size_t *capacity, struct token_line *line) {
    const char *bytes = tokens->text->bytes;
    for (uint32_t at = line->start; at < line->end; at++) {
        if (is_spacing(bytes[at])) {
            continue;
        }
        struct token *items = array_reserve(tokens->items, tokens->count, capacity, sizeof *items);
        if (!items) {
            return false;
        }
        struct token token = {.start = at};
        while (at < line->end && !is_spacing(bytes[at])) {
            at++;
        }
        token.length = at - token.start;
        parse_number(&token, bytes + token.start);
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

bool tokens_line_is(const struct tokens *tokens, uint32_t line, struct span words) {
    const struct token_line *found = &tokens->lines[line];
    for (uint32_t column = 0; column < found->width; column++) {
        if (!spans_equal(token_span(tokens, found->first + column), take_word(&words))) {
            return false;
        }
    }
    return take_word(&words).length == 0;
}
