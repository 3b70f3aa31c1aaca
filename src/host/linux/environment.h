/* The variables that programs see. The user's own must not change a verdict. */
#ifndef MONUN_HOST_LINUX_ENVIRONMENT_H
#define MONUN_HOST_LINUX_ENVIRONMENT_H

#include "base/string_list.h"

/* Adds our "NAME=value" settings, but for those that change how a runtime behaves or prints. */
void environment_inherit(struct string_list *settings);

/* Adds what every run gets on top. `folder` takes its temporary files. */
void environment_add_settings(struct string_list *settings, const char *folder);

#endif
