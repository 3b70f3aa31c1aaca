/*
 * Nearly sorted values make nearly as many piles, and the time goes on fresh memory for their tops
 * and on searching it for the few stragglers. Neither is needed. Say that the tops are known only
 * from some pile on. A value above the first of them is dealt as ever. Any other lands on that pile
 * or left of it, so it can be dropped, at the price of no longer knowing that one top. While new
 * piles come faster than stragglers, the count stays exact.
 *
 * No value that is kept rests on a dropped one, so the subsequence can still be traced back.
 */
#include <string.h>

#include "engine/context.h"
#include "engine/integer.h"
#include "engine/order/rising.h"

enum { KEPT = 1 << 14, CHUNK = 1 << 13, ROOM = 4 * KEPT, STRIDE = 8 };

/* tops[first] to tops[end - 1] are known, and tops[0] stands for pile `offset`. */
struct known {
    uint64_t *tops;
    size_t first;
    size_t end;
    size_t offset;
};

/* Moves the last known tops to the start of `room`. */
static struct known slide(struct known known, uint64_t *room) {
    size_t kept = (size_t)min_u64(known.end - known.first, KEPT);
    memmove(room, known.tops + known.end - kept, kept * sizeof *room);
    return (struct known){room, 0, kept, known.offset + known.end - kept};
}

/* For a key above the first top and not above the last. It gallops down, then bisects. */
static size_t search_from_end(struct known known, uint64_t key) {
    size_t most = known.end - 1 - known.first;
    size_t span = 1;
    while (span < most && known.tops[known.end - 1 - span] >= key) {
        span *= STRIDE;
    }
    span = (size_t)min_u64(span, most);
    size_t below = known.end - 1 - span;
    for (; span > 1; span -= span / 2) {
        below += span / 2 * (known.tops[below + span / 2] < key);
    }
    return below + 1;
}

/* Returns where it stopped: before `end` when no top would be left, or when so many values land far
 * from the last pile that searches side by side would be faster. */
static size_t skim_values(const struct patience *game, struct known *shared, size_t next,
                          size_t end) {
    size_t far_searches = 0;
    const uint64_t *values = game->values;
    const uint64_t sign_flip = game->sign_flip;
    size_t *pile_of = game->pile_of;
    struct known known = *shared;
    uint64_t last = known.tops[known.end - 1];
    for (; next < end; next++) {
        uint64_t key = values[next] ^ sign_flip;
        size_t pile = SIZE_MAX;
        if (key > last) {
            pile = known.offset + known.end;
            known.tops[known.end++] = last = key;
        } else if (key > known.tops[known.first]) {
            size_t place = search_from_end(known, key);
            pile = known.offset + place;
            known.tops[place] = key;
            last = known.tops[known.end - 1];
            far_searches += known.end - place > STRIDE;
            if (far_searches > CHUNK / 4) {
                break;
            }
        } else if (++known.first == known.end) {
            break;
        }
        if (pile_of) {
            pile_of[next] = pile;
        }
    }
    *shared = known;
    return next;
}

monun_status monun_patience_skim(struct patience *game, size_t *stuck_at) {
    const monun_allocator *allocator = monun_context_allocator(game->context);
    uint64_t *room = monun_allocate(allocator, (size_t)min_u64(game->count, ROOM), sizeof *room);
    if (!room) {
        return MONUN_NO_MEMORY;
    }
    monun_status status = MONUN_OK;
    struct known known = slide((struct known){.tops = game->tops, .end = game->length}, room);
    size_t next = game->dealt;
    for (size_t end = next; status == MONUN_OK && next == end && end < game->count;) {
        if (known.end + CHUNK > ROOM) {
            known = slide(known, room);
        }
        end += (size_t)min_u64(game->count - next, CHUNK);
        next = skim_values(game, &known, next, end);
        status = monun_patience_report(game, next, known.offset + known.end);
    }
    if (next == game->count) {
        game->dealt = next;
        game->length = known.offset + known.end;
    }
    *stuck_at = next;
    monun_release(allocator, room);
    return status;
}
