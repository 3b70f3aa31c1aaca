#include "engine/grid/treasure/patch.h"

enum { PATCH_SIDE = 16, PATCH_WORDS = 4, MOST_TILES = 9 };

#define PATCH_LEFT_COLUMN UINT64_C(0x0001000100010001)
#define PATCH_RIGHT_COLUMN UINT64_C(0x8000800080008000)

/* Word w holds rows w, w + 4, w + 8 and w + 12, so most steps up and down need no shift. */
struct patch {
    uint64_t words[PATCH_WORDS];
};

static void add_row(struct patch *patch, uint32_t row, uint64_t columns) {
    patch->words[row % PATCH_WORDS] |= columns << PATCH_SIDE * (row / PATCH_WORDS);
}

MONUN_INLINE bool is_empty(struct patch patch) {
    return !(patch.words[0] | patch.words[1] | patch.words[2] | patch.words[3]);
}

/* One cell of a patch that is not empty. */
static monun_cell some_cell(struct patch patch) {
    unsigned word = 0;
    while (word < PATCH_WORDS - 1 && !patch.words[word]) {
        word++;
    }
    unsigned bit = lowest_bit(patch.words[word]);
    return (monun_cell){bit / PATCH_SIDE * PATCH_WORDS + word, bit % PATCH_SIDE};
}

MONUN_INLINE uint64_t sideways(uint64_t cells) {
    return (cells << 1 & ~PATCH_LEFT_COLUMN) | (cells >> 1 & ~PATCH_RIGHT_COLUMN);
}

MONUN_INLINE struct patch neighbours(struct patch patch) {
    const uint64_t *words = patch.words;
    return (struct patch){{sideways(words[0]) | words[3] << PATCH_SIDE | words[1],
                           sideways(words[1]) | words[0] | words[2],
                           sideways(words[2]) | words[1] | words[3],
                           sideways(words[3]) | words[2] | words[0] >> PATCH_SIDE}};
}

MONUN_INLINE struct patch both(struct patch first, struct patch second) {
    return (struct patch){{first.words[0] & second.words[0], first.words[1] & second.words[1],
                           first.words[2] & second.words[2], first.words[3] & second.words[3]}};
}

MONUN_INLINE struct patch without(struct patch whole, struct patch part) {
    return (struct patch){{whole.words[0] & ~part.words[0], whole.words[1] & ~part.words[1],
                           whole.words[2] & ~part.words[2], whole.words[3] & ~part.words[3]}};
}

struct search {
    struct patch unseen;
    struct patch front;
    uint32_t steps;
};

/* Stops at the last cells, or after `limit` steps. */
MONUN_INLINE struct search search_from(struct patch land, monun_cell from, uint32_t limit) {
    struct search search = {0};
    add_row(&search.front, from.row, UINT64_C(1) << from.column);
    search.unseen = without(land, search.front);
    for (; search.steps < limit && !is_empty(search.unseen); search.steps++) {
        search.front = both(neighbours(search.front), search.unseen);
        search.unseen = without(search.unseen, search.front);
    }
    return search;
}

/* The top left corner of the island's box. Gives false if the box is larger than a patch. */
static bool find_corner(const monun_grid *grid, const struct front *island, monun_cell *corner) {
    monun_cell least = {UINT32_MAX, UINT32_MAX};
    monun_cell most = {0, 0};
    for (size_t entry = 0; entry < island->count; entry++) {
        monun_cell origin = grid_cell_at(grid, island->tiles[entry], 1);
        uint64_t cells = island->cells[entry];
        uint64_t columns = cells | cells >> 32;
        columns |= columns >> 16;
        columns = (columns | columns >> 8) & TILE_TOP_ROW;
        least.row = (uint32_t)min_u64(least.row, origin.row + lowest_bit(cells) / TILE_SIDE);
        most.row = (uint32_t)max_u64(most.row, origin.row + highest_bit(cells) / TILE_SIDE);
        least.column = (uint32_t)min_u64(least.column, origin.column + lowest_bit(columns));
        most.column = (uint32_t)max_u64(most.column, origin.column + highest_bit(columns));
    }
    *corner = least;
    return most.row - least.row < PATCH_SIDE && most.column - least.column < PATCH_SIDE;
}

static struct patch gather(const monun_grid *grid, const struct front *island, monun_cell corner) {
    struct patch land = {0};
    for (size_t entry = 0; entry < island->count; entry++) {
        monun_cell origin = grid_cell_at(grid, island->tiles[entry], 1);
        /* A tile may begin left of the corner, by less than its side. */
        uint32_t shift = origin.column + TILE_SIDE - corner.column;
        uint32_t row = origin.row;
        for (uint64_t cells = island->cells[entry]; cells; cells = tile_up(cells), row++) {
            if (row >= corner.row) {
                add_row(&land, row - corner.row, (cells & TILE_TOP_ROW) << shift >> TILE_SIDE);
            }
        }
    }
    return land;
}

static monun_cell on_grid(monun_cell corner, monun_cell cell) {
    return (monun_cell){corner.row + cell.row, corner.column + cell.column};
}

bool monun_patch_settle(struct survey *survey) {
    struct record *record = &survey->record;
    monun_cell corner;
    if (survey->island.count > MOST_TILES ||
        !find_corner(survey->sweep.grid, &survey->island, &corner)) {
        return false;
    }
    struct patch land = gather(survey->sweep.grid, &survey->island, corner);
    struct patch suspects = land;
    monun_cell from = {survey->source.row - corner.row, survey->source.column - corner.column};
    /* A cell of eccentricity e clears all within record - e of it. */
    for (uint32_t eccentricity = survey->eccentricity;;) {
        suspects = both(suspects, search_from(land, from, record->distance - eccentricity).unseen);
        if (is_empty(suspects)) {
            record_island_bound(record, record->distance);
            return true;
        }
        from = some_cell(suspects);
        struct search whole = search_from(land, from, UINT32_MAX);
        eccentricity = whole.steps;
        record_pair(record, eccentricity, on_grid(corner, from),
                    on_grid(corner, some_cell(whole.front)));
    }
}
