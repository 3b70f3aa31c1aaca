#include "folders/structure/draw.h"

#include <stdlib.h>

enum { TINY_VALUE = 9 };

static int64_t draw_round_number(struct random *random) {
    if (random_chance(random, 40)) {
        return INT64_C(1) << random_below(random, 62);
    }
    int64_t power = 1;
    for (uint64_t digits = random_below(random, 19); digits > 0; digits--) {
        power *= 10;
    }
    return power;
}

struct interval field_range(const struct structure *structure, unsigned field, enum reach reach,
                            struct random *random) {
    struct interval range = structure->limits[field];
    struct interval seen = structure->profile.fields[field].values;
    bool told = structure->told & field_bit(field);
    if (!told && range.low > 1 && random_chance(random, 25)) {
        range.low = 1;
    } else if (!told && range.low > 0 && random_chance(random, 10)) {
        range.low = 0;
    }
    if (reach == REACH_TINY) {
        int64_t nearest = interval_clamp(range, 0);
        return (struct interval){interval_clamp(range, nearest - TINY_VALUE),
                                 interval_clamp(range, nearest + TINY_VALUE)};
    }
    if (reach == REACH_SEEN && seen.low <= seen.high) {
        range.high = interval_clamp(range, seen.high);
    } else if (!told && random_chance(random, 30)) {
        int64_t round = draw_round_number(random);
        range.high = round > range.high ? round : range.high;
    }
    return range;
}

struct interval index_range(const struct structure *structure, unsigned field, int64_t count) {
    int64_t first = structure->layout.fields[field].first_index;
    return (struct interval){first, count > 0 ? count - 1 + first : first};
}

int64_t draw_boundary(struct interval range, struct random *random) {
    const int64_t anchors[] = {range.low,  range.low, range.high,
                               range.high, 0,         draw_round_number(random)};
    int64_t anchor = anchors[random_below(random, COUNT_OF(anchors))];
    int64_t step = random_chance(random, 60) ? 0 : random_between(random, -2, 2);
    return interval_clamp(range, anchor + step);
}

/* As likely to have one digit as nine. */
static int64_t draw_any_scale(struct interval range, struct random *random) {
    int64_t nearest = interval_clamp(range, 0);
    uint64_t bits = 64 - (uint64_t)__builtin_clzll((uint64_t)(range.high - range.low) | 1);
    int64_t scale = INT64_C(1) << random_below(random, bits < 62 ? bits + 1 : 62);
    return random_between(random, interval_clamp(range, nearest - scale),
                          interval_clamp(range, nearest + scale));
}

static void choose_letters(struct palette *palette, const struct field_profile *seen,
                           struct random *random) {
    struct letters repeatable = seen->letters;
    bool in_series = false;
    for (size_t word = 0; word < COUNT_OF(repeatable.bits); word++) {
        repeatable.bits[word] &= seen->not_once.bits[word];
        in_series |= repeatable.bits[word] != 0;
    }
    unsigned count = letters_list(in_series ? &repeatable : &seen->letters, palette->letters);
    for (unsigned at = 0; at < count; at++) {
        uint64_t other = random_below(random, at + 1);
        char letter = palette->letters[at];
        palette->letters[at] = palette->letters[other];
        palette->letters[other] = letter;
    }
    unsigned few = 1 + (unsigned)random_below(random, 3);
    palette->letter_count = few < count && random_chance(random, 50) ? few : count;
    palette->spelling = random_chance(random, 60)   ? LETTERS_MIXED
                        : random_chance(random, 70) ? LETTERS_IN_RUNS
                                                    : LETTERS_IN_TURN;
    palette->bias = random_chance(random, 50) ? 0 : (unsigned)random_below(random, 90);
}

void palette_choose(struct palette *palette, const struct field_profile *seen,
                    struct interval range, struct random *random) {
    choose_letters(palette, seen, random);
    palette->kind = PALETTE_UNIFORM;
    palette->values = range;
    uint64_t choice = random_below(random, 14);
    if (choice >= 10 && seen->vocabulary.count > 0 && !seen->has_words) {
        palette->kind = PALETTE_KNOWN;
        palette->known = &seen->vocabulary;
    } else if (choice == 0) {
        palette->kind = PALETTE_ENDS;
    } else if (choice <= 2) {
        palette->kind = PALETTE_ANY_SCALE;
    } else if (choice <= 6) {
        int64_t centre = choice == 3 ? draw_any_scale(range, random) : draw_boundary(range, random);
        int64_t radius = choice == 4 ? 0 : random_between(random, 0, 5);
        palette->values = (struct interval){interval_clamp(range, centre - radius),
                                            interval_clamp(range, centre + radius)};
    }
}

int64_t palette_number(const struct palette *palette, struct random *random) {
    if (palette->kind == PALETTE_KNOWN) {
        bool first = random_chance(random, palette->bias);
        uint64_t word = first ? 0 : random_below(random, palette->known->count);
        return strtoll(palette->known->words[word].bytes, NULL, 10);
    }
    if (palette->kind == PALETTE_ENDS) {
        return random_chance(random, 50) ? palette->values.low : palette->values.high;
    }
    return palette->kind == PALETTE_ANY_SCALE
               ? draw_any_scale(palette->values, random)
               : random_between(random, palette->values.low, palette->values.high);
}

void palette_word(const struct palette *palette, struct random *random, char *bytes,
                  size_t length) {
    uint64_t count = palette->letter_count;
    if (count == 0) {
        return;
    }
    uint64_t start = random_below(random, count);
    uint64_t runs = 2 + random_below(random, 3);
    for (size_t at = 0; at < length; at++) {
        uint64_t letter = start + (palette->spelling == LETTERS_IN_RUNS ? at * runs / length : at);
        if (palette->spelling == LETTERS_MIXED) {
            letter = random_chance(random, palette->bias) ? 0 : random_below(random, count);
        }
        bytes[at] = palette->letters[letter % count];
    }
}
