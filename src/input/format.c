#include "input/format.h"

#include <string.h>

#include "base/i18n.h"
#include "input/grid/alphabet.h"
#include "spec/formula.h"

bool format_prepare(struct input_format *format, const struct input_terms *terms,
                    struct failure *failure) {
    const struct spec *spec = &format->spec;
    if (!spec_parse(&format->spec, terms->spec, "spec", failure)) {
        return false;
    }
    const struct statement *rows = spec->statements;
    while (rows < spec->end && rows->kind != STATEMENT_REPEAT) {
        rows++;
    }
    format->terms = terms;
    format->shape = rows == spec->end          ? SHAPE_INTEGERS
                    : terms->symbols[0].symbol ? SHAPE_GRID
                                               : SHAPE_SEQUENCE;
    format->field_count = rows == spec->end ? spec->field_count : spec->statements[0].end_field;
    format->grid = (struct grid_format){.ends = terms->ends, .symbols = terms->symbols};
    if (format->shape == SHAPE_GRID) {
        format->grid.width_first = rows->count.counted.field == 1;
        format->grid.spaced = spec->fields[format->field_count].list.low != NULL;
        /* Only a border needs a first row of its own. */
        format->grid.open_border = rows != spec->statements + 1;
    }
    return true;
}

bool format_ends_line(const struct input_format *format, size_t field) {
    const struct statement *line = format->spec.statements;
    while (line->end_field <= field) {
        line++;
    }
    return line->end_field == field + 1;
}

struct range format_original_range(const struct input_format *format, size_t field) {
    return field_bounds(&format->spec.fields[field], &(struct values){0});
}

static void add_rule(struct phrase *rules, const struct rule *rule) {
    *rules = phrase("%s%s", rules->text, *rules->text ? ", " : "");
    for (const char *at = rule->text; *at; at++) {
        bool is_at_most = strncmp(at, "<=", 2) == 0;
        *rules = phrase("%s%s", rules->text,
                        is_at_most   ? "≤"
                        : *at == '*' ? "×"
                                     : (char[]){*at, 0});
        at += is_at_most;
    }
}

struct phrase format_rules(const struct input_format *format) {
    struct phrase rules = {""};
    for (size_t field = 0; field < format->field_count; field++) {
        for (const struct rule *rule = format->spec.fields[field].rules; rule; rule = rule->next) {
            add_rule(&rules, rule);
        }
    }
    return rules;
}

const char *format_cap_area(struct range *side, number other_side) {
    return range_cap(side, MONUN_GRID_MAX_CELLS / other_side) ? "rows × columns < 2^32" : NULL;
}

bool check_drawn_cells(const struct map_options *options, number cells, const char *name,
                       struct failure *failure) {
    if (options->most_drawn_cells == 0 || cells <= options->most_drawn_cells) {
        return true;
    }
    failure_set(failure, STATUS_USAGE,
                _("%s: the grid is too large for explain, which draws at most %s cells"), name,
                number_text(options->most_drawn_cells).digits);
    failure_add_line(failure, _("'monun solve' gives its answer."));
    return false;
}

static struct range strict_range(const struct input_format *format, unsigned field,
                                 const number *earlier, struct phrase *rules) {
    struct values values = {0};
    memcpy(values.of, earlier, field * sizeof *earlier);
    struct range bounds = format_original_range(format, field);
    for (const struct rule *rule = format->spec.fields[field].rules; rules && rule;
         rule = rule->next) {
        struct range allowed = rule_range(rule, field, &values);
        if (allowed.low >= bounds.low || allowed.high < bounds.high) {
            add_rule(rules, rule);
        }
    }
    return field_range(&format->spec, field, &values);
}

struct range format_field_range(const struct input_format *format, size_t field,
                                const number *earlier, const struct input_options *options,
                                struct phrase *rules) {
    if (options->strict) {
        return strict_range(format, (unsigned)field, earlier, rules);
    }
    const struct input_terms *terms = format->terms;
    struct range range = terms->extended[field];
    const char *applied = terms->narrow ? terms->narrow(field, earlier, options, &range) : NULL;
    if (format->shape == SHAPE_GRID && field == 1) {
        applied = format_cap_area(&range, earlier[0]);
    }
    if (rules && applied) {
        *rules = phrase("%s", applied);
    }
    return range;
}

size_t format_symbol_count(const struct grid_format *grid) {
    size_t count = 0;
    while (count < FORMAT_MOST_SYMBOLS && grid->symbols[count].symbol) {
        count++;
    }
    return count;
}

void format_describe(const struct input_format *format, struct text *out) {
    for (size_t i = 0; i < format->field_count; i++) {
        text_printf(out, "%s%s", i > 0 ? " " : "", format->spec.fields[i].name);
    }
    if (format->shape == SHAPE_SEQUENCE) {
        text_append_string(out, _(", then the numbers 1 to N in any order"));
    } else if (format->shape == SHAPE_GRID) {
        struct alphabet alphabet = {.symbols = format->grid.symbols,
                                    .symbol_count = format_symbol_count(&format->grid)};
        text_printf(out, _(", then a line for each row, made of %s"),
                    alphabet_phrase(&alphabet).text);
    }
}

const struct grid_symbol *format_symbol(const struct grid_format *grid, enum cell_role role) {
    for (size_t i = 0; i < format_symbol_count(grid); i++) {
        if (grid->symbols[i].role == role) {
            return &grid->symbols[i];
        }
    }
    return NULL;
}
