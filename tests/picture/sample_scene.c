#include "sample_scene.h"

#include <stdlib.h>

enum { COLD, HOT, WALL, CORNER };

static const struct style styles[] = {
    [COLD] = {"cold", TONE_MUTED, .glyphs = "_"},
    [HOT] = {"hot", TONE_HEAT, ".:", .shows = SHOWS(0)},
    [WALL] = {"벽", TONE_SOLID, "#", .backdrop = true},
    [CORNER] = {"corner", TONE_PLUM, "X", .pinned = true},
};

static bool is_wall(const struct scene *scene, uint64_t row, uint64_t column) {
    return row % 2 == 1 && column % 2 == 1 && column + 1 < scene->columns.length;
}

static void describe(const struct scene *scene, uint64_t row, uint64_t column, struct cell *cell) {
    bool is_last = column + 1 == scene->columns.length;
    if (is_wall(scene, row, column)) {
        cell->style = WALL;
        return;
    }
    cell->values[0] = cell->route_step = (uint32_t)(row + column);
    cell_change(cell, scene, row + column, row == 0 && is_last ? CORNER : HOT);
}

struct scene sample_scene(uint32_t rows, uint32_t columns) {
    uint32_t length = rows + columns - 1;
    monun_cell *route = calloc(length, sizeof *route);
    assert_non_null(route);
    for (uint32_t i = 0; i < length; i++) {
        route[i] = i < columns ? (monun_cell){0, i} : (monun_cell){i - columns + 1, columns - 1};
    }
    struct scene scene = {
        .rows = {"row", 0, .length = rows},
        .columns = {"column", 0, .length = columns},
        .is_map = true,
        .describe = describe,
        .is_solid = is_wall,
        .styles = styles,
        .style_count = COUNT_OF(styles),
        .quantities = {{.name = "heat"}},
        .scale = {0, length - 1},
        .route = route,
        .route_length = length,
        .route_name = "route",
        .marks = {{"start", 'A', 0, 0}, {"end", 'B', rows - 1, columns - 1}},
    };
    scene_set_timeline(&scene, "단계 %s", scene.scale);
    return scene;
}

void sample_scene_free(struct scene *scene) {
    free((void *)scene->route);
    scene_free(scene);
}
