/* The problem's own programs. When one of them fails, the failure names it. */
#ifndef MONUN_FOLDERS_HELPER_H
#define MONUN_FOLDERS_HELPER_H

#include "folders/package/sources.h"
#include "folders/problem_files.h"
#include "languages/warm.h"

struct warm_helper {
    struct warm_program program;
    atomic_uint calls;
};

struct helper {
    const struct problem_file *file;
    struct runner *runner;
    double seconds;
    struct string_list flags;
    const struct package *package; /* optional */
    struct sources sources;        /* of a validator that answers 42 */
    struct program program;
    struct warm_helper *warm; /* optional */
    bool may_do_without;      /* it is one of several references, or a package's */
    struct failure fault;     /* why it is done without */
};

struct helpers {
    struct helper *all;
    size_t count;
    const struct helper *reference; /* these three may be NULL */
    const struct helper *validator; /* the first, and only where all of them run */
    const struct helper *checker;
    const struct helper *passed_over; /* the first reference, where another took its place */
};

static inline bool helper_serves_as(const struct helper *helper, enum role role) {
    return helper->file->role == role && helper->fault.status == STATUS_SUCCESS;
}

static inline bool helper_is_usable_reference(const struct helper *helper) {
    return helper_serves_as(helper, ROLE_REFERENCE) ||
           helper_serves_as(helper, ROLE_OTHER_REFERENCE);
}

/* Builds those that the request needs, on all cores. Close them after a failure too. */
bool helpers_build(struct helpers *helpers, const struct problem_files *problem,
                   const struct external_request *request, struct runner *runner,
                   struct failure *failure);
void helpers_close(struct helpers *helpers);

/* For a fault that has just been recorded. Where the helper may be done without, the fault moves
 * into it, and the result is true. */
bool helper_do_without(struct helper *helper, struct failure *failure);

/* Chooses the reference and the validator again, among those with no fault. */
bool helpers_choose(struct helpers *helpers, struct failure *failure);

/* From now on they run only in fresh processes. */
void helpers_cool(const struct helpers *helpers);

/* For several references: the first that answers this input becomes the one to judge by. */
bool helpers_try_references(struct helpers *helpers, const struct text *input,
                            struct failure *failure);

/* What is taken from a warm runner. Any other run is done again in a fresh process. */
enum warm_trust { TRUST_SUCCESS, TRUST_NOTHING, TRUST_REFUSAL_TOO };

static inline bool helper_has_run_warm(const struct helper *helper) {
    return helper && helper->warm && helper->warm->program.answered > 0;
}

struct helper_call {
    const char *const *arguments; /* optional */
    const struct text *input;     /* optional */
    double seconds;               /* 0 for the helper's own limit */
    enum warm_trust trust;
};

/* True however it ended. */
bool helper_run(const struct helper *helper, struct helper_call call, struct run_result *result,
                struct failure *failure);

/* Adds the start of a program's words to a failure, or their end. */
void helper_quote(struct failure *failure, const struct text *words, bool from_end);

/* Records that the helper is at fault, with how it ended and its last words. Always false. */
bool helper_blame(const struct helper *helper, const struct run_result *result,
                  struct failure *failure);

/* Replaces `output` with that of a run that must succeed. */
bool helper_output(const struct helper *helper, struct helper_call call, struct text *output,
                   struct failure *failure);

/* A refusal is a failure with `about_content` set. So is a crash, which names the validator. */
bool validator_check(const struct helper *validator, const struct test_case *test_case,
                     enum warm_trust trust, struct failure *failure);

/* The same, by every validator that runs. A package's own tests are not put to its validators. */
bool helpers_validate(const struct helpers *helpers, const struct test_case *test_case,
                      enum warm_trust trust, struct failure *failure);

#endif
