#include "picture/page/data.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/base64.h"
#include "base/i18n.h"

/* A cell's first style, and then a step and a style for each change. */
enum { HISTORY_PLANES = 1 + 2 * CELL_MOST_CHANGES };

/* A plane holds one of these for every spot. player.js reads them in this order. */
enum plane {
    PLANE_ROW,
    PLANE_COLUMN,
    PLANE_SHADE,
    PLANE_ROUTE_STEP,
    PLANE_LINKS,
    PLANE_COVER,
    PLANE_HISTORY,
    PLANE_SOLID_HISTORY = PLANE_HISTORY + HISTORY_PLANES,
    PLANE_VALUES = PLANE_SOLID_HISTORY + HISTORY_PLANES,
    PLANE_COUNT = PLANE_VALUES + SCENE_MOST_VALUES
};

#define LARGEST_EXACT_DOUBLE ((number)1 << 53)

static void read_history(const struct cell *cell, number entries[HISTORY_PLANES]) {
    entries[0] = cell->style;
    for (size_t i = 0; i < CELL_MOST_CHANGES; i++) {
        bool used = i < cell->change_count;
        entries[1 + 2 * i] = used ? (number)cell->changes[i].step : NO_VALUE;
        entries[2 + 2 * i] = used ? cell->changes[i].style : NO_VALUE;
    }
}

static void read_spot(const struct view *view, size_t at, number entries[PLANE_COUNT]) {
    const struct spot *spot = &view->spots[at];
    struct cell cell = view_cell(view, at);
    entries[PLANE_ROW] = spot->row;
    entries[PLANE_COLUMN] = spot->column;
    entries[PLANE_SHADE] = cell_shade(view->scene, &cell);
    entries[PLANE_ROUTE_STEP] =
        spot->route_step == MONUN_NEVER ? NO_VALUE : (number)spot->route_step;
    entries[PLANE_LINKS] = spot->links;
    entries[PLANE_COVER] = spot->cover;
    struct cell solid = spot->cover > 0 ? view_solid_cell(view, at) : (struct cell){0};
    read_history(&cell, &entries[PLANE_HISTORY]);
    read_history(&solid, &entries[PLANE_SOLID_HISTORY]);
    memcpy(&entries[PLANE_VALUES], cell.values, sizeof cell.values);
}

struct plane_text {
    struct text list;
    number last;
    bool is_wide;
};

/* Neighbours differ little, so differences compress far better than values do. */
static void append_entry(struct plane_text *plane, number value) {
    if (value != NO_VALUE) {
        text_append_string(&plane->list,
                           value == plane->last ? "0" : number_text(value - plane->last).digits);
        plane->last = value;
        plane->is_wide |= value > LARGEST_EXACT_DOUBLE;
    }
    text_append_char(&plane->list, ',');
}

/* A plane that repeats an earlier one is just that one's index. */
static json_t *plane_json(const struct plane_text *planes, size_t index) {
    for (size_t i = 0; i < index; i++) {
        if (text_equal(&planes[i].list, &planes[index].list)) {
            return json_integer((json_int_t)i);
        }
    }
    const struct plane_text *plane = &planes[index];
    return plane->list.out_of_memory ? NULL
                                     : json_pack("{ss sb}", "differences",
                                                 text_string(&plane->list), "wide", plane->is_wide);
}

/* Takes over both. NULL, which stands for no memory, spreads to the list. */
static json_t *with_item(json_t *list, json_t *item) {
    if (json_array_append_new(list, item) != 0) {
        json_decref(list);
        return NULL;
    }
    return list;
}

static json_t *planes_json(const struct view *view) {
    struct plane_text planes[PLANE_COUNT] = {0};
    for (size_t at = 0; at < view->rows * view->columns; at++) {
        number entries[PLANE_COUNT];
        read_spot(view, at, entries);
        for (size_t i = 0; i < PLANE_COUNT; i++) {
            append_entry(&planes[i], entries[i]);
        }
    }
    json_t *list = json_array();
    for (size_t i = 0; i < PLANE_COUNT; i++) {
        list = with_item(list, plane_json(planes, i));
    }
    for (size_t i = 0; i < PLANE_COUNT; i++) {
        text_free(&planes[i].list);
    }
    return list;
}

static const char *translated(const char *name) {
    return name ? _(name) : "";
}

/* The values that make up the style's label, in their order. */
static json_t *label_json(const struct panel *panel, const struct style *style) {
    json_t *list = json_array();
    for (size_t i = 0; i < SCENE_MOST_VALUES; i++) {
        if (label_shows(panel->view.scene, style, i, panel->labels)) {
            list = with_item(list, json_integer((json_int_t)i));
        }
    }
    return list;
}

static json_t *styles_json(const struct panel *panel) {
    const struct scene *scene = panel->view.scene;
    json_t *list = json_array();
    for (size_t i = 0; i < scene->style_count; i++) {
        const struct style *style = &scene->styles[i];
        json_t *fills = json_array();
        json_t *inks = json_array();
        for (unsigned shade = 0; shade < SHADE_COUNT; shade++) {
            rgb fill = tone_colour(style->tone, shade);
            fills = with_item(fills, json_integer(fill));
            inks = with_item(inks, json_integer(colour_on(fill)));
        }
        list = with_item(list,
                         json_pack("{ss so so so sb}", "name", translated(style_name(scene, style)),
                                   "fills", fills, "inks", inks, "label", label_json(panel, style),
                                   "pinned", style->pinned && panel->pin_size > 0));
    }
    return list;
}

static json_t *quantities_json(const struct scene *scene) {
    json_t *list = json_array();
    for (size_t i = 0; i < SCENE_MOST_VALUES; i++) {
        list = with_item(list, json_pack("{ss sb}", "name", translated(scene->quantities[i].name),
                                         "isLetter", scene->quantities[i].is_letter));
    }
    return list;
}

/* Row or column i takes in `unit` numbers, of which the least is first + i × stride. */
static json_t *axis_json(const struct axis *axis, size_t spots, double start, double pitch) {
    json_int_t unit = (json_int_t)axis_unit(axis);
    return json_pack("{ss ss sI sI sI sf sf}", "name", translated(axis->name), "first",
                     number_text(axis_span(axis, 0, 1).low).digits, "unit", unit, "stride",
                     axis->falls ? -unit : unit, "spots", (json_int_t)spots, "start", start,
                     "pitch", pitch);
}

static json_t *timeline_json(const struct timeline *timeline) {
    return json_pack(
        "{ss ss ss ss sI sI}", "caption", timeline->caption ? timeline->caption : "", "low",
        number_text(timeline->span.low).digits, "high", number_text(timeline->span.high).digits,
        "unit", number_text(timeline->unit).digits, "lastStep", (json_int_t)timeline->last_step,
        "firstShown", (json_int_t)(timeline->storyboard ? 0 : timeline->last_step));
}

static json_t *panel_json(const struct panel *panel) {
    const struct view *view = &panel->view;
    const struct scene *scene = view->scene;
    json_t *look = json_pack("{sf sf sf sf sf sf si si}", "width", panel->size.x, "height",
                             panel->size.y, "labelSize", panel->label_size, "routeWidth",
                             panel->route_width, "pinSize", panel->pin_size, "discSize",
                             panel->disc_size, "route", COLOUR_ROUTE, "paper", COLOUR_PAPER);
    return json_pack("{so sb so so so so so so}", "look", look, "isRuled", panel->is_ruled, "rows",
                     axis_json(&scene->rows, view->rows, panel->rulers.y, panel->cell.y), "columns",
                     axis_json(&scene->columns, view->columns, panel->rulers.x, panel->cell.x),
                     "timeline", timeline_json(&scene->timeline), "styles", styles_json(panel),
                     "quantities", quantities_json(scene), "planes", planes_json(view));
}

bool page_data_write(const struct panel *panel, struct text *out, struct failure *failure) {
    json_t *data = panel_json(panel);
    char *json = json_dumps(data, JSON_COMPACT);
    json_decref(data);
    uLong length = json ? strlen(json) : 0;
    uLongf packed_length = compressBound(length);
    Bytef *packed = malloc(packed_length);
    bool ok = json && packed && compress(packed, &packed_length, (Bytef *)json, length) == Z_OK;
    if (ok) {
        append_base64(out, packed, packed_length);
    }
    free(packed);
    free(json);
    return ok || fail_no_memory(failure);
}
