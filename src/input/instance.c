#include "input/instance.h"

#include "base/i18n.h"
#include "input/grid/ends.h"
#include "input/grid/grid_text.h"
#include "input/map/image_map.h"
#include "input/sequence/sequence.h"
#include "input/text/pasted.h"
#include "input/text/token.h"

static bool read_fields(struct scanner *scanner, const struct input_format *format,
                        struct instance *instance) {
    skip_title_and_fence(scanner);
    for (size_t i = 0; i < format->field_count; i++) {
        if (i > 0 && !read_separator(scanner, format_ends_line(format, i - 1) ? '\n' : ' ')) {
            return false;
        }
        struct phrase rules = {""};
        struct range range =
            format->terms->any_integer
                ? (struct range){-NUMBER_HUGE, NUMBER_HUGE}
                : format_field_range(format, i, instance->values, &instance->options, &rules);
        struct scanned_token token;
        if (!read_integer(scanner, format->spec.fields[i].name, range,
                          *rules.text ? rules.text : NULL, &token)) {
            if (i == 0 && format->shape == SHAPE_GRID && !instance->options.strict &&
                !token.is_integer && *token.spelling.text) {
                failure_add_line(scanner->failure, _("For a map with no header, name its open "
                                                     "symbols, as in --open '.'."));
            }
            return false;
        }
        instance->values[i] = token.value;
    }
    return true;
}

static bool read_judge_text(struct scanner *scanner, const struct input_format *format,
                            const monun_context *context, struct instance *instance) {
    if (scanner->strict && scanner->utf16) {
        return reject(scanner, scanner->place, _("ASCII text"), "UTF-16");
    }
    if (!read_fields(scanner, format, instance)) {
        return false;
    }
    switch (format->shape) {
    case SHAPE_SEQUENCE:
        return read_sequence(scanner, context, instance);
    case SHAPE_GRID:
        return check_drawn_cells(&instance->options.map, instance->values[0] * instance->values[1],
                                 scanner->source->name, scanner->failure) &&
               read_judge_grid(scanner, &format->grid, context, instance);
    default:
        return read_end(scanner);
    }
}

static bool matches_no_cell(const struct instance *instance) {
    uint64_t cells = (uint64_t)monun_grid_rows(instance->grid) * monun_grid_columns(instance->grid);
    return monun_grid_count_open(instance->grid) == (instance->options.map.invert ? cells : 0);
}

static bool read_text(const struct input_format *format, struct source *source, bool may_be_map,
                      const monun_context *context, struct instance *instance,
                      struct failure *failure) {
    const struct map_options *map = &instance->options.map;
    if (map->has_threshold) {
        return fail(failure, STATUS_USAGE, _("--threshold is for pictures, and %s is text"),
                    source->name);
    }
    if (map->invert && !map->open_symbols) {
        return fail(failure, STATUS_USAGE, _("--invert needs a picture or --open, and %s is text"),
                    source->name);
    }
    struct scanner scanner;
    if (!scanner_open(&scanner, source, instance->options.strict && !instance->options.any_layout,
                      failure)) {
        return false;
    }
    if (!map->open_symbols) {
        skip_blanks_and_lines(&scanner);
    }
    bool is_moving_ai = may_be_map && at_moving_ai_map(&scanner);
    instance->is_map = is_moving_ai || (may_be_map && map->open_symbols);
    bool ok = is_moving_ai       ? read_moving_ai_map(&scanner, context, instance)
              : instance->is_map ? read_bare_text(&scanner, context, instance)
                                 : read_judge_text(&scanner, format, context, instance);
    scanner_close(&scanner);
    if (!ok && !instance->is_map && scanner.refused_table_mark) {
        failure_add_line(failure, "%s",
                         _("Judge input has no commas, semicolons, quotes or brackets, "
                           "as a spreadsheet or a printed list has."));
    }
    if (ok && instance->is_map && map->open_symbols && matches_no_cell(instance)) {
        instance->warning = map->invert
                                ? _("--open matches no symbol of the map, so every cell is open")
                                : _("--open matches no symbol of the map, so no cell is open");
    }
    return ok;
}

static bool read_picture(struct source *source, const monun_context *context,
                         struct instance *instance, struct failure *failure) {
    if (instance->options.map.open_symbols) {
        return fail(failure, STATUS_USAGE, _("--open is for text, and %s is a picture"),
                    source->name);
    }
    return read_image_map(source, &instance->options.map, context, &instance->grid, failure);
}

bool instance_read(const struct input_format *format, struct source *source,
                   const struct input_options *options, const monun_context *context,
                   struct instance *instance, struct failure *failure) {
    struct instance read = {.options = *options};
    bool may_be_map = format->shape == SHAPE_GRID && !options->strict;
    read.is_map = may_be_map && is_image_map(source);
    bool ok = read.is_map ? read_picture(source, context, &read, failure)
                          : read_text(format, source, may_be_map, context, &read, failure);
    ok = source_ok(source, failure) && ok;
    if (ok && format->shape == SHAPE_GRID) {
        read.values[format->grid.width_first] = monun_grid_rows(read.grid);
        read.values[!format->grid.width_first] = monun_grid_columns(read.grid);
        ok = place_ends(&format->grid, source->name, read.is_map, context, &read, failure);
    }
    if (ok) {
        *instance = read;
    } else {
        instance_free(&read);
    }
    return ok;
}

bool instance_check_repeats(const struct instance *instance, struct failure *failure) {
    return !instance->sequence || check_no_repeat(instance, failure);
}

void instance_free(struct instance *instance) {
    sequence_free(instance);
    monun_grid_destroy(instance->grid);
    monun_grid_destroy(instance->sources);
    *instance = (struct instance){0};
}
