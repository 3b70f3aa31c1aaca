/* The files that make up a problem, whichever way they were named. */
#ifndef MONUN_FOLDERS_PROBLEM_FILES_H
#define MONUN_FOLDERS_PROBLEM_FILES_H

#include "base/string_list.h"
#include "folders/typed_spec.h"
#include "statement/statement.h"

enum role {
    ROLE_REFERENCE,
    ROLE_VALIDATOR,
    ROLE_CHECKER,
    ROLE_OTHER_REFERENCE, /* a folder's further correct_* programs */
    ROLE_SECOND_OPINION,
    ROLE_TIMED, /* a submission that only helps to set a package's time limit */
    ROLE_GENERATOR,
    ROLE_SINGLE_GENERATOR, /* takes no seed, and prints one input */
    ROLE_INPUT
};

struct problem_file {
    enum role role;
    char *path;
    char *answer;                          /* optional: the path of the right output */
    const struct language *language;       /* optional */
    bool is_pasted;                        /* it may have a title, a fence or stray blanks */
    const struct statement_sample *quoted; /* optional: it is no file, and `path` only a name */
    bool is_packaged;                      /* it is part of an ICPC or Polygon package */
    bool answers_42;                     /* a validator of the ICPC format, which may be a folder */
    unsigned group;                      /* of a package's test; see struct package */
    const struct submission *submission; /* optional */
};

struct problem_files {
    struct problem_file *files;
    size_t file_count;
    size_t file_capacity;
    struct string_list include_folders;
    struct string_list unused; /* the folder's files that may be tests, and are not read as any */
    struct text remarks;       /* translated lines on how its tests were found */
    struct companion *companions; /* what its .prob files hold */
    struct typed_spec spec;
    struct statement_facts *statement; /* optional */
    struct package *package;           /* optional */
    bool guesses;                      /* its spec is to be guessed from its inputs */
    struct text title;
    struct text origin;
    struct task_limits limits;
    unsigned output_megabytes; /* optional */
    bool output_only;
    bool loose_spacing; /* outputs are compared, or trimmed for the checker, as on testcase.ac */
};

/* Free it after a failure too. */
bool problem_files_gather(struct problem_files *problem, const struct external_request *request,
                          struct failure *failure);
void problem_files_free(struct problem_files *problem);

/* Fails where there is too little to judge by. */
bool problem_files_check_complete(const struct problem_files *problem,
                                  const struct external_request *request, struct failure *failure);

static inline bool problem_has_spec(const struct problem_files *problem) {
    return problem->guesses || problem->spec.name.length > 0;
}

/* Whether it has no reference, and a search that runs all the same. */
bool problem_needs_no_answer(const struct problem_files *problem);

/* Copies the strings. */
bool problem_files_add(struct problem_files *problem, enum role role, const char *path,
                       const char *answer, const struct language *language,
                       struct failure *failure);

/* Forgets each file whose role's bit is not in `roles`. */
void problem_files_keep(struct problem_files *problem, unsigned roles);

/* The first with that role, or NULL. */
const struct problem_file *problem_files_find(const struct problem_files *problem, enum role role);

/* Whether the user has said how outputs are compared. */
static inline bool request_has_rule(const struct external_request *request) {
    return request->checker || request->has_tolerance;
}

static inline bool request_has_samples(const struct external_request *request) {
    return request->statement || (request->samples && *request->samples);
}

/* Adds the request's samples, and its statement's samples and limits. The spec is read by then. */
bool add_samples(struct problem_files *problem, const struct external_request *request,
                 struct failure *failure);

/* `names` lists a folder. A correct* program alone does not make it one of testcase-ac's. */
bool is_testcase_ac_folder(const struct string_list *names);

/* Adds what the names of request->folder's own files mark, as testcase-ac reads them. Adds nothing
 * from a folder with no metadata and no correct* program. */
bool add_named_files(struct problem_files *problem, const struct external_request *request,
                     const struct string_list *names, struct failure *failure);

/* Adds the plain test files in `folder` and below that the problem lacks, and notes the unused. */
bool add_test_files(struct problem_files *problem, const char *folder, struct failure *failure);

/* The same for --sample, where an input needs no answer. */
bool add_sample_files(struct problem_files *problem, const char *folder, struct failure *failure);

/* Appends the remarks, and a translated line on the unused files if there are any. */
void problem_files_note_unused(const struct problem_files *problem, struct text *notes);

#endif
