#include "picture/image/poster.h"

#include <math.h>
#include <string.h>

#include "picture/image/font.h"
#include "picture/image/rulers.h"
#include "picture/prose.h"

enum {
    LEAST_TEXT_WIDTH = 640,
    TITLE_SIZE = 20,
    PROSE_SIZE = 15,
    NOTE_SIZE = 13,
    LARGEST_CELL = 48,
    LARGEST_STORY_CELL = 32,
    MOST_PANELS = 24,
    LEAST_PANELS = 4
};

#define MARGIN 24.0
#define GAP 20.0
#define PARAGRAPH_GAP 6.0
#define CAPTION_HEIGHT 20.0
#define CAPTION_WIDTH 80.0
#define LEAST_STORY_CELL 9.0

/* An SVG is shown in the reader's font, which may be this much wider than ours. */
#define OTHER_FONTS 1.1

/* Goes down the page. With no canvas, it only measures. */
struct typesetter {
    const struct poster *poster;
    struct canvas *canvas;
    double y;
    bool out_of_memory;
};

static void put_text(struct typesetter *setter, struct point at, struct lettering lettering,
                     const char *string) {
    if (setter->canvas) {
        setter->canvas->text(setter->canvas, at, lettering, string);
    }
}

static void set_paragraph(struct typesetter *setter, const char *words, size_t length,
                          struct lettering lettering) {
    double width = setter->poster->size.x - 2 * MARGIN;
    struct text lines = {0};
    wrap_prose(&lines, words, length, (size_t)(width / (lettering.size * COLUMN_WIDTH)));
    double pitch = round(lettering.size * 1.4);
    for (char *line = lines.bytes, *end = NULL; line; line = end ? end + 1 : NULL) {
        if ((end = strchr(line, '\n'))) {
            *end = '\0';
        }
        put_text(setter, (struct point){MARGIN, setter->y + pitch / 2}, lettering, line);
        setter->y += pitch;
    }
    setter->y += PARAGRAPH_GAP;
    setter->out_of_memory |= lines.out_of_memory;
    text_free(&lines);
}

static void set_prose(struct typesetter *setter, const struct text *prose,
                      struct lettering lettering) {
    for (const char *rest = text_string(prose); *rest;) {
        size_t length = strcspn(rest, "\n");
        set_paragraph(setter, rest, length, lettering);
        rest += length + (rest[length] == '\n');
    }
    setter->y += prose->length > 0 ? PARAGRAPH_GAP : 0;
}

static void set_panels(struct typesetter *setter) {
    const struct poster *poster = setter->poster;
    const struct panel *panel = &poster->panel;
    double caption_height = poster->scene->timeline.storyboard ? CAPTION_HEIGHT : 0;
    struct text caption = {0};
    for (size_t i = 0; i < poster->panel_count; i++) {
        size_t column = i % poster->panels_across;
        struct point origin = {MARGIN + (double)column * (fmax(panel->size.x, CAPTION_WIDTH) + GAP),
                               setter->y + caption_height};
        uint32_t step = scene_panel_step(poster->scene, i, poster->panel_count);
        if (caption_height > 0) {
            text_truncate(&caption, 0);
            scene_caption_step(poster->scene, step, &caption);
            put_text(setter, (struct point){origin.x, setter->y + 8},
                     (struct lettering){NOTE_SIZE, COLOUR_INK, .bold = true},
                     text_string(&caption));
        }
        if (setter->canvas) {
            panel_draw(panel, setter->canvas, origin, step);
        }
        if (column + 1 == poster->panels_across || i + 1 == poster->panel_count) {
            setter->y += caption_height + panel->size.y + GAP;
        }
    }
    setter->out_of_memory |= caption.out_of_memory;
    text_free(&caption);
}

static void set_legend(struct typesetter *setter) {
    const struct poster *poster = setter->poster;
    struct text words = {0};
    double x = MARGIN;
    for (size_t i = 0; i < poster->legend.count; i++) {
        const struct legend_entry *entry = &poster->legend.entries[i];
        text_truncate(&words, 0);
        legend_words(poster->scene, entry, &words);
        double indent = swatch_width(entry) + 7;
        double width = indent + ceil(font_width(text_string(&words), NOTE_SIZE) * OTHER_FONTS);
        if (x > MARGIN && x + width > poster->size.x - MARGIN) {
            x = MARGIN;
            setter->y += SWATCH_HEIGHT + 8;
        }
        if (setter->canvas) {
            swatch_draw(poster->scene, entry, setter->canvas, (struct point){x, setter->y});
        }
        put_text(setter, (struct point){x + indent, setter->y + SWATCH_HEIGHT / 2.0},
                 (struct lettering){NOTE_SIZE, .colour = COLOUR_INK}, text_string(&words));
        x += width + 14;
    }
    setter->y += poster->legend.count > 0 ? SWATCH_HEIGHT + 2 * PARAGRAPH_GAP : 0;
    setter->out_of_memory |= words.out_of_memory;
    text_free(&words);
}

static bool set_page(struct typesetter *setter, struct failure *failure) {
    const struct poster *poster = setter->poster;
    setter->y = MARGIN - 4;
    set_prose(setter, &poster->scene->title,
              (struct lettering){TITLE_SIZE, COLOUR_INK, .bold = true});
    set_panels(setter);
    set_legend(setter);
    set_prose(setter, &poster->notes, (struct lettering){NOTE_SIZE, .colour = COLOUR_NOTE});
    set_prose(setter, &poster->scene->proof, (struct lettering){PROSE_SIZE, .colour = COLOUR_INK});
    setter->y += MARGIN - 2 * PARAGRAPH_GAP;
    return !setter->out_of_memory || fail_no_memory(failure);
}

/* For the cells of one panel, when `across` of them stand in a row. */
static struct point room_for_each(const struct poster *poster, struct point room, size_t across) {
    size_t down = (poster->panel_count + across - 1) / across;
    struct point rulers = rulers_room(poster->scene);
    return (struct point){
        fmax(1, floor((room.x + GAP) / (double)across) - GAP - rulers.x),
        fmax(1, floor((room.y + GAP) / (double)down) - GAP - CAPTION_HEIGHT - rulers.y)};
}

/* Sets how many panels stand in a row, and returns the size of cell that this gives. */
static double arrange_panels(struct poster *poster, struct point room) {
    const struct scene *scene = poster->scene;
    double best = 0;
    for (size_t across = 1; across <= poster->panel_count; across++) {
        struct point each = room_for_each(poster, room, across);
        double cell = fmin(LARGEST_STORY_CELL, fmin(each.x / (double)scene->columns.length,
                                                    each.y / (double)scene->rows.length));
        if (cell >= best && (across == 1 || each.x >= CAPTION_WIDTH)) {
            best = cell;
            poster->panels_across = across;
        }
    }
    return best;
}

/* As many steps as leave the cells large enough to see. */
static bool plan_storyboard(struct poster *poster, struct point room, struct failure *failure) {
    uint32_t last_step = poster->scene->timeline.last_step;
    poster->panel_count = last_step < MOST_PANELS ? last_step + 1 : MOST_PANELS;
    while (arrange_panels(poster, room) < LEAST_STORY_CELL && poster->panel_count > LEAST_PANELS) {
        poster->panel_count--;
    }
    return panel_fit(&poster->panel, poster->scene,
                     room_for_each(poster, room, poster->panels_across), LARGEST_STORY_CELL,
                     failure);
}

static bool plan_panels(struct poster *poster, struct point room, struct failure *failure) {
    const struct scene *scene = poster->scene;
    poster->panel_count = poster->panels_across = 1;
    if (scene->timeline.storyboard
            ? !plan_storyboard(poster, room, failure)
            : !panel_fit(&poster->panel, scene, room, LARGEST_CELL, failure)) {
        return false;
    }
    if (scene_is_unreadable(scene, poster->panel.labels)) {
        poster->panel_count = poster->panels_across = 0;
        return true;
    }
    poster->legend = view_legend(&poster->panel.view, !scene->timeline.storyboard);
    view_still_notes(&poster->panel.view, poster->panel_count, poster->panel.labels,
                     &poster->notes);
    return text_ok(&poster->notes, failure);
}

bool poster_plan(struct poster *poster, const struct scene *scene, struct picture_size size,
                 struct failure *failure) {
    *poster = (struct poster){.scene = scene};
    if (scene->rows.length > 0 &&
        !plan_panels(poster, (struct point){size.width, size.height}, failure)) {
        return false;
    }
    double width =
        (double)poster->panels_across * (fmax(poster->panel.size.x, CAPTION_WIDTH) + GAP) - GAP;
    poster->size.x = fmax(width, LEAST_TEXT_WIDTH) + 2 * MARGIN;
    struct typesetter setter = {.poster = poster};
    bool ok = set_page(&setter, failure);
    poster->size.y = ceil(setter.y);
    return ok;
}

void poster_free(struct poster *poster) {
    view_free(&poster->panel.view);
    text_free(&poster->notes);
}

bool poster_draw(const struct poster *poster, struct canvas *canvas, struct failure *failure) {
    struct typesetter setter = {.poster = poster, .canvas = canvas};
    canvas->box(canvas, (struct box){0, 0, poster->size.x, poster->size.y}, COLOUR_PAPER);
    return set_page(&setter, failure) && (!canvas->out_of_memory || fail_no_memory(failure));
}
