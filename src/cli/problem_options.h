/* The options that describe a problem other than the ten. */
#ifndef MONUN_CLI_PROBLEM_OPTIONS_H
#define MONUN_CLI_PROBLEM_OPTIONS_H

#include "base/string_list.h"
#include "cli/command.h"
#include "folders/external.h"

extern const struct option_spec spec_options[];    /* --spec and --spec-file */
extern const struct option_spec sample_options[];  /* --sample and --statement */
extern const struct option_spec program_options[]; /* --reference, --validator and their settings */
extern const struct option_spec verdict_options[]; /* what only the judge has a use for */

/* The name of the first of all those that was given, or NULL. */
const char *first_problem_option(const struct invocation *invocation);

/* Whether cases come from an option, with or without a folder. */
bool options_give_cases(const struct invocation *invocation);

bool option_names_what_is_read(const struct option_spec *spec);

/* Opens the zips that operands and options name or lead through, but for those that later operands
 * name whole. `guard` may be NULL. */
bool open_named_archives(const struct invocation *invocation, const struct overwrite_guard *guard,
                         struct failure *failure);

struct problem_options {
    struct external_request request;
    struct string_list lists[4]; /* those that the request points into */
};

/* `folder` is optional. Free it after a failure too. */
bool problem_options_read(const struct invocation *invocation, const char *folder,
                          struct problem_options *options, struct failure *failure);
void problem_options_free(struct problem_options *options);

/* What the first operand of gen or validate names. */
struct named_problem {
    const struct problem *built_in; /* NULL for one that has a spec */
    const char *folder;             /* optional */
    size_t operands_used;
};

bool named_problem_find(const struct invocation *invocation, struct named_problem *named,
                        struct failure *failure);

#endif
