/* A task made of other people's programs and test files. */
#ifndef MONUN_FOLDERS_EXTERNAL_H
#define MONUN_FOLDERS_EXTERNAL_H

#include "host/overwrite.h"
#include "host/runner.h"
#include "judge/task.h"

/* Every part is optional. Programs named here replace the folder's; generators add to them. */
struct external_request {
    const char *folder;
    const char *companion; /* a .prob or .json file, in the place of a folder */
    const char *reference;
    const char *validator;
    const char *checker;
    const char *spec;
    const char *spec_file;
    const char *statement;
    const char *const *samples;         /* ended by NULL */
    const char *const *second_opinions; /* ended by NULL */
    const char *const *generators;      /* ended by NULL */
    const char *const *include_folders; /* ended by NULL */
    bool has_tolerance;
    double tolerance;
    double helper_seconds; /* for each run of one of those programs */
    bool given_case;       /* the user brings the only input, so there will be no search */
    bool has_time_limit;   /* the user gives it, so a package need not derive one */
    bool may_run_warm;
    const struct overwrite_guard *guard; /* checks every file of the problem's */
};

/* Builds the programs and samples the generators. The runner outlives the task. NULL on failure. */
struct task *external_task_open(const struct external_request *request, struct runner *runner,
                                struct failure *failure);

/* Whether there is anything in the folder to judge by. Of test files, only NAME.in counts unless
 * `in_any_layout`. */
bool folder_holds_tests(const char *folder, bool in_any_layout);

#endif
