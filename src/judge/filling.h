/* Turns a toolchain's command, with its {placeholders}, into words that can be run. */
#ifndef MONUN_JUDGE_FILLING_H
#define MONUN_JUDGE_FILLING_H

#include "judge/program.h"

/* What the placeholders stand for. */
struct filling {
    const struct program *program;
    const struct words *tool;
    const char *folder;
    const char *source;
    const char *edition_flags; /* optional */
    const char *main_class;
    bool links_statically;
};

void fill_command(struct words *command, const char *pattern, const struct filling *filling);

#endif
