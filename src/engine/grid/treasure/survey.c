#include "engine/grid/treasure/survey.h"

monun_status monun_survey_init(struct survey *survey, const monun_context *context,
                               const monun_grid *grid) {
    *survey = (struct survey){.record.pace.context = context};
    monun_status status = monun_sweep_init(&survey->sweep, context, grid);
    if (status != MONUN_OK) {
        return status;
    }
    survey->tiles = monun_allocate_zeroed(survey->sweep.allocator, grid_tile_count(grid),
                                          sizeof *survey->tiles);
    survey->entries =
        monun_allocate(survey->sweep.allocator, grid_tile_count(grid), sizeof *survey->entries);
    return survey->tiles && survey->entries ? monun_front_init(&survey->island, &survey->sweep)
                                            : MONUN_NO_MEMORY;
}

void monun_survey_release(struct survey *survey) {
    monun_release(survey->sweep.allocator, survey->rim);
    monun_release(survey->sweep.allocator, survey->entries);
    monun_release(survey->sweep.allocator, survey->tiles);
    monun_front_release(&survey->island, &survey->sweep);
    monun_sweep_release(&survey->sweep);
}

static monun_status keep_rim(struct survey *survey, uint32_t level) {
    const struct front *front = &survey->sweep.front;
    if (survey->rim_capacity - survey->rim_count < front->count) {
        size_t capacity = 2 * survey->rim_capacity + survey->island.count;
        struct level_part *rim =
            monun_reallocate(survey->sweep.allocator, survey->rim, capacity, sizeof *rim);
        if (!rim) {
            return MONUN_NO_MEMORY;
        }
        survey->rim = rim;
        survey->rim_capacity = capacity;
    }
    for (size_t entry = 0; entry < front->count; entry++) {
        survey->rim[survey->rim_count++] =
            (struct level_part){front->cells[entry], front->tiles[entry], level};
    }
    return MONUN_OK;
}

MONUN_INLINE void note_level(struct survey *survey, enum sweep_kind kind, struct front front,
                             uint64_t outer, uint32_t level, uint32_t *distances) {
    struct survey_tile *tiles = survey->tiles;
    int32_t *listed = survey->island.tiles + survey->island.count;
    uint64_t mark = level & 2 ? UINT64_MAX : 0;
    for (size_t entry = 0; entry < front.count; entry++) {
        struct survey_tile *tile = &tiles[front.tiles[entry]];
        uint64_t cells = front.cells[entry];
        uint32_t farthest = level - !(cells & outer);
        if (kind == SWEEP_SCOUT) {
            /* Other islands on this tile are scouted before the note is read. */
            tile->farthest[kind] = (uint32_t)max_u64(tile->farthest[kind], farthest);
        } else if (kind == SWEEP_PIVOT) {
            survey_note_distance(tile, cells, outer, level, distances);
        } else {
            tile->farthest[kind] = farthest;
        }
        if (kind == SWEEP_CHART) {
            *listed = front.tiles[entry];
            listed += !tile->suspects;
            tile->suspects |= cells;
        }
        if (kind == SWEEP_CHART || kind == SWEEP_PIVOT) {
            tile->marks ^= (tile->marks ^ mark) & cells;
        }
    }
    if (kind == SWEEP_CHART) {
        survey->island.count = (size_t)(listed - survey->island.tiles);
    }
}

/* The outermost of the levels so far. */
struct outskirts {
    struct level_part last; /* its first tile */
    uint32_t crowded;       /* the last level with several cells */
};

/* For the cells of one colour in the front, if there are any. */
MONUN_INLINE void note_outskirts(struct outskirts *outskirts, struct front front, uint64_t colour,
                                 uint32_t level) {
    bool found = false;
    for (size_t entry = 0; entry < front.count; entry++) {
        uint64_t cells = front.cells[entry] & colour;
        if (cells && !found) {
            outskirts->last = (struct level_part){cells, front.tiles[entry], level};
        }
        if (found ? cells : cells & (cells - 1)) {
            outskirts->crowded = level;
            return;
        }
        found |= cells != 0;
    }
}

/* A front of one tile, as in a corridor, is noted on each step until it is about to leave. */
MONUN_INLINE uint32_t cross_tile(struct survey *survey, enum sweep_kind kind, uint32_t level,
                                 struct outskirts *outskirts, uint32_t *distances) {
    struct front *front = &survey->sweep.front;
    uint64_t passed[TILE_CELLS];
    uint32_t steps = monun_sweep_skip(&survey->sweep, front, passed);
    for (uint32_t step = 0; step < steps; step++) {
        struct front alone = {front->tiles, &passed[step], 1};
        note_outskirts(outskirts, alone, UINT64_MAX, ++level);
        note_level(survey, kind, alone, UINT64_MAX, level, distances);
    }
    return steps;
}

/* After a leap, the cells of the colour `halfway` are a level nearer. */
MONUN_INLINE monun_status note_front(struct survey *survey, enum sweep_kind kind, uint32_t level,
                                     uint64_t halfway, struct outskirts *outskirts,
                                     uint32_t *distances) {
    struct front front = survey->sweep.front;
    if (halfway) {
        note_outskirts(outskirts, front, halfway, level - 1);
    }
    note_outskirts(outskirts, front, ~halfway, level);
    note_level(survey, kind, front, ~halfway, level, distances);
    return kind == SWEEP_CENTRE && level >= survey->rim_level ? keep_rim(survey, level) : MONUN_OK;
}

MONUN_INLINE monun_status run(struct survey *survey, enum sweep_kind kind, uint32_t *distances) {
    struct front *front = &survey->sweep.front;
    struct outskirts outskirts = {{1, 0, 0}, 0};
    uint64_t even_levels = sweep_colour(survey->source, 0);
    uint64_t halfway = 0;
    for (uint32_t level = 0; front->count > 0; level += halfway ? 2 : 1) {
        monun_status status = note_front(survey, kind, level, halfway, &outskirts, distances);
        size_t visited = front->count;
        if (visited == 1 && kind != SWEEP_CENTRE) {
            uint32_t steps = cross_tile(survey, kind, level, &outskirts, distances);
            level += steps;
            visited += steps;
        }
        status = status == MONUN_OK ? record_work(&survey->record, visited) : status;
        if (status != MONUN_OK) {
            return status;
        }
        /* From an odd level, the next two have the same mark. */
        halfway = level % 2 && front->count > 1 ? even_levels : 0;
        monun_sweep_leap(&survey->sweep, front, halfway);
    }
    survey->eccentricity = outskirts.last.level;
    survey->far_end = grid_cell_at(survey->sweep.grid, outskirts.last.tile, outskirts.last.cells);
    record_pair(&survey->record, survey->eccentricity, survey->source, survey->far_end);
    /* A cell that is alone on its level lies on the way to all beyond it. */
    record_island_bound(&survey->record, (uint64_t)survey->eccentricity + outskirts.crowded);
    return MONUN_OK;
}

#if MONUN_X86_KERNELS
/* For the sake of one instruction, which counts the suspects before a cell. */
MONUN_TARGET_AVX2 static monun_status run_pivot_avx2(struct survey *survey, uint32_t *distances) {
    return run(survey, SWEEP_PIVOT, distances);
}
#endif

static monun_status run_pivot(struct survey *survey, uint32_t *distances) {
#if MONUN_X86_KERNELS
    if (monun_context_kernel(survey->record.pace.context) != MONUN_KERNEL_PORTABLE) {
        return run_pivot_avx2(survey, distances);
    }
#endif
    return run(survey, SWEEP_PIVOT, distances);
}

/* The sweep gathers the island's cells as suspects, which they are not yet. */
static monun_status run_chart(struct survey *survey) {
    struct front *island = &survey->island;
    island->count = 0;
    monun_status status = run(survey, SWEEP_CHART, NULL);
    for (size_t entry = 0; entry < island->count; entry++) {
        island->cells[entry] = survey->tiles[island->tiles[entry]].suspects;
        survey->tiles[island->tiles[entry]].suspects = 0;
    }
    return status;
}

monun_status monun_survey_sweep(struct survey *survey, enum sweep_kind kind, monun_cell source,
                                uint32_t *distances) {
    for (size_t entry = 0; kind > SWEEP_CHART && entry < survey->island.count; entry++) {
        survey->sweep.tiles[survey->island.tiles[entry]].unseen |= survey->island.cells[entry];
    }
    survey->source = source;
    monun_sweep_start(&survey->sweep, source);
    switch (kind) {
    case SWEEP_SCOUT:
        return run(survey, SWEEP_SCOUT, NULL);
    case SWEEP_CHART:
        return run_chart(survey);
    case SWEEP_CENTRE:
        survey->rim_count = 0;
        survey->rim_level = survey->record.distance / 8 * 3;
        return run(survey, SWEEP_CENTRE, NULL);
    default:
        return run_pivot(survey, distances);
    }
}
