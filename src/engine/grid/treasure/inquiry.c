#include "engine/grid/treasure/inquiry.h"

#include "engine/grid/treasure/door.h"
#include "engine/grid/treasure/pairs.h"
#include "engine/grid/treasure/suspects.h"

enum {
    /* Only a sweep from a suspect is sure to make lasting progress. */
    MOST_DOORS_IN_A_ROW = 6,
    /* Holds the voters' walks to about the cost of a sweep. */
    STEPS_FOR_A_TILE = 16
};

_Static_assert((int)MOST_DOUBTS <= MOST_VOTERS, "every pair in doubt may vote");

struct inquiry {
    struct survey *survey;
    struct pairs *pairs;
    struct doubts doubts;
    struct chart charts[MOST_PIVOTS];
    unsigned charted; /* a bit for each pivot that has a chart */
    unsigned latest;  /* the pivot of the latest sweep */
    unsigned turns;   /* suspects swept from */
    unsigned doors;   /* swept from since the latest suspect */
    uint32_t partner; /* of that suspect */
};

static monun_status recall_pivots(struct inquiry *inquiry) {
    struct pivots *pivots = &inquiry->pairs->pivots;
    for (int kind = SWEEP_CENTRE; kind >= SWEEP_SCOUT; kind--) {
        unsigned pivot = 0;
        monun_status status = monun_pivots_add(pivots, inquiry->survey->record.distance, &pivot);
        if (status != MONUN_OK) {
            return status;
        }
        monun_suspects_recall(inquiry->survey, (enum sweep_kind)kind, pivots->distances[pivot]);
    }
    return MONUN_OK;
}

static monun_status add_pivot(struct inquiry *inquiry, monun_cell source) {
    struct survey *survey = inquiry->survey;
    struct pivots *pivots = &inquiry->pairs->pivots;
    monun_status status = monun_pivots_add(pivots, survey->record.distance, &inquiry->latest);
    if (status == MONUN_OK) {
        status =
            monun_survey_sweep(survey, SWEEP_PIVOT, source, pivots->distances[inquiry->latest]);
    }
    inquiry->charted |= 1U << inquiry->latest;
    return status == MONUN_OK ? monun_chart_keep(&inquiry->charts[inquiry->latest], survey)
                              : status;
}

static struct walk walk_to_pivot(const struct inquiry *inquiry, unsigned pivot, uint32_t suspect) {
    return monun_walk_from(&inquiry->charts[pivot], monun_suspects_cell(inquiry->survey, suspect),
                           inquiry->pairs->pivots.distances[pivot][suspect]);
}

static unsigned count_voters(const struct inquiry *inquiry) {
    const struct survey *survey = inquiry->survey;
    uint64_t steps = (uint64_t)survey->island.count * STEPS_FOR_A_TILE;
    uint64_t each = (uint64_t)survey->record.distance * count_bits(inquiry->charted);
    return (unsigned)min_u64(inquiry->doubts.count, steps / each);
}

static struct door find_door(const struct inquiry *inquiry, unsigned pivot, uint32_t suspect,
                             unsigned voters) {
    const struct doubts *doubts = &inquiry->doubts;
    struct walk ends[2 * MOST_VOTERS];
    for (unsigned end = 0; end < 2 * voters; end++) {
        const uint32_t *pair = doubts->pairs[end / 2 * doubts->count / voters];
        ends[end] = walk_to_pivot(inquiry, pivot, pair[end % 2]);
    }
    return monun_door_find(walk_to_pivot(inquiry, pivot, suspect), ends, voters,
                           inquiry->survey->record.distance);
}

static uint32_t farther_of(const struct inquiry *inquiry, unsigned pivot, const uint32_t pair[2]) {
    const uint32_t *distances = inquiry->pairs->pivots.distances[pivot];
    return pair[distances[pair[1]] > distances[pair[0]]];
}

/* On the way from the latest suspect to its partner, unless that is too near to lead anywhere. */
static struct door find_first_door(const struct inquiry *inquiry, unsigned voters) {
    uint32_t end = inquiry->partner;
    uint32_t steps = inquiry->pairs->pivots.distances[inquiry->latest][end];
    if (steps < inquiry->survey->record.distance / 2) {
        end = farther_of(inquiry, inquiry->latest, inquiry->doubts.pairs[0]);
    }
    return find_door(inquiry, inquiry->latest, end, voters);
}

/* A pivot that fails narrowly is often near a door, on the way from there to the worst pair. */
static struct door find_better_door(const struct inquiry *inquiry, struct door best,
                                    unsigned voters) {
    for (unsigned left = inquiry->charted; left && best.votes < voters; left &= left - 1) {
        unsigned pivot = lowest_bit(left);
        uint32_t end = farther_of(inquiry, pivot, inquiry->doubts.pairs[0]);
        /* Most charts are of no use, which the worst pair shows alone. */
        if (find_door(inquiry, pivot, end, 1).votes > 0) {
            struct door door = find_door(inquiry, pivot, end, voters);
            best = door.votes > best.votes && 2 * door.votes >= voters ? door : best;
        }
    }
    return best;
}

/*
 * The doubts are only a sample, and a pair with a larger bound is likelier to set a record. But the
 * worst pairs may all be of one odd kind, so they get only every other turn. Of the two ends, the
 * one far from every pivot has more to tell.
 */
static monun_cell choose_suspect(struct inquiry *inquiry) {
    struct pivots *pivots = &inquiry->pairs->pivots;
    uint32_t first = inquiry->doubts.pairs[0][0];
    uint32_t second = inquiry->doubts.pairs[0][1];
    if (inquiry->turns++ % 2 == 0) {
        first = monun_pivots_worst_partner(pivots, second, first);
        second = monun_pivots_worst_partner(pivots, first, second);
    }
    bool lonelier = monun_pivots_nearest(pivots, second) > monun_pivots_nearest(pivots, first);
    inquiry->partner = lonelier ? first : second;
    inquiry->doors = 0;
    return monun_suspects_cell(inquiry->survey, lonelier ? second : first);
}

/*
 * A sweep from one end of a doubtful pair clears that end for good, and may set a record. If doubts
 * remain, a door between the two ends is likely to clear all the pairs that lie the same way.
 */
static monun_cell choose_pivot(struct inquiry *inquiry) {
    if (!inquiry->charted || inquiry->doors == MOST_DOORS_IN_A_ROW) {
        return choose_suspect(inquiry);
    }
    unsigned voters = count_voters(inquiry);
    struct door door = inquiry->doors == 0 ? find_first_door(inquiry, voters) : (struct door){0};
    door = find_better_door(inquiry, door, voters);
    if (inquiry->doors > 0 && door.votes == 0) {
        return choose_suspect(inquiry);
    }
    inquiry->doors++;
    return monun_door_cell(&door);
}

static monun_status clear_pairs(struct inquiry *inquiry) {
    struct record *record = &inquiry->survey->record;
    monun_status status = recall_pivots(inquiry);
    while (status == MONUN_OK && !record_is_safe(record)) {
        status = monun_pairs_find(inquiry->pairs, record, &inquiry->doubts);
        if (status == MONUN_OK && !record_is_safe(record)) {
            status = add_pivot(inquiry, choose_pivot(inquiry));
        }
    }
    return status;
}

monun_status monun_inquiry_settle(struct survey *survey) {
    struct pairs pairs;
    struct inquiry inquiry = {.survey = survey, .pairs = &pairs};
    monun_status status = monun_pairs_init(&pairs, survey->sweep.allocator,
                                           monun_suspects_name(survey), &survey->record);
    if (status == MONUN_OK) {
        status = clear_pairs(&inquiry);
    }
    for (size_t pivot = 0; pivot < MOST_PIVOTS; pivot++) {
        monun_release(survey->sweep.allocator, inquiry.charts[pivot].marks);
    }
    monun_pairs_release(&pairs);
    monun_suspects_forget(survey);
    return status;
}
