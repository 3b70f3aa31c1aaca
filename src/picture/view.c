#include "picture/view.h"

#include <stdlib.h>

#include "base/i18n.h"

enum { SAMPLES_ACROSS = 3, THIN_SIDE_SPOTS = 24 };

static uint64_t divide_up(uint64_t length, uint64_t parts) {
    return (length - 1) / parts + 1;
}

static uint64_t larger(uint64_t left, uint64_t right) {
    return left > right ? left : right;
}

/* The thin side of a long strip is scaled less, so that it does not shrink to a line. */
static uint64_t stride_along(uint64_t length, size_t room, uint64_t stride) {
    uint64_t gentle = divide_up(length, room < THIN_SIDE_SPOTS ? room : THIN_SIDE_SPOTS);
    return stride < gentle ? stride : gentle;
}

static void choose_strides(struct view *view, struct view_room room) {
    uint64_t rows = view->scene->rows.length;
    uint64_t columns = view->scene->columns.length;
    uint64_t height = room.tall_spots ? 2 : 1;
    uint64_t stride = larger(divide_up(rows, room.rows * height), divide_up(columns, room.columns));
    view->row_stride = stride_along(rows, room.rows, stride * height);
    view->column_stride = stride_along(columns, room.columns, stride);
    view->rows = (size_t)divide_up(rows, view->row_stride);
    view->columns = (size_t)divide_up(columns, view->column_stride);
}

/* The middle of part `sample` of `samples` in a block, which the scene's edge may cut short. */
static uint64_t sample_place(uint64_t block, uint64_t stride, uint64_t length, uint64_t sample,
                             uint64_t samples) {
    uint64_t start = block * stride;
    uint64_t size = length - start < stride ? length - start : stride;
    return start + size * (2 * sample + 1) / (2 * samples);
}

/*
 * The cell that stands for a block has the style that is most common among some samples. Walls
 * count half, so that a maze shows its heat rather than turning solid.
 */
static struct spot choose_spot(const struct view *view, size_t row, size_t column) {
    const struct scene *scene = view->scene;
    uint64_t samples = scene->is_map && view_is_scaled(view) ? SAMPLES_ACROSS : 1;
    unsigned votes[SCENE_MOST_STYLES] = {0};
    unsigned most_votes = 0;
    struct spot best = {0};
    for (uint64_t i = 0; i < samples * samples; i++) {
        struct spot spot = {
            .row = sample_place(row, view->row_stride, scene->rows.length, i / samples, samples),
            .column = sample_place(column, view->column_stride, scene->columns.length, i % samples,
                                   samples),
            .route_step = MONUN_NEVER,
        };
        size_t style = samples > 1 ? scene_cell(scene, spot.row, spot.column).style : 0;
        votes[style] += scene->styles[style].backdrop ? 1 : 2;
        if (votes[style] > most_votes) {
            most_votes = votes[style];
            best = spot;
        }
    }
    return best;
}

static size_t spot_of(const struct view *view, uint64_t row, uint64_t column) {
    return (size_t)(row / view->row_stride * view->columns + column / view->column_stride);
}

static void link_spots(struct view *view, size_t from, size_t to) {
    bool across = from / view->columns == to / view->columns;
    view->spots[from < to ? from : to].links |= across ? LINK_RIGHT : LINK_DOWN;
    if (across) {
        view->spots[from].heading = from < to ? HEADING_RIGHT : HEADING_LEFT;
    } else {
        view->spots[from].heading = from < to ? HEADING_DOWN : HEADING_UP;
    }
}

static void trace_route(struct view *view) {
    const struct scene *scene = view->scene;
    size_t previous = 0;
    for (size_t i = 0; i < scene->route_length; i++) {
        monun_cell place = scene->route[i];
        struct cell cell = scene_cell(scene, place.row, place.column);
        size_t at = spot_of(view, place.row, place.column);
        struct spot *spot = &view->spots[at];
        if (spot->route_step == MONUN_NEVER ||
            cell_style(scene, &cell, scene->timeline.last_step)->pinned) {
            spot->row = place.row;
            spot->column = place.column;
        }
        if (spot->route_step == MONUN_NEVER) {
            spot->route_step = cell.route_step;
        }
        if (i > 0 && at != previous) {
            link_spots(view, previous, at);
        }
        previous = at;
    }
}

bool view_create(struct view *view, const struct scene *scene, struct view_room room,
                 struct failure *failure) {
    *view = (struct view){.scene = scene};
    room.rows = (size_t)larger(room.rows, 1);
    room.columns = (size_t)larger(room.columns, 1);
    choose_strides(view, room);
    view->spots = calloc(view->rows * view->columns, sizeof *view->spots);
    if (!view->spots) {
        return fail_no_memory(failure);
    }
    for (size_t at = 0; at < view->rows * view->columns; at++) {
        view->spots[at] = choose_spot(view, at / view->columns, at % view->columns);
    }
    trace_route(view);
    return true;
}

void view_free(struct view *view) {
    free(view->spots);
    view->spots = NULL;
}

bool view_is_scaled(const struct view *view) {
    return view->row_stride > 1 || view->column_stride > 1;
}

struct cell view_cell(const struct view *view, size_t spot) {
    return scene_cell(view->scene, view->spots[spot].row, view->spots[spot].column);
}

bool view_has_border(const struct view *view, size_t spot, size_t neighbour) {
    return view->scene->border_name &&
           view_cell(view, spot).region != view_cell(view, neighbour).region;
}

size_t view_mark_spot(const struct view *view, const struct mark *mark, uint32_t step) {
    const struct scene *scene = view->scene;
    if (mark != &scene->walker) {
        return spot_of(view, mark->row, mark->column);
    }
    monun_cell place = scene->route[step < scene->route_length ? step : scene->route_length - 1];
    return spot_of(view, place.row, place.column);
}

size_t view_marks(const struct view *view, const struct mark *marks[SCENE_MOST_MARKS + 1]) {
    const struct scene *scene = view->scene;
    size_t count = 0;
    for (size_t i = 0; i < SCENE_MOST_MARKS; i++) {
        if (scene->marks[i].name) {
            marks[count++] = &scene->marks[i];
        }
    }
    if (scene->walker.name && scene->route_length > 0) {
        marks[count++] = &scene->walker;
    }
    return count;
}

static void start_sentence(struct text *out) {
    text_append_string(out, out->length > 0 ? " " : "");
}

void view_notes(const struct view *view, struct text *out) {
    const struct scene *scene = view->scene;
    text_append_string(out, text_string(&scene->caption));
    if (view_is_scaled(view)) {
        start_sentence(out);
        text_printf(out, _("Scaled down from %s × %s cells: each point stands for %s × %s."),
                    number_text(scene->rows.length).digits,
                    number_text(scene->columns.length).digits, number_text(view->row_stride).digits,
                    number_text(view->column_stride).digits);
    }
    if (view_is_scaled(view) && scene->route_length > 0) {
        start_sentence(out);
        text_append_string(out, _("The whole route is drawn."));
    }
}

void view_still_notes(const struct view *view, size_t panels, enum label_detail labels,
                      struct text *out) {
    const struct scene *scene = view->scene;
    view_notes(view, out);
    if (labels == LABELS_NONE && !scene->is_map && !view_is_scaled(view) &&
        scene_label_width(scene, LABELS_FULL) > 0) {
        start_sentence(out);
        text_append_string(out,
                           _("There is no room for the cells' values; an HTML page shows them."));
    }
    if (scene->timeline.storyboard && !scene->in_report && panels <= scene->timeline.last_step) {
        start_sentence(out);
        text_append_string(out, _("Some steps are left out; an HTML page has them all."));
    }
}
