#include "folders/structure/structure.h"

#include <stdlib.h>

/* Inference reads its samples many times, so long ones take part only while there is room. */
#define MOST_INFERRED_BYTES ((size_t)256 << 10)

static bool infer(struct layout *layout, const struct text *const *samples, size_t count) {
    struct tokens split[MOST_SAMPLES] = {0};
    size_t taken = 0;
    size_t bytes = 0;
    bool ok = true;
    for (size_t sample = 0; ok && sample < count && taken < MOST_SAMPLES; sample++) {
        size_t length = samples[sample]->length;
        if (length <= TOKENS_MOST_BYTES && (taken < 2 || bytes + length <= MOST_INFERRED_BYTES)) {
            ok = tokens_split(&split[taken++], samples[sample]);
            bytes += length;
        }
    }
    if (ok) {
        layout_infer(layout, split, taken);
    }
    while (taken > 0) {
        tokens_free(&split[--taken]);
    }
    return ok;
}

static bool observe(struct profile *profile, const struct layout *layout,
                    const struct text *const *samples, size_t count, bool *all_fit) {
    profile_clear(profile);
    bool ok = true;
    *all_fit = true;
    for (size_t sample = 0; ok && sample < count; sample++) {
        struct document document;
        ok = document_read(&document, layout, samples[sample]) &&
             (!document.fits || profile_observe(profile, &document));
        *all_fit &= document.fits;
        document_free(&document);
    }
    return ok;
}

bool structure_learn(struct structure *structure, const struct text *const *samples, size_t count) {
    bool all_fit;
    if (!infer(&structure->layout, samples, count) ||
        !observe(&structure->profile, &structure->layout, samples, count, &all_fit)) {
        return false;
    }
    /* What is worth observing, such as whether edges connect, depends on the links. */
    profile_annotate(&structure->profile, &structure->layout);
    bool ok = observe(&structure->profile, &structure->layout, samples, count, &all_fit);
    structure->told = 0;
    for (size_t field = 0; field < MOST_FIELDS; field++) {
        struct interval seen = structure->profile.fields[field].values;
        structure->limits[field] = seen.low <= seen.high ? seen : (struct interval){0, 0};
    }
    return ok;
}

bool structure_admits(const struct structure *structure, const struct text *input, bool *admitted) {
    struct profile *own = malloc(sizeof *own);
    bool ok = own && observe(own, &structure->layout, &input, 1, admitted);
    *admitted = ok && *admitted && profile_covers(&structure->profile, own, &structure->layout);
    free(own);
    return ok;
}
