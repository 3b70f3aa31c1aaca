#include "folders/derived_inputs.h"

#include <stdlib.h>
#include <string.h>

#include "spec/draft.h"
#include "spec/guess/guess.h"
#include "spec/make.h"
#include "spec/validate.h"

struct derived_inputs {
    const struct helper *validator;
    const struct text **samples; /* smallest first, and room for one more */
    size_t sample_count;
    struct guess guess;
    struct spec spec;
};

/* testlib writes a number that ends in seven zeros or more as 10^9, -10^9 or 2*10^7. */
static const char *parse_bound(const char *at, number *bound) {
    at = number_parse(at, bound);
    if (at && *at == '^' && (*bound == 10 || *bound == -10)) {
        *bound /= 10;
    } else if (at && strncmp(at, "*10^", strlen("*10^")) == 0) {
        at += strlen("*10");
    } else {
        return at;
    }
    number zeros = 0;
    at = number_parse(at + 1, &zeros);
    *bound = number_times(*bound, number_power(10, zeros));
    return at;
}

bool parse_told_range(const char *message, struct range *range) {
    const char *at = strstr(message, "range [");
    number low = 0;
    number high = 0;
    at = at ? parse_bound(at + strlen("range ["), &low) : NULL;
    at = at && strncmp(at, ", ", 2) == 0 ? parse_bound(at + 2, &high) : NULL;
    if (!at || *at != ']' || low > high || low > TOKEN_MOST_VALUE || high < -TOKEN_MOST_VALUE) {
        return false;
    }
    *range = (struct range){greatest(low, -TOKEN_MOST_VALUE), least(high, TOKEN_MOST_VALUE)};
    return true;
}

/* Gives the validator a number that is far too large, and reads the limits in its complaint. */
static bool ask_limits(struct derived_inputs *derived, struct draft *draft, uint32_t token,
                       struct failure *failure) {
    static const int64_t outliers[] = {INT32_MAX, INT64_MAX - 1};
    struct field_profile *seen = &derived->guess.fields[draft->document->fields[token]];
    struct text probe = {0};
    struct range told = {NUMBER_HUGE, -NUMBER_HUGE};
    bool ok = true;
    for (size_t index = 0; ok && index < COUNT_OF(outliers); index++) {
        draft_set_value(draft, token, outliers[index]);
        struct failure complaint = {0};
        if (!draft_finish(draft, &probe)) {
            ok = fail_no_memory(failure);
        } else if (!validator_check(derived->validator, &(struct test_case){.input = probe},
                                    TRUST_REFUSAL_TOO, &complaint)) {
            ok = complaint.about_content;
            *failure = ok ? *failure : complaint;
            if (parse_told_range(complaint.message, &told)) {
                break;
            }
        }
    }
    /* A range that leaves out values already seen must depend on the rest of the input. */
    seen->has_told_limits = told.low <= seen->limits.low && told.high >= seen->limits.high;
    seen->limits =
        (struct range){least(told.low, seen->limits.low), greatest(told.high, seen->limits.high)};
    text_free(&probe);
    return ok;
}

static bool learn_limits(struct derived_inputs *derived, struct failure *failure) {
    field_set unknown = 0;
    for (unsigned index = 0; index < derived->spec.field_count; index++) {
        const struct field *field = &derived->spec.fields[index];
        unknown |= field->is_text || field->places > 0 ? 0 : field_bit(index);
    }
    bool ok = true;
    for (size_t sample = 0; ok && unknown && sample < derived->sample_count; sample++) {
        struct document document;
        struct draft draft = {0};
        ok = (document_read(&document, &derived->spec, derived->samples[sample]) &&
              draft_open(&draft, &document)) ||
             fail_no_memory(failure);
        for (uint32_t token = 0; ok && document.fits && token < document.tokens.count; token++) {
            if (unknown & field_bit(document.fields[token])) {
                unknown &= ~field_bit(document.fields[token]);
                ok = ask_limits(derived, &draft, token, failure);
            }
        }
        draft_close(&draft);
        document_free(&document);
    }
    return ok;
}

static bool write_spec(struct derived_inputs *derived, struct failure *failure) {
    return guess_spec(&derived->guess, derived->validator ? GUESS_LIMITS : GUESS_CAUTIOUS, NULL,
                      &derived->spec, failure);
}

static bool learn(struct derived_inputs *derived, const struct text *const *samples, size_t count,
                  struct failure *failure) {
    return (guess_learn(&derived->guess, samples, count, (struct layout_hints){0}) ||
            fail_no_memory(failure)) &&
           write_spec(derived, failure) &&
           (!derived->validator ||
            (learn_limits(derived, failure) && write_spec(derived, failure)));
}

struct derived_inputs *derived_inputs_open(const struct folder_suite *suite,
                                           const struct helper *validator,
                                           struct failure *failure) {
    struct derived_inputs *derived = calloc(1, sizeof *derived);
    if (!derived) {
        fail_no_memory(failure);
        return NULL;
    }
    derived->validator = validator;
    derived->samples = suite_examples(suite, &derived->sample_count, failure);
    if (!derived->samples || !learn(derived, derived->samples, derived->sample_count, failure)) {
        derived_inputs_close(derived);
        return NULL;
    }
    return derived;
}

void derived_inputs_close(struct derived_inputs *derived) {
    if (derived) {
        free(derived->samples);
        free(derived);
    }
}

bool derived_inputs_mutant(const struct derived_inputs *derived, uint64_t seed, enum reach reach,
                           struct text *mutant, struct failure *failure) {
    static const enum scale scales[] = {SCALE_TINY, SCALE_MIDDLING, SCALE_MIDDLING, SCALE_LARGE};
    struct random random = {seed};
    struct spec *spec = malloc(sizeof *spec);
    struct failure too_long = {0};
    bool ok = spec != NULL;
    if (ok && !guess_spec(&derived->guess, reach >= REACH_LIMITS ? GUESS_LIMITS : GUESS_SEEN,
                          &random, spec, &too_long)) {
        ok = too_long.about_content;
    } else if (ok &&
               (derived->sample_count == 0 || reach == REACH_LARGE || random_chance(&random, 50))) {
        ok = spec_generate(spec, scales[reach], &random, mutant);
    } else if (ok) {
        const struct text *sample = derived->samples[random_below(&random, derived->sample_count)];
        ok = spec_mutate(spec, sample, scales[reach], &random, mutant);
    }
    free(spec);
    return ok || fail_no_memory(failure);
}

/* With a validator, it is enough that the input has the spec's layout. */
static bool covers(const struct derived_inputs *derived, const struct text *input) {
    struct document document;
    struct breach breach = {0};
    bool fits = document_read(&document, &derived->spec, input) && document.fits &&
                (derived->validator || (document_check(&document, &breach) && !breach.kind));
    document_free(&document);
    return fits;
}

/* The failing input is an example too, and may show what the samples did not. */
const struct spec *derived_inputs_spec(struct derived_inputs *derived, const struct text *input,
                                       struct failure *failure) {
    derived->samples[derived->sample_count] = input;
    bool ok = (derived->sample_count > 0 && covers(derived, input)) ||
              (learn(derived, derived->samples, derived->sample_count + 1, failure) &&
               (covers(derived, input) || learn(derived, &input, 1, failure)));
    return ok ? &derived->spec : NULL;
}
