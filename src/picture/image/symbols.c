#include "picture/image/symbols.h"

#include "picture/image/panel.h"

enum { RAMP_SAMPLES = 16, RAMP_SAMPLE_WIDTH = 4 };

struct box box_around(struct point centre, struct point size) {
    return (struct box){centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
}

void draw_pin(struct canvas *canvas, struct point centre, double size, rgb colour) {
    canvas->box(canvas, box_around(centre, (struct point){size + 2, size + 2}), COLOUR_PAPER);
    canvas->box(canvas, box_around(centre, (struct point){size, size}), colour);
}

static void draw_frame(struct canvas *canvas, struct box box, double width, rgb colour) {
    struct point corners[] = {{box.x, box.y},
                              {box.x + box.width, box.y},
                              {box.x + box.width, box.y + box.height},
                              {box.x, box.y + box.height}};
    for (size_t i = 0; i < 4; i++) {
        canvas->line(canvas, corners[i], corners[(i + 1) % 4], width, colour);
    }
}

void draw_mark(struct canvas *canvas, struct point centre, struct point size, char letter) {
    if (!letter) {
        draw_frame(canvas, box_around(centre, size), 5, COLOUR_PAPER);
        draw_frame(canvas, box_around(centre, size), 3, tone_colour(TONE_PLUM, 0));
        return;
    }
    canvas->line(canvas, centre, centre, size.y, COLOUR_INK);
    canvas->line(canvas, centre, centre, size.y - 3, COLOUR_PAPER);
    canvas->text(canvas, centre, (struct lettering){size.y * 0.6, COLOUR_INK, ANCHOR_MIDDLE, true},
                 (char[]){letter, '\0'});
}

void draw_arrow(struct canvas *canvas, struct point centre, enum heading heading) {
    static const struct point ahead[] = {{0, 0}, {1, 0}, {0, -1}, {-1, 0}, {0, 1}};
    struct point way = ahead[heading];
    struct point tip = {centre.x + 2.5 * way.x, centre.y + 2.5 * way.y};
    canvas->line(canvas, centre, centre, 13, COLOUR_PAPER);
    for (int side = -3; side <= 3; side += 6) {
        struct point wing = {centre.x - way.x + side * way.y, centre.y - way.y + side * way.x};
        canvas->line(canvas, wing, tip, 1.6, COLOUR_INK);
    }
}

double swatch_width(const struct legend_entry *entry) {
    return entry->style && tone_is_ramp(entry->style->tone) ? RAMP_SAMPLES * RAMP_SAMPLE_WIDTH + 2
                                                            : SWATCH_HEIGHT;
}

static void draw_style(const struct scene *scene, const struct style *style, struct canvas *canvas,
                       struct box box) {
    rgb colours[RAMP_SAMPLES];
    unsigned darkest = scene->scale.low < scene->scale.high ? SHADE_COUNT - 1 : 0;
    for (unsigned i = 0; i < RAMP_SAMPLES; i++) {
        colours[i] = tone_colour(style->tone, i * darkest / (RAMP_SAMPLES - 1));
    }
    canvas->box(canvas, box, tone_colour(TONE_GREY, 0));
    canvas->mosaic(canvas, (struct box){box.x + 1, box.y + 1, box.width - 2, box.height - 2},
                   (struct mosaic){colours, 1, RAMP_SAMPLES});
}

void swatch_draw(const struct scene *scene, const struct legend_entry *entry, struct canvas *canvas,
                 struct point origin) {
    struct point size = {swatch_width(entry), SWATCH_HEIGHT};
    struct point centre = {origin.x + size.x / 2, origin.y + size.y / 2};
    struct point left = {origin.x + 3, centre.y};
    struct point right = {origin.x + size.x - 3, centre.y};
    switch (entry->kind) {
    case LEGEND_STYLE:
        draw_style(scene, entry->style, canvas, box_around(centre, size));
        break;
    case LEGEND_ROUTE:
        canvas->line(canvas, left, right, 5, COLOUR_ROUTE);
        break;
    case LEGEND_BORDER:
        canvas->line(canvas, left, right, BORDER_WIDTH, COLOUR_INK);
        break;
    case LEGEND_ARROW:
        draw_arrow(canvas, centre, HEADING_RIGHT);
        break;
    case LEGEND_MARK:
        draw_mark(canvas, centre, entry->mark->letter ? size : (struct point){15, 15},
                  entry->mark->letter);
        break;
    }
}
