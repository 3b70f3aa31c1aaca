#include <math.h>
#include <string.h>

#include "helpers/check.h"
#include "picture/view.h"
#include "picture/writers.h"

enum { SIDE = 360, OPEN = 0, SOLID = 1 };

static bool cells[SIDE][SIDE];

static bool is_solid(const struct scene *shown, uint64_t row, uint64_t column) {
    (void)shown;
    return cells[row][column];
}

static void describe(const struct scene *shown, uint64_t row, uint64_t column, struct cell *cell) {
    cell->style = is_solid(shown, row, column);
}

static const struct style styles[] = {
    [OPEN] = {"open", TONE_PAPER, .glyphs = "_"}, [SOLID] = {"solid", TONE_SOLID, .glyphs = "#"}};

static const struct scene scene = {
    .rows = {.length = SIDE},
    .columns = {.length = SIDE},
    .is_map = true,
    .describe = describe,
    .is_solid = is_solid,
    .styles = styles,
    .style_count = COUNT_OF(styles),
};

static const size_t strides[] = {2, 3, 4, 9, 20};

static struct view view_by(size_t stride) {
    struct view view;
    struct failure failure = {0};
    assert_true(view_create(&view, &scene, (struct view_room){SIDE / stride, SIDE / stride, false},
                            &failure));
    assert_int_equal(view.row_stride, stride);
    return view;
}

/* From 0 for open to 1 for solid, by the colour that is drawn. */
static double darkness(const struct view *view, size_t row, size_t column) {
    double red = colour_channel(view_colour(view, row * view->columns + column, 0), 0);
    return (255 - red) / (255 - colour_channel(tone_colour(TONE_SOLID, 0), 0));
}

static void scatter(struct random *random, unsigned percent) {
    for (size_t at = 0; at < (size_t)SIDE * SIDE; at++) {
        cells[at / SIDE][at % SIDE] = random_chance(random, percent);
    }
}

static void assert_shade(size_t stride, double share, double most_spread) {
    struct view view = view_by(stride);
    double count = (double)(view.rows * view.columns);
    double sum = 0;
    double squares = 0;
    for (size_t at = 0; at < view.rows * view.columns; at++) {
        double off = darkness(&view, at / view.columns, at % view.columns) - share;
        sum += off;
        squares += off * off;
    }
    if (fabs(sum / count) > 0.03 || sqrt(squares / count) > most_spread) {
        fail_msg("%g by %zu: off by %g, spread %g", share, stride, sum / count,
                 sqrt(squares / count));
    }
    view_free(&view);
}

TEST(scattered_rock_is_as_dark_as_its_share) {
    static const unsigned percents[] = {5, 25, 40, 55, 75};
    struct random random = {1};
    for (size_t i = 0; i < COUNT_OF(percents); i++) {
        scatter(&random, percents[i]);
        for (size_t j = 0; j < COUNT_OF(strides); j++) {
            assert_shade(strides[j], percents[i] / 100.0, 0.01 + 0.6 / (double)strides[j]);
        }
    }
}

/* Each room opens up or to the left. One cell of each block would have a spread of 0.5. */
TEST(a_maze_is_an_even_shade) {
    struct random random = {2};
    memset(cells, true, sizeof cells);
    for (size_t row = 1; row < SIDE; row += 2) {
        for (size_t column = 1; column < SIDE; column += 2) {
            bool up = random_chance(&random, 50);
            cells[row][column] = cells[row - up][column - !up] = false;
        }
    }
    for (size_t i = 0; i < COUNT_OF(strides); i++) {
        assert_shade(strides[i], 0.5, 0.07);
    }
}

/* Each inner column of spots, or row for a steep line, must have one that is wholly the line's. */
static void assert_unbroken(size_t stride, bool solid, bool steep) {
    struct view view = view_by(stride);
    for (size_t along = 1; along + 1 < view.rows; along++) {
        size_t count = 0;
        for (size_t aside = 0; aside < view.rows; aside++) {
            count += darkness(&view, steep ? along : aside, steep ? aside : along) == solid;
        }
        assert_in_range(count, 1, 2);
    }
    view_free(&view);
}

TEST(a_thin_wall_or_passage_stays_whole_at_any_slope) {
    struct random random = {3};
    for (int round = 0; round < 24; round++) {
        bool solid = round % 2;
        bool steep = round / 2 % 2;
        int64_t from = random_between(&random, 0, SIDE - 1);
        int64_t to = round < 4 ? from : random_between(&random, 0, SIDE - 1);
        memset(cells, !solid, sizeof cells);
        for (int64_t along = 0; along < SIDE; along++) {
            int64_t aside = from + (to - from) * along / SIDE;
            cells[steep ? along : aside][steep ? aside : along] = solid;
        }
        for (size_t i = 0; i < COUNT_OF(strides); i++) {
            assert_unbroken(strides[i], solid, steep);
        }
    }
}

TEST(plain_text_gives_rock_its_share_of_the_characters) {
    struct random random = {4};
    scatter(&random, 25);
    struct text out = {0};
    struct failure failure = {0};
    assert_true(terminal_write(&scene, (struct screen){.size = {44, 21}}, &out, &failure));
    size_t solid = 0;
    size_t open = 0;
    for (size_t i = 0; i < out.length; i++) {
        solid += out.bytes[i] == '#';
        open += out.bytes[i] == '_';
    }
    assert_in_range(100 * solid, 23 * (solid + open), 27 * (solid + open));
    assert_true(open > 500);
    text_free(&out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scattered_rock_is_as_dark_as_its_share),
        cmocka_unit_test(a_maze_is_an_even_shade),
        cmocka_unit_test(a_thin_wall_or_passage_stays_whole_at_any_slope),
        cmocka_unit_test(plain_text_gives_rock_its_share_of_the_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
