/*
 * Writes a new input by following a spec. Ranges, sums, trees and pairs without repeats are kept as
 * it goes, the other named rules by mending, and whatever is left by trying again.
 */
#include <stdlib.h>

#include "base/hash_set.h"
#include "spec/aggregate.h"
#include "spec/draw.h"
#include "spec/mend.h"
#include "spec/validate.h"

enum {
    MOST_BYTES = 8 << 20,
    MOST_COUNT = 1000000,
    INPUT_ATTEMPTS = 60,
    LINE_ATTEMPTS = 20,
    VALUE_ATTEMPTS = 12
};

/* A rule that is kept while writing, and how far the block that it is about has come. */
struct duty {
    const struct rule *rule; /* NULL for none */
    const struct formula *call;
    uint64_t block;
    number progress; /* a sum, the edges written, or the pairs gone through */
};

struct field_plan {
    bool has_palette;
    struct palette palette;
    struct duty sum;
    struct duty tree;
    struct duty novelty;
    bool is_forced;
    number forced;
};

struct generator {
    const struct spec *spec;
    enum scale scale;
    struct random *random;
    struct text *out;
    number size;      /* that counts come near to */
    number tree_span; /* how far back a vertex looks for its parent: 1 makes a path, 0 a star */
    struct values values;
    struct field_plan plans[SPEC_MOST_FIELDS];
    uint64_t blocks[SPEC_MOST_DEPTH]; /* how many have begun at each depth */
    number items_left;                /* after this one, in the innermost repeat */
    struct hash_set written;          /* the keys that must not come again */
    struct failure no_memory;
};

static bool has_room(const struct generator *generator) {
    return generator->out->length <= MOST_BYTES && !generator->out->out_of_memory;
}

static number *progress_of(const struct generator *generator, struct duty *duty) {
    uint64_t block = generator->blocks[duty->call->depth];
    duty->progress = duty->block == block ? duty->progress : 0;
    duty->block = block;
    return &duty->progress;
}

static number draw_size(struct generator *generator, struct range range, bool of_cases) {
    struct random *random = generator->random;
    if (of_cases && random_chance(random, 90)) {
        return range_clamp(range, random_between(random, 1, 2));
    }
    range.high = range_clamp(range, generator->size);
    return random_chance(random, generator->scale == SCALE_LARGE ? 80 : 50)
               ? range.high
               : random_within(random, range);
}

/* The time of a slow method often grows with a lone number too, such as a capacity or a count of
 * moves, so a large input mostly has those at their limits. */
static const struct palette *palette_of(struct generator *generator, unsigned index,
                                        struct range range) {
    struct field_plan *plan = &generator->plans[index];
    if (!plan->has_palette) {
        plan->has_palette = true;
        palette_choose(&plan->palette, generator->spec, index, range, generator->random);
        if (generator->scale == SCALE_LARGE && generator->spec->scalars & field_bit(index) &&
            random_chance(generator->random, 70)) {
            plan->palette.values.low = plan->palette.values.high = range.high;
        }
    }
    return &plan->palette;
}

/* Leaves room in a limited sum for the values to come. */
static struct range range_within_sum(struct generator *generator, struct duty *sum,
                                     struct range range, number items_left) {
    struct range total = rule_aggregate_range(sum->rule, &generator->values);
    number so_far = *progress_of(generator, sum);
    return (struct range){
        greatest(range.low, total.low - so_far - number_times(items_left, range.high)),
        least(range.high, total.high - so_far - number_times(items_left, range.low))};
}

static bool draw_number(struct generator *generator, unsigned index, number items_left,
                        bool is_plain) {
    const struct field *field = &generator->spec->fields[index];
    struct field_plan *plan = &generator->plans[index];
    struct range range = field_range(generator->spec, index, &generator->values);
    range = plan->sum.rule ? range_within_sum(generator, &plan->sum, range, items_left) : range;
    if (range_is_empty(range)) {
        return false;
    }
    number value = plan->forced;
    if (!plan->is_forced && field->is_count && field->word_count == 0) {
        value = draw_size(generator, range, field->counts_cases);
    } else if (!plan->is_forced) {
        bool is_index = field->link == LINK_INDEX;
        struct range drawn = is_index ? range : range_at_scale(range, generator->scale);
        value = palette_number(palette_of(generator, index, drawn), generator->random);
        if (field->word_count == 0 && (is_plain || is_index || !range_holds(range, value))) {
            value = random_within(generator->random, is_plain ? range : drawn);
        }
    }
    generator->values.of[index] = value;
    text_append_string(generator->out, decimal_text(value, field->places).digits);
    return range_holds(range, value);
}

static bool draw_word(struct generator *generator, unsigned index, bool is_plain) {
    const struct field *field = &generator->spec->fields[index];
    struct text *out = generator->out;
    size_t start = out->length;
    generator->plans[index].has_palette &= !is_plain;
    const struct palette *palette = palette_of(generator, index, (struct range){0, 0});
    if (field->word_count > 0) {
        struct span word = palette_listed(palette, generator->random);
        text_append(out, word.bytes, word.length);
    } else {
        struct range lengths = extent_range(&field->length, &generator->values);
        lengths.low = greatest(lengths.low, 1);
        if (range_is_empty(lengths)) {
            return false;
        }
        number length = least(draw_size(generator, lengths, false), MOST_BYTES + 1);
        text_printf(out, "%*s", (int)length, "");
        if (has_room(generator)) {
            palette_word(palette, generator->random, out->bytes + start, (size_t)length);
        }
    }
    generator->values.of[index] =
        word_value((struct span){text_string(out) + start, out->length - start});
    return true;
}

/* Claims the key of the values just drawn, unless it has been written in this block. */
static bool is_novel(struct generator *generator, const struct formula *call) {
    struct random stirred = {generator->blocks[call->depth] * SPEC_MOST_FIELDS + call->field};
    uint64_t key = (aggregate_key(call, &generator->values) ^ random_next(&stirred)) | 1;
    return !aggregate_is_loop(call, &generator->values) &&
           !hash_set_holds(&generator->written, key) &&
           hash_set_add(&generator->written, key, &generator->no_memory);
}

static bool write_value(struct generator *generator, unsigned index, number items_left) {
    const struct field *field = &generator->spec->fields[index];
    struct field_plan *plan = &generator->plans[index];
    size_t start = generator->out->length;
    for (int attempt = 0; attempt < (plan->is_forced ? 1 : VALUE_ATTEMPTS); attempt++) {
        text_truncate(generator->out, start);
        bool is_plain = attempt >= VALUE_ATTEMPTS / 4;
        if ((field->is_text ? draw_word(generator, index, is_plain)
                            : draw_number(generator, index, items_left, is_plain)) &&
            !field_broken_rule(field, &generator->values) &&
            (!plan->novelty.rule || is_novel(generator, plan->novelty.call))) {
            if (plan->sum.rule) {
                *progress_of(generator, &plan->sum) += generator->values.of[index];
            }
            return true;
        }
    }
    return false;
}

static bool write_values(struct generator *generator, const struct statement *line) {
    size_t start = generator->out->length;
    for (unsigned index = line->first_field; index < line->end_field; index++) {
        const struct extent *list = &generator->spec->fields[index].list;
        number left =
            list->low ? draw_size(generator, extent_range(list, &generator->values), false) : 1;
        while (left-- > 0) {
            text_append(generator->out, " ", generator->out->length > start);
            if (!has_room(generator) ||
                !write_value(generator, index, list->low ? left : generator->items_left)) {
                return false;
            }
        }
    }
    return true;
}

/* Fixes both ends of an edge, counting the vertices from 0. */
static void force_edge(struct generator *generator, const struct formula *call, number from,
                       number to, bool is_turned) {
    unsigned first = first_argument(call);
    const struct field *field = &generator->spec->fields[first];
    number base =
        field->link == LINK_INDEX ? field->first_index : evaluate(field->low, &generator->values);
    generator->plans[first].is_forced = generator->plans[call->field].is_forced = true;
    generator->plans[first].forced = base + (is_turned ? to : from);
    generator->plans[call->field].forced = base + (is_turned ? from : to);
}

/* Edges that must connect the vertices begin with a tree. */
static bool plan_tree_edge(struct generator *generator, struct duty *tree, bool is_turned) {
    number row = *progress_of(generator, tree);
    if (tree->call->left && row + 1 >= evaluate(tree->call->left, &generator->values)) {
        return false;
    }
    number span = generator->tree_span;
    struct range parents = {span == 0 ? 0 : greatest(0, row + 1 - span), span == 0 ? 0 : row};
    force_edge(generator, tree->call, random_within(generator->random, parents), row + 1,
               is_turned);
    return true;
}

/* In a graph that is nearly complete, goes through the pairs in order for one that is still new. */
static bool write_unused_edge(struct generator *generator, const struct statement *line,
                              struct duty *novelty) {
    size_t start = generator->out->length;
    struct range vertices =
        field_bounds(&generator->spec->fields[novelty->call->field], &generator->values);
    number side = vertices.high + 1;
    number *pair = progress_of(generator, novelty);
    for (; side <= MOST_COUNT / 100 && *pair < side * side; ++*pair) {
        text_truncate(generator->out, start);
        force_edge(generator, novelty->call, *pair / side, *pair % side, false);
        if (write_values(generator, line)) {
            return true;
        }
    }
    return false;
}

static bool write_line(struct generator *generator, const struct statement *line) {
    struct duty *tree = NULL;
    struct duty *simple = NULL;
    for (unsigned index = line->first_field; index < line->end_field; index++) {
        struct field_plan *plan = &generator->plans[index];
        plan->is_forced = false;
        tree = plan->tree.rule ? &plan->tree : tree;
        simple = plan->novelty.rule && plan->novelty.call->operation == OP_SIMPLE ? &plan->novelty
                                                                                  : simple;
    }
    size_t start = generator->out->length;
    bool is_written = false;
    for (int attempt = 0; !is_written && attempt < (simple ? 2 : LINE_ATTEMPTS); attempt++) {
        if (!has_room(generator)) {
            return false;
        }
        text_truncate(generator->out, start);
        tree = tree && plan_tree_edge(generator, tree, attempt % 2) ? tree : NULL;
        is_written = write_values(generator, line);
    }
    if (!is_written && simple && !tree) {
        text_truncate(generator->out, start);
        is_written = write_unused_edge(generator, line, simple);
    }
    if (tree) {
        tree->progress++;
    }
    text_append_char(generator->out, '\n');
    return is_written;
}

static bool write_block(struct generator *generator, const struct statement *first,
                        const struct statement *end, unsigned depth);

static bool write_choice(struct generator *generator, const struct statement *choice,
                         unsigned depth) {
    const struct statement *chosen = choice + 1;
    uint64_t seen = 0;
    for (const struct statement *line = choice + 1; line < choice->next;
         line = alternative_end(choice, line)) {
        chosen = random_below(generator->random, ++seen) == 0 ? line : chosen;
    }
    return write_block(generator, chosen, alternative_end(choice, chosen), depth + 1);
}

static bool write_repeat(struct generator *generator, const struct statement *repeat,
                         unsigned depth) {
    number outer_left = generator->items_left;
    number left =
        draw_size(generator, extent_range(&repeat->count, &generator->values), !repeat->has_rows);
    bool ok = true;
    for (size_t start = SIZE_MAX; ok && left-- > 0 && generator->out->length != start;) {
        start = generator->out->length;
        generator->items_left = left;
        ok = write_block(generator, repeat + 1, repeat->next, depth + 1);
    }
    generator->items_left = outer_left;
    if (repeat->closing.bytes) {
        text_printf(generator->out, "%s\n", repeat->closing.bytes);
    }
    return ok;
}

static bool write_block(struct generator *generator, const struct statement *first,
                        const struct statement *end, unsigned depth) {
    generator->blocks[depth]++;
    bool ok = true;
    for (const struct statement *next = first; ok && next < end; next = next->next) {
        ok = next->kind == STATEMENT_LINE     ? write_line(generator, next)
             : next->kind == STATEMENT_REPEAT ? write_repeat(generator, next, depth)
             : next->kind == STATEMENT_CHOICE ? write_choice(generator, next, depth)
                                              : true;
    }
    return ok;
}

static void plan_duties(struct generator *generator) {
    const struct spec *spec = generator->spec;
    for (unsigned index = 0; index < spec->field_count; index++) {
        generator->plans[index] = (struct field_plan){0};
    }
    for (const struct rule *rule = spec->rules; rule < spec->rules + spec->rule_count; rule++) {
        const struct formula *call = rule_aggregate(rule);
        if (!call) {
            continue;
        }
        struct field_plan *plan = &generator->plans[call->field];
        struct duty duty = {rule, call, 0, 0};
        if (call->operation == OP_SUM && !(rule->condition->names >> call->field)) {
            plan->sum = duty;
        } else if (call->operation == OP_TREE || call->operation == OP_CONNECTED) {
            plan->tree = duty;
        } else if (call->operation == OP_SIMPLE ||
                   (call->operation == OP_DISTINCT && !is_mended_by_spreading(spec, call))) {
            plan->novelty = duty;
        }
    }
}

/* Sorts a list now and then, where that cannot tear an edge or a rule apart. */
static void polish(struct draft *draft, void *context) {
    struct generator *generator = context;
    const struct spec *spec = generator->spec;
    field_set bound = 0;
    for (const struct rule *rule = spec->rules; rule < spec->rules + spec->rule_count; rule++) {
        const struct formula *call = rule_aggregate(rule);
        bound |= call && call->operation >= OP_TREE ? call->arguments : rule->condition->names;
    }
    for (unsigned index = 0; index < spec->field_count; index++) {
        if (!(bound & field_bit(index)) && random_chance(generator->random, 20)) {
            draft_sort(draft, index, random_chance(generator->random, 50));
        }
    }
    draft_mend(draft, generator->random);
}

/* Where a limit is not known, one of these round sizes is likely to be it. */
static number choose_size(enum scale scale, struct random *random) {
    static const int small[] = {1, 2, 2, 3, 3, 4, 5, 6, 8, 10, 15, 20, 30, 100};
    static const int large[] = {300, 1000, 5000, 100000, 100000, MOST_COUNT, MOST_COUNT};
    if (scale == SCALE_LARGE) {
        return large[random_below(random, COUNT_OF(large))];
    }
    return small[random_below(random, scale == SCALE_TINY ? 8 : COUNT_OF(small))];
}

static bool try_input(struct generator *generator, bool *is_valid, size_t *bytes) {
    static const int tree_spans[] = {0, 1, 2, MOST_COUNT, MOST_COUNT};
    const struct spec *spec = generator->spec;
    struct text *out = generator->out;
    generator->tree_span = tree_spans[random_below(generator->random, COUNT_OF(tree_spans))];
    plan_duties(generator);
    text_truncate(out, 0);
    bool is_whole = write_block(generator, spec->statements, spec->end, 0) && has_room(generator);
    hash_set_free(&generator->written);
    *bytes += out->length;
    /* Two sizes that multiply leave no room at first, and fit at a thousand each. */
    generator->size = has_room(generator) ? choose_size(generator->scale, generator->random)
                                          : least(1000, generator->size / 4);
    return !out->out_of_memory && !generator->no_memory.status &&
           (!is_whole ||
            (draft_apply(spec, out, polish, generator) && spec_admits(spec, out, is_valid)));
}

bool spec_generate(const struct spec *spec, enum scale scale, struct random *random,
                   struct text *input) {
    struct generator *generator = calloc(1, sizeof *generator);
    if (!generator) {
        return false;
    }
    generator->spec = spec;
    generator->scale = scale;
    generator->random = random;
    generator->out = input;
    generator->size = choose_size(scale, random);
    bool ok = true;
    bool is_valid = false;
    size_t bytes = 0;
    for (int left = INPUT_ATTEMPTS; ok && !is_valid && left > 0 && bytes < (size_t)2 * MOST_BYTES;
         left--) {
        ok = try_input(generator, &is_valid, &bytes);
    }
    text_truncate(input, is_valid ? input->length : 0);
    free(generator);
    return ok;
}
