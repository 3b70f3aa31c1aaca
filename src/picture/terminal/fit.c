#include "picture/terminal/board.h"

enum { MOST_SPACED_ROWS = 12, LEAST_RULED_LINES = 8 };

bool board_gap_before_column(const struct board *board, size_t column) {
    const struct view *view = &board->view;
    for (size_t row = 0; board->borders && column > 0 && row < view->rows; row++) {
        size_t at = row * view->columns + column;
        if (view_has_border(view, at - 1, at)) {
            return true;
        }
    }
    return board->spaced && column > 0;
}

bool board_gap_before_row(const struct board *board, size_t row) {
    const struct view *view = &board->view;
    for (size_t column = 0; board->borders && row > 0 && column < view->columns; column++) {
        size_t at = row * view->columns + column;
        if (view_has_border(view, at - view->columns, at)) {
            return true;
        }
    }
    return board->spaced && row > 0;
}

static void measure(struct board *board) {
    const struct view *view = &board->view;
    board->width = board->ruler_width + view->columns * board->cell_width;
    board->height = board->half_blocks ? (view->rows + 1) / 2 : view->rows;
    board->height += board->ruler_width > 0;
    for (size_t column = 0; column < view->columns; column++) {
        board->width += board_gap_before_column(board, column);
    }
    for (size_t row = 0; row < view->rows; row++) {
        board->height += board_gap_before_row(board, row);
    }
}

static size_t ruler_width(const struct scene *scene) {
    return axis_label_width(&scene->rows) + 1;
}

/* Tries the form with the rulers, and then without. */
static bool try_form(struct board *board, enum label_detail labels, size_t cell_width,
                     struct picture_size room) {
    board->labels = labels;
    board->cell_width = cell_width;
    board->borders = labels != LABELS_NONE;
    for (int rulers = 1; rulers >= 0; rulers--) {
        board->ruler_width = rulers ? ruler_width(board->view.scene) : 0;
        measure(board);
        if (board->width <= room.width && board->height <= room.height) {
            return true;
        }
    }
    return false;
}

/* A small map's route is easiest to follow between its cells. */
static bool try_spaced(struct board *board, size_t label_width, struct picture_size room) {
    const struct view *view = &board->view;
    board->spaced = view->scene->route_length > 1 && view->rows <= MOST_SPACED_ROWS;
    board->spaced = board->spaced && try_form(board, LABELS_FULL, label_width + 2, room);
    return board->spaced;
}

/* A label has a column on each side, for brackets or an arrow. With colour, one will do. */
static void fit_whole(struct board *board, struct picture_size room) {
    const struct scene *scene = board->view.scene;
    size_t width = scene->timeline.storyboard ? 0 : scene_label_width(scene, LABELS_FULL);
    if (width > 0 &&
        (try_spaced(board, width, room) || try_form(board, LABELS_FULL, width + 2, room) ||
         (board->colours != COLOURS_NONE && try_form(board, LABELS_FULL, width + 1, room)))) {
        return;
    }
    if (scene_label_width(scene, LABELS_LETTERS) > 0 &&
        (try_form(board, LABELS_LETTERS, 2, room) || try_form(board, LABELS_LETTERS, 1, room))) {
        return;
    }
    if (!try_form(board, LABELS_NONE, 2, room)) {
        board->half_blocks = board->colours != COLOURS_NONE;
        try_form(board, LABELS_NONE, 1, room);
    }
}

static bool fit_scaled(struct board *board, const struct scene *scene, struct picture_size room,
                       struct failure *failure) {
    board->cell_width = 1;
    board->half_blocks = board->colours != COLOURS_NONE;
    if (ruler_width(scene) * 4 <= room.width && room.height >= LEAST_RULED_LINES) {
        board->ruler_width = ruler_width(scene);
        room.width -= (unsigned)board->ruler_width;
        room.height--;
    }
    struct view_room spots = {(size_t)room.height * (board->half_blocks ? 2 : 1), room.width,
                              !board->half_blocks};
    if (!view_create(&board->view, scene, spots, failure)) {
        return false;
    }
    board->view.hides_pins = view_is_scaled(&board->view) && view_pins_crowd(&board->view, 1);
    measure(board);
    return true;
}

bool board_fit(struct board *board, const struct scene *scene, enum colour_depth colours,
               struct picture_size whole, struct picture_size scaled, struct failure *failure) {
    *board = (struct board){.colours = colours};
    if (scene->rows.length > whole.height || scene->columns.length > whole.width) {
        return fit_scaled(board, scene, scaled, failure);
    }
    if (!view_create(&board->view, scene, (struct view_room){whole.height, whole.width, false},
                     failure)) {
        return false;
    }
    fit_whole(board, whole);
    return true;
}
