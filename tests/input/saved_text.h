/* Writes judge input in the ways that people save it, keeping track of where each item lands. */
#ifndef MONUN_TESTS_INPUT_SAVED_TEXT_H
#define MONUN_TESTS_INPUT_SAVED_TEXT_H

#include "helpers/check.h"
#include "input/text/scanner.h"
#include "problems/problem.h"

struct saved_text {
    struct text utf8;
    struct place place; /* of the next character */
    struct random *random;
    const char *line_end;
    const char *blank;
    bool one_line;
    unsigned untidy_percent; /* how often spacing, case or width is unusual */
};

struct saved_text saved_text_start(struct random *random);

void save_symbol(struct saved_text *saved, char ascii);
void save_number(struct saved_text *saved, uint64_t value);
void save_blank(struct saved_text *saved);
void save_line_end(struct saved_text *saved);

/* Reads it in a random encoding, through a socket that delivers it in random pieces or from memory.
 */
bool read_saved(struct saved_text *saved, const char *problem, const monun_context *context,
                struct instance *instance, struct failure *failure);

void assert_names_place(const struct failure *failure, struct place place);

#endif
