/* What the forms of a gradebook share. */
#ifndef MONUN_REPORT_CLASS_PARTS_H
#define MONUN_REPORT_CLASS_PARTS_H

#include "report/class/gradebook.h"

enum column {
    COLUMN_PROGRAM,
    COLUMN_VERDICT,
    COLUMN_DECLARED,
    COLUMN_PASSED,
    COLUMN_TIME,
    COLUMN_MEMORY,
    COLUMN_CAUSE,
    COLUMNS_IN_ALL
};

static inline bool column_is_shown(const struct gradebook *book, enum column column) {
    return column != COLUMN_DECLARED || book->checks_declarations;
}

static inline bool column_is_numeric(enum column column) {
    return column >= COLUMN_PASSED && column <= COLUMN_MEMORY;
}

/* Replaces `cell` with one line, which may hold any other bytes. No grade gives the heading. */
void table_cell(const struct gradebook *book, const struct grade *grade, enum column column,
                struct text *cell);

void summary_show_problem(const struct gradebook *book, struct page *page);

/* The count of accepted programs, and whatever qualifies it. */
void summary_show_outcome(const struct gradebook *book, struct page *page);

/* The causes that at least `fewest` programs have, commonest first, and then the programs that fail
 * alike for no known cause. */
void shared_mistakes_show(const struct gradebook *book, size_t fewest, struct page *page);

/* `report` is NULL for a program that was not judged. */
bool add_page(struct gradebook *book, const struct grade *grade, const struct report *report,
              struct failure *failure);
bool add_result(struct gradebook *book, const struct grade *grade, const struct report *report,
                struct failure *failure);

#endif
