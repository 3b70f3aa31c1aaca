/*
 * The diameter of a grid. One sweep scouts each island, which gives a record and shows that most
 * islands cannot beat it. The rest are settled one by one: see island.c and pivots.h.
 */
#include "engine/grid/route.h"
#include "engine/grid/treasure/island.h"
#include "engine/grid/treasure/islet.h"
#include "engine/grid/treasure/walk.h"

struct rival {
    monun_cell far_end;
    uint32_t bound;
    uint32_t earlier_bound; /* the largest among the rivals before this one */
};

/* Islands that might hold a longer walk than the record. */
struct rivals {
    struct rival *list;
    size_t count;
    size_t capacity;
    uint32_t bound;
};

static monun_status add_rival(struct rivals *rivals, const struct survey *survey) {
    if (rivals->count == rivals->capacity) {
        size_t capacity = 2 * rivals->capacity + 16;
        struct rival *list =
            monun_reallocate(survey->sweep.allocator, rivals->list, capacity, sizeof *list);
        if (!list) {
            return MONUN_NO_MEMORY;
        }
        rivals->list = list;
        rivals->capacity = capacity;
    }
    uint32_t bound = (uint32_t)min_u64(survey->record.island_bound, UINT32_MAX);
    rivals->list[rivals->count++] = (struct rival){survey->far_end, bound, rivals->bound};
    rivals->bound = (uint32_t)max_u64(rivals->bound, bound);
    return MONUN_OK;
}

static monun_status scout_island(struct survey *survey, int32_t tile, struct rivals *rivals) {
    struct record *record = &survey->record;
    if (monun_islet_settle(&survey->sweep, tile, record)) {
        return record_work(record, 1);
    }
    monun_cell start = grid_cell_at(survey->sweep.grid, tile, survey->sweep.tiles[tile].unseen);
    record->island_bound = UINT64_MAX;
    monun_status status = monun_survey_sweep(survey, SWEEP_SCOUT, start, NULL);
    return status != MONUN_OK || record_is_safe(record) ? status : add_rival(rivals, survey);
}

static monun_status scout(struct survey *survey, struct rivals *rivals) {
    const monun_grid *grid = survey->sweep.grid;
    struct record *record = &survey->record;
    record->ends[0] = record->ends[1] = (monun_cell){MONUN_NEVER, MONUN_NEVER};
    record->others_bound = UINT64_MAX;
    int32_t count = (int32_t)grid_tile_count(grid);
    for (int32_t tile = 0; tile < count; tile++) {
        if (!survey->sweep.tiles[tile].unseen) {
            continue;
        }
        if (record->ends[0].row == MONUN_NEVER) {
            record->ends[0] = record->ends[1] = grid_cell_at(grid, tile, grid->tiles[tile]);
        }
        monun_islet_drop_specks(&survey->sweep, tile);
        while (survey->sweep.tiles[tile].unseen) {
            monun_status status = scout_island(survey, tile, rivals);
            if (status != MONUN_OK) {
                return status;
            }
        }
    }
    return MONUN_OK;
}

static monun_status find_record(struct survey *survey) {
    struct rivals rivals = {0};
    monun_status status = scout(survey, &rivals);
    if (rivals.bound > survey->record.distance) {
        monun_sweep_reset(&survey->sweep);
    }
    while (rivals.count > 0 && status == MONUN_OK) {
        struct rival rival = rivals.list[--rivals.count];
        survey->record.island_bound = rival.bound;
        survey->record.others_bound = rival.earlier_bound;
        if (!record_is_safe(&survey->record)) {
            status = monun_island_settle(survey, rival.far_end);
        }
    }
    monun_release(survey->sweep.allocator, rivals.list);
    return status;
}

static monun_status trace_route(struct survey *survey, monun_route **route) {
    struct record *record = &survey->record;
    record->island_bound = record->others_bound = 0;
    monun_sweep_reset(&survey->sweep);
    monun_status status = monun_survey_sweep(survey, SWEEP_CHART, record->ends[0], NULL);
    if (status != MONUN_OK) {
        return status;
    }
    *route = monun_route_create(record->pace.context, (size_t)record->distance + 1);
    if (!*route) {
        return MONUN_NO_MEMORY;
    }
    struct chart chart = chart_of(survey);
    struct walk walk = monun_walk_from(&chart, record->ends[1], record->distance);
    for (size_t level = (size_t)record->distance + 1; level-- > 0;) {
        (*route)->cells[level] = monun_walk_to(&walk, (uint32_t)level);
    }
    return MONUN_OK;
}

monun_status monun_treasure(const monun_context *context, const monun_grid *grid,
                            uint32_t *distance, monun_cell ends[2], monun_route **route) {
    monun_status status = distance ? monun_grid_check(grid) : MONUN_INVALID_ARGUMENT;
    if (status != MONUN_OK) {
        return status;
    }
    struct survey survey;
    monun_route *traced = NULL;
    status = monun_survey_init(&survey, context, grid);
    if (status == MONUN_OK) {
        status = find_record(&survey);
    }
    if (status == MONUN_OK && route && survey.record.ends[0].row != MONUN_NEVER) {
        status = trace_route(&survey, &traced);
    }
    monun_survey_release(&survey);
    if (status != MONUN_OK) {
        return status;
    }
    *distance = survey.record.distance;
    if (ends) {
        ends[0] = survey.record.ends[0];
        ends[1] = survey.record.ends[1];
    }
    if (route) {
        *route = traced;
    }
    return MONUN_OK;
}
