/* The words of the class table, for the terminal and the page alike. */
#include <string.h>

#include "base/i18n.h"
#include "report/class/parts.h"
#include "report/summary.h"

static void describe_cause(const struct grade *grade, struct text *cell) {
    const struct diagnosis *diagnosis = &grade->diagnosis;
    for (size_t i = 0; i < diagnosis->count; i++) {
        const struct cause *cause = &diagnosis->causes[i];
        text_append_string(cell, i == 0 ? "" : cause->is_rival ? _(" or ") : ", ");
        text_printf(cell, cause->is_matched || cause->is_rival ? "%s" : _("likely %s"), cause->id);
    }
    text_printf(cell, "%s%s", diagnosis->count > 0 && grade->remarks.length > 0 ? "; " : "",
                text_string(&grade->remarks));
}

static void describe_figure(const struct gradebook *book, const struct grade *grade,
                            enum column column, struct text *cell) {
    if (column == COLUMN_PASSED && grade->is_judged) {
        text_printf(cell, "%zu/%zu", grade->passed, book->total);
    } else if (grade->run == 0) {
        text_append_char(cell, '-');
    } else if (column == COLUMN_TIME) {
        text_printf(cell, "%.3f s", grade->worst_seconds);
    } else {
        text_printf(cell, "%.1f MB", in_megabytes(grade->worst_memory_bytes));
    }
}

void table_cell(const struct gradebook *book, const struct grade *grade, enum column column,
                struct text *cell) {
    static const char *const headings[COLUMNS_IN_ALL] = {
        N_("Program"), N_("Verdict"), N_("As declared"), N_("Passed"),
        N_("Time"),    N_("Memory"),  N_("Cause")};
    text_truncate(cell, 0);
    if (!grade) {
        text_append_string(cell, _(headings[column]));
    } else if (column_is_numeric(column)) {
        describe_figure(book, grade, column, cell);
    } else if (column == COLUMN_PROGRAM) {
        text_append_string(cell, grade_name(book, grade));
    } else if (column == COLUMN_VERDICT) {
        text_append_string(cell, grade->is_judged ? verdict_code(grade->verdict) : "-");
    } else if (column == COLUMN_DECLARED) {
        const char *answer = grade->standing == GRADE_MET ? _("yes") : _("no");
        text_append_string(cell, grade->is_judged ? answer : "-");
    } else if (grade->is_judged) {
        describe_cause(grade, cell);
    } else {
        text_append_string(cell, _("not judged"));
    }
    for (size_t i = 0; i < cell->length; i++) {
        cell->bytes[i] = (char)(is_spacing(cell->bytes[i]) ? ' ' : cell->bytes[i]);
    }
}
