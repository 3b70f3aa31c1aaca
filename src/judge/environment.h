/* The variables that programs see. The user's own must not change a verdict. */
#ifndef MONUN_JUDGE_ENVIRONMENT_H
#define MONUN_JUDGE_ENVIRONMENT_H

#include "judge/words.h"

/* Adds our "NAME=value" settings, but for those that change how a runtime behaves or prints. */
void environment_inherit(struct words *settings);

/* Adds what every run gets on top. `folder` takes its temporary files. */
void environment_add_settings(struct words *settings, const char *folder);

#endif
