/* A problem as Competitive Companion sends it, and as CPH keeps it in a .prob file. */
#ifndef MONUN_FOLDERS_COMPANION_H
#define MONUN_FOLDERS_COMPANION_H

#include "statement/statement.h"

#define COMPANION_MOST_BYTES ((size_t)64 << 20)

struct companion {
    struct statement_sample *tests; /* an input, an answer or both may be empty */
    size_t test_count;
    struct text title;
    struct text link;   /* empty for a problem that was made in the editor */
    double seconds;     /* 0 when it is not told */
    unsigned megabytes; /* likewise */
    bool has_checker;
    struct companion *next;
};

bool is_named_as_companion(const char *path);

/* Whether the text is meant as one, well formed or not. */
bool looks_like_companion(const struct text *text);

/* Puts a new one at the head of `*list`, after a failure too. Refuses a kind of problem that monun
 * does not judge. `name` is for messages. */
bool companion_parse(struct companion **list, const struct text *json, const char *name,
                     struct failure *failure);
void companions_free(struct companion *list);

#endif
