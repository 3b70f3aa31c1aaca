/* Which file answers which, by their names alone. */
#ifndef MONUN_FOLDERS_PAIRING_H
#define MONUN_FOLDERS_PAIRING_H

#include "base/text.h"

/* The caller sets `path`, and leaves the rest as zeros. */
struct test_file {
    const char *path;
    struct test_file *answer; /* optional: this file is then an input */
    struct test_file *rival;  /* optional: an answer that is just as likely */
    struct test_file *spare;  /* optional: NAME.out, where NAME.ans is the answer */
    bool is_plain_pair;       /* NAME.in beside NAME.ans or NAME.out */
    bool is_numbered_input;   /* by its own name, whether or not it has an answer */
};

/* All paths start with the same `skipped` bytes, which tell nothing. */
bool pair_test_files(struct test_file *files, size_t count, size_t skipped,
                     struct failure *failure);

/* Whether the name has a word such as "input" or "out". */
bool has_test_word(const char *name);

#endif
