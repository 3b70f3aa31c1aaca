#ifndef MONUN_TESTS_TREASURE_ORACLE_H
#define MONUN_TESTS_TREASURE_ORACLE_H

#include "engine/grid/plan.h"

/* By a search from every open cell. */
uint32_t all_pairs_diameter(const struct plan *plan);

/* Asserts the answer, alone and with its ends and route, and that those bear it out. */
void check_treasure(const monun_context *context, const struct plan *plan, uint32_t expected);

/* Checks every kernel against all_pairs_diameter, and destroys the plan. */
void check_against_all_pairs(struct plan plan);

#endif
