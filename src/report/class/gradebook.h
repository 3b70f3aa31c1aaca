/* How many programs did on one exam, and the reports of it. */
#ifndef MONUN_REPORT_CLASS_GRADEBOOK_H
#define MONUN_REPORT_CLASS_GRADEBOOK_H

#include "base/string_list.h"
#include "report/page.h"

enum grade_standing {
    GRADE_MISSED,
    GRADE_MET,    /* it is accepted, or earns what it declares */
    GRADE_EXCUSED /* it was not judged, and that is no finding */
};

/* The caller sets the first four members. */
struct grade {
    const char *path;
    const char *program;  /* the path, as people read it */
    struct text declared; /* optional: what it must earn, in a translated phrase */
    enum grade_standing standing;

    bool is_judged;
    enum verdict verdict;
    size_t passed;
    size_t run;
    double worst_seconds;
    uint64_t worst_memory_bytes;
    uint64_t failures_hash;
    struct diagnosis diagnosis;
    struct text remarks; /* short phrases; or why it was not judged */
};

/* A judgement can be large, so the forms that are wanted are made as each one is entered. */
struct gradebook {
    struct problem_facts problem;
    size_t total; /* cases */
    bool cut_short;
    bool checks_declarations;
    bool wants_page;
    bool wants_json;
    struct grade *grades; /* malloc'd */
    size_t count;
    const struct string_list *unused; /* files that were not taken for programs */
    struct text guessed_spec;         /* empty unless cases were made by one */
    struct text notes;                /* a line each */

    size_t common_length; /* of the folder that all the paths start with */
    struct text pages;
    struct json_t *results;
};

/* For a book whose grades all name their programs. */
bool gradebook_open(struct gradebook *book, struct failure *failure);
void gradebook_free(struct gradebook *book);

/* Grades are entered in order. The first takes the judgement's diagnosis. */
bool gradebook_enter(struct gradebook *book, struct grade *grade, struct judgement *judgement,
                     struct failure *failure);
bool gradebook_enter_unjudged(struct gradebook *book, struct grade *grade, const char *reason,
                              struct failure *failure);

size_t gradebook_count(const struct gradebook *book, enum grade_standing standing);

static inline const char *grade_name(const struct gradebook *book, const struct grade *grade) {
    return grade->program + book->common_length;
}

/* The terminal gets each row as soon as it is entered. */
void gradebook_print_head(const struct gradebook *book, struct page *terminal);
void gradebook_print_row(const struct gradebook *book, const struct grade *grade,
                         struct page *terminal);
void gradebook_print_foot(const struct gradebook *book, struct page *terminal);

bool gradebook_as_html(const struct gradebook *book, struct text *out, struct failure *failure);
bool gradebook_as_csv(const struct gradebook *book, struct text *out, struct failure *failure);
bool gradebook_as_json(const struct gradebook *book, struct text *out, struct failure *failure);

#endif
