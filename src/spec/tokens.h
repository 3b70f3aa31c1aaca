/* A text cut into lines, and into the tokens between blanks. */
#ifndef MONUN_SPEC_TOKENS_H
#define MONUN_SPEC_TOKENS_H

#include "base/lines.h"
#include "base/number.h"

#define NO_TOKEN UINT32_MAX

/* Longer texts are not taken apart. */
#define TOKENS_MOST_BYTES ((size_t)16 << 20)

/* Twenty digits hold every 64-bit integer. Longer numbers count as words. */
#define TOKEN_MOST_VALUE ((number)10000000000 * 10000000000 - 1)

enum { TOKEN_MOST_PLACES = 15 };

struct token {
    number value; /* in units of 10^-places; 0 for a word */
    uint32_t start;
    uint32_t length;
    unsigned places;
    bool is_number; /* spelt as printf would */
};

static inline bool token_can_count(const struct token *token) {
    return token->is_number && token->places == 0 && token->value >= 0;
}

struct token_line {
    uint32_t start;
    uint32_t end; /* before the newline */
    uint32_t first;
    uint32_t width;
};

struct tokens {
    const struct text *text;
    struct token *items;
    struct token_line *lines;
    uint32_t count;
    uint32_t line_count;
};

/* False when memory runs out. `text`, of at most TOKENS_MOST_BYTES, must outlive the tokens. */
bool tokens_split(struct tokens *tokens, const struct text *text);
void tokens_free(struct tokens *tokens);

/* Whether the bytes hold a blank or a line break. */
bool tokens_would_split(struct span bytes);

static inline struct span token_span(const struct tokens *tokens, uint32_t token) {
    return (struct span){tokens->text->bytes + tokens->items[token].start,
                         tokens->items[token].length};
}

/* The number of lines, without the blank ones at the end. */
uint32_t tokens_content_end(const struct tokens *tokens);

/* Whether the line has just the words of `words`, however they are spaced. */
bool tokens_line_is(const struct tokens *tokens, uint32_t line, struct span words);

/* From `first` up to, and not including, `end`. */
struct slice {
    uint32_t first;
    uint32_t end;
};

static inline uint32_t slice_length(struct slice slice) {
    return slice.end - slice.first;
}

#endif
