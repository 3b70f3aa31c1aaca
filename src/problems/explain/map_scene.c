#include "problems/explain/map_scene.h"

enum {
    LARGEST_UNCROPPED = 32,
    LEAST_RIM = 2,
    LEAST_SURROUNDINGS = 12,
    LOST_ROUTE = 24 /* how many times the map is longer than such a route */
};

struct area {
    struct range rows;
    struct range columns;
};

static bool is_closed(const struct scene *scene, uint64_t row, uint64_t column) {
    return !monun_grid_is_open(scene->grid, map_cell(scene, row, column));
}

void stage_map(struct scene *scene, const struct instance *instance, const monun_route *route) {
    scene->grid = instance->grid;
    stage_window(scene, (monun_window){.bottom = monun_grid_rows(scene->grid) - 1,
                                       .right = monun_grid_columns(scene->grid) - 1});
    scene->is_map = true;
    scene->has_plain_names = instance->is_map;
    scene->is_solid = is_closed;
    scene->route = monun_route_cells(route, &scene->route_length);
    scene->route_name = N_("route");
}

struct mark mark_at(const char *name, char letter, monun_cell cell) {
    return (struct mark){name, letter, cell.row, cell.column};
}

static number size_of(struct range range) {
    return range.high - range.low + 1;
}

static number longer_side(struct area area) {
    return greatest(size_of(area.rows), size_of(area.columns));
}

static void include(struct area *area, number row, number column) {
    range_include(&area->rows, row);
    range_include(&area->columns, column);
}

static void include_route_and_marks(struct area *area, const struct scene *scene) {
    for (size_t i = 0; i < scene->route_length; i++) {
        include(area, scene->route[i].row, scene->route[i].column);
    }
    for (size_t i = 0; i < SCENE_MOST_MARKS && scene->marks[i].name; i++) {
        include(area, scene->marks[i].row, scene->marks[i].column);
    }
}

/* Each row is read only from its ends as far as the first cell that is unlike the margin. */
static void include_all_but_margin(struct area *area, const struct scene *scene, bool closed) {
    for (uint64_t row = 0; row < scene->rows.length; row++) {
        uint64_t left = 0;
        uint64_t right = scene->columns.length - 1;
        while (left <= right && is_closed(scene, row, left) == closed) {
            left++;
        }
        if (left > right) {
            continue;
        }
        while (is_closed(scene, row, right) == closed) {
            right--;
        }
        include(area, row, left);
        include(area, row, right);
    }
}

static struct range widened(struct range range, number rim, struct range limits) {
    return (struct range){greatest(range.low - rim, limits.low),
                          least(range.high + rim, limits.high)};
}

static struct area with_rim(struct area area, number rim, struct area whole) {
    return (struct area){widened(area.rows, rim, whole.rows),
                         widened(area.columns, rim, whole.columns)};
}

static struct area area_to_draw(const struct scene *scene, unsigned empty_margins,
                                struct area whole) {
    struct area area = {{whole.rows.high + 1, -1}, {whole.columns.high + 1, -1}};
    include_route_and_marks(&area, scene);
    number extent = longer_side(area);
    if (scene->route_length > 1 && greatest(extent, 5) * LOST_ROUTE < longer_side(whole)) {
        return with_rim(area, greatest(LEAST_SURROUNDINGS, extent), whole);
    }
    bool closed = is_closed(scene, 0, 0);
    if (!(empty_margins & (closed ? CLOSED_MARGIN : OPEN_MARGIN))) {
        return whole;
    }
    include_all_but_margin(&area, scene, closed);
    return range_is_empty(area.rows) ? whole
                                     : with_rim(area, LEAST_RIM + longer_side(area) / 32, whole);
}

void crop_map(struct scene *scene, unsigned empty_margins) {
    uint64_t rows = scene->rows.length;
    uint64_t columns = scene->columns.length;
    struct area whole = {{0, rows - 1}, {0, columns - 1}};
    struct area area =
        longer_side(whole) > LARGEST_UNCROPPED ? area_to_draw(scene, empty_margins, whole) : whole;
    /* A slight gain is not worth a picture that differs from the input. */
    if (size_of(area.rows) * size_of(area.columns) * 4 > (number)rows * columns * 3) {
        return;
    }
    stage_window(scene, (monun_window){.top = (int64_t)area.rows.low,
                                       .left = (int64_t)area.columns.low,
                                       .bottom = (int64_t)area.rows.high,
                                       .right = (int64_t)area.columns.high});
    for (size_t i = 0; i < SCENE_MOST_MARKS; i++) {
        scene->marks[i].row -= (uint64_t)area.rows.low;
        scene->marks[i].column -= (uint64_t)area.columns.low;
    }
    text_printf(&scene->caption,
                _("This is the part of the %s × %s map from (%s, %s) to (%s, %s)."), GROUPED(rows),
                GROUPED(columns), DIGITS(area.rows.low), DIGITS(area.columns.low),
                DIGITS(area.rows.high), DIGITS(area.columns.high));
}

number field_value(const monun_field *field, const struct scene *scene, uint64_t row,
                   uint64_t column) {
    monun_cell cell = map_cell(scene, row, column);
    uint32_t value =
        monun_field_values(field)[(size_t)cell.row * monun_grid_columns(scene->grid) + cell.column];
    return value == MONUN_NEVER ? NO_VALUE : (number)value;
}

number field_largest(const monun_field *field, const struct scene *scene) {
    uint32_t largest = 0;
    for (uint64_t row = 0; row < scene->rows.length; row++) {
        monun_cell first = map_cell(scene, row, 0);
        const uint32_t *values = monun_field_values(field) +
                                 (size_t)first.row * monun_grid_columns(scene->grid) + first.column;
        for (size_t column = 0; column < scene->columns.length; column++) {
            uint32_t value = values[column];
            if (value > largest && value != MONUN_NEVER && !is_closed(scene, row, column)) {
                largest = value;
            }
        }
    }
    return largest;
}
