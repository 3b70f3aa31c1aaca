#include "folders/derived_inputs.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "folders/structure/draft.h"

enum { MOST_LEAPS = 1500, ATTEMPTS_PER_LEAP = 8, LEAP_BYTES = 2 << 20 };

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
    for (; zeros > 0 && *bound != 0 && *bound<NUMBER_HUGE && * bound> - NUMBER_HUGE; zeros--) {
        *bound *= 10;
    }
    return at;
}

bool parse_told_range(const char *message, struct interval *range) {
    const char *at = strstr(message, "range [");
    number low = 0;
    number high = 0;
    at = at ? parse_bound(at + strlen("range ["), &low) : NULL;
    at = at && strncmp(at, ", ", 2) == 0 ? parse_bound(at + 2, &high) : NULL;
    if (!at || *at != ']' || low > high || low > TOKEN_MOST_VALUE || high < -TOKEN_MOST_VALUE) {
        return false;
    }
    range->low = low < -TOKEN_MOST_VALUE ? -TOKEN_MOST_VALUE : (int64_t)low;
    range->high = high > TOKEN_MOST_VALUE ? TOKEN_MOST_VALUE : (int64_t)high;
    return true;
}

/* Gives the validator a number that is far too large, and reads the limits in its complaint. */
static bool ask_limits(struct derived_inputs *derived, struct draft *draft, uint32_t token,
                       struct failure *failure) {
    static const int64_t outliers[] = {INT32_MAX, INT64_MAX - 1};
    unsigned field = draft->document->fields[token];
    struct interval *limits = &derived->structure.limits[field];
    struct text probe = {0};
    struct interval told = {INT64_MAX, INT64_MIN};
    bool ok = true;
    for (size_t index = 0; ok && index < COUNT_OF(outliers); index++) {
        draft_set_value(draft, token, outliers[index]);
        struct failure complaint = {0};
        if (!draft_finish(draft, &probe)) {
            ok = fail_no_memory(failure);
        } else if (!validator_check(derived->validator, &probe, &complaint)) {
            ok = complaint.about_content;
            *failure = ok ? *failure : complaint;
            if (parse_told_range(complaint.message, &told)) {
                break;
            }
        }
    }
    /* A range that leaves out values already seen must depend on the rest of the input. */
    if (told.low <= limits->low && told.high >= limits->high) {
        derived->structure.told |= field_bit(field);
    }
    limits->low = told.low < limits->low ? told.low : limits->low;
    limits->high = told.high > limits->high ? told.high : limits->high;
    text_free(&probe);
    return ok;
}

static bool learn_limits(struct derived_inputs *derived, struct failure *failure) {
    const struct structure *structure = &derived->structure;
    field_set unknown = 0;
    for (unsigned field = 0; field < structure->layout.field_count; field++) {
        bool numeric =
            structure->profile.fields[field].seen && !structure->layout.fields[field].is_text;
        unknown |= numeric ? field_bit(field) : 0;
    }
    bool ok = true;
    for (size_t sample = 0; ok && unknown && sample < derived->sample_count; sample++) {
        struct document document;
        struct draft draft = {0};
        ok = (document_read(&document, &structure->layout, derived->samples[sample]) &&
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

static bool learn(struct derived_inputs *derived, const struct text *extra,
                  struct failure *failure) {
    derived->samples[derived->sample_count] = extra;
    return (structure_learn(&derived->structure, derived->samples,
                            derived->sample_count + (extra != NULL)) ||
            fail_no_memory(failure)) &&
           (!derived->validator || learn_limits(derived, failure));
}

static int by_length(const void *left, const void *right) {
    const struct text *one = *(const struct text *const *)left;
    const struct text *other = *(const struct text *const *)right;
    if (one->length != other->length) {
        return one->length < other->length ? -1 : 1;
    }
    return (one > other) - (one < other);
}

struct derived_inputs *derived_inputs_open(const struct suite *suite,
                                           const struct helper *validator,
                                           struct failure *failure) {
    struct derived_inputs *derived = calloc(1, sizeof *derived);
    const struct text **samples = calloc(suite->count + 1, sizeof(struct text *));
    if (!derived || !samples) {
        free(derived);
        free(samples);
        fail_no_memory(failure);
        return NULL;
    }
    derived->validator = validator;
    derived->samples = samples;
    for (size_t index = 0; index < suite->count; index++) {
        if (suite->entries[index].loaded) {
            samples[derived->sample_count++] = &suite->entries[index].input;
        }
    }
    qsort(samples, derived->sample_count, sizeof(struct text *), by_length);
    if (!learn(derived, NULL, failure)) {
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
    struct random random = {seed};
    if (derived->sample_count == 0 || reach == REACH_LARGE || random_chance(&random, 50)) {
        return structure_invent(&derived->structure, reach, &random, mutant) ||
               fail_no_memory(failure);
    }
    const struct text *sample = derived->samples[random_below(&random, derived->sample_count)];
    return structure_mutate(&derived->structure, sample, reach, &random, mutant) ||
           fail_no_memory(failure);
}

/* Passes on what the structure admits. */
struct filter {
    struct candidate_sink sink;
    struct candidate_sink *next;
    const struct structure *structure; /* NULL to pass on all */
    bool out_of_memory;
};

static bool offer_admitted(struct candidate_sink *sink, const struct text *candidate) {
    struct filter *filter = (struct filter *)sink;
    bool admitted = true;
    if (filter->structure && !structure_admits(filter->structure, candidate, &admitted)) {
        filter->out_of_memory = true;
        return false;
    }
    return !admitted || filter->next->offer(filter->next, candidate);
}

static struct filter make_filter(const struct derived_inputs *derived,
                                 struct candidate_sink *next) {
    return (struct filter){.sink = {offer_admitted},
                           .next = next,
                           .structure = derived->validator ? NULL : &derived->structure};
}

static bool fits(const struct structure *structure, const struct text *input) {
    struct document document;
    bool fitted = document_read(&document, &structure->layout, input) && document.fits;
    document_free(&document);
    return fitted;
}

/* The failing input is an example too, and may show what the samples did not. */
static bool take_in(struct derived_inputs *derived, const struct text *input,
                    struct failure *failure) {
    struct structure *structure = &derived->structure;
    bool known = derived->validator && derived->sample_count > 0 && fits(structure, input);
    if (!derived->validator && !structure_admits(structure, input, &known)) {
        return fail_no_memory(failure);
    }
    if (known) {
        return true;
    }
    return learn(derived, input, failure) &&
           (fits(structure, input) || structure_learn(structure, &input, 1) ||
            fail_no_memory(failure));
}

bool derived_inputs_steps(struct derived_inputs *derived, const struct text *input,
                          struct candidate_sink *sink, struct failure *failure) {
    if (!take_in(derived, input, failure)) {
        return false;
    }
    struct filter filter = make_filter(derived, sink);
    bool ok =
        structure_shrink(&derived->structure, input, derived->validator != NULL, &filter.sink);
    return (ok && !filter.out_of_memory) || fail_no_memory(failure);
}

bool derived_inputs_leaps(struct derived_inputs *derived, const struct text *input,
                          struct candidate_sink *sink, struct failure *failure) {
    const struct structure *structure = &derived->structure;
    struct filter filter = make_filter(derived, sink);
    struct random random = {input->length};
    struct text candidate = {0};
    size_t left = LEAP_BYTES / (input->length + 1);
    left = left < MOST_LEAPS ? left : MOST_LEAPS;
    bool ok = true;
    for (size_t attempt = left * ATTEMPTS_PER_LEAP; ok && attempt > 0 && left > 0; attempt--) {
        enum reach reach = attempt % 5 == 0 ? REACH_SEEN : REACH_TINY;
        text_truncate(&candidate, 0);
        ok = attempt % 3 == 0 ? structure_invent(structure, REACH_TINY, &random, &candidate)
                              : structure_mutate(structure, input, reach, &random, &candidate);
        if (ok && candidate.length > 0 && candidate.length < input->length) {
            left = offer_admitted(&filter.sink, &candidate) ? left - 1 : 0;
        }
    }
    text_free(&candidate);
    return (ok && !filter.out_of_memory) || fail_no_memory(failure);
}
