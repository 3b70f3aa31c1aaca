#include "picture/scene.h"

#include <string.h>

#include "picture/prose.h"

enum { MOST_STEPS = 1000000 };

void scene_free(struct scene *scene) {
    text_free(&scene->title);
    text_free(&scene->caption);
    text_free(&scene->proof);
}

static uint32_t step_reaching(const struct timeline *timeline, number moment) {
    if (moment <= timeline->span.low) {
        return 0;
    }
    number elapsed = moment - timeline->span.low;
    return (uint32_t)(timeline->unit == 1 ? elapsed : (elapsed - 1) / timeline->unit + 1);
}

/* A map's steps are its route's too, and always fit 32 bits. */
void scene_set_timeline(struct scene *scene, const char *caption, struct range span) {
    struct timeline *timeline = &scene->timeline;
    timeline->caption = caption;
    timeline->span = span;
    timeline->unit = scene->is_map ? 1 : (span.high - span.low) / MOST_STEPS + 1;
    timeline->last_step = step_reaching(timeline, span.high);
    timeline->key_step = timeline->last_step;
}

void cell_change(struct cell *cell, const struct scene *scene, number moment, unsigned style) {
    if (moment <= scene->timeline.span.high && cell->change_count < CELL_MOST_CHANGES) {
        cell->changes[cell->change_count++] =
            (struct change){step_reaching(&scene->timeline, moment), (uint8_t)style};
    }
}

struct cell scene_cell(const struct scene *scene, uint64_t row, uint64_t column) {
    struct cell cell = {.values = {NO_VALUE, NO_VALUE, NO_VALUE}};
    scene->describe(scene, row, column, &cell);
    return cell;
}

const struct style *cell_style(const struct scene *scene, const struct cell *cell, uint32_t step) {
    size_t style = cell->style;
    for (size_t i = 0; i < cell->change_count; i++) {
        style = cell->changes[i].step <= step ? cell->changes[i].style : style;
    }
    return &scene->styles[style];
}

const char *style_name(const struct scene *scene, const struct style *style) {
    return scene->has_plain_names && style->plain_name ? style->plain_name : style->name;
}

unsigned cell_shade(const struct scene *scene, const struct cell *cell) {
    struct range scale = scene->scale;
    if (cell->values[0] <= scale.low) {
        return 0;
    }
    if (cell->values[0] >= scale.high) {
        return SHADE_COUNT - 1;
    }
    double part = (double)(cell->values[0] - scale.low) / (double)(scale.high - scale.low);
    return (unsigned)(part * (SHADE_COUNT - 1));
}

rgb cell_colour(const struct scene *scene, const struct cell *cell, uint32_t step) {
    return tone_colour(cell_style(scene, cell, step)->tone, cell_shade(scene, cell));
}

bool label_shows(const struct scene *scene, const struct style *style, size_t value,
                 enum label_detail detail) {
    return (style->shows & SHOWS(value)) &&
           detail >= (scene->quantities[value].is_letter ? LABELS_LETTERS : LABELS_FULL);
}

struct label cell_label(const struct scene *scene, const struct cell *cell,
                        const struct style *style, enum label_detail detail) {
    struct label label = {""};
    char *end = label.text;
    for (size_t i = 0; i < SCENE_MOST_VALUES; i++) {
        if (!label_shows(scene, style, i, detail) || cell->values[i] == NO_VALUE) {
            continue;
        }
        if (end > label.text) {
            *end++ = ':';
        }
        if (scene->quantities[i].is_letter) {
            *end++ = (char)cell->values[i];
        } else {
            end = stpcpy(end, number_text(cell->values[i]).digits);
        }
    }
    return label;
}

bool scene_is_unreadable(const struct scene *scene, enum label_detail labels) {
    return scene->in_report && !scene->is_map && labels == LABELS_NONE;
}

size_t scene_label_width(const struct scene *scene, enum label_detail detail) {
    size_t widest = 0;
    for (uint64_t at = 0; at < scene->rows.length * scene->columns.length; at++) {
        struct cell cell =
            scene_cell(scene, at / scene->columns.length, at % scene->columns.length);
        for (size_t i = 0; i <= cell.change_count; i++) {
            const struct style *style = &scene->styles[i ? cell.changes[i - 1].style : cell.style];
            size_t width = strlen(cell_label(scene, &cell, style, detail).text);
            widest = width > widest ? width : widest;
        }
    }
    return widest;
}

void scene_caption_step(const struct scene *scene, uint32_t step, struct text *out) {
    const struct timeline *timeline = &scene->timeline;
    if (timeline->caption) {
        number moment = timeline->span.low + step * timeline->unit;
        moment = moment < timeline->span.high ? moment : timeline->span.high;
        text_printf(out, timeline->caption, GROUPED(moment));
    }
}

uint32_t spread_step(uint32_t last, size_t index, size_t count) {
    return count > 1 ? (uint32_t)(((uint64_t)last * index + (count - 1) / 2) / (count - 1)) : last;
}

uint32_t scene_panel_step(const struct scene *scene, size_t index, size_t count) {
    const struct timeline *timeline = &scene->timeline;
    return spread_step(count > timeline->key_step ? (uint32_t)count - 1 : timeline->key_step, index,
                       count);
}
