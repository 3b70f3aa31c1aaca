/* The ICPC format's default output validator. */
#ifndef MONUN_FOLDERS_PACKAGE_DEFAULT_VALIDATOR_H
#define MONUN_FOLDERS_PACKAGE_DEFAULT_VALIDATOR_H

#include "base/lines.h"
#include "judge/task.h"

struct default_flags {
    bool heeds_case;
    bool heeds_spacing;
    bool has_tolerance;
    double absolute;
    double relative;
};

/* `arguments` ends with NULL. Of two tolerances of one kind, the later holds. */
bool default_flags_parse(struct default_flags *flags, const char *const *arguments,
                         struct failure *failure);

/* AC or WA. There is a comment where the first bytes that differ are not the fault. */
void default_validate(struct default_flags flags, const struct text *answer,
                      const struct text *output, struct comparison *comparison);

/* A finite number in the format's notation. Spacing or a NUL must follow the token. */
bool parse_decimal(struct span token, double *value);

#endif
