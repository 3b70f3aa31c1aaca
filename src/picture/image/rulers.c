#include "picture/image/rulers.h"

#include <math.h>
#include <string.h>

enum { LEAST_TICK_PITCH = 64 };

#define RULER_SIZE 11.0
#define RULER_GAP 10.0

static double number_width(number value) {
    return (double)strlen(number_text(value).digits) * RULER_SIZE * 0.64;
}

static double widest_number(const struct axis *axis) {
    return fmax(number_width(axis->first), number_width(axis->first + axis->length - 1));
}

struct point rulers_room(const struct scene *scene) {
    return (struct point){ceil(widest_number(&scene->rows)) + RULER_GAP, RULER_SIZE + RULER_GAP};
}

/* Every cell has its number if they all fit, and otherwise the round numbers well apart. */
static number tick_interval(double cell_pixels, double needed_pixels) {
    static const int multiples[] = {1, 2, 5};
    if (cell_pixels >= needed_pixels) {
        return 1;
    }
    number power = 1;
    for (size_t i = 0;; i++, power *= i % 3 == 0 ? 10 : 1) {
        number interval = power * multiples[i % 3];
        if ((double)interval * cell_pixels >= fmax(needed_pixels * 1.5, LEAST_TICK_PITCH)) {
            return interval;
        }
    }
}

static void draw_ruler(struct canvas *canvas, const struct axis *axis, double cell_pixels,
                       struct point corner, bool across) {
    number interval = tick_interval(cell_pixels, across ? widest_number(axis) + 4 : RULER_SIZE + 2);
    number skipped = ((-axis->first) % interval + interval) % interval;
    struct lettering lettering = {RULER_SIZE, COLOUR_NOTE, across ? ANCHOR_MIDDLE : ANCHOR_END,
                                  false};
    for (number index = skipped < axis->length ? skipped : 0; index < axis->length;
         index += interval) {
        double along = ((double)index + 0.5) * cell_pixels;
        double to_end = (double)axis->length * cell_pixels - along;
        if (across && number_width(axis->first + index) / 2 > to_end + RULER_GAP) {
            break;
        }
        struct point at = across ? (struct point){corner.x + along, corner.y - RULER_GAP - 2}
                                 : (struct point){corner.x - RULER_GAP, corner.y + along};
        canvas->text(canvas, at, lettering, number_text(axis->first + index).digits);
    }
}

void rulers_draw(const struct panel *panel, struct canvas *canvas, struct point corner) {
    const struct view *view = &panel->view;
    if (panel->rulers.x > 0) {
        draw_ruler(canvas, &view->scene->columns, panel->cell.x / (double)view->column_stride,
                   corner, true);
        draw_ruler(canvas, &view->scene->rows, panel->cell.y / (double)view->row_stride, corner,
                   false);
    }
}
