/* The cells of an island that might end a record after its centre was swept, numbered from 0. */
#ifndef MONUN_ENGINE_GRID_TREASURE_SUSPECTS_H
#define MONUN_ENGINE_GRID_TREASURE_SUSPECTS_H

#include "engine/grid/treasure/survey.h"

/* The centre clears the cells within record - eccentricity of it. Gives the number of the rest. */
uint32_t monun_suspects_name(struct survey *survey);
void monun_suspects_forget(struct survey *survey);

monun_cell monun_suspects_cell(const struct survey *survey, uint32_t suspect);

/* The first sweeps came before the suspects were known, but their notes still bound distances. */
void monun_suspects_recall(const struct survey *survey, enum sweep_kind kind, uint32_t *distances);

#endif
