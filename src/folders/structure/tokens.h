/* A text cut into lines, and into the tokens between blanks. */
#ifndef MONUN_FOLDERS_STRUCTURE_TOKENS_H
#define MONUN_FOLDERS_STRUCTURE_TOKENS_H

#include "base/text.h"

#define NO_TOKEN UINT32_MAX

/* Longer texts are not taken apart. */
#define TOKENS_MOST_BYTES ((size_t)16 << 20)

/* Larger integers count as words, so that the difference of two numbers never overflows. */
#define TOKEN_MOST_VALUE INT64_C(4000000000000000000)

struct token {
    uint32_t start;
    uint32_t length;
    bool is_number; /* an integer, spelt as printf would */
    int64_t value;
};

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

static inline const char *token_bytes(const struct tokens *tokens, uint32_t token) {
    return tokens->text->bytes + tokens->items[token].start;
}

/* The number of lines, without the blank ones at the end. */
uint32_t tokens_content_end(const struct tokens *tokens);

/* A short token kept by value, such as a command's name. */
struct keyword {
    char bytes[16];
};

/* False when the bytes are too long for a keyword, or hold a NUL. */
bool keyword_make(struct keyword *keyword, const char *bytes, size_t length);

/* A set of the few keywords that some place holds. */
struct vocabulary {
    struct keyword words[8];
    unsigned count;
    bool open; /* there were more, or longer ones */
};

void vocabulary_add(struct vocabulary *vocabulary, const char *bytes, size_t length);

/* The word's place, or `count` when it is not there. */
unsigned vocabulary_find(const struct vocabulary *vocabulary, const char *bytes, size_t length);

#endif
