/* Signs that a folder's test files are not meant to be fed in and compared as they are. */
#ifndef MONUN_FOLDERS_UNSUPPORTED_H
#define MONUN_FOLDERS_UNSUPPORTED_H

#include "folders/external.h"

#define KIND_INTERACTIVE N_("interactive problems")
#define KIND_GRADER N_("problems that link the solution with a grader")
#define KIND_MULTI_PASS N_("problems that run the solution more than once")
#define KIND_SCORED N_("problems with partial scores")
#define KIND_FILES N_("problems whose programs read or write files")

/* Fails, naming the kind, for a problem that would be judged by the wrong rule. `knows_rule` says
 * that the caller reads how it compares outputs. */
bool refuse_unsupported(const struct external_request *request, const char *folder, bool knows_rule,
                        struct failure *failure);

/* `kind` is marked with N_(), and `evidence` is a file or a setting. Always false. */
bool refuse_kind(const char *kind, const char *evidence, struct failure *failure);

/* For a comparison that monun cannot follow. Fails unless the user has given one. */
bool require_rule(const struct external_request *request, const char *evidence,
                  struct failure *failure);

#endif
