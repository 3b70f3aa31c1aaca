#include "picture/image/panel.h"

#include <math.h>
#include <stdlib.h>

#include "picture/image/rulers.h"
#include "picture/image/symbols.h"

#define ARROW_PITCH 48.0
#define LOW_CELL 32.0

struct painter {
    const struct panel *panel;
    const struct view *view;
    struct canvas *canvas;
    struct point corner; /* of the cells */
    size_t spot_count;
};

static struct painter painter_at(const struct panel *panel, struct canvas *canvas,
                                 struct point origin) {
    struct point corner = {origin.x + panel->rulers.x, origin.y + panel->rulers.y};
    return (struct painter){panel, &panel->view, canvas, corner,
                            panel->view.rows * panel->view.columns};
}

/* The point that lies `right` and `down` of the way across a spot. */
static struct point place_in(const struct painter *painter, size_t spot, double right,
                             double down) {
    size_t row = spot / painter->view->columns;
    size_t column = spot % painter->view->columns;
    return (struct point){painter->corner.x + ((double)column + right) * painter->panel->cell.x,
                          painter->corner.y + ((double)row + down) * painter->panel->cell.y};
}

static struct point centre_of(const struct painter *painter, size_t spot) {
    return place_in(painter, spot, 0.5, 0.5);
}

static struct box cells_box(const struct painter *painter) {
    const struct panel *panel = painter->panel;
    return (struct box){painter->corner.x, painter->corner.y, panel->size.x - panel->rulers.x,
                        panel->size.y - panel->rulers.y};
}

static void draw_cells(const struct painter *painter, uint32_t step) {
    const struct view *view = painter->view;
    rgb *colours = calloc(painter->spot_count, sizeof *colours);
    if (!colours) {
        painter->canvas->out_of_memory = true;
        return;
    }
    for (size_t at = 0; at < painter->spot_count; at++) {
        colours[at] = view_colour(view, at, step);
    }
    painter->canvas->mosaic(painter->canvas, cells_box(painter),
                            (struct mosaic){colours, view->rows, view->columns});
    free(colours);
}

static void draw_rules(const struct painter *painter) {
    struct canvas *canvas = painter->canvas;
    struct box box = cells_box(painter);
    struct point cell = painter->panel->cell;
    for (size_t i = 1; cell.y * (double)i < box.height; i++) {
        canvas->box(canvas, (struct box){box.x, box.y + cell.y * (double)i, box.width, 1},
                    COLOUR_PAPER);
    }
    for (size_t i = 1; cell.x * (double)i < box.width; i++) {
        canvas->box(canvas, (struct box){box.x + cell.x * (double)i, box.y, 1, box.height},
                    COLOUR_PAPER);
    }
}

static bool is_linked(const struct view *view, size_t spot, unsigned link, uint32_t step) {
    size_t next = spot + (link == LINK_RIGHT ? 1 : view->columns);
    return (view->spots[spot].links & link) && view->spots[spot].route_step <= step &&
           view->spots[next].route_step <= step;
}

/* Each straight stretch is one line. */
static void draw_stretches(const struct painter *painter, uint32_t step, double width, rgb colour) {
    const struct view *view = painter->view;
    for (unsigned link = LINK_RIGHT; link <= LINK_DOWN; link++) {
        size_t stride = link == LINK_RIGHT ? 1 : view->columns;
        for (size_t at = 0; at < painter->spot_count; at++) {
            if (!is_linked(view, at, link, step) ||
                (at >= stride && is_linked(view, at - stride, link, step))) {
                continue;
            }
            size_t end = at;
            while (is_linked(view, end, link, step)) {
                end += stride;
            }
            painter->canvas->line(painter->canvas, centre_of(painter, at), centre_of(painter, end),
                                  width, colour);
        }
    }
}

/* Pins, and labels with a disc under those that the route passes. */
static void draw_spot(const struct painter *painter, size_t spot, uint32_t step) {
    const struct panel *panel = painter->panel;
    const struct scene *scene = painter->view->scene;
    struct canvas *canvas = painter->canvas;
    struct cell cell = view_cell(painter->view, spot);
    const struct style *style = cell_style(scene, &cell, step);
    struct label label = cell_label(scene, &cell, style, panel->labels);
    struct point centre = centre_of(painter, spot);
    rgb under = cell_colour(scene, &cell, step);
    if (style->pinned && panel->pin_size > 0) {
        draw_pin(canvas, centre, panel->pin_size, under);
    } else if (*label.text && painter->view->spots[spot].route_step <= step) {
        under = COLOUR_ROUTE;
        canvas->line(canvas, centre, centre, panel->disc_size, under);
    }
    if (*label.text) {
        struct lettering lettering = {panel->label_size, colour_on(under), ANCHOR_MIDDLE, false};
        canvas->text(canvas, centre, lettering, label.text);
    }
}

static void draw_borders(const struct painter *painter) {
    const struct view *view = painter->view;
    struct canvas *canvas = painter->canvas;
    for (size_t at = 0; at < painter->spot_count; at++) {
        struct point corner = place_in(painter, at, 0, 0);
        if (at % view->columns > 0 && view_has_border(view, at - 1, at)) {
            canvas->line(canvas, corner, place_in(painter, at, 0, 1), BORDER_WIDTH, COLOUR_INK);
        }
        if (at >= view->columns && view_has_border(view, at - view->columns, at)) {
            canvas->line(canvas, corner, place_in(painter, at, 1, 0), BORDER_WIDTH, COLOUR_INK);
        }
    }
}

/* An arrow sits on the edge that it points across, or beside the label when the cell is low. */
static void draw_arrows(const struct painter *painter) {
    static const struct point edges[] = {{0.5, 0.5}, {1, 0.5}, {0.5, 0}, {0, 0.5}, {0.5, 1}};
    const struct view *view = painter->view;
    bool labelled = painter->panel->labels != LABELS_NONE;
    bool is_low = painter->panel->cell.y < LOW_CELL;
    size_t pitch = labelled ? 1 : (size_t)ceil(ARROW_PITCH / painter->panel->cell.y);
    for (size_t row = pitch / 2; row < view->rows; row += pitch) {
        for (size_t column = pitch / 2; column < view->columns; column += pitch) {
            size_t at = row * view->columns + column;
            enum heading heading = view_cell(view, at).arrow;
            struct point part = labelled ? edges[is_low ? HEADING_RIGHT : heading] : edges[0];
            if (heading != HEADING_NONE) {
                draw_arrow(painter->canvas, place_in(painter, at, part.x, part.y), heading);
            }
        }
    }
}

static void draw_mark_at(const struct painter *painter, const struct mark *mark, uint32_t step) {
    const struct panel *panel = painter->panel;
    struct point size = {fmax(panel->cell.x, 12), fmax(panel->cell.y, 12)};
    draw_mark(painter->canvas, centre_of(painter, view_mark_spot(painter->view, mark, step)),
              mark->letter ? (struct point){panel->mark_size, panel->mark_size} : size,
              mark->letter);
}

void panel_draw_fixtures(const struct panel *panel, struct canvas *canvas, struct point origin) {
    struct painter painter = painter_at(panel, canvas, origin);
    const struct scene *scene = panel->view.scene;
    rulers_draw(panel, canvas, painter.corner);

    draw_borders(&painter);

    for (size_t i = 0; i < SCENE_MOST_MARKS; i++) {
        if (scene->marks[i].name) {
            draw_mark_at(&painter, &scene->marks[i], 0);
        }
    }
    if (scene->arrow_name) {
        draw_arrows(&painter);
    }
}

void panel_draw(const struct panel *panel, struct canvas *canvas, struct point origin,
                uint32_t step) {
    struct painter painter = painter_at(panel, canvas, origin);
    const struct scene *scene = panel->view.scene;
    draw_cells(&painter, step);
    if (panel->is_ruled) {
        draw_rules(&painter);
    }
    if (scene->route_length > 0) {
        draw_stretches(&painter, step, panel->route_width + 2, COLOUR_PAPER);
        draw_stretches(&painter, step, panel->route_width, COLOUR_ROUTE);
    }
    for (size_t at = 0; at < painter.spot_count; at++) {
        if (panel->labels != LABELS_NONE || panel->view.spots[at].route_step <= step) {
            draw_spot(&painter, at, step);
        }
    }
    panel_draw_fixtures(panel, canvas, origin);
    if (scene->walker.name && scene->route_length > 0) {
        draw_mark_at(&painter, &scene->walker, step);
    }
}
