/*
 * The fast path of grid text: a run of plain cells becomes bits, 64 bytes a step. Whatever is not
 * plain ends the run, and is left to the row reader, which knows places and messages.
 */
#ifndef MONUN_INPUT_GRID_CELL_SCAN_H
#define MONUN_INPUT_GRID_CELL_SCAN_H

#include "engine/kernel.h"

enum cell_trait { TRAIT_PLAIN, TRAIT_OPEN, TRAIT_SOURCE, TRAIT_GAP, TRAIT_COUNT };

/* Sets of ASCII bytes, one for each trait, kept in the two forms that the kernels look up. */
struct cell_table {
    uint8_t by_byte[256];               /* bit t is trait t */
    uint8_t by_nibble[TRAIT_COUNT][16]; /* bit h of entry l is the byte 16h + l */
};

void cell_table_add(struct cell_table *table, uint8_t ascii, enum cell_trait trait);

/* Both take bit 0 of their first byte first, and have 8 bytes of slack, which get zeros. */
struct cell_planes {
    uint8_t *open;
    uint8_t *source;
};

/*
 * Reads up to `most` plain cells, with one gap byte between them if `spaced`, and returns how many.
 * It loads up to 64 bytes past the last of them.
 */
typedef size_t (*cell_scan_fn)(const struct cell_table *table, const uint8_t *text, size_t most,
                               bool spaced, struct cell_planes planes);

cell_scan_fn cell_scan_for(monun_kernel kernel);

size_t cell_scan_avx2(const struct cell_table *table, const uint8_t *text, size_t most, bool spaced,
                      struct cell_planes planes);
size_t cell_scan_avx512(const struct cell_table *table, const uint8_t *text, size_t most,
                        bool spaced, struct cell_planes planes);

#endif
