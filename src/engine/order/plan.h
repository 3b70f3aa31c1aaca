#ifndef MONUN_ENGINE_ORDER_PLAN_H
#define MONUN_ENGINE_ORDER_PLAN_H

#include <monun/order.h>

/* The plan for a line whose child line[i] went to pile pile_of[i], of `piles` piles in all. */
monun_status monun_lineup_plan_create(const monun_context *context, const uint32_t *line,
                                      const uint32_t *pile_of, size_t count, size_t piles,
                                      monun_lineup_plan **plan);

#endif
