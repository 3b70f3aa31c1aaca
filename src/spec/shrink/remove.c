/* The passes that remove items: values, lines, cases, vertices. */
#include "spec/shrink/pass.h"

enum { MOST_NEIGHBOUR_PLACES = 64, MOST_GUESSED_TOKENS = 120, GUESSED_COUNTS = 4 };

/* Halving would pay for a failing run at every size on the way down, and a timeout costs seconds.
 * From below, only the last run fails. */
bool keep_few_items(struct shrinker *shrinker, struct cursor cursor) {
    const struct axis *axis = &shrinker->axes[cursor.place];
    uint32_t kept = 1U << cursor.level;
    if (cursor.choice > 0 || 4 * kept > axis->size) {
        return false;
    }
    axis_remove(&shrinker->draft, axis, (struct slice){kept, axis->size}, ORPHANS_DROPPED);
    return true;
}

/* A bound with few numbers under it is lowered like any other number, and not item by item. */
static bool is_worth_cutting(const struct shrinker *shrinker, const struct axis *axis,
                             struct slice piece) {
    return slice_length(piece) > 0 &&
           axis->size / slice_length(piece) <= 2 * shrinker->input.length;
}

bool remove_pieces(struct shrinker *shrinker, struct cursor cursor) {
    const struct axis *axis = &shrinker->axes[cursor.place];
    uint32_t ways = axis->is_indexed ? ORPHANS_IGNORED + 1 : 1;
    struct slice piece = piece_of(axis->size, cursor.level, cursor.choice / ways);
    if (!is_worth_cutting(shrinker, axis, piece)) {
        return false;
    }
    axis_remove(&shrinker->draft, axis, piece, (enum orphans)(cursor.choice % ways));
    return true;
}

/* Brackets go two at a time, and a corridor that winds keeps its turns if lines go two or four. */
bool remove_neighbours(struct shrinker *shrinker, struct cursor cursor) {
    const struct axis *axis = &shrinker->axes[cursor.place];
    struct slice piece = {cursor.choice, cursor.choice + (2U << cursor.level)};
    if (piece.end > axis->size || cursor.choice == MOST_NEIGHBOUR_PLACES ||
        !is_worth_cutting(shrinker, axis, piece)) {
        return false;
    }
    axis_remove(&shrinker->draft, axis, piece, ORPHANS_REDIRECTED);
    return true;
}

/* Only where the spec has given up on part of the input, since most guesses are invalid. */
static bool is_worth_guessing(const struct shrinker *shrinker) {
    const struct document *document = &shrinker->document;
    bool has_doubts = false;
    for (size_t index = 0; index < document->series_count; index++) {
        has_doubts |= document->series[index].count == NO_TOKEN;
    }
    return has_doubts && shrinker->standing == SPEC_IS_HINT &&
           document->tokens.count <= MOST_GUESSED_TOKENS;
}

/* Drops a line, or at level 1 a token: alone, and with each number lowered that may have counted
 * it, which are the first few and the last few before it. */
bool guess_removal(struct shrinker *shrinker, struct cursor cursor) {
    const struct tokens *tokens = &shrinker->document.tokens;
    uint32_t dropped = cursor.choice / (2 * GUESSED_COUNTS + 1);
    uint32_t way = cursor.choice % (2 * GUESSED_COUNTS + 1);
    if (dropped >= (cursor.level ? tokens->count : tokens->line_count) ||
        !is_worth_guessing(shrinker)) {
        return false;
    }
    uint32_t first = cursor.level ? dropped : tokens->lines[dropped].first;
    uint32_t count = way <= GUESSED_COUNTS ? way - 1 : first - (way - GUESSED_COUNTS);
    number value = count < first ? tokens->items[count].value : 0;
    if (value > 0 && value <= MOST_GUESSED_TOKENS) {
        draft_set_value(&shrinker->draft, count, value - 1);
    }
    if (way == 0 || shrinker->draft.has_changes) {
        (cursor.level ? draft_drop_token : draft_drop_line)(&shrinker->draft, dropped);
    }
    return true;
}
