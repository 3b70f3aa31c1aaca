/* The programs under an ICPC package's submissions/, and the verdicts that they declare. */
#ifndef MONUN_FOLDERS_PACKAGE_SUBMISSIONS_H
#define MONUN_FOLDERS_PACKAGE_SUBMISSIONS_H

#include "base/text.h"
#include "judge/verdict.h"

/* The format's own four verdicts, as bits. */
enum { DECLARED_AC = 1, DECLARED_WA = 2, DECLARED_TLE = 4, DECLARED_RTE = 8, DECLARED_ANY = 15 };

struct requirement {
    struct text cases;   /* a pattern of their names under data/; empty for all */
    unsigned permitted;  /* each of those cases gets one of these */
    unsigned required;   /* and some case gets one of these */
    struct text message; /* optional: the output validator says this on some case */
    bool is_timed;       /* the time limit is derived from these runs */
};

struct submission {
    struct text name;    /* "accepted/a.py" */
    struct text path;    /* the source to build, unless it is skipped */
    const char *skipped; /* NULL, or a translated phrase on why monun cannot build it */
    struct requirement *requirements;
    size_t requirement_count;
    size_t requirement_capacity;
};

struct submissions {
    struct submission *all; /* in the order of their names */
    size_t count;
    size_t capacity;
};

/* It has a problem.yaml or a domjudge-problem.ini, and data/sample or data/secret. One whose
 * tests are still to be generated is known by its submissions. */
bool is_icpc_package(const char *folder);

/* There may be none. Free them after a failure too. */
bool submissions_read(struct submissions *submissions, const char *package,
                      struct failure *failure);
void submissions_free(struct submissions *submissions);

struct case_outcome {
    const char *name; /* the test case's own, such as "sum/data/secret/01.in" */
    enum verdict verdict;
    const char *message; /* the comparison's comment; NULL where it was not kept */
};

/*
 * Goes by the cases that ran, and a program that ran none earns nothing. Appends a translated
 * phrase to `expected`, such as "AC on every case": the first requirement that is missed, or else
 * the first of all.
 */
bool submission_earns(const struct submission *submission, const struct case_outcome *outcomes,
                      size_t count, struct text *expected);

/* Whether it declares AC on every case. */
bool submission_is_accepted(const struct submission *submission);

/* Whether the time limit is derived from its run on that case; for NULL, on any. */
bool submission_is_timed(const struct submission *submission, const char *case_name);

#endif
