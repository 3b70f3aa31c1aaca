#include "engine/grid/treasure/door.h"

#include "engine/integer.h"

static bool holds(struct stretch stretch, uint32_t level) {
    return stretch.lowest <= level && level <= stretch.highest;
}

/* Takes each walk as far as the cell where it joins the route: the source, at the latest. */
static void join(struct walk route, struct walk *walks, unsigned count) {
    struct walk *apart[2 * MOST_VOTERS];
    for (unsigned index = 0; index < count; index++) {
        apart[index] = &walks[index];
    }
    for (uint32_t level = route.level; count > 0; level--) {
        monun_cell meeting = monun_walk_to(&route, level);
        for (unsigned index = count; index-- > 0;) {
            monun_cell cell = monun_walk_to(apart[index], level);
            if (cell.row == meeting.row && cell.column == meeting.column) {
                apart[index] = apart[--count];
            }
        }
    }
}

/* Each pair that the route can clear votes for the stretch that does. Gives their number. */
static unsigned collect_votes(struct walk route, struct walk *ends, unsigned voters,
                              uint32_t record, struct stretch *votes) {
    uint64_t by_source[MOST_VOTERS];
    for (size_t voter = 0; voter < voters; voter++) {
        by_source[voter] = (uint64_t)ends[2 * voter].level + ends[2 * voter + 1].level;
    }
    join(route, ends, 2 * voters);
    unsigned count = 0;
    for (size_t voter = 0; voter < voters; voter++) {
        uint64_t lower = min_u64(ends[2 * voter].level, ends[2 * voter + 1].level);
        uint64_t upper = max_u64(ends[2 * voter].level, ends[2 * voter + 1].level);
        uint64_t way = by_source[voter] - 2 * lower;
        if (way <= record) {
            uint64_t detour = (record - way) / 2;
            votes[count++] = (struct stretch){(uint32_t)(lower - min_u64(detour, lower)),
                                              (uint32_t)min_u64(upper + detour, route.level)};
        }
    }
    return count;
}

struct door monun_door_find(struct walk route, struct walk *ends, unsigned voters,
                            uint32_t record) {
    struct stretch votes[MOST_VOTERS];
    unsigned count = collect_votes(route, ends, voters, record, votes);
    struct door best = {route, {0, route.level}, 0};
    for (unsigned first = 0; first < count; first++) {
        struct door door = {route, votes[first], 0};
        for (unsigned other = 0; other < count; other++) {
            if (holds(votes[other], door.stretch.lowest)) {
                door.stretch.highest =
                    (uint32_t)min_u64(door.stretch.highest, votes[other].highest);
                door.votes++;
            }
        }
        best = door.votes > best.votes ? door : best;
    }
    return best;
}

struct place {
    monun_cell cell;
    uint32_t level;
};

monun_cell monun_door_cell(const struct door *door) {
    struct walk route = door->route;
    uint32_t middle = door->stretch.lowest + (door->stretch.highest - door->stretch.lowest) / 2;
    monun_cell choice = route.chart->source;
    int64_t offset = INT64_MAX;          /* of the chosen tip from the middle */
    struct place past_wall[SIDES] = {0}; /* a step on from where each side was last closed */
    unsigned headings = 0;               /* the latest side taken on each axis */
    while (route.level > 0 && middle - (int64_t)route.level < offset) {
        monun_cell here = route.cell;
        choice = route.level == middle && offset == INT64_MAX ? here : choice;
        unsigned side = monun_walk_step(&route);
        struct place tip = past_wall[side];
        int64_t off = magnitude((int64_t)tip.level - middle);
        if (headings >> (DOWN - side) & 1 && holds(door->stretch, tip.level) && off < offset) {
            choice = tip.cell;
            offset = off;
        }
        headings = (headings | 1U << side) & ~(1U << (DOWN - side));
        for (side = 0; side < SIDES; side++) {
            if (!walk_can_enter(&route, cell_beside(here, side))) {
                past_wall[side] = (struct place){route.cell, route.level};
            }
        }
    }
    return choice;
}
