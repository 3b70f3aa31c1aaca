/* Each witness, and each picture, is replayed against the statement with no help from an engine. */
#include <stdlib.h>
#include <string.h>

#include "explained.h"

enum { MOST_SIDE = 12, ROUNDS = 500, FAR = 1000 };

struct map {
    int rows;
    int columns;
    char at[MOST_SIDE][MOST_SIDE];
};

struct spot {
    int row;
    int column;
};

static struct spot next_place(const struct map *map, struct spot place) {
    bool ends_row = place.column + 1 == map->columns;
    return (struct spot){place.row + ends_row, ends_row ? 0 : place.column + 1};
}

#define EACH_PLACE(map, name)                                                                      \
    for (struct spot name = {0, 0}; (name).row < (map).rows; (name) = next_place(&(map), name))
#define AT(map, place) (map).at[(place).row][(place).column]

/* `closed` takes a random share of the cells. */
static struct map random_map(struct random *random, char open, char closed) {
    struct map map = {.rows = 1 + (int)(random_next(random) % MOST_SIDE)};
    map.columns = 1 + (int)(random_next(random) % MOST_SIDE);
    unsigned share = (unsigned)random_below(random, 101);
    EACH_PLACE(map, place) {
        AT(map, place) = (char)(random_chance(random, share) ? closed : open);
    }
    return map;
}

static void explain_map(struct explained *explained, const char *problem, const struct map *map) {
    bool width_first = strcmp(problem, "walls") == 0;
    struct text input = {0};
    text_printf(&input, "%d %d", width_first ? map->columns : map->rows,
                width_first ? map->rows : map->columns);
    EACH_PLACE(*map, place) {
        const char *gap = place.column == 0 ? "\n" : strcmp(problem, "cheese") == 0 ? " " : "";
        text_printf(&input, "%s%c", gap, AT(*map, place));
    }
    explained_open(explained, problem, text_string(&input), (struct input_options){0});
    text_free(&input);
}

static struct spot neighbour(struct spot place, int side) {
    return (struct spot){place.row + (side == 0) - (side == 1),
                         place.column + (side == 2) - (side == 3)};
}

static bool is_inside(const struct map *map, struct spot place) {
    return (unsigned)place.row < (unsigned)map->rows &&
           (unsigned)place.column < (unsigned)map->columns;
}

static int sides_on(const struct map *map, struct spot place, char symbol, char beyond) {
    int count = 0;
    for (int side = 0; side < 4; side++) {
        struct spot next = neighbour(place, side);
        count += (is_inside(map, next) ? AT(*map, next) : beyond) == symbol;
    }
    return count;
}

/* Entry `index` of a path, which must lie on the map, next to the entry before. */
static struct spot step_of(const struct map *map, json_t *path, size_t index) {
    struct spot place = {0};
    struct spot last = {0};
    assert_int_equal(json_unpack(json_array_get(path, index), "[ii!]", &place.row, &place.column),
                     0);
    assert_true(is_inside(map, place));
    if (index > 0) {
        json_unpack(json_array_get(path, index - 1), "[ii]", &last.row, &last.column);
        assert_int_equal(abs(place.row - last.row) + abs(place.column - last.column), 1);
    }
    return place;
}

struct costs {
    int at[MOST_SIDE][MOST_SIDE];
};

static int cost_at(const struct map *map, const struct costs *costs, struct spot place) {
    return is_inside(map, place) ? AT(*costs, place) : FAR;
}

/* Relaxes until nothing changes. Entering a '1' or an 'L' costs 1, and a 'W' cannot be entered. */
static struct costs costs_from(const struct map *map, struct spot start) {
    struct costs costs = {0};
    EACH_PLACE(*map, place) {
        AT(costs, place) = FAR;
    }
    AT(costs, start) = 0;
    for (bool changed = true; changed;) {
        changed = false;
        EACH_PLACE(*map, place) {
            for (int side = 0; side < 4 && AT(*map, place) != 'W'; side++) {

                int cost = cost_at(map, &costs, neighbour(place, side)) + (AT(*map, place) != '0');
                changed |= cost < AT(costs, place);
                AT(costs, place) = cost < AT(costs, place) ? cost : AT(costs, place);
            }
        }
    }
    return costs;
}

static void assert_answer(const struct explained *explained, number expected) {
    assert_string_equal(explained->answer, DIGITS(expected));
}

static number value_at(const struct explained *explained, struct spot place) {
    return scene_cell(&explained->explanation.scene, (uint64_t)place.row, (uint64_t)place.column)
        .values[0];
}

TEST(walls_routes_break_the_fewest_walls) {
    struct random random = {1};
    for (int round = 0; round < ROUNDS; round++) {
        struct map map = random_map(&random, '0', '1');
        struct spot goal = {map.rows - 1, map.columns - 1};
        map.at[0][0] = AT(map, goal) = '0';
        struct explained explained;
        explain_map(&explained, "walls", &map);
        json_t *path = json_object_get(explained.witness, "path");
        json_t *broken = json_object_get(explained.witness, "broken");
        struct spot last = step_of(&map, path, 0);
        assert_true(last.row == 0 && last.column == 0);
        size_t count = 0;
        for (size_t i = 1; i < json_array_size(path); i++) {
            last = step_of(&map, path, i);
            if (AT(map, last) == '1') {
                assert_true(json_equal(json_array_get(broken, count++), json_array_get(path, i)));
            }
        }
        assert_true(last.row == goal.row && last.column == goal.column);
        struct costs costs = costs_from(&map, (struct spot){0, 0});
        assert_int_equal(count, cost_at(&map, &costs, goal));
        assert_int_equal(count, json_array_size(broken));
        assert_answer(&explained, count);
        EACH_PLACE(map, place) {
            assert_true(value_at(&explained, place) == AT(costs, place));
            count -= strcmp(style_at(&explained, place.row, place.column, FAR), "broken wall") == 0;
        }
        assert_int_equal(count, 0);
        explained_close(&explained);
    }
}

static int longest_walk(const struct map *map) {
    int longest = -1;
    EACH_PLACE(*map, from) {
        if (AT(*map, from) == 'L') {
            struct costs steps = costs_from(map, from);
            EACH_PLACE(*map, to) {
                longest = AT(steps, to) < FAR && AT(steps, to) > longest ? AT(steps, to) : longest;
            }
        }
    }
    return longest;
}

static void check_treasure_path(const struct map *map, const struct explained *explained,
                                json_t *path) {
    struct costs steps = costs_from(map, step_of(map, path, 0));
    for (size_t i = 0; i < json_array_size(path); i++) {
        struct spot place = step_of(map, path, i);
        assert_int_equal(AT(*map, place), 'L');
        assert_int_equal(AT(steps, place), i);
    }
    EACH_PLACE(*map, place) {
        assert_true(value_at(explained, place) ==
                    (AT(steps, place) < FAR ? AT(steps, place) : NO_VALUE));
    }
}

TEST(treasure_routes_are_the_longest_shortest_walks) {
    struct random random = {2};
    for (int round = 0; round < ROUNDS; round++) {
        struct map map = random_map(&random, 'L', 'W');
        struct explained explained;
        explain_map(&explained, "treasure", &map);
        json_t *path = json_object_get(explained.witness, "path");
        int longest = longest_walk(&map);
        assert_answer(&explained, longest > 0 ? longest : 0);
        if (longest < 0) {
            assert_true(json_is_null(path));
        } else {
            assert_int_equal(json_array_size(path), longest + 1);
            check_treasure_path(&map, &explained, path);
        }
        explained_close(&explained);
    }
}

/* Outside air becomes '.'. */
static void let_air_in(struct map *map) {
    for (bool changed = true; changed;) {
        changed = false;
        EACH_PLACE(*map, place) {
            if (AT(*map, place) == '0' && sides_on(map, place, '.', '.') > 0) {
                AT(*map, place) = '.';
                changed = true;
            }
        }
    }
}

/* Checks the picture of one hour, and returns how much then melts. */
static int melt(struct map *map, const struct explained *explained, uint32_t hour) {
    let_air_in(map);
    struct map before = *map;
    int melted = 0;
    EACH_PLACE(before, place) {
        char symbol = AT(before, place);
        bool melts = symbol == '1' && sides_on(&before, place, '.', '.') >= 2;
        const char *solid = melts ? "about to melt" : "cheese";
        const char *air = symbol == '.' ? "outside air" : "sealed hole";
        assert_string_equal(style_at(explained, place.row, place.column, hour),
                            symbol == '1' ? solid : air);
        melted += melts;
        AT(*map, place) = (char)(melts ? '0' : symbol);
    }
    return melted;
}

TEST(cheese_melts_as_counted) {
    struct random random = {3};
    for (int round = 0; round < ROUNDS; round++) {
        struct map map = random_map(&random, '0', '1');
        struct explained explained;
        explain_map(&explained, "cheese", &map);
        json_t *counts = json_object_get(explained.witness, "melted_per_hour");
        assert_true(json_is_array(counts));
        uint32_t hour = 0;
        for (int melted = 0; (melted = melt(&map, &explained, hour)) > 0; hour++) {
            assert_int_equal(json_integer_value(json_array_get(counts, hour)), melted);
        }
        assert_int_equal(json_array_size(counts), hour);
        assert_answer(&explained, hour);
        explained_close(&explained);
    }
}

/* One minute, with 'S' wherever the hedgehog can be. Returns how many cells it gains. */
static int pass_minute(struct map *map, bool *is_home) {
    struct map before = *map;
    int gained = 0;
    EACH_PLACE(before, place) {
        char symbol = AT(before, place);
        bool in_reach = sides_on(&before, place, 'S', 0) > 0;
        if (symbol == 'D') {
            *is_home = in_reach;
        } else if (symbol != 'X' && sides_on(&before, place, '*', 0) > 0) {
            AT(*map, place) = '*';
        } else if (symbol == '.' && in_reach) {
            AT(*map, place) = 'S';
            gained++;
        }
    }
    return gained;
}

static void check_flood_picture(const struct map *map, const struct explained *explained,
                                uint32_t minute) {
    EACH_PLACE(*map, place) {
        static const char symbols[] = ".X*S";
        static const char *const names[] = {"dry ground", "rock", "water",
                                            "within the hedgehog's reach"};
        static const char *const dry_names[] = {"not reached", "rock", NULL, "open"};
        const char *symbol = strchr(symbols, AT(*map, place));
        if (symbol) {
            assert_string_equal(
                style_at(explained, place.row, place.column, minute),
                (explained->instance.sources ? names : dry_names)[symbol - symbols]);
        }
    }
}

/* Returns whether the hedgehog got home. */
static bool check_flood(struct map *map, const struct explained *explained) {
    json_t *path = json_object_get(explained->witness, "path");
    bool escapes = !json_is_null(path);
    path = escapes ? path : json_object_get(explained->witness, "farthest_path");
    bool is_home = false;
    int reached = 0;
    uint32_t minute = 0;
    for (int gained = 1; gained > 0 && !is_home; gained = pass_minute(map, &is_home), minute++) {
        struct spot place = step_of(map, path, minute);
        assert_int_equal(AT(*map, place), 'S');
        check_flood_picture(map, explained, minute);
        reached += gained;
    }
    assert_int_equal(escapes, is_home);
    assert_int_equal(json_array_size(path), minute + is_home);
    if (is_home) {
        struct spot end = step_of(map, path, minute);
        assert_int_equal(AT(*map, end), 'D');
        assert_answer(explained, minute);
    } else {
        assert_string_equal(explained->answer, "KAKTUS");
        assert_int_equal(integer_in(explained->witness, "reachable_cells"), reached);
    }
    return is_home;
}

TEST(flood_routes_stay_dry_and_are_soonest) {
    struct random random = {4};
    int outcomes[2] = {0};
    for (int round = 0; round < 4 * ROUNDS; round++) {
        struct map map = random_map(&random, '.', 'X');
        int cells = map.rows * map.columns;
        if (cells < 2) {
            continue;
        }
        int start = (int)random_below(&random, (uint64_t)cells);
        int den = (start + (int)random_between(&random, 1, cells - 1)) % cells;
        unsigned wetness = (unsigned)random_below(&random, 6);
        EACH_PLACE(map, place) {
            int index = place.row * map.columns + place.column;
            int other = random_chance(&random, wetness) ? '*' : AT(map, place);
            AT(map, place) = (char)(index == start ? 'S' : index == den ? 'D' : other);
        }
        struct explained explained;
        explain_map(&explained, "flood", &map);
        outcomes[check_flood(&map, &explained)]++;
        explained_close(&explained);
    }
    assert_true(outcomes[false] > ROUNDS / 2 && outcomes[true] > ROUNDS / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_routes_break_the_fewest_walls),
        cmocka_unit_test(treasure_routes_are_the_longest_shortest_walks),
        cmocka_unit_test(cheese_melts_as_counted),
        cmocka_unit_test(flood_routes_stay_dry_and_are_soonest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
