/* Which of the files beside it a source brings in, as far as its text tells. */
#ifndef MONUN_LANGUAGES_IMPORTS_H
#define MONUN_LANGUAGES_IMPORTS_H

#include "base/string_list.h"

/* Adds names that such files would have, other than its own. A source that cannot be read adds
 * none. */
void source_list_imports(const char *path, struct string_list *names);

#endif
