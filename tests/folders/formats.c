/* Each format is written once, as a walk that either prints an input or reads one. */
#include "helpers/check.h"

#include <stdlib.h>
#include <string.h>

#include "formats.h"

enum { MOST_SIZE = 12 };

struct format_walk {
    struct text *out; /* NULL when reading */
    struct random random;
    const char *at;
    bool broken;
};

static void literal(struct format_walk *walk, const char *string) {
    if (walk->out) {
        text_append_string(walk->out, string);
    } else if (strncmp(walk->at, string, strlen(string)) == 0) {
        walk->at += strlen(string);
    } else {
        walk->broken = true;
    }
}

/* An integer and what follows it. After a fault it is `low`, so that the walk still ends. */
static int integer(struct format_walk *walk, int low, int high, const char *after) {
    long value = low;
    if (walk->out) {
        value = (long)random_between(&walk->random, low, high);
        text_printf(walk->out, "%ld", value);
    } else {
        char *end = NULL;
        value = strtol(walk->at, &end, 10);
        walk->broken |= end == walk->at || strchr(" \n", *walk->at) || value < low || value > high;
        walk->at = end;
    }
    literal(walk, after);
    return walk->broken ? low : (int)value;
}

static char letter(struct format_walk *walk, const char *letters) {
    char chosen[2] = {letters[0]};
    if (walk->out) {
        chosen[0] = letters[random_below(&walk->random, strlen(letters))];
    } else if (*walk->at && strchr(letters, *walk->at)) {
        chosen[0] = *walk->at;
    }
    literal(walk, chosen);
    return chosen[0];
}

static void values(struct format_walk *walk, int count, int low, int high) {
    for (int at = 1; at <= count; at++) {
        integer(walk, low, high, at < count ? " " : "\n");
    }
}

/* A number from 1 to `count` whose group is not `avoided`. */
static int member_outside(struct format_walk *walk, const int *groups, int count, int avoided,
                          const char *after) {
    if (walk->out) {
        int member = 0;
        do {
            member = (int)random_between(&walk->random, 1, count);
        } while (groups[member] == avoided);
        return integer(walk, member, member, after);
    }
    int member = integer(walk, 1, count, after);
    walk->broken |= groups[member] == avoided;
    return member;
}

static void list(struct format_walk *walk) {
    values(walk, integer(walk, 1, MOST_SIZE, "\n"), -1000, 1000);
}

static void lines(struct format_walk *walk) {
    integer(walk, 100, 999, " ");
    for (int rows = integer(walk, 1, MOST_SIZE, "\n"); rows > 0; rows--) {
        values(walk, 2, 20, 99);
    }
}

static void string(struct format_walk *walk) {
    for (int length = integer(walk, 1, MOST_SIZE, "\n"); length > 0; length--) {
        letter(walk, "01");
    }
    literal(walk, "\n");
}

/* Columns come first, as they often do. */
static void picture(struct format_walk *walk) {
    int columns = integer(walk, 1, 6, " ");
    for (int rows = integer(walk, 1, 6, "\n"); rows > 0; rows--) {
        for (int column = 0; column < columns; column++) {
            letter(walk, ".#");
        }
        literal(walk, "\n");
    }
}

static void matrix(struct format_walk *walk) {
    int size = integer(walk, 1, 6, "\n");
    for (int row = 0; row < size; row++) {
        values(walk, size, 0, 99);
    }
}

static void graph(struct format_walk *walk) {
    int vertices = integer(walk, 2, MOST_SIZE, " ");
    for (int edges = integer(walk, 1, MOST_SIZE, "\n"); edges > 0; edges--) {
        integer(walk, integer(walk, 0, vertices - 2, " ") + 1, vertices - 1, " ");
        integer(walk, 50, 500, "\n");
    }
}

static void tree(struct format_walk *walk) {
    int vertices = integer(walk, 2, MOST_SIZE, "\n");
    int groups[MOST_SIZE + 1];
    for (int vertex = 0; vertex <= MOST_SIZE; vertex++) {
        groups[vertex] = vertex;
    }
    values(walk, vertices, 30, 90);
    for (int edge = 1; edge < vertices; edge++) {
        int from = groups[integer(walk, 1, vertices, " ")];
        int to = groups[member_outside(walk, groups, vertices, from, "\n")];
        for (int vertex = 1; vertex <= vertices; vertex++) {
            groups[vertex] = groups[vertex] == from ? to : groups[vertex];
        }
    }
}

static void permutation(struct format_walk *walk) {
    int count = integer(walk, 1, MOST_SIZE, "\n");
    int used[MOST_SIZE + 1] = {0};
    for (int at = 1; at <= count; at++) {
        used[member_outside(walk, used, count, 1, at < count ? " " : "\n")] = 1;
    }
}

static void sorted(struct format_walk *walk) {
    int previous = 0;
    for (int left = integer(walk, 1, MOST_SIZE, "\n"); left > 0; left--) {
        previous = integer(walk, previous + 1, walk->out ? previous + 9 : 999, "\n");
    }
}

static void queries(struct format_walk *walk) {
    int count = integer(walk, 1, MOST_SIZE, "\n");
    values(walk, count, 30, 90);
    for (int left = integer(walk, 1, MOST_SIZE, "\n"); left > 0; left--) {
        if (letter(walk, "QU") == 'Q') {
            literal(walk, " ");
            integer(walk, integer(walk, 1, count, " "), count, "\n");
        } else {
            literal(walk, " ");
            integer(walk, 1, count, " ");
            integer(walk, 30, 90, "\n");
        }
    }
}

static void own_counts(struct format_walk *walk) {
    for (int rows = integer(walk, 1, 5, "\n"); rows > 0; rows--) {
        values(walk, integer(walk, 1, 5, " "), 10, 99);
    }
}

static void cases(struct format_walk *walk) {
    for (int left = integer(walk, 1, 4, "\n"); left > 0; left--) {
        list(walk);
    }
}

static void terminated(struct format_walk *walk) {
    do {
        picture(walk);
    } while (walk->out ? random_chance(&walk->random, 60) : !walk->broken && *walk->at != '0');
    literal(walk, "0 0\n");
}

/* Every line has one number, so only the counts tell the cases apart. */
static void columns(struct format_walk *walk) {
    do {
        sorted(walk);
    } while (walk->out ? random_chance(&walk->random, 60) : !walk->broken && *walk->at != '0');
    literal(walk, "0\n");
}

static void until_end(struct format_walk *walk) {
    do {
        list(walk);
    } while (walk->out ? random_chance(&walk->random, 60) : !walk->broken && *walk->at);
}

const struct sample_format sample_formats[] = {{"list", list, "1\n0\n"},
                                               {"lines", lines, "100 1\n20 20\n"},
                                               {"string", string, "1\n0\n"},
                                               {"picture", picture, "1 1\n#\n"},
                                               {"matrix", matrix, "1\n0\n"},
                                               {"graph", graph, "2 1\n0 1 50\n"},
                                               {"tree", tree, "2\n30 30\n1 2\n"},
                                               {"permutation", permutation, "1\n1\n"},
                                               {"sorted", sorted, "1\n1\n"},
                                               {"queries", queries, "1\n30\n1\nQ 1 1\n"},
                                               {"own counts", own_counts, "1\n1 10\n"},
                                               {"cases", cases, "1\n1\n0\n"},
                                               {"terminated", terminated, "1 1\n#\n0 0\n"},
                                               {"columns", columns, "1\n1\n0\n"},
                                               {"until end", until_end, "1\n0\n"},
                                               {0}};

const struct sample_format *sample_format_named(const char *name) {
    const struct sample_format *format = sample_formats;
    while (strcmp(format->name, name) != 0) {
        format++;
    }
    return format;
}

void sample_format_generate(const struct sample_format *format, uint64_t seed, struct text *out) {
    text_truncate(out, 0);
    format->follow(&(struct format_walk){.out = out, .random = {seed}});
}

bool sample_format_accepts(const struct sample_format *format, const struct text *input) {
    struct format_walk walk = {.at = text_string(input)};
    format->follow(&walk);
    return !walk.broken && !*walk.at;
}

void sample_format_learn(const struct sample_format *format, size_t count,
                         struct structure *structure) {
    struct text inputs[200] = {0};
    const struct text *samples[COUNT_OF(inputs)] = {0};
    for (size_t index = 0; index < count; index++) {
        sample_format_generate(format, index + 1, &inputs[index]);
        assert_true(sample_format_accepts(format, &inputs[index]));
        samples[index] = &inputs[index];
    }
    assert_true(structure_learn(structure, samples, count));
    for (size_t index = 0; index < count; index++) {
        text_free(&inputs[index]);
    }
}
