/* The files of a folder that may be tests, each with its answer. */
#ifndef MONUN_FOLDERS_TEST_LISTING_H
#define MONUN_FOLDERS_TEST_LISTING_H

#include "base/string_list.h"
#include "folders/pairing.h"

struct listing {
    struct string_list paths;
    size_t folder_length; /* with its slash */
    struct test_file *files;
    size_t count;
};

/* Subfolders too. Free it after a failure too. */
bool listing_open(struct listing *listing, const char *folder, struct failure *failure);
void listing_free(struct listing *listing);

/* Takes NULL. */
const struct test_file *listing_find(const struct listing *listing, const char *path);

/* Whether it is named as input.txt is. The user's own program may have written its output.txt. */
bool is_scratch_input(const char *path);

/* Appends the path of the answer to one input, if it has one beyond doubt. */
bool find_answer_file(const char *input, struct text *answer, struct failure *failure);

#endif
