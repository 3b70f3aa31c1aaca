/* The tests among a folder's files. */
#include <stdlib.h>

#include "base/i18n.h"
#include "base/path.h"
#include "folders/problem_files.h"
#include "folders/saved_cases.h"
#include "folders/test_listing.h"
#include "host/file.h"

enum { MOST_NAMED_FILES = 5 };

/* Some pairs, and the one to show. */
struct tally {
    size_t count;
    const struct test_file *example;
};

struct sorting {
    struct listing listing;
    const char **users;
    bool takes_unanswered; /* such as input1.txt alone */
    bool takes_scratch;    /* input.txt with output.txt, where there is no other test */
    struct tally found;
};

/* The input that the file is or answers, once it is used. NULL has a place of its own. */
static const char **user_of(const struct sorting *sorting, const struct test_file *file) {
    const struct listing *listing = &sorting->listing;
    return &sorting->users[file ? (size_t)(file - listing->files) : listing->count];
}

/* Marks the files that the problem has already, and the answers that only one input can have. True
 * where the folder's tests are NAME.in files, or testcase-ac's. */
static bool mark_settled(const struct problem_files *problem, const struct sorting *sorting) {
    const struct listing *listing = &sorting->listing;
    bool is_plain = false;
    for (size_t index = 0; index < problem->file_count; index++) {
        const struct problem_file *file = &problem->files[index];
        const struct test_file *listed = listing_find(listing, file->path);
        *user_of(sorting, listed) = file->path;
        *user_of(sorting, listing_find(listing, file->answer)) = file->path;
        is_plain |= listed && file->role == ROLE_INPUT;
    }
    for (const struct test_file *file = listing->files; file < listing->files + listing->count;
         file++) {
        if (file->is_plain_pair && !problem->output_only) {
            *user_of(sorting, file->answer) = *user_of(sorting, file->spare) = file->path;
        }
        is_plain |= path_has_extension(file->path, ".in") && !is_saved_case(file->path);
    }
    return is_plain;
}

static bool refuse_doubt(const char *format, const char *file, const char *one, const char *other,
                         struct failure *failure) {
    fail(failure, STATUS_USAGE, format, file, one, other);
    failure_add_line(failure, _("Move one of the two out of the folder."));
    return false;
}

static bool take(struct problem_files *problem, struct sorting *sorting,
                 const struct test_file *file, struct failure *failure) {
    const struct test_file *answer = file->answer;
    const char *claimant = answer && !file->is_plain_pair ? *user_of(sorting, answer) : NULL;
    /* A.in beside a.in and a.out is an input all the same. */
    if (claimant && path_has_extension(file->path, ".in")) {
        answer = NULL;
    } else if (claimant) {
        return refuse_doubt(_("'%s' may be the answer to '%s' or to '%s'"), answer->path, claimant,
                            file->path, failure);
    } else if (answer && file->rival) {
        return refuse_doubt(_("the answer to '%s' may be '%s' or '%s'"), file->path, answer->path,
                            file->rival->path, failure);
    }
    *user_of(sorting, file) = *user_of(sorting, answer) = file->path;
    sorting->found.count += answer != NULL;
    if (answer && !file->is_plain_pair && !sorting->found.example) {
        sorting->found.example = file;
    }
    return problem_files_add(problem, ROLE_INPUT, file->path, answer ? answer->path : NULL, NULL,
                             failure);
}

static void remark(struct problem_files *problem, const char *format, struct tally tally) {
    if (tally.example) {
        text_printf(&problem->remarks, format, tally.count, tally.example->path,
                    tally.example->answer->path);
        text_append_char(&problem->remarks, '\n');
    }
}

static bool take_tests(struct problem_files *problem, struct sorting *sorting,
                       struct failure *failure) {
    const struct listing *listing = &sorting->listing;
    bool is_plain = mark_settled(problem, sorting);
    struct tally passed_over = {0};
    const struct test_file *scratch = NULL;
    size_t before = problem->file_count;
    bool ok = true;
    for (const struct test_file *file = listing->files;
         ok && !problem->output_only && file < listing->files + listing->count; file++) {
        bool is_at_top = path_name(file->path) == file->path + listing->folder_length;
        if (*user_of(sorting, file)) {
            continue;
        }
        if (file->answer && is_at_top && is_scratch_input(file->path)) {
            scratch = file;
        } else if (path_has_extension(file->path, ".in") ||
                   (!is_plain &&
                    (file->answer || (sorting->takes_unanswered && file->is_numbered_input)))) {
            ok = take(problem, sorting, file, failure);
        } else if (file->answer && passed_over.count++ == 0) {
            passed_over.example = file;
        }
    }
    if (ok && scratch && sorting->takes_scratch && !is_plain && problem->file_count == before) {
        ok = take(problem, sorting, scratch, failure);
    }
    remark(problem,
           translate_plural("%zu test was found: '%s' with '%s'.",
                            "%zu tests were found, such as '%s' with '%s'.", sorting->found.count),
           sorting->found);
    remark(problem,
           translate_plural("Beside NAME.in files no other kind is read, so %zu test did not run: "
                            "'%s' with '%s'. Judge it from a folder without those.",
                            "Beside NAME.in files no other kind is read, so %zu tests did not run, "
                            "such as '%s' with '%s'. Judge them from a folder without those.",
                            passed_over.count),
           passed_over);
    return ok && text_ok(&problem->remarks, failure);
}

static bool add_folder(struct problem_files *problem, const char *folder, struct sorting sorting,
                       struct failure *failure) {
    struct listing *listing = &sorting.listing;
    bool ok = listing_open(listing, folder, failure);
    sorting.users = calloc(listing->count + 1, sizeof *sorting.users);
    ok = ok && (sorting.users || fail_no_memory(failure)) && take_tests(problem, &sorting, failure);
    for (size_t index = 0; ok && index < listing->count; index++) {
        if (!sorting.users[index]) {
            string_list_add(&problem->unused, listing->files[index].path);
        }
    }
    free(sorting.users);
    listing_free(listing);
    return ok && string_list_ok(&problem->unused, failure);
}

/* A problem that makes its own inputs can do without those that may be none. */
bool add_test_files(struct problem_files *problem, const char *folder, struct failure *failure) {
    struct text spec = {0};
    bool makes_inputs = problem_files_find(problem, ROLE_GENERATOR) ||
                        problem_files_find(problem, ROLE_SINGLE_GENERATOR) ||
                        path_exists(path_join(&spec, folder, FOLDER_SPEC_NAME));
    bool has_reference = problem_files_find(problem, ROLE_REFERENCE);
    struct sorting sorting = {.takes_unanswered = has_reference && !makes_inputs,
                              .takes_scratch = !makes_inputs};
    bool ok = text_ok(&spec, failure) && add_folder(problem, folder, sorting, failure);
    text_free(&spec);
    return ok;
}

bool add_sample_files(struct problem_files *problem, const char *folder, struct failure *failure) {
    return add_folder(problem, folder,
                      (struct sorting){.takes_unanswered = true, .takes_scratch = true}, failure);
}

void problem_files_note_unused(const struct problem_files *problem, struct text *notes) {
    text_append_string(notes, text_string(&problem->remarks));
    size_t count = problem->unused.count;
    if (count == 0) {
        return;
    }
    struct text names = {0};
    for (size_t index = 0; index < count && index < MOST_NAMED_FILES; index++) {
        text_printf(&names, "%s'%s'", index > 0 ? ", " : "", problem->unused.items[index]);
    }
    text_append_string(&names, count > MOST_NAMED_FILES ? ", …" : "");
    text_printf(
        notes,
        translate_plural("%zu file was not used: %s.", "%zu files were not used: %s.", count),
        count, text_string(&names));
    text_printf(notes, " %s\n",
                _("A test is a pair such as 1.in and 1.out, or input1.txt and output1.txt."));
    notes->out_of_memory |= names.out_of_memory;
    text_free(&names);
}
