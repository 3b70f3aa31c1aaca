#include "engine/grid/treasure/suspects.h"

uint32_t monun_suspects_name(struct survey *survey) {
    const struct front *island = &survey->island;
    uint32_t safe = survey->record.distance - survey->eccentricity;
    for (size_t entry = 0; entry < island->count; entry++) {
        struct survey_tile *tile = &survey->tiles[island->tiles[entry]];
        tile->suspects = tile->farthest[SWEEP_CENTRE] > safe ? island->cells[entry] : 0;
    }
    for (size_t index = 0; index < survey->rim_count && survey->rim[index].level <= safe + 1;
         index++) {
        struct level_part part = survey->rim[index];
        uint64_t beyond = part.level > safe ? sweep_colour(survey->source, part.level) : 0;
        survey->tiles[part.tile].suspects &= ~part.cells | beyond;
    }
    uint32_t count = 0;
    for (size_t entry = 0; entry < island->count; entry++) {
        struct survey_tile *tile = &survey->tiles[island->tiles[entry]];
        survey->entries[survey->island.tiles[entry]] = (uint32_t)entry;
        tile->first_suspect = count;
        count += tile->suspects ? count_bits(tile->suspects) : 0;
    }
    return count;
}

void monun_suspects_forget(struct survey *survey) {
    for (size_t entry = 0; entry < survey->island.count; entry++) {
        survey->tiles[survey->island.tiles[entry]].suspects = 0;
    }
}

monun_cell monun_suspects_cell(const struct survey *survey, uint32_t suspect) {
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

MONUN_INLINE void recall(const struct survey *survey, enum sweep_kind kind, uint32_t *distances) {
    uint32_t most = kind == SWEEP_CENTRE ? survey->rim_level : UINT32_MAX;
    for (size_t entry = 0; entry < survey->island.count; entry++) {
        const struct survey_tile *tile = &survey->tiles[survey->island.tiles[entry]];
        uint32_t distance = (uint32_t)min_u64(tile->farthest[kind], most);
        uint32_t *first = distances + tile->first_suspect;
        for (size_t index = 0, count = tile->suspects ? count_bits(tile->suspects) : 0;
             index < count; index++) {
            first[index] = distance;
        }
    }
    for (size_t index = 0; kind == SWEEP_CENTRE && index < survey->rim_count; index++) {
        struct level_part part = survey->rim[index];
        survey_note_distance(&survey->tiles[part.tile], part.cells,
                             sweep_colour(survey->source, part.level), part.level, distances);
    }
}

#if MONUN_X86_KERNELS
/* As for a pivot's sweep, for the instruction that counts bits. */
MONUN_TARGET_AVX2 static void recall_avx2(const struct survey *survey, enum sweep_kind kind,
                                          uint32_t *distances) {
    recall(survey, kind, distances);
}
#endif

void monun_suspects_recall(const struct survey *survey, enum sweep_kind kind, uint32_t *distances) {
#if MONUN_X86_KERNELS
    if (survey->sweep.kernel != MONUN_KERNEL_PORTABLE) {
        recall_avx2(survey, kind, distances);
        return;
    }
#endif
    recall(survey, kind, distances);
}
