/* A trait in words, over the spec's names. */
#include "base/i18n.h"
#include "spec/measure.h"

static void describe_comparison(const struct measure *measure, const struct field *field,
                                const struct spec *spec, struct text *out) {
    static const char *const signs[] = {"", "<", "=", "≤", ">", "≠", "≥"};
    unsigned sign = measure->is_negated ? ALL_SIGNS - measure->signs : measure->signs;
    struct number_text constant = decimal_text(measure->constant, field->places);
    struct text clause = {0};
    if (measure->kind == MEASURE_PARITY) {
        text_printf(&clause, measure->constant ? _("%s is odd") : _("%s is even"), field->name);
    } else if (measure->kind == MEASURE_EITHER) {
        text_printf(&clause, _("%s = %s or %s = %s"), spec->fields[measure->other].name,
                    constant.digits, field->name, constant.digits);
    } else if (measure->other != NO_FIELD) {
        text_printf(&clause, "%s %s %s", field->name, signs[sign],
                    spec->fields[measure->other].name);
    } else if (sign == SIGN_LESS) {
        text_printf(&clause, _("%s is negative"), field->name);
    } else {
        text_printf(&clause, "%s %s %s", field->name, signs[sign], constant.digits);
    }
    text_printf(out,
                measure->is_single    ? "%s"
                : measure->is_negated ? _("%s throughout the input")
                                      : _("%s somewhere in the input"),
                text_string(&clause));
    out->out_of_memory |= clause.out_of_memory;
    text_free(&clause);
}

static void name_amount(const struct measure *measure, const char *name, struct text *out) {
    if (measure->kind == MEASURE_ANSWER) {
        text_append_string(out, _("the right answer"));
    } else if (measure->kind == MEASURE_SYMBOLS) {
        text_printf(out, _("the number of '%c' in %s"), *measure->word.bytes, name);
    } else if (measure->kind == MEASURE_LONGEST) {
        text_printf(
            out, measure->is_single ? _("the length of %s") : _("the greatest length of %s"), name);
    } else if (measure->is_single) {
        text_append_string(out, name);
    } else {
        text_printf(out, "%s(%s)", measure->kind == MEASURE_LEAST ? "min" : "max", name);
    }
}

static void describe_amount(const struct trait *trait, const struct field *field,
                            struct text *out) {
    struct range range = trait->range;
    unsigned places = field->is_text ? 0 : field->places;
    bool has_top = range.high < NUMBER_HUGE;
    if (has_top && range.low > -NUMBER_HUGE && range.low < range.high) {
        text_printf(out, "%s ≤ ", decimal_text(range.low, places).digits);
    }
    name_amount(trait->measure, field->name, out);
    const char *sign = has_top ? "≤" : "≥";
    text_printf(out, " %s %s", range.low == range.high ? "=" : sign,
                decimal_text(has_top ? range.high : range.low, places).digits);
}

void trait_describe(const struct trait *trait, const struct spec *spec, struct text *out) {
    const struct measure *measure = trait->measure;
    static const struct field none = {.name = ""};
    const struct field *field =
        measure->field < spec->field_count ? &spec->fields[measure->field] : &none;
    const char *name = field->name;
    int length = (int)measure->word.length;
    const char *word = measure->word.bytes;
    switch (measure->kind) {
    case MEASURE_CASES:
        text_append_string(out, _("there is more than one test case"));
        break;
    case MEASURE_COMPARE:
    case MEASURE_PARITY:
    case MEASURE_EITHER:
        describe_comparison(measure, field, spec, out);
        break;
    case MEASURE_REPEAT:
        text_printf(out, _("two values of %s are equal"), name);
        break;
    case MEASURE_SYMBOL:
    case MEASURE_WORD:
        text_printf(out, measure->is_negated ? _("no %s has '%.*s'") : _("some %s has '%.*s'"),
                    name, length, word);
        break;
    case MEASURE_ANSWER_IS:
        text_printf(out, _("the right answer is %.*s"), length, word);
        break;
    case MEASURE_ANSWER_HAS:
        text_printf(out, _("the right answer includes %.*s"), length, word);
        break;
    case MEASURE_ANSWER_IS_WIDE:
        text_append_string(out, _("the right answer is too large for a 32-bit integer"));
        break;
    default:
        describe_amount(trait, field, out);
    }
}
