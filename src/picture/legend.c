#include "base/i18n.h"
#include "picture/prose.h"
#include "picture/view.h"

static void add_styles(const struct scene *scene, struct cell cell, bool key_step_only,
                       bool *used) {
    used[cell_style(scene, &cell, key_step_only ? scene->timeline.key_step : 0) - scene->styles] =
        true;
    for (size_t i = 0; i < cell.change_count && !key_step_only; i++) {
        used[cell_style(scene, &cell, cell.changes[i].step) - scene->styles] = true;
    }
}

static void find_styles(const struct view *view, bool key_step_only, bool *used) {
    for (size_t at = 0; at < view->rows * view->columns; at++) {
        add_styles(view->scene, view_cell(view, at), key_step_only, used);
        if (view->spots[at].cover > 0) {
            add_styles(view->scene, view_solid_cell(view, at), key_step_only, used);
        }
    }
}

static bool any_border(const struct view *view) {
    for (size_t at = 1; view->scene->border_name && at < view->rows * view->columns; at++) {
        if (view_has_border(view, 0, at)) {
            return true;
        }
    }
    return false;
}

static void add_entry(struct legend *legend, struct legend_entry entry) {
    if (entry.name) {
        entry.name = _(entry.name);
        legend->entries[legend->count++] = entry;
    }
}

struct legend view_legend(const struct view *view, bool key_step_only) {
    const struct scene *scene = view->scene;
    struct legend legend = {0};
    bool used[SCENE_MOST_STYLES] = {0};
    find_styles(view, key_step_only, used);
    for (size_t i = 0; i < scene->style_count; i++) {
        const struct style *style = &scene->styles[i];
        if (used[i] && !(style->pinned && view->hides_pins)) {
            add_entry(&legend, (struct legend_entry){LEGEND_STYLE, style_name(scene, style),
                                                     .style = style});
        }
    }
    if (scene->route_length > 1) {
        add_entry(&legend, (struct legend_entry){LEGEND_ROUTE, .name = scene->route_name});
    }
    if (any_border(view)) {
        add_entry(&legend, (struct legend_entry){LEGEND_BORDER, .name = scene->border_name});
    }
    add_entry(&legend, (struct legend_entry){LEGEND_ARROW, .name = scene->arrow_name});
    const struct mark *marks[SCENE_MOST_MARKS + 1];
    for (size_t i = 0, count = view_marks(view, marks); i < count; i++) {
        add_entry(&legend, (struct legend_entry){LEGEND_MARK, marks[i]->name, .mark = marks[i]});
    }
    return legend;
}

void legend_words(const struct scene *scene, const struct legend_entry *entry, struct text *out) {
    struct range scale = scene->scale;
    if (!entry->style || !tone_is_ramp(entry->style->tone)) {
        text_append_string(out, entry->name);
    } else if (scale.low == scale.high) {
        text_printf(out, "%s (%s: %s)", entry->name, _(scene->quantities[0].name),
                    GROUPED(scale.low));
    } else {
        /* TRANSLATORS: a legend's entry, what its colours stand for, and their two ends. */
        text_printf(out, _("%s (%s: %s to %s)"), entry->name, _(scene->quantities[0].name),
                    GROUPED(scale.low), GROUPED(scale.high));
    }
}
