/* Writes a new input of any size by following a layout. */
#include <stdlib.h>

#include "base/number.h"
#include "folders/structure/draw.h"
#include "folders/structure/repair.h"

enum { MOST_BYTES = 8 << 20, MOST_COUNT = 1000000 };

struct inventor {
    const struct structure *structure;
    enum reach reach;
    struct random *random;
    struct text *out;
    int64_t size; /* that counts come near to */
    int64_t latest[MOST_FIELDS];
    struct palette palettes[MOST_FIELDS];
    int64_t tree_span; /* how far back a vertex looks for its parent: 1 makes a path, 0 a star */
};

static bool has_room(const struct inventor *inventor) {
    return inventor->out->length <= MOST_BYTES && !inventor->out->out_of_memory;
}

static int64_t draw_size(struct inventor *inventor, struct interval range) {
    int64_t top = interval_clamp(range, inventor->size);
    top = top < MOST_COUNT ? top : MOST_COUNT;
    return top <= range.low ||
                   random_chance(inventor->random, inventor->reach == REACH_LARGE ? 80 : 50)
               ? top
               : random_between(inventor->random, range.low, top);
}

static int64_t draw_count(struct inventor *inventor, unsigned field) {
    const struct structure *structure = inventor->structure;
    enum reach reach = inventor->reach == REACH_TINY ? REACH_SEEN : inventor->reach;
    struct interval range = field_range(structure, field, reach, inventor->random);
    if (structure->layout.cases.kind == EXTENT_COUNTED && structure->layout.cases.field == field &&
        random_chance(inventor->random, 90)) {
        return interval_clamp(range, random_between(inventor->random, 1, 2));
    }
    int64_t count = draw_size(inventor, range);
    const struct field_profile *seen = &structure->profile.fields[field];
    for (field_set bounds = structure->layout.fields[field].earlier & ~seen->above; bounds;) {
        int64_t bound = inventor->latest[field_take(&bounds)];
        count = bound < count && bound >= range.low ? bound : count;
    }
    return count;
}

/* `seen` gives the lengths of an extent that nothing counts. */
static int64_t draw_length(struct inventor *inventor, struct extent extent, struct interval seen) {
    if (extent.kind == EXTENT_COUNTED) {
        return inventor->latest[extent.field] * extent.factor + extent.offset;
    }
    if (extent.kind == EXTENT_NONE || seen.low > seen.high) {
        return extent.kind == EXTENT_NONE;
    }
    if (seen.low < seen.high) {
        seen.low = seen.low > 1 ? 1 : seen.low;
        seen.high = inventor->reach >= REACH_LIMITS ? MOST_COUNT : seen.high;
    }
    return draw_size(inventor, seen);
}

static void write_word(struct inventor *inventor, unsigned index) {
    const struct field *field = &inventor->structure->layout.fields[index];
    const struct field_profile *seen = &inventor->structure->profile.fields[index];
    const struct vocabulary *known = &seen->vocabulary;
    if (field->link != LINK_LENGTH && !known->open && known->count > 0) {
        text_append_string(inventor->out,
                           known->words[random_below(inventor->random, known->count)].bytes);
        return;
    }
    int64_t length =
        field->link == LINK_LENGTH
            ? inventor->latest[field->linked]
            : draw_length(inventor, (struct extent){.kind = EXTENT_FREE}, seen->lengths);
    length = interval_clamp((struct interval){0, MOST_COUNT}, length);
    size_t start = inventor->out->length;
    text_printf(inventor->out, "%*s", (int)length, "");
    if (has_room(inventor)) {
        palette_word(&inventor->palettes[index], inventor->random, inventor->out->bytes + start,
                     (size_t)length);
    }
}

static void write_number(struct inventor *inventor, unsigned field, int64_t value) {
    inventor->latest[field] = value;
    text_append_string(inventor->out, number_text(value).digits);
}

static void write_token(struct inventor *inventor, unsigned index) {
    const struct field *field = &inventor->structure->layout.fields[index];
    if (field->is_text) {
        write_word(inventor, index);
    } else if (field->is_count) {
        write_number(inventor, index, draw_count(inventor, index));
    } else if (field->link == LINK_INDEX) {
        struct interval range =
            index_range(inventor->structure, index, inventor->latest[field->linked]);
        write_number(inventor, index, random_between(inventor->random, range.low, range.high));
    } else {
        write_number(inventor, index, palette_number(&inventor->palettes[index], inventor->random));
    }
}

/* Where edges always connected the vertices, the first of them are a tree. Returns its columns. */
static unsigned write_tree_edge(struct inventor *inventor, unsigned index, int64_t row) {
    const struct layout *layout = &inventor->structure->layout;
    unsigned first = layout->sections[index].first_field;
    if (layout->sections[index].rows.kind == EXTENT_NONE || !section_is_edges(layout, index) ||
        inventor->structure->profile.sections[index].disconnected ||
        row + 1 >= inventor->latest[layout->fields[first].linked]) {
        return 0;
    }
    int64_t span = inventor->tree_span;
    int64_t parent =
        span == 0 ? 0 : random_between(inventor->random, row >= span ? row + 1 - span : 0, row);
    write_number(inventor, first, parent + layout->fields[first].first_index);
    text_append_char(inventor->out, ' ');
    write_number(inventor, first + 1, row + 1 + layout->fields[first].first_index);
    return 2;
}

static void write_line(struct inventor *inventor, unsigned index, int64_t row) {
    const struct section *section = &inventor->structure->layout.sections[index];
    const struct profile *profile = &inventor->structure->profile;
    unsigned column = write_tree_edge(inventor, index, row);
    unsigned tag = 0;
    if (section->tags.count > 0) {
        tag = (unsigned)random_below(inventor->random, section->tags.count);
        text_append_string(inventor->out, section->tags.words[tag].bytes);
        column = 1;
    }
    for (; column < section->columns; column++) {
        unsigned field = section_field(section, tag, column);
        if (profile->fields[field].seen) {
            text_append(inventor->out, " ", column > 0);
            write_token(inventor, field);
        }
    }
    int64_t tail = section->tail.kind == EXTENT_NONE
                       ? 0
                       : draw_length(inventor, section->tail, profile->sections[index].widths);
    for (int64_t at = 0; at < tail && has_room(inventor); at++) {
        text_append(inventor->out, " ", column > 0 || at > 0);
        write_token(inventor, section_field(section, 0, column));
    }
    text_append_char(inventor->out, '\n');
}

static void write_sections(struct inventor *inventor, unsigned first, unsigned end) {
    const struct structure *structure = inventor->structure;
    for (unsigned index = first; index < end; index++) {
        int64_t rows = draw_length(inventor, structure->layout.sections[index].rows,
                                   structure->profile.sections[index].rows);
        for (int64_t row = 0; row < rows && has_room(inventor); row++) {
            write_line(inventor, index, row);
        }
    }
}

static void write_input(struct inventor *inventor) {
    const struct layout *layout = &inventor->structure->layout;
    unsigned once = layout->cases.kind ? layout->first_case_section : layout->section_count;
    write_sections(inventor, 0, once);
    int64_t cases = layout->cases.kind == EXTENT_COUNTED ? inventor->latest[layout->cases.field]
                                                         : random_between(inventor->random, 1, 2);
    for (; cases > 0 && has_room(inventor); cases--) {
        write_sections(inventor, once, layout->section_count);
    }
    if (layout->terminator.bytes[0]) {
        text_printf(inventor->out, "%s\n", layout->terminator.bytes);
    }
}

/* Where a limit is not known, one of these round sizes is likely to be it. */
static int64_t choose_size(enum reach reach, struct random *random) {
    static const int64_t small[] = {1, 2, 2, 3, 3, 4, 5, 6, 8, 10, 15, 20, 30, 100};
    static const int64_t large[] = {300, 1000, 5000, 100000, 100000, MOST_COUNT, MOST_COUNT};
    if (reach == REACH_LARGE) {
        return large[random_below(random, COUNT_OF(large))];
    }
    return small[random_below(random, reach == REACH_TINY ? 8 : COUNT_OF(small))];
}

/* The time of a slow method often grows with a lone number too, such as a capacity or a count of
 * moves, so a large input mostly has those at their limits. */
static void choose_palettes(struct inventor *inventor) {
    const struct structure *structure = inventor->structure;
    field_set lone = inventor->reach == REACH_LARGE ? layout_scalars(&structure->layout) : 0;
    for (unsigned field = 0; field < structure->layout.field_count; field++) {
        struct palette *palette = &inventor->palettes[field];
        struct interval range = field_range(structure, field, inventor->reach, inventor->random);
        palette_choose(palette, &structure->profile.fields[field], range, inventor->random);
        if (lone & field_bit(field) && random_chance(inventor->random, 70)) {
            palette->kind = PALETTE_UNIFORM;
            palette->values = (struct interval){range.high, range.high};
        }
    }
}

bool structure_invent(const struct structure *structure, enum reach reach, struct random *random,
                      struct text *input) {
    static const int64_t tree_spans[] = {0, 1, 2, MOST_COUNT, MOST_COUNT};
    struct inventor *inventor = calloc(1, sizeof *inventor);
    if (!inventor) {
        return false;
    }
    struct text rough = {0};
    inventor->structure = structure;
    inventor->reach = reach;
    inventor->random = random;
    inventor->out = &rough;
    inventor->size = choose_size(reach, random);
    inventor->tree_span = tree_spans[random_below(random, COUNT_OF(tree_spans))];
    choose_palettes(inventor);
    write_input(inventor);
    bool ok = !rough.out_of_memory &&
              (!has_room(inventor) || structure_repair(structure, &rough, true, random, input));
    text_free(&rough);
    free(inventor);
    return ok;
}
