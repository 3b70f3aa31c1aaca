#include "folders/package/default_validator.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/number.h"

enum { MOST_QUOTED_BYTES = 60 };

bool parse_decimal(struct span token, double *value) {
    if (token.length == 0 || strspn(token.bytes, "0123456789+-.eE") != token.length) {
        return false;
    }
    char *end = NULL;
    *value = strtod(token.bytes, &end);
    return end == token.bytes + token.length && isfinite(*value);
}

bool default_flags_parse(struct default_flags *flags, const char *const *arguments,
                         struct failure *failure) {
    *flags = (struct default_flags){0};
    for (; *arguments; arguments++) {
        const char *flag = *arguments;
        bool is_both = strcmp(flag, "float_tolerance") == 0;
        bool is_absolute = is_both || strcmp(flag, "float_absolute_tolerance") == 0;
        bool is_relative = is_both || strcmp(flag, "float_relative_tolerance") == 0;
        double error = 0;
        if (strcmp(flag, "case_sensitive") == 0) {
            flags->heeds_case = true;
        } else if (strcmp(flag, "space_change_sensitive") == 0) {
            flags->heeds_spacing = true;
        } else if (!is_absolute && !is_relative) {
            return fail(failure, STATUS_USAGE,
                        _("the default output validator has no argument '%s'"), flag);
        } else if (!*++arguments || !parse_decimal(span_of_string(*arguments), &error) ||
                   error < 0) {
            return fail(failure, STATUS_USAGE, _("%s needs a number that is not negative"), flag);
        }
        flags->has_tolerance |= is_absolute || is_relative;
        flags->absolute = is_absolute ? error : flags->absolute;
        flags->relative = is_relative ? error : flags->relative;
    }
    return true;
}

/* The format's whitespace has form feeds and vertical tabs too. */
static struct span take_run(struct span *rest, bool of_whitespace) {
    struct span run = {rest->bytes, 0};
    for (; run.length < rest->length; run.length++) {
        char byte = run.bytes[run.length];
        if ((byte == ' ' || (byte >= '\t' && byte <= '\r')) != of_whitespace) {
            break;
        }
    }
    *rest = (struct span){rest->bytes + run.length, rest->length - run.length};
    return run;
}

static int folded(char byte) {
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

static bool tokens_agree(struct default_flags flags, struct span wanted, struct span given) {
    if (spans_equal(wanted, given)) {
        return true;
    }
    double right = 0;
    double got = 0;
    if (flags.has_tolerance && parse_decimal(wanted, &right)) {
        return parse_decimal(given, &got) &&
               fabs(got - right) <= fmax(flags.absolute, flags.relative * fabs(right));
    }
    bool agree = !flags.heeds_case && wanted.length == given.length;
    for (size_t at = 0; agree && at < wanted.length; at++) {
        agree = folded(wanted.bytes[at]) == folded(given.bytes[at]);
    }
    return agree;
}

static size_t line_of(const struct text *text, struct span token) {
    size_t line = 1;
    for (const char *at = span_of(text).bytes; at < token.bytes; at++) {
        line += *at == '\n';
    }
    return line;
}

void default_validate(struct default_flags flags, const struct text *answer,
                      const struct text *output, struct comparison *comparison) {
    struct span left = span_of(answer);
    struct span right = span_of(output);
    bool has_forgiven = false;
    comparison->verdict = VERDICT_AC;
    while (comparison->verdict == VERDICT_AC && (left.length > 0 || right.length > 0)) {
        struct span spacing = take_run(&right, true);
        bool spacing_differs = !spans_equal(take_run(&left, true), spacing);
        struct span wanted = take_run(&left, false);
        struct span given = take_run(&right, false);
        if (!tokens_agree(flags, wanted, given)) {
            comparison->verdict = VERDICT_WA;
            if (has_forgiven) {
                text_printf(&comparison->comment, _("Line %zu has '%.*s' in place of '%.*s'."),
                            line_of(output, given), (int)least(given.length, MOST_QUOTED_BYTES),
                            given.bytes, (int)least(wanted.length, MOST_QUOTED_BYTES),
                            wanted.bytes);
            }
        } else if (spacing_differs && flags.heeds_spacing) {
            comparison->verdict = VERDICT_WA;
            text_printf(&comparison->comment,
                        _("The spacing differs on line %zu, and this problem wants it exact."),
                        line_of(output, spacing));
        }
        has_forgiven |= spacing_differs || !spans_equal(wanted, given);
    }
}
