/*
 * Problems that monun does not know, each with a weak generator and a wrong program. The name of
 * the executable chooses what it is: PROBLEM.generator, PROBLEM.validator, PROBLEM.right or
 * PROBLEM.wrong.
 *
 * Each format is one function, which prints an input or reads one, and then answers.
 */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST = 100000 };

static enum { GENERATOR, VALIDATOR, RIGHT, WRONG } role;
static uint64_t state;
static long long values[MOST + 1];
static int parents[MOST + 1];

static long long draw(long long low, long long high) {
    state = state * 6364136223846793005U + 1442695040888963407U;
    return low + (long long)((state >> 20) % (uint64_t)(high - low + 1));
}

static void require(bool holds) {
    if (!holds) {
        exit(3);
    }
}

static void separator(char byte) {
    require(role == GENERATOR ? putchar(byte) != EOF : getchar() == byte);
}

/* The generator keeps to `usual_low`..`usual_high`. A complaint is worded as testlib's. */
static long long integer(long long low, long long high, long long usual_low, long long usual_high,
                         char after) {
    long long value = draw(usual_low, usual_high);
    char digits[24] = "";
    if (role == GENERATOR) {
        printf("%lld", value);
    } else {
        require(scanf("%20[-0-9]", digits) == 1);
        value = strtoll(digits, NULL, 10);
    }
    if (value < low || value > high) {
        fprintf(stderr, "FAIL %lld violates the range [%lld, %lld]\n", value, low, high);
        require(false);
    }
    separator(after);
    return value;
}

static int count(int low, int high, char after) {
    return (int)integer(low, high, 8, 20, after);
}

static int any_of(int low, int high, char after) {
    return (int)integer(low, high, low, high, after);
}

static char letter(const char *letters) {
    int byte =
        role == GENERATOR ? putchar(letters[draw(0, (long long)strlen(letters) - 1)]) : getchar();
    require(byte > 0 && strchr(letters, byte));
    return (char)byte;
}

static void answer(long long value) {
    if (role >= RIGHT) {
        printf("%lld\n", value);
    }
}

static long long larger(long long left, long long right) {
    return left > right ? left : right;
}

static int list(long long low, long long high, long long usual_low, long long usual_high) {
    int length = count(1, MOST, '\n');
    for (int at = 0; at < length; at++) {
        values[at] = integer(low, high, usual_low, usual_high, at + 1 < length ? ' ' : '\n');
    }
    return length;
}

/* The wrong one adds in 32 bits. */
static void total(void) {
    long long sum = 0;
    for (int left = list(1, 1000000000, 1, 1000); left-- > 0;) {
        sum += values[left];
    }
    answer(role == WRONG ? (int32_t)(uint32_t)sum : sum);
}

/* The best stretch. The wrong one allows an empty one. */
static void stretch(void) {
    int length = list(-1000, 1000, -100, 1000);
    long long best = role == WRONG ? 0 : values[0];
    for (long long at = 0, ending = 0; at < length; at++) {
        ending = larger(ending, 0) + values[at];
        best = larger(best, ending);
    }
    answer(best);
}

/* The longest strictly rising run. The wrong one lets equal values rise. */
static void rising(void) {
    int length = list(1, 1000000000, 1, 1000000000);
    long long best = 1;
    for (long long at = 1, run = 1; at < length; at++) {
        run = values[at] + (role == WRONG) > values[at - 1] ? run + 1 : 1;
        best = larger(best, run);
    }
    answer(best);
}

/* The wrong one only counts the brackets. */
static void brackets(void) {
    int depth = 0;
    bool has_sunk = false;
    for (int left = count(1, 50, '\n'); left > 0; left--) {
        depth += letter("()") == '(' ? 1 : -1;
        has_sunk |= depth < 0 && role != WRONG;
    }
    separator('\n');
    answer(depth == 0 && !has_sunk);
}

static int root(int member) {
    return parents[member] ? parents[member] = root(parents[member]) : member;
}

static bool join(int left, int right) {
    bool are_apart = root(left) != root(right);
    if (are_apart) {
        parents[root(left)] = root(right);
    }
    return are_apart;
}

/* The wrong one lets a row's first cell touch the end of the row above. */
static void islands(void) {
    int rows = count(1, 50, ' ');
    int columns = count(1, 50, '\n');
    int found = 0;
    for (int cell = 1; cell <= rows * columns; cell++) {
        values[cell] = letter("..#") == '#';
        bool has_left = role == WRONG || (cell - 1) % columns != 0;
        found += (int)values[cell];
        found -= values[cell] && has_left && values[cell - 1] && join(cell, cell - 1);
        found -=
            values[cell] && cell > columns && values[cell - columns] && join(cell, cell - columns);
        if (cell % columns == 0) {
            separator('\n');
        }
    }
    answer(found);
}

/* The wrong one joins the vertices, and not their roots. */
static void components(void) {
    int vertices = count(1, 1000, ' ');
    int parts = vertices;
    for (int left = count(1, 1000, '\n'); left > 0; left--) {
        int from = any_of(1, vertices, ' ');
        int to = any_of(1, vertices, '\n');
        if (role != WRONG) {
            parts -= join(from, to);
        } else if (root(from) != root(to)) {
            parents[from] = to;
            parts--;
        }
    }
    answer(parts);
}

/* The height of a tree of parents. The wrong one keeps depths in five bits. */
static void height(void) {
    int vertices = count(2, MOST, '\n');
    long long deepest = 0;
    for (int vertex = 2; vertex <= vertices; vertex++) {
        int parent = any_of(1, vertex - 1, ' ');
        integer(vertex, vertex, vertex, vertex, '\n');
        values[vertex] = (values[parent] + 1) % (role == WRONG ? 32 : MOST);
        deepest = larger(deepest, values[vertex]);
    }
    answer(deepest);
}

/* The wrong one adds where it should replace. */
static void queries(void) {
    int length = list(1, 100, 1, 100);
    for (int left = count(1, 1000, '\n'); left > 0; left--) {
        bool is_update = any_of(1, 2, ' ') == 1;
        int at = any_of(1, length, is_update ? ' ' : '\n') - 1;
        if (is_update) {
            values[at] = any_of(1, 100, '\n') + (role == WRONG ? values[at] : 0);
        } else {
            answer(values[at]);
        }
    }
}

/* The wrong one keeps its best from case to case. */
static void cases(void) {
    long long best = 0;
    for (long long left = integer(1, 10, 3, 6, '\n'); left > 0; left--) {
        best = role == WRONG ? best : 0;
        for (int at = list(1, 1000, 1, 1000); at-- > 0;) {
            best = larger(best, values[at]);
        }
        answer(best);
    }
}

/* The days that a snail needs. The wrong one lets it slip back from the top. */
static void snail(void) {
    long long goal = integer(2, 1000000000, 100000000, 1000000000, ' ');
    long long up = integer(2, goal, 100000, 10000000, ' ');
    long long down = integer(1, up - 1, 1, 99999, '\n');
    answer((goal - (role == WRONG ? 0 : down) + up - down - 1) / (up - down));
}

int main(int argument_count, char **arguments) {
    static const char *const roles[] = {".generator", ".validator", ".right", ".wrong"};
    static const struct {
        const char *name;
        void (*follow)(void);
    } problems[] = {{"/total.", total},       {"/stretch.", stretch}, {"/rising.", rising},
                    {"/brackets.", brackets}, {"/islands.", islands}, {"/components.", components},
                    {"/height.", height},     {"/queries.", queries}, {"/cases.", cases},
                    {"/snail.", snail}};
    const char *name = strrchr(arguments[0], '/');
    while (name && role < WRONG && !strstr(name, roles[role])) {
        role++;
    }
    state = argument_count > 1 ? strtoull(arguments[1], NULL, 10) : 0;
    for (size_t index = 0; name && index < sizeof problems / sizeof *problems; index++) {
        if (strstr(name, problems[index].name)) {
            problems[index].follow();
            return role == VALIDATOR && getchar() != EOF ? 3 : 0;
        }
    }
    return 2;
}
