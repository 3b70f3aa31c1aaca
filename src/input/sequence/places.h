/*
 * Where each number of a sequence stood, so that a repeat found later can be named although the
 * stream is gone. Regular text takes one record in all.
 */
#ifndef MONUN_INPUT_SEQUENCE_PLACES_H
#define MONUN_INPUT_SEQUENCE_PLACES_H

#include "input/text/scanner.h"

/* From number `index` on, each stands on the next line, or else one space after the one before. */
struct stretch {
    size_t index;
    struct place place;
    bool along_line;
};

struct sequence_places {
    const char *name;
    struct stretch *stretches;
    size_t count;
    size_t capacity;
};

/* Notes that number `index` is at `place`, after one at `previous`. False when out of memory. */
bool places_note(struct sequence_places *places, const uint32_t *values, size_t index,
                 struct place place, struct place previous);

/* The place of the number after `value`, which is at `place`. */
struct place place_after(struct place place, uint32_t value, bool along_line);

struct place places_find(const struct sequence_places *places, const uint32_t *values,
                         size_t index);

#endif
