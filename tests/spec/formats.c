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
        walk->broken |=
            end - walk->at != snprintf(NULL, 0, "%ld", value) || value < low || value > high;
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

#define LIST "N:1..12; A[N]:-1000..1000"
#define PICTURE "C:1..6 R:1..6; R times: row:[#.]{C}"
#define SORTED "N:1..12; N times: x:1..999; where sorted(x) and distinct(x)"

const struct sample_format sample_formats[] = {
    {"list", list, "1\n0\n", LIST},
    {"lines", lines, "100 1\n20 20\n", "K:100..999 N:1..12; N times: x:20..99 y:20..99"},
    {"string", string, "1\n0\n", "N:1..12; s:[01]{N}"},
    {"picture", picture, "1 1\n#\n", PICTURE},
    {"matrix", matrix, "1\n0\n", "N:1..6; N times: A[N]:0..99"},
    {"graph", graph, "2 1\n0 1 50\n",
     "N:2..12 M:1..12; M times: u:0..N-1 v:0..N-1 w:50..500 where u < v"},
    {"tree", tree, "2\n30 30\n1 2\n",
     "N:2..12; A[N]:30..90; N-1 times: u:1..N v:1..N; where tree(u, v)"},
    {"permutation", permutation, "1\n1\n", "N:1..12; P[N]:1..N where distinct(P)"},
    {"sorted", sorted, "1\n1\n", SORTED},
    {"queries", queries, "1\n30\n1\nQ 1 1\n",
     "N:1..12; A[N]:30..90; Q:1..12; Q times: one of { \"Q\" l:1..N r:l..N; \"U\" i:1..N x:30..90 "
     "}"},
    {"own counts", own_counts, "1\n1 10\n", "N:1..5; N times: K:1..5 A[K]:10..99"},
    {"cases", cases, "1\n1\n0\n", "T:1..4; T times {" LIST "}"},
    {"terminated", terminated, "1 1\n#\n0 0\n", "until \"0 0\" {" PICTURE "}"},
    {"columns", columns, "1\n1\n0\n", "until \"0\" {" SORTED "}"},
    {"until end", until_end, "1\n0\n", "until end {" LIST "}"},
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
