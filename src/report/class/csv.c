#include "base/escape.h"
#include "report/class/parts.h"
#include "report/summary.h"

/* Without the mark, Excel takes the file to be in the system's code page. */
#define UTF8_MARK "\xEF\xBB\xBF"

static void add_cell(struct text *out, struct span cell) {
    escape_for_spreadsheet(out, cell.bytes, cell.length);
    text_append_char(out, ',');
}

/* The counts have a column each, since "9/10" would become a date. */
static void add_row(const struct gradebook *book, const struct grade *grade, struct text *out) {
    const struct cause *cause = grade->diagnosis.count > 0 ? grade->diagnosis.causes : NULL;
    add_cell(out, span_of_string(grade_name(book, grade)));
    if (grade->is_judged) {
        text_printf(out, "%s,%zu,%zu,", verdict_code(grade->verdict), grade->passed, book->total);
    } else {
        text_printf(out, ",,%zu,", book->total);
    }
    if (grade->run > 0) {
        text_printf(out, "%.3f,%.1f,", grade->worst_seconds,
                    in_megabytes(grade->worst_memory_bytes));
    } else {
        text_append_string(out, ",,");
    }
    if (book->checks_declarations) {
        const char *answer = grade->standing == GRADE_MET ? "yes" : "no";
        text_printf(out, "%s,", grade->is_judged ? answer : "");
    }
    struct text cell = {0};
    table_cell(book, grade, COLUMN_CAUSE, &cell);
    add_cell(out, span_of(&cell));
    const struct text *sentence = cause ? &cause->message : &grade->remarks;
    struct span details = cause || !grade->is_judged ? span_of(sentence) : span_of_string("");
    escape_for_spreadsheet(out, details.bytes, details.length);
    text_append_string(out, "\r\n");
    out->out_of_memory |= cell.out_of_memory;
    text_free(&cell);
}

bool gradebook_as_csv(const struct gradebook *book, struct text *out, struct failure *failure) {
    text_printf(out, UTF8_MARK "program,verdict,passed,total,seconds,megabytes,%scause,details\r\n",
                book->checks_declarations ? "earned," : "");
    for (size_t i = 0; i < book->count; i++) {
        add_row(book, &book->grades[i], out);
    }
    return text_ok(out, failure);
}
