/* Shrinks, mutates, generates and enumerates a little, and checks what comes out. */
#ifndef MONUN_TESTS_FUZZ_SPEC_USES_H
#define MONUN_TESTS_FUZZ_SPEC_USES_H

#include "spec/shrink/shrinker.h"

void use_spec(const struct spec *spec, enum spec_standing standing, const struct text *input);

#endif
