#include "engine/grid/treasure/island.h"

#include "engine/grid/treasure/pairs.h"
#include "engine/grid/treasure/patch.h"
#include "engine/grid/treasure/walk.h"

static bool is_tree(const struct survey *survey) {
    const monun_grid *grid = survey->sweep.grid;
    int64_t cells_less_edges = 0;
    for (size_t entry = 0; entry < survey->island.count; entry++) {
        size_t tile = (size_t)survey->island.tiles[entry];
        uint64_t cells = survey->island.cells[entry];
        uint64_t left = tile > 0 ? grid->tiles[tile - 1] : 0;
        uint64_t above = tile >= grid->stride ? grid->tiles[tile - grid->stride] : 0;
        uint64_t joined_left = cells & (tile_right(cells) | tile_spill_right(left));
        uint64_t joined_up = cells & (tile_down(cells) | tile_spill_down(above));
        if (joined_left & tile_down(joined_left)) {
            return false;
        }
        cells_less_edges += (int64_t)count_bits(cells ^ joined_left) - count_bits(joined_up);
    }
    return cells_less_edges == 1;
}

/* The centre clears the cells within record - eccentricity of it. Gives the number of the rest. */
static uint32_t name_suspects(struct survey *survey) {
    const struct front *island = &survey->island;
    uint32_t safe = survey->record.distance - survey->eccentricity;
    for (size_t entry = 0; entry < island->count; entry++) {
        struct survey_tile *tile = &survey->tiles[island->tiles[entry]];
        tile->suspects = tile->farthest[SWEEP_CENTRE] > safe ? island->cells[entry] : 0;
    }
    for (size_t part = 0; part < survey->rim_count && survey->rim[part].level <= safe; part++) {
        survey->tiles[survey->rim[part].tile].suspects &= ~survey->rim[part].cells;
    }
    uint32_t count = 0;
    for (size_t entry = 0; entry < island->count; entry++) {
        struct survey_tile *tile = &survey->tiles[island->tiles[entry]];
        tile->first_suspect = count;
        count += tile->suspects ? count_bits(tile->suspects) : 0;
    }
    return count;
}

static void forget_suspects(struct survey *survey) {
    for (size_t entry = 0; entry < survey->island.count; entry++) {
        survey->tiles[survey->island.tiles[entry]].suspects = 0;
    }
}

static monun_cell suspect_cell(const struct survey *survey, uint32_t suspect) {
    size_t low = 0;
    for (size_t high = survey->island.count; high - low > 1;) {
        size_t middle = low + (high - low) / 2;
        if (survey->tiles[survey->island.tiles[middle]].first_suspect <= suspect) {
            low = middle;
        } else {
            high = middle;
        }
    }
    const struct survey_tile *tile = &survey->tiles[survey->island.tiles[low]];
    uint64_t cells = tile->suspects;
    for (uint32_t passed = tile->first_suspect; passed < suspect; passed++) {
        cells &= cells - 1;
    }
    return grid_cell_at(survey->sweep.grid, survey->island.tiles[low], cells);
}

/* The first sweeps came before the suspects were known, but their notes still bound distances. */
static void recall_distances(const struct survey *survey, enum sweep_kind kind,
                             uint32_t *distances) {
    uint32_t most = kind == SWEEP_CENTRE ? survey->rim_level : UINT32_MAX;
    uint32_t *next = distances;
    for (size_t entry = 0; entry < survey->island.count; entry++) {
        const struct survey_tile *tile = &survey->tiles[survey->island.tiles[entry]];
        for (uint64_t cells = tile->suspects; cells; cells &= cells - 1) {
            *next++ = (uint32_t)min_u64(tile->farthest[kind], most);
        }
    }
    for (size_t index = 0; kind == SWEEP_CENTRE && index < survey->rim_count; index++) {
        struct level_part part = survey->rim[index];
        survey_note_distance(&survey->tiles[part.tile], part.cells, part.level, distances);
    }
}

/* `source` is used only for a new pivot. */
static monun_status add_pivot(struct survey *survey, struct pairs *pairs, enum sweep_kind kind,
                              monun_cell source, const uint32_t **distances) {
    unsigned slot = 0;
    monun_status status = monun_pairs_add_pivot(pairs, survey->record.distance, &slot);
    if (status != MONUN_OK) {
        return status;
    }
    uint32_t *filled = pairs->groups.distances[slot];
    if (kind == SWEEP_PIVOT) {
        status = monun_survey_sweep(survey, kind, source, filled);
    } else {
        recall_distances(survey, kind, filled);
    }
    if (status == MONUN_OK) {
        monun_pairs_commit_pivot(pairs, slot);
        *distances = filled;
    }
    return status;
}

/*
 * A sweep from one end of a doubtful pair clears that end for good, and may set a record. If doubts
 * remain, a pivot halfway between the two is likely to clear all the pairs that lie the same way.
 */
static monun_status clear_pairs(struct survey *survey, struct pairs *pairs) {
    const uint32_t *latest = NULL;
    monun_status status = MONUN_OK;
    for (int kind = SWEEP_CENTRE; kind >= SWEEP_SCOUT && status == MONUN_OK; kind--) {
        status = add_pivot(survey, pairs, (enum sweep_kind)kind, survey->source, &latest);
    }
    uint32_t other_end = 0;
    for (bool halfway = false; status == MONUN_OK; halfway = !halfway) {
        uint32_t pair[2] = {0, 0};
        status = monun_pairs_find(pairs, &survey->record, pair);
        if (status != MONUN_OK || record_is_safe(&survey->record)) {
            break;
        }
        monun_cell source;
        if (halfway) {
            uint32_t steps = latest[other_end];
            source = monun_walk_middle(survey, suspect_cell(survey, other_end), steps, steps / 4);
        } else {
            /* The end farther from the centre is the likelier to set a record. */
            const uint32_t *from_centre = pairs->groups.distances[0];
            bool outer = from_centre[pair[1]] > from_centre[pair[0]];
            source = suspect_cell(survey, pair[outer]);
            other_end = pair[!outer];
        }
        status = add_pivot(survey, pairs, SWEEP_PIVOT, source, &latest);
    }
    return status;
}

static monun_status settle_suspects(struct survey *survey) {
    struct pairs pairs;
    monun_status status = monun_pairs_init(&pairs, survey->sweep.allocator, name_suspects(survey));
    if (status == MONUN_OK) {
        status = clear_pairs(survey, &pairs);
    }
    monun_pairs_release(&pairs);
    forget_suspects(survey);
    return status;
}

monun_status monun_island_settle(struct survey *survey, monun_cell far_end) {
    monun_status status = monun_survey_sweep(survey, SWEEP_CHART, far_end, NULL);
    /* On a tree, the far end of any sweep is an end of a longest walk. */
    if (status != MONUN_OK || record_is_safe(&survey->record) || is_tree(survey)) {
        return status;
    }
    monun_cell centre = monun_walk_middle(survey, survey->far_end, survey->eccentricity, 0);
    status = monun_survey_sweep(survey, SWEEP_CENTRE, centre, NULL);
    if (status != MONUN_OK || record_is_safe(&survey->record) || monun_patch_settle(survey)) {
        return status;
    }
    return settle_suspects(survey);
}
