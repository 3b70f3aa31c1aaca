/* The files that a source brings into its build. */
#ifndef MONUN_LANGUAGES_INCLUDES_H
#define MONUN_LANGUAGES_INCLUDES_H

#include "languages/program.h"

/* Fills the empty `files` with the real paths of the source and of all that it includes, other than
 * the system's headers. False when there may be more, as behind a macro. */
bool list_included_files(const struct program *program, struct string_list *files);

#endif
