/* Maps on which very many pairs of cells tie, or nearly tie, for the diameter. */
#ifndef MONUN_TESTS_TREASURE_TIES_H
#define MONUN_TESTS_TREASURE_TIES_H

#include "engine/grid/plan.h"

/* Diamond lakes side by side, each in a block of land that it nearly cuts into four. */
struct lakes {
    uint32_t down;
    uint32_t across;
    uint32_t margin;  /* the land beyond each tip */
    uint32_t island;  /* the share of each lake's width that is an island, in percent */
    unsigned bridges; /* to that island: a bit each for up, left, right and down */
};

/* A frame round stripes: land is where (by_row * row + by_column * column) % period < width. */
struct stripes {
    int by_row;
    int by_column;
    uint32_t period;
    uint32_t width;
    uint32_t folds; /* the columns count back and forth, turning so many times: 1 makes chevrons */
};

struct plan plan_lakes(uint32_t rows, uint32_t columns, struct lakes lakes);
struct plan plan_stripes(uint32_t rows, uint32_t columns, struct stripes stripes);

struct lakes any_lakes(struct random *random);
struct stripes any_stripes(struct random *random);

#endif
