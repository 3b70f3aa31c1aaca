#include "code/edits/proposing.h"

#include <stdlib.h>

enum { LIKELY_KIND_GAIN = 25, BLAMED_LINE_GAIN = 15, MOST_REPEATS = 6 };

void splice(struct edits *edits, struct span old, const char *format, ...) {
    struct splice *splices = array_reserve(edits->splices, edits->splice_count,
                                           &edits->splice_capacity, sizeof *splices);
    if (!splices) {
        edits->words.out_of_memory = true;
        return;
    }
    size_t start = edits->words.length;
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&edits->words, format, arguments);
    va_end(arguments);
    size_t at = edits->splice_count++;
    for (size_t left = edits->pending++; left > 0 && splices[at - 1].old.bytes > old.bytes;
         left--, at--) {
        splices[at] = splices[at - 1];
    }
    splices[at] = (struct splice){old, start, edits->words.length - start};
    edits->splices = splices;
}

static bool touches(const struct edits *edits, struct edit edit, struct span line) {
    for (size_t i = 0; line.length > 0 && i < edit.splice_count; i++) {
        const char *at = edits->splices[edit.first_splice + i].old.bytes;
        if (at >= line.bytes && at <= end_of(line).bytes) {
            return true;
        }
    }
    return false;
}

void propose(struct edits *edits, enum edit_kind kind, int cost) {
    struct edit edit = {cost, edits->splice_count - edits->pending, edits->pending};
    edits->pending = 0;
    bool is_likely = edits->evidence.likely_kinds & EDIT_BIT(kind);
    if (edit.splice_count == 0 || (kind >= EDIT_STATUS && !is_likely)) {
        edits->splice_count = edit.first_splice;
        return;
    }
    edit.cost -= is_likely ? LIKELY_KIND_GAIN : 0;
    edit.cost -= touches(edits, edit, edits->blamed_line) ? BLAMED_LINE_GAIN : 0;
    edit.cost -= touches(edits, edit, edits->guarding_line) ? BLAMED_LINE_GAIN : 0;
    struct edit *items = array_reserve(edits->items, edits->count, &edits->capacity, sizeof *items);
    if (items) {
        edits->items = items;
        items[edits->count++] = edit;
    }
    edits->words.out_of_memory |= !items;
}

struct span tokens_span(const struct code *code, size_t first, size_t last) {
    const char *start = code_at(code, first)->text.bytes;
    return (struct span){start, (size_t)(end_of(code_at(code, last)->text).bytes - start)};
}

/* What is taken out leaves no double space. */
static void splice_tokens(struct edits *edits, size_t place, size_t length, struct span words) {
    struct span old = tokens_span(edits->code, place, place + length - 1);
    if (words.length == 0 && !code_at(edits->code, place)->starts_line && old.bytes[-1] == ' ' &&
        code_at(edits->code, place + length - 1)->kind != CODE_SIGN) {
        old = (struct span){old.bytes - 1, old.length + 1};
    }
    splice(edits, old, "%.*s", SPAN_ARGUMENTS(words));
}

/* Where a phrase counts as repeated: between two places, and with so many like tokens around it. */
struct reach {
    size_t first;
    size_t end;
    size_t before;
    size_t after;
    int cost;
};

static bool repeats_at(const struct edits *edits, size_t place, size_t length, struct reach reach,
                       size_t other) {
    for (size_t i = 0; i < reach.before + length + reach.after; i++) {
        if (!spans_equal(code_at(edits->code, place - reach.before + i)->text,
                         code_at(edits->code, other - reach.before + i)->text)) {
            return false;
        }
    }
    return !edits->is_fixed[other];
}

/* Only for the first of them. */
static void splice_repeats(struct edits *edits, size_t place, size_t length, struct span words,
                           struct reach reach) {
    size_t found[MOST_REPEATS];
    size_t count = 0;
    for (size_t at = reach.first; at < reach.end; at++) {
        if (repeats_at(edits, place, length, reach, at)) {
            if (at < place || count == MOST_REPEATS) {
                return;
            }
            found[count++] = at;
            at += length - 1;
        }
    }
    for (size_t i = 0; count > 1 && i < count; i++) {
        splice_tokens(edits, found[i], length, words);
    }
}

static size_t line_place(const struct code *code, size_t place) {
    while (!code_at(code, place)->starts_line) {
        place--;
    }
    return place;
}

void propose_replacing(struct edits *edits, size_t place, size_t length, struct span words,
                       enum edit_kind kind, int cost) {
    const struct code *code = edits->code;
    splice_tokens(edits, place, length, words);
    propose(edits, kind, cost);
    const struct reach reaches[] = {
        {line_place(code, place), code_next_line(code, place), .cost = 15},
        {0, code->count, .before = 1, .after = 1, .cost = 12},
        {0, code->count, .before = 1, .cost = 20},
        {0, code->count, .after = 1, .cost = 20},
        {0, code->count, .cost = 25},
    };
    for (size_t i = 0; i < COUNT_OF(reaches); i++) {
        splice_repeats(edits, place, length, words, reaches[i]);
        propose(edits, kind, cost + reaches[i].cost);
    }
}

bool is_own_name(const struct code *code, size_t place) {
    return code_at(code, place)->kind == CODE_NAME &&
           !code_is(code, place,
                    "if else elif for while do switch case default break continue return in is not "
                    "and or def lambda class struct enum try except catch finally pass global "
                    "nonlocal del with as of new this self true false True False None null NULL "
                    "nullptr const static public private throws let var function fn mut loop "
                    "match impl void int long short char bool boolean float double unsigned auto "
                    "string String i32 i64 u32 u64 usize f64 cin cout endl std System Math");
}

size_t operand_start(const struct code *code, size_t last) {
    for (size_t at = last;;) {
        if (code_is(code, at, ") ]") && code_at(code, at)->partner != NO_PLACE) {
            at = code_at(code, at)->partner;
            bool is_applied = is_own_name(code, at - 1) || code_is(code, at - 1, ") ]") ||
                              (code->syntax == SYNTAX_PYTHON && code_is(code, at - 1, "int float"));
            if (!is_applied || code_at(code, at)->starts_line) {
                return at;
            }
            at--;
        } else if (code_at(code, at)->kind != CODE_NAME || (at == last && !is_own_name(code, at))) {
            return NO_PLACE;
        } else if (code_is(code, at - 1, ". -> ::")) {
            at -= 2;
        } else {
            return at;
        }
    }
}

bool is_in_printing_line(const struct code *code, size_t place) {
    size_t end = code_next_line(code, place);
    for (size_t at = line_place(code, place); at < end; at++) {
        if (code_is(code, at, "print println printf puts putchar cout write log")) {
            return true;
        }
    }
    return false;
}
