/* --help, made from the command tables. */
#ifndef MONUN_CLI_HELP_H
#define MONUN_CLI_HELP_H

#include "base/text.h"
#include "cli/command.h"

void help_overview(struct text *out);
void help_for_command(struct text *out, const struct command *command);

/* The "Usage:" lines alone. */
void help_usage(struct text *out, const struct command *command);

#endif
