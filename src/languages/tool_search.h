/* Finds compilers and interpreters. */
#ifndef MONUN_LANGUAGES_TOOL_SEARCH_H
#define MONUN_LANGUAGES_TOOL_SEARCH_H

#include "base/string_list.h"
#include "languages/toolchain.h"

/* Adds the tool's path and any flags that its variable gives. Adds nothing for a tool without
 * names.
 */
bool tool_find(const struct tool *tool, const char *language, struct string_list *command,
               struct failure *failure);

/* Replaces an interpreter that is a wrapper, and slow to start, by the one that it would run. */
bool tool_see_through_shim(const struct toolchain *toolchain, struct runner *runner,
                           struct string_list *command, struct failure *failure);

#endif
