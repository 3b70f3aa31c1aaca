/* Finds compilers and interpreters. */
#ifndef MONUN_LANGUAGES_TOOL_SEARCH_H
#define MONUN_LANGUAGES_TOOL_SEARCH_H

#include "base/string_list.h"
#include "languages/toolchain.h"

/* Adds the absolute path of a program, named by a path or found on PATH. False when there is none.
 * Links stay as they are, since a program may act on the name that it was called by. */
bool executable_find(const char *name, struct string_list *command);

/* Adds the tool's path and any flags that its variable gives. Adds nothing for a tool without
 * names.
 */
bool tool_find(const struct tool *tool, const char *language, struct string_list *command,
               struct failure *failure);

/* Replaces an interpreter that is a wrapper, and slow to start, by the one that it would run. */
bool tool_see_through_shim(const struct toolchain *toolchain, struct runner *runner,
                           struct string_list *command, struct failure *failure);

/* Appends `path`, with the current folder in front if it is relative. */
void append_absolute_path(struct text *out, const char *path);

#endif
