#include "engine/grid/treasure/island.h"

#include "engine/grid/treasure/inquiry.h"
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

monun_status monun_island_settle(struct survey *survey, monun_cell far_end) {
    monun_status status = monun_survey_sweep(survey, SWEEP_CHART, far_end, NULL);
    /* On a tree, the far end of any sweep is an end of a longest walk. */
    if (status != MONUN_OK || record_is_safe(&survey->record) || is_tree(survey)) {
        return status;
    }
    struct chart chart = chart_of(survey);
    struct walk walk = monun_walk_from(&chart, survey->far_end, survey->eccentricity);
    monun_cell centre = monun_walk_to(&walk, survey->eccentricity / 2);
    status = monun_survey_sweep(survey, SWEEP_CENTRE, centre, NULL);
    if (status != MONUN_OK || record_is_safe(&survey->record) || monun_patch_settle(survey)) {
        return status;
    }
    return monun_inquiry_settle(survey);
}
