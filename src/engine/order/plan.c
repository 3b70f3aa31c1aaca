#include "engine/order/plan.h"

#include "engine/context.h"

struct monun_lineup_plan {
    monun_allocator allocator;
    uint32_t *stayers;
    size_t stayer_count;
    monun_move *moves;
    size_t move_count;
};

/* The last child dealt to the pile on the left, before a given child, is less than that child. */
static void find_stayers(monun_lineup_plan *plan, const uint32_t *line, const uint32_t *pile_of,
                         size_t count) {
    size_t missing = plan->stayer_count;
    for (size_t i = count; i-- > 0 && missing > 0;) {
        if (pile_of[i] == missing - 1) {
            plan->stayers[--missing] = line[i];
        }
    }
}

/* Taken in rising order, each mover's predecessor is already in its place. */
static void list_moves(monun_lineup_plan *plan, size_t count) {
    size_t stayed = 0;
    monun_move *move = plan->moves;
    for (uint32_t child = 1; child <= count; child++) {
        if (stayed < plan->stayer_count && plan->stayers[stayed] == child) {
            stayed++;
        } else {
            *move++ = (monun_move){.child = child, .after = child - 1};
        }
    }
}

monun_status monun_lineup_plan_create(const monun_context *context, const uint32_t *line,
                                      const uint32_t *pile_of, size_t count, size_t piles,
                                      monun_lineup_plan **plan) {
    const monun_allocator *allocator = monun_context_allocator(context);
    monun_lineup_plan *created = monun_allocate(allocator, 1, sizeof *created);
    if (!created) {
        return MONUN_NO_MEMORY;
    }
    *created = (monun_lineup_plan){*allocator, .stayer_count = piles, .move_count = count - piles};
    created->stayers = monun_allocate(allocator, created->stayer_count, sizeof *created->stayers);
    created->moves = monun_allocate(allocator, created->move_count, sizeof *created->moves);
    if (!created->stayers || !created->moves) {
        monun_lineup_plan_destroy(created);
        return MONUN_NO_MEMORY;
    }
    find_stayers(created, line, pile_of, count);
    list_moves(created, count);
    *plan = created;
    return MONUN_OK;
}

const uint32_t *monun_lineup_plan_stayers(const monun_lineup_plan *plan, size_t *count) {
    if (count) {
        *count = plan ? plan->stayer_count : 0;
    }
    return plan ? plan->stayers : NULL;
}

const monun_move *monun_lineup_plan_moves(const monun_lineup_plan *plan, size_t *count) {
    if (count) {
        *count = plan ? plan->move_count : 0;
    }
    return plan ? plan->moves : NULL;
}

void monun_lineup_plan_destroy(monun_lineup_plan *plan) {
    if (plan) {
        monun_allocator allocator = plan->allocator;
        monun_release(&allocator, plan->stayers);
        monun_release(&allocator, plan->moves);
        monun_release(&allocator, plan);
    }
}
