/* How large a panel and its parts are. */
#include <math.h>
#include <string.h>

#include "picture/image/panel.h"
#include "picture/image/rulers.h"

enum {
    LEAST_TABLE_CELL = 4, /* finer than this, a smooth picture gains nothing but bytes */
    LEAST_LABELLED_CELL = 10,
    LEAST_CROWDED_CELL = 20,     /* its label shares it with a route or an arrow */
    LEAST_CELL_BESIDE_ROUTE = 8, /* its own colour shows on both sides */
    LEAST_MARK = 18
};

#define LEAST_RULED_CELL 18.0

#define LABEL_TO_CELL 0.42
#define DIGIT_WIDTH 0.64

/* Cells widen for long labels, but a map's stay square. */
static bool try_labels(struct panel *panel, enum label_detail detail, struct point room,
                       double largest_cell) {
    const struct view *view = &panel->view;
    const struct scene *scene = view->scene;
    int least = scene->is_map || scene->arrow_name ? LEAST_CROWDED_CELL : LEAST_LABELLED_CELL;
    int height = (int)fmin(largest_cell, room.y / (double)view->rows);
    if (height < least || (double)view->columns * least > room.x) {
        return false;
    }
    double length = (double)scene_label_width(scene, detail);
    for (; length > 0 && height >= least; height--) {
        double size = fmax(height * LABEL_TO_CELL, fmin(height * 0.8, 11));
        double padding = scene->arrow_name ? 22 : size * 0.6;
        double width = fmax(height, ceil(length * DIGIT_WIDTH * size + padding));
        if (scene->is_map && width > height) {
            size = (height * 0.72) / (length * DIGIT_WIDTH);
            width = height;
        }
        if (size >= 8 && width * (double)view->columns <= room.x) {
            panel->cell = (struct point){width, height};
            panel->labels = detail;
            panel->label_size = size;
            return true;
        }
    }
    return false;
}

static void fit_cells(struct panel *panel, struct point room, double largest_cell) {
    const struct view *view = &panel->view;
    if (!view_is_scaled(view) && (try_labels(panel, LABELS_FULL, room, largest_cell) ||
                                  try_labels(panel, LABELS_LETTERS, room, largest_cell))) {
        return;
    }
    double side = fmin(room.x / (double)view->columns, room.y / (double)view->rows);
    side = side < 2 ? side : floor(fmin(side, largest_cell));
    panel->cell = (struct point){side, side};
}

static void fit_pins(struct panel *panel) {
    double side = panel->cell.y;
    panel->pin_size = fmax(6, round(side * 0.4) * 2);
    if (panel->labels == LABELS_NONE &&
        view_pins_crowd(&panel->view, (panel->pin_size + 2) / side)) {
        panel->pin_size = 0;
        panel->view.hides_pins =
            side < (double)LEAST_CELL_BESIDE_ROUTE || view_is_scaled(&panel->view);
    }
}

bool panel_fit(struct panel *panel, const struct scene *scene, struct point room,
               double largest_cell, struct failure *failure) {
    *panel = (struct panel){0};
    double least_cell = scene->is_solid ? 1 : LEAST_TABLE_CELL;
    struct view_room spots = {(size_t)(room.y / least_cell), (size_t)(room.x / least_cell), false};
    if (!view_create(&panel->view, scene, spots, failure)) {
        return false;
    }
    fit_cells(panel, room, largest_cell);
    double side = panel->cell.y;
    panel->is_ruled = side >= LEAST_RULED_CELL;
    panel->route_width = fmax(2.5, side * 0.2);
    fit_pins(panel);
    panel->disc_size = side * 0.76;
    panel->mark_size = fmax(LEAST_MARK, side * 0.8);
    panel->rulers = rulers_room(scene);
    panel->size = (struct point){
        panel->rulers.x + round(panel->cell.x * (double)panel->view.columns),
        panel->rulers.y + round(panel->cell.y * (double)panel->view.rows),
    };
    return true;
}
