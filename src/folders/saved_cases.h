/* The folder of --save: the counterexample, and the case that first failed. */
#ifndef MONUN_FOLDERS_SAVED_CASES_H
#define MONUN_FOLDERS_SAVED_CASES_H

#include "host/overwrite.h"
#include "judge/judgement.h"

#define SAVED_STEM "counterexample"

/* A saved case can be judged again into the same folder. What that reads is left as it is. */
struct saving {
    const char *folder;
    const char *case_file;   /* optional: the path that --case reads */
    const char *test_folder; /* optional: one whose test files are the only cases */
};

/* Adds the files that report_save would replace. */
bool saving_guard(const struct saving *saving, struct overwrite_guard *guard,
                  struct failure *failure);

/* The folder exists. */
bool report_save(const struct judgement *judgement, const struct saving *saving,
                 struct failure *failure);

/* Whether the file has a name that report_save gives. */
bool is_saved_case(const char *path);

#endif
