#include "picture/image/rulers.h"

#include <math.h>

#include "picture/prose.h"

#define RULER_SIZE 11.0
#define RULER_GAP 10.0
#define LEAST_TICK_GAP 44.0

static double label_width(const struct axis *axis) {
    return (double)axis_label_width(axis) * RULER_SIZE * 0.64;
}

struct point rulers_room(const struct scene *scene) {
    return (struct point){ceil(label_width(&scene->rows)) + RULER_GAP, RULER_SIZE + RULER_GAP};
}

static void draw_ruler(struct canvas *canvas, const struct axis *axis, double cell_pixels,
                       struct point corner, bool across) {
    double pitch = cell_pixels / (double)axis_unit(axis);
    double length = (double)axis->length * cell_pixels;
    number interval =
        tick_interval(pitch, across ? label_width(axis) + 4 : RULER_SIZE + 2, LEAST_TICK_GAP);
    struct range all = axis_span(axis, 0, axis->length);
    number first = first_tick(all.low, interval);
    struct lettering lettering = {RULER_SIZE, COLOUR_NOTE, across ? ANCHOR_MIDDLE : ANCHOR_END,
                                  false};
    for (number tick = first <= all.high ? first : all.low; tick <= all.high; tick += interval) {
        double along = ((double)(axis->falls ? all.high - tick : tick - all.low) + 0.5) * pitch;
        if (across && label_width(axis) / 2 > length - along + RULER_GAP) {
            break;
        }
        struct point at = across ? (struct point){corner.x + along, corner.y - RULER_GAP - 2}
                                 : (struct point){corner.x - RULER_GAP, corner.y + along};
        canvas->text(canvas, at, lettering, GROUPED(tick));
    }
}

void rulers_draw(const struct panel *panel, struct canvas *canvas, struct point corner) {
    const struct view *view = &panel->view;
    draw_ruler(canvas, &view->scene->columns, panel->cell.x / (double)view->column_stride, corner,
               true);
    draw_ruler(canvas, &view->scene->rows, panel->cell.y / (double)view->row_stride, corner, false);
}
