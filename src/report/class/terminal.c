#include "base/escape.h"
#include "base/unicode.h"
#include "report/class/parts.h"

enum { GAP = 2 };

static size_t cell_width(const struct gradebook *book, const struct grade *grade,
                         enum column column, struct text *cell) {
    struct text safe = {0};
    table_cell(book, grade, column, cell);
    escape_for_terminal(&safe, text_string(cell), cell->length);
    size_t width = display_width(text_string(&safe), safe.length);
    cell->out_of_memory |= safe.out_of_memory;
    text_free(&safe);
    return width;
}

/* Rows are printed before the later results are known, so figures get room for large ones. */
static size_t column_width(const struct gradebook *book, enum column column, struct text *cell) {
    size_t width = cell_width(book, NULL, column, cell);
    for (size_t i = 0; i < book->count; i++) {
        const struct grade widest = {.program = book->grades[i].program,
                                     .is_judged = true,
                                     .verdict = VERDICT_TLE,
                                     .passed = book->total,
                                     .run = book->total,
                                     .worst_seconds = 99,
                                     .worst_memory_bytes = 9999 * MEGABYTE};
        width = (size_t)greatest(width, cell_width(book, &widest, column, cell));
    }
    return width;
}

static const char *style_of(const struct grade *grade, enum column column) {
    if (!grade) {
        return "2";
    }
    if (column != COLUMN_VERDICT || grade->standing == GRADE_EXCUSED) {
        return "0";
    }
    return grade->standing == GRADE_MET ? "1;32" : "1;31";
}

void gradebook_print_row(const struct gradebook *book, const struct grade *grade,
                         struct page *terminal) {
    struct text cell = {0};
    size_t blanks = 0;
    for (enum column column = 0; column < COLUMNS_IN_ALL; column++) {
        if (!column_is_shown(book, column)) {
            continue;
        }
        size_t room = column_width(book, column, &cell);
        size_t padding = room - (size_t)least(room, cell_width(book, grade, column, &cell));
        bool is_flush_right = column_is_numeric(column);
        if (cell.length > 0) {
            text_printf(terminal->out, "%*s", (int)(blanks + (is_flush_right ? padding : 0)), "");
            terminal_put(terminal, style_of(grade, column), cell.bytes);
        }
        blanks = GAP + (is_flush_right ? 0 : padding);
    }
    text_append_char(terminal->out, '\n');
    terminal->out->out_of_memory |= cell.out_of_memory;
    text_free(&cell);
}

void gradebook_print_head(const struct gradebook *book, struct page *terminal) {
    summary_show_problem(book, terminal);
    text_append_char(terminal->out, '\n');
    gradebook_print_row(book, NULL, terminal);
}

/* The table gives a cause only by its id, so each is spelled out here. */
void gradebook_print_foot(const struct gradebook *book, struct page *terminal) {
    terminal->wants_gap = true;
    summary_show_outcome(book, terminal);
    shared_mistakes_show(book, 1, terminal);
}
