/* Keeps compiled helpers under XDG_CACHE_HOME, since one that uses testlib takes seconds. */
#ifndef MONUN_LANGUAGES_BUILD_CACHE_H
#define MONUN_LANGUAGES_BUILD_CACHE_H

#include "languages/program.h"

/* As program_build(), which it falls back on whenever the cache cannot be used. */
bool cached_build(struct program *program, struct runner *runner, bool *compiled,
                  struct text *messages, struct failure *failure);

#endif
