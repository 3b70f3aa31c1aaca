/* Common input formats, each with a generator and a strict validator that know nothing of specs.
 */
#ifndef MONUN_TESTS_SPEC_FORMATS_H
#define MONUN_TESTS_SPEC_FORMATS_H

#include "base/text.h"

struct format_walk;

struct sample_format {
    const char *name;
    void (*follow)(struct format_walk *walk);
    const char *smallest; /* of all the valid inputs */
    const char *spec;
};

/* Ended by {0}. */
extern const struct sample_format sample_formats[];

const struct sample_format *sample_format_named(const char *name);
void sample_format_generate(const struct sample_format *format, uint64_t seed, struct text *out);
bool sample_format_accepts(const struct sample_format *format, const struct text *input);

#endif
