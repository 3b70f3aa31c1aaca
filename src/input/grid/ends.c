#include "input/grid/ends.h"

#include "base/i18n.h"
#include "input/grid/builder.h"

struct placing {
    const char *name;
    const monun_grid *grid;
    struct failure *failure;
};

static bool suggest_nearest(const struct placing *placing, const char *flag, monun_cell cell) {
    monun_cell nearest;
    if (monun_grid_nearest_open(placing->grid, cell, &nearest) == MONUN_OK) {
        failure_add_line(placing->failure,
                         _("The nearest open cell is %1$u,%2$u: try --%3$s %1$u,%2$u."),
                         nearest.row, nearest.column, flag);
    } else {
        failure_add_line(placing->failure, _("The map has no open cell."));
    }
    return false;
}

static bool check_open(const struct placing *placing, const char *flag, monun_cell cell) {
    if (monun_grid_is_open(placing->grid, cell)) {
        return true;
    }
    uint32_t rows = monun_grid_rows(placing->grid);
    uint32_t columns = monun_grid_columns(placing->grid);
    if (cell.row >= rows || cell.column >= columns) {
        failure_set(placing->failure, STATUS_USAGE,
                    _("%s: --%s %u,%u is outside the map, whose last cell is %u,%u"), placing->name,
                    flag, cell.row, cell.column, rows - 1, columns - 1);
    } else {
        failure_set(placing->failure, STATUS_USAGE, _("%s: --%s %u,%u is blocked"), placing->name,
                    flag, cell.row, cell.column);
    }
    return suggest_nearest(placing, flag, cell);
}

/* With no flag, the end is the corner if the problem says so, and otherwise the text's own mark. */
static bool place_end(const struct placing *placing, const char *flag, struct placed_cell placed,
                      enum grid_ends ends, bool is_map, monun_cell corner, monun_cell *end) {
    if (placed.given) {
        *end = placed.cell;
        return check_open(placing, flag, *end);
    }
    if (ends == ENDS_MARKED && !is_map) {
        return true;
    }
    *end = corner;
    if (ends == ENDS_MARKED) {
        failure_set(placing->failure, STATUS_USAGE,
                    _("%s: a map marks no ends, so --%s ROW,COLUMN is needed"), placing->name,
                    flag);
    } else if (monun_grid_is_open(placing->grid, corner)) {
        return true;
    } else {
        failure_set(placing->failure, STATUS_USAGE,
                    _("%s: the corner %u,%u is blocked, so --%s ROW,COLUMN is needed"),
                    placing->name, corner.row, corner.column, flag);
    }
    return suggest_nearest(placing, flag, corner);
}

static bool add_sources(const struct placing *placing, const monun_context *context,
                        struct instance *instance) {
    for (size_t i = 0; i < instance->options.source_count; i++) {
        monun_cell cell = instance->options.sources[i];
        if (!check_open(placing, "source", cell)) {
            return false;
        }
        monun_status status =
            instance->sources
                ? MONUN_OK
                : create_closed_grid(context, monun_grid_rows(instance->grid),
                                     monun_grid_columns(instance->grid), &instance->sources);
        if (!engine_ok(status, placing->failure) ||
            !engine_ok(monun_grid_set_open(instance->sources, cell, true), placing->failure)) {
            return false;
        }
    }
    return true;
}

static bool check_dry(const struct placing *placing, const monun_grid *sources, monun_cell end) {
    return !monun_grid_is_open(sources, end) ||
           fail(placing->failure, STATUS_USAGE,
                _("%s: the cell %u,%u cannot be both an end and water"), placing->name, end.row,
                end.column);
}

bool place_ends(const struct grid_format *format, const char *name, bool is_map,
                const monun_context *context, struct instance *instance, struct failure *failure) {
    if (format->ends == ENDS_NONE) {
        return true;
    }
    const struct placing placing = {name, instance->grid, failure};
    const struct input_options *options = &instance->options;
    monun_cell last = {monun_grid_rows(instance->grid) - 1, monun_grid_columns(instance->grid) - 1};
    return place_end(&placing, "from", options->from, format->ends, is_map, (monun_cell){0, 0},
                     &instance->from) &&
           place_end(&placing, "to", options->to, format->ends, is_map, last, &instance->to) &&
           add_sources(&placing, context, instance) &&
           check_dry(&placing, instance->sources, instance->from) &&
           check_dry(&placing, instance->sources, instance->to);
}
