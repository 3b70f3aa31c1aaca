/* The steps that make an input simpler, in phases from the boldest to the finest. */
#include <stdlib.h>

#include "folders/structure/axis.h"
#include "folders/structure/shrinker.h"

enum {
    PHASE_BYTES = 4 << 20, /* what the candidates of one phase may add up to */
    LEAST_PHASE_STEPS = 32,
    MOST_GUESSED_TOKENS = 120,
    GUESSED_COUNTS = 4
};

void offer_draft(struct shrink_phase *phase) {
    const struct text *input = phase->document->tokens.text;
    if (!draft_finish(&phase->draft, &phase->candidate)) {
        phase->draft.out_of_memory = phase->stopped = true;
    } else if (may_go_on(phase)) {
        phase->steps_left--;
        phase->stopped = phase->candidate.length <= input->length &&
                         !text_equal(&phase->candidate, input) &&
                         !phase->sink->offer(phase->sink, &phase->candidate);
    }
}

uint32_t piece_length(uint32_t size, unsigned level) {
    uint64_t pieces = (uint64_t)1 << level;
    return level > 1 && pieces / 2 >= size ? 0 : (uint32_t)((size + pieces - 1) / pieces);
}

static void remove_pieces(struct shrink_phase *phase, const struct axis *axis, uint32_t length) {
    for (uint32_t end = axis->size; end > 0 && may_go_on(phase);) {
        struct slice piece = piece_before(end, length);
        for (int orphans = axis->is_indexed ? ORPHANS_DROPPED : ORPHANS_IGNORED;
             orphans <= ORPHANS_IGNORED; orphans++) {
            axis_remove(&phase->draft, axis, piece, (enum orphans)orphans);
            offer_draft(phase);
        }
        end = piece.first;
    }
}

/* Halving would pay for a failing run at every size on the way down, and a timeout costs seconds.
 * From below, only the last run fails. */
static void keep_few_items(struct shrink_phase *phase, const struct axis *axes, size_t count) {
    for (uint32_t kept = 1; kept < UINT32_MAX / 4 && may_go_on(phase); kept *= 2) {
        for (size_t index = 0; index < count; index++) {
            if (4 * kept <= axes[index].size) {
                axis_remove(&phase->draft, &axes[index], (struct slice){kept, axes[index].size},
                            axes[index].is_indexed ? ORPHANS_DROPPED : ORPHANS_IGNORED);
                offer_draft(phase);
            }
        }
    }
}

/* A bound with few numbers under it is lowered like any other number, and not item by item. */
static bool is_worth_cutting(const struct shrink_phase *phase, const struct axis *axis,
                             uint32_t length) {
    return length > 0 && axis->size / length <= 2 * phase->document->tokens.text->length;
}

static void remove_items(struct shrink_phase *phase) {
    size_t count = 0;
    struct axis *axes = axes_find(phase->document, &count);
    phase->draft.out_of_memory |= !axes;
    keep_few_items(phase, axes, axes ? count : 0);
    for (unsigned level = 1; axes && level <= MOST_LEVELS && may_go_on(phase); level++) {
        for (size_t index = 0; index < count; index++) {
            uint32_t length = piece_length(axes[index].size, level);
            if (is_worth_cutting(phase, &axes[index], length)) {
                remove_pieces(phase, &axes[index], length);
            }
        }
    }
    /* Some inputs need an even number of items, such as brackets. */
    for (size_t index = 0; axes && index < count; index++) {
        uint32_t last = is_worth_cutting(phase, &axes[index], 2) ? axes[index].size : 0;
        for (uint32_t end = 2; end <= last && end < 64 && may_go_on(phase); end++) {
            axis_remove(&phase->draft, &axes[index], piece_before(end, 2), ORPHANS_REDIRECTED);
            offer_draft(phase);
        }
    }
    free(axes);
}

/* Offers a line or a token less: alone, and with each number that may have counted it lowered. */
static void guess_removal(struct shrink_phase *phase, void (*drop)(struct draft *, uint32_t),
                          uint32_t dropped, uint32_t first_token) {
    const struct token *items = phase->document->tokens.items;
    drop(&phase->draft, dropped);
    offer_draft(phase);
    for (uint32_t count = 0; count < first_token; count++) {
        bool near = count < GUESSED_COUNTS || count + GUESSED_COUNTS >= first_token;
        if (near && items[count].value > 0 && items[count].value <= MOST_GUESSED_TOKENS) {
            drop(&phase->draft, dropped);
            draft_set_value(&phase->draft, count, items[count].value - 1);
            offer_draft(phase);
        }
    }
}

/* Only where the layout has given up on part of the input, since most guesses are invalid. */
static void guess_removals(struct shrink_phase *phase) {
    const struct document *document = phase->document;
    bool has_doubts = false;
    for (size_t index = 0; index < document->series_count; index++) {
        has_doubts |= document->series[index].count == NO_TOKEN;
    }
    if (!has_doubts || document->tokens.count > MOST_GUESSED_TOKENS) {
        return;
    }
    for (uint32_t line = 0; line < document->tokens.line_count && may_go_on(phase); line++) {
        guess_removal(phase, draft_drop_line, line, document->tokens.lines[line].first);
    }
    for (uint32_t token = 0; token < document->tokens.count && may_go_on(phase); token++) {
        guess_removal(phase, draft_drop_token, token, token);
    }
}

bool structure_shrink(const struct structure *structure, const struct text *input, bool guess,
                      struct candidate_sink *sink) {
    static void (*const phases[])(struct shrink_phase *) = {
        remove_items,    shorten_words,       shorten_words_together, lower_fields,
        lower_stretches, lower_equal_numbers, shorten_each_number,    guess_removals,
        merge_letters,   flatten_words,       shift_numbers,          lower_each_number};
    struct document document;
    struct shrink_phase phase = {.structure = structure, .document = &document, .sink = sink};
    bool ok =
        document_read(&document, &structure->layout, input) && draft_open(&phase.draft, &document);
    for (size_t index = 0; ok && document.fits && index < COUNT_OF(phases); index++) {
        phase.steps_left = LEAST_PHASE_STEPS + PHASE_BYTES / (input->length + 1);
        if (!phase.stopped && (guess || phases[index] != guess_removals)) {
            phases[index](&phase);
        }
        ok = !phase.draft.out_of_memory;
    }
    text_free(&phase.candidate);
    draft_close(&phase.draft);
    document_free(&document);
    return ok;
}
