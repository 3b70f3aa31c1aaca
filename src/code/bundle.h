/*
 * Many versions of one program as a single source, whose first argument chooses the one to run.
 * The headers are then read once, templates are instantiated once, and one runtime serves them all.
 *
 * This is done on tokens, so it does not suit every program. Whoever uses it must try the program
 * itself as one of the versions.
 */
#ifndef MONUN_CODE_BUNDLE_H
#define MONUN_CODE_BUNDLE_H

#include "code/code.h"

enum { MOST_BUNDLED = 129 };

/* Start it as {0}. */
struct bundle {
    struct text source;
    size_t count;
    struct bundled {
        size_t number; /* the argument that runs it */
        size_t first_line;
        size_t end_line;
    } versions[MOST_BUNDLED];
    size_t lines; /* in the first `counted_bytes` of the source */
    size_t counted_bytes;
};

/* All versions have the same imports. */
void bundle_add(struct bundle *bundle, const struct code *version, size_t number);

/* `main_class` is for Java, as `java` takes it but without its package. */
void bundle_finish(struct bundle *bundle, enum syntax syntax, const char *main_class);

/* Sets is_blamed[number] for each version in which a compiler's messages about `file` report an
 * error. False when they blame none. */
bool bundle_blame(const struct bundle *bundle, const char *file, const struct text *messages,
                  bool *is_blamed);

#endif
