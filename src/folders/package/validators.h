/* An ICPC package's own validators, which answer 42 and 43. */
#ifndef MONUN_FOLDERS_PACKAGE_VALIDATORS_H
#define MONUN_FOLDERS_PACKAGE_VALIDATORS_H

#include "folders/helper.h"
#include "folders/package/package.h"

enum { ICPC_ACCEPTED = 42, ICPC_REJECTED = 43 };

static inline bool answers_42(const struct helper *helper) {
    return HOST_READS_PACKAGES && helper->file->answers_42;
}

/* Fills in the package's constants and runs any build script, in a copy. Then it sets the helper's
 * sources, or for a shell script opens its program. */
bool icpc_validator_prepare(struct helper *helper, const struct overwrite_guard *guard,
                            struct failure *failure);

void icpc_input_arguments(const struct helper *validator, unsigned group,
                          struct string_list *arguments);

/* Any thread. By every output validator, or else the default one, with the arguments of the case's
 * group. An input of no group is rejected only if every group would reject it. */
bool icpc_compare(const struct package *package, const struct helpers *helpers,
                  const struct test_case *test_case, const struct text *output,
                  struct comparison *comparison, struct failure *failure);

#endif
