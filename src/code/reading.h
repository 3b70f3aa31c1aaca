/* Questions about a source that its tokens can answer. Where they cannot, the answer is no. */
#ifndef MONUN_CODE_READING_H
#define MONUN_CODE_READING_H

#include "code/code.h"

/* Empties the tokens that the preprocessor leaves out on a judge, or may leave out. */
void code_blank_unbuilt(struct code *code);

/* Whether the tokens from `place` on are one of `phrases`, as in "System . in|stdin". */
bool code_says(const struct code *code, size_t place, const char *phrases);

/* The first place where one starts, from `place` on and before `end`; otherwise NO_PLACE. */
size_t code_seek(const struct code *code, size_t place, size_t end, const char *phrases);

static inline bool code_mentions(const struct code *code, const char *phrases) {
    return code_seek(code, 0, code->count, phrases) != NO_PLACE;
}

/* The next token with the same text, or NO_PLACE. */
size_t code_next_use(const struct code *code, size_t name, size_t place);

/* The first token of the line after the one that holds `place`. */
size_t code_next_line(const struct code *code, size_t place);

size_t code_statement_start(const struct code *code, size_t place);

/* The name of the function whose body `brace` opens, or NO_PLACE. */
size_t code_function_of(const struct code *code, size_t brace);

/* Whether it stands directly in main() or at the top of a script, under no condition or loop. */
bool code_always_runs(const struct code *code, size_t place);

#endif
