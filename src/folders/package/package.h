/* What an ICPC or Polygon package says beyond its files. */
#ifndef MONUN_FOLDERS_PACKAGE_PACKAGE_H
#define MONUN_FOLDERS_PACKAGE_PACKAGE_H

#include "folders/package/default_validator.h"
#include "folders/package/manifest.h"
#include "folders/package/submissions.h"
#include "folders/problem_files.h"

/* The site has no way to give one, so its download does without this code. */
#ifdef __wasm__
#define HOST_READS_PACKAGES false
#else
#define HOST_READS_PACKAGES true
#endif

enum { MOST_REFERENCES = 3 };

/* The tests that share all their validators' arguments. Each list has a validator's name, or an
 * empty one for any, then one argument, then the next name, and so on. */
struct test_group {
    struct string_list input_arguments;
    struct string_list output_arguments;
    struct default_flags flags; /* the latter, where the default validator reads them */
};

struct package {
    struct manifest manifest;
    struct submissions submissions;
    struct test_group *groups; /* a test's group counts from 1 */
    size_t group_count;
    size_t group_capacity;
    unsigned usual_group; /* the last test's. It validates an input that has no group */
    bool compares;        /* by the ICPC format's output validators, its own or the default */
    double validation_seconds;
    struct timing {
        bool is_derived; /* no limit is stated, and so it follows from these */
        double multiplier;
        double resolution;
        bool was_measured;
        double slowest_seconds;
    } timing;
};

/* Sets problem->package where the request's folder is a package, or is among the tests of one. */
bool add_package(struct problem_files *problem, const struct external_request *request,
                 struct failure *failure);

/* For a folder of plain tests. Fails where some are a package's, whose rules would be ignored. */
bool refuse_inner_package(const struct problem_files *problem, const char *folder,
                          struct failure *failure);

/* Takes NULL. */
void package_free(struct package *package);

/* For the readers below. As problem_files_add(). NULL on failure. */
struct problem_file *package_add(struct problem_files *problem, enum role role, const char *path,
                                 const char *answer, struct failure *failure);

/* The next accepted program's: a few are references, and the rest are ROLE_TIMED. */
enum role package_next_accepted_role(const struct problem_files *problem,
                                     const struct external_request *request);

bool is_polygon_package(const char *folder);
bool add_polygon_package(struct problem_files *problem, const struct external_request *request,
                         struct failure *failure);

/* `part` is empty for the whole, or the path of the request's folder from `root`. */
bool add_icpc_package(struct problem_files *problem, const struct external_request *request,
                      const char *root, const char *part, struct failure *failure);
bool add_icpc_tests(struct problem_files *problem, const struct external_request *request,
                    const char *root, const char *part, struct failure *failure);
bool read_icpc_limits(struct problem_files *problem, const struct external_request *request,
                      const char *root, struct failure *failure);

#endif
