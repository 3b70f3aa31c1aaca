#include "picture/terminal/face.h"
#include "picture/terminal/pen.h"
#include "picture/terminal/rulers.h"

/* Among half blocks, arrows stand this many spots apart. */
enum { ARROW_SPACING = 6 };

static void write_face(struct pen *pen, const struct face *face) {
    pen_write(pen, colour_on(face->paper), face->paper, face->text);
}

static void write_half_blocks(const struct board *board, size_t row, uint32_t step,
                              struct pen *pen) {
    const struct view *view = &board->view;
    for (size_t column = 0; column < view->columns; column++) {
        size_t at = row * view->columns + column;
        struct face upper = spot_face(board, at, step);
        struct face lower =
            row + 1 < view->rows ? spot_face(board, at + view->columns, step) : upper;
        bool shows_arrow =
            view->scene->arrow_name && row % ARROW_SPACING == 2 && column % ARROW_SPACING == 2;
        if (upper.is_mark || lower.is_mark || shows_arrow) {
            write_face(pen, lower.is_mark ? &lower : &upper);
        } else {
            pen_write(pen, upper.paper, lower.paper, upper.paper == lower.paper ? " " : "▀");
        }
    }
}

static void write_spaces(struct pen *pen, size_t count) {
    pen_write_plain(pen, "");
    text_printf(pen->out, "%*s", (int)count, "");
}

/* Where the gap before a column crosses the gap above the row of `at`. */
static const char *crossing(const struct view *view, size_t at) {
    size_t above = at - view->columns;
    bool across = view_has_border(view, above - 1, at - 1) || view_has_border(view, above, at);
    bool down = view_has_border(view, above - 1, above) || view_has_border(view, at - 1, at);
    return across && down ? "+" : across ? "-" : down ? "|" : " ";
}

/* Appends the arrow of the route's step from one spot to the other, either way, or a blank. */
static void write_link(const struct view *view, size_t before, size_t after, uint32_t step,
                       struct pen *pen) {
    const struct spot *first = &view->spots[before];
    const struct spot *second = &view->spots[after];
    bool across = before / view->columns == after / view->columns;
    bool is_due = first->route_step <= step && second->route_step <= step;
    if (!is_due || !(first->links & (across ? LINK_RIGHT : LINK_DOWN))) {
        write_spaces(pen, 1);
        return;
    }
    bool is_forward = first->heading == (across ? HEADING_RIGHT : HEADING_DOWN);
    char arrow[] = {ARROW_GLYPHS[(is_forward ? first : second)->heading], '\0'};
    pen_write(pen, colour_on(COLOUR_ROUTE), COLOUR_ROUTE, arrow);
}

static void write_link_line(const struct board *board, size_t row, uint32_t step, struct pen *pen) {
    const struct view *view = &board->view;
    write_spaces(pen, board->ruler_width);
    for (size_t column = 0; column < view->columns; column++) {
        size_t at = row * view->columns + column;
        write_spaces(pen, (column > 0) + board->cell_width - 2);
        write_link(view, at - view->columns, at, step, pen);
        write_spaces(pen, 1);
    }
    pen_write_plain(pen, "\n");
}

/* A gap takes the colour of the spot after it. */
static void write_gap(const struct board *board, size_t spot, uint32_t step, const char *stroke,
                      struct pen *pen) {
    struct cell cell = view_cell(&board->view, spot);
    rgb paper = cell_colour(board->view.scene, &cell, step);
    pen_write(pen, colour_on(paper), paper, stroke);
}

static void write_border_line(const struct board *board, size_t row, uint32_t step,
                              struct pen *pen) {
    const struct view *view = &board->view;
    write_spaces(pen, board->ruler_width);
    for (size_t column = 0; column < view->columns; column++) {
        size_t at = row * view->columns + column;
        write_gap(board, at, step, board_gap_before_column(board, column) ? crossing(view, at) : "",
                  pen);
        const char *stroke = view_has_border(view, at - view->columns, at) ? "-" : " ";
        for (size_t i = 0; i < board->cell_width; i++) {
            write_gap(board, at, step, stroke, pen);
        }
    }
    pen_write_plain(pen, "\n");
}

static void write_cells(const struct board *board, size_t row, uint32_t step, struct pen *pen) {
    const struct view *view = &board->view;
    for (size_t column = 0; column < view->columns; column++) {
        size_t at = row * view->columns + column;
        if (board->spaced && column > 0) {
            write_link(view, at - 1, at, step, pen);
        } else if (board_gap_before_column(board, column)) {
            write_gap(board, at, step, view_has_border(view, at - 1, at) ? "|" : " ", pen);
        }
        struct face face = spot_face(board, at, step);
        write_face(pen, &face);
    }
}

void board_write(const struct board *board, uint32_t step, struct text *out) {
    struct pen pen = {out, .colours = board->colours};
    if (board->ruler_width > 0) {
        write_column_ruler(board, out);
    }
    for (size_t row = 0; row < board->view.rows; row += board->half_blocks ? 2 : 1) {
        if (board_gap_before_row(board, row)) {
            (board->spaced ? write_link_line : write_border_line)(board, row, step, &pen);
        }
        if (board->ruler_width > 0) {
            write_row_number(board, row, out);
        }
        (board->half_blocks ? write_half_blocks : write_cells)(board, row, step, &pen);
        pen_write_plain(&pen, "\n");
    }
}
