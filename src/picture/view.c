#include "picture/view.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "picture/blend.h"
#include "picture/prose.h"

enum { THIN_SIDE_SPOTS = 24, FEW_PINS = 3 };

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

static size_t spot_of(const struct view *view, uint64_t row, uint64_t column) {
    return (size_t)(row / view->row_stride * view->columns + column / view->column_stride);
}

/* A cell of the route, counted from the scene's corner. */
static monun_cell route_place(const struct scene *scene, size_t index) {
    return (monun_cell){scene->route[index].row - (uint32_t)scene->rows.first,
                        scene->route[index].column - (uint32_t)scene->columns.first};
}

static bool is_pinned(const struct scene *scene, struct cell cell) {
    return cell_style(scene, &cell, scene->timeline.last_step)->pinned;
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
        monun_cell place = route_place(scene, i);
        struct cell cell = scene_cell(scene, place.row, place.column);
        size_t at = spot_of(view, place.row, place.column);
        struct spot *spot = &view->spots[at];
        bool is_new = spot->route_step == MONUN_NEVER;
        bool adds_pin =
            is_pinned(scene, cell) && (is_new || !is_pinned(scene, view_cell(view, at)));
        if (is_new || adds_pin) {
            spot->row = place.row;
            spot->column = place.column;
        }
        spot->route_step = is_new ? cell.route_step : spot->route_step;
        view->route_spots += is_new;
        view->pinned_spots += adds_pin;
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
    if (!view->spots || !choose_spots(view)) {
        return fail_no_memory(failure);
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

struct cell view_solid_cell(const struct view *view, size_t spot) {
    return scene_cell(view->scene, view->spots[spot].solid.row, view->spots[spot].solid.column);
}

rgb view_colour(const struct view *view, size_t spot, uint32_t step) {
    struct cell cell = view_cell(view, spot);
    rgb colour = cell_colour(view->scene, &cell, step);
    if (view->spots[spot].cover == 0) {
        return colour;
    }
    cell = view_solid_cell(view, spot);
    return colour_mix(colour, cell_colour(view->scene, &cell, step),
                      view->spots[spot].cover / (double)FULL_COVER);
}

bool view_pins_crowd(const struct view *view, double pin_spots) {
    return view->pinned_spots > FEW_PINS &&
           (double)view->pinned_spots * pin_spots * 3 > (double)view->route_spots;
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
    monun_cell place = route_place(scene, (size_t)least(step, scene->route_length - 1));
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

static void add_note(struct text *out, const char *sentence) {
    text_append_string(out, out->length > 0 ? " " : "");
    text_append_string(out, sentence);
}

static void note_scaling(const struct view *view, struct text *out) {
    const struct scene *scene = view->scene;
    add_note(out, "");
    text_printf(out, _("Scaled down from %s × %s cells: each point stands for %s × %s."),
                GROUPED(scene->rows.length), GROUPED(scene->columns.length),
                GROUPED(view->row_stride), GROUPED(view->column_stride));
    if (scene->is_solid) {
        add_note(out, scene->is_map ? _("Mixed areas are blended, and thin lines are widened.")
                                    : _("Mixed areas are blended."));
    }
    if (scene->route_length > 0) {
        add_note(out, _("The whole route is drawn."));
    }
}

void view_notes(const struct view *view, enum label_detail labels, struct text *out) {
    const struct scene *scene = view->scene;
    text_append_string(out, text_string(&scene->caption));
    if (scene->label_note && labels == LABELS_FULL) {
        add_note(out, scene->label_note);
    }
    if (view_is_scaled(view)) {
        note_scaling(view, out);
    }
    if (view->hides_pins) {
        add_note(out, _("The marks on the route are left out, since they would hide it."));
    }
}

void view_still_notes(const struct view *view, size_t panels, enum label_detail labels,
                      struct text *out) {
    const struct scene *scene = view->scene;
    view_notes(view, labels, out);
    if (labels == LABELS_NONE && !scene->is_map && !view_is_scaled(view) &&
        scene_label_width(scene, LABELS_FULL) > 0) {
        add_note(out, _("There is no room for the cells' values; an HTML page shows them."));
    }
    if (scene->timeline.storyboard && !scene->in_report && panels <= scene->timeline.last_step) {
        add_note(out, _("Some steps are left out; an HTML page has them all."));
    }
}
