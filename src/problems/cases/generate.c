#include "problems/cases/cases.h"

#include "base/i18n.h"
#include "problems/cases/mistakes.h"
#include "problems/cases/paint.h"

int64_t draw_scaled(struct random *random, int64_t low, int64_t high) {
    int bits = 0;
    while (high - low >= INT64_C(1) << bits) {
        bits++;
    }
    int64_t scale = INT64_C(1) << draw(random, 0, bits);
    return low + draw(random, scale / 2, lesser(scale - 1, high - low));
}

void draw_shuffle(struct random *random, int *elements, int count) {
    for (int last = count - 1; last > 0; last--) {
        int other = draw(random, 0, last);
        int moved = elements[last];
        elements[last] = elements[other];
        elements[other] = moved;
    }
}

struct range case_sizes(const struct problem *problem) {
    const struct input_format *format = problem_format(problem);
    struct range sizes = format_original_range(format, 0);
    /* One cell has no room for a start and a goal, or for a pair. */
    sizes.low = greatest(sizes.low, format->shape == SHAPE_GRID ? 2 : 1);
    return sizes;
}

static void make_blank(struct specimen *specimen, int64_t size) {
    specimen->values[0] = size;
    if (problem_format(specimen->problem)->shape == SHAPE_GRID) {
        specimen_resize(specimen, (int)size, (int)size);
    }
    for (int i = 0; problem_format(specimen->problem)->shape == SHAPE_SEQUENCE && i < size; i++) {
        specimen->sequence[i] = i + 1;
    }
}

static int64_t draw_size(const struct problem *problem, struct range wanted,
                         struct random *random) {
    int64_t low = (int64_t)greatest(case_sizes(problem).low, wanted.low);
    int64_t high = (int64_t)(wanted.high ? wanted.high : case_sizes(problem).high);
    int64_t usual = problem->cases->usual_size;
    if (usual > low && random_chance(random, 80)) {
        return draw(random, low, lesser(usual, high));
    }
    return random_chance(random, 70) ? draw_scaled(random, low, high) : draw(random, low, high);
}

static void draw_blank(struct specimen *specimen, struct range wanted, struct random *random) {
    int64_t size = draw_size(specimen->problem, wanted, random);
    make_blank(specimen, size);
    if (problem_format(specimen->problem)->shape == SHAPE_GRID) {
        int64_t low = (int64_t)greatest(case_sizes(specimen->problem).low, wanted.low);
        specimen_resize(specimen, draw(random, greater(low, size / 3), size), (int)size);
        if (random_chance(random, 50)) {
            board_transpose(specimen);
        }
    }
}

static void mend_grid(struct specimen *board, struct random *random) {
    if (board_area(board) == 1 && !specimen_is_whole(board)) {
        specimen_resize(board, 1, 2);
    }
    bool has_ends = problem_format(board->problem)->grid.ends == ENDS_MARKED;
    while (!specimen_is_whole(board)) {
        if (has_ends) {
            paint_one(board, random, board_count(board, CELL_START) ? CELL_GOAL : CELL_START);
        } else {
            uint8_t *cell = &board->cells[draw(random, 0, board_area(board) - 1)];
            *cell = *cell == CELL_OPEN ? CELL_CLOSED : CELL_OPEN;
            specimen_fit(board);
        }
    }
}

void case_make(const struct problem *problem, struct case_recipe recipe,
               struct specimen *specimen) {
    *specimen = (struct specimen){.problem = problem};
    if (recipe.shape->pick) {
        recipe.shape->pick(specimen, recipe.seed - 1);
        return;
    }
    /* The name is stirred in, so that shapes with one seed do not all draw one size. */
    struct random random = {recipe.seed};
    for (const char *letter = recipe.shape->name; *letter; letter++) {
        random.state = random_next(&random) + (unsigned char)*letter;
    }
    if (recipe.size) {
        make_blank(specimen, recipe.size);
    } else {
        draw_blank(specimen, recipe.shape->sizes, &random);
    }
    recipe.shape->make(specimen, &random);
    specimen_fit(specimen);
    if (problem_format(problem)->shape == SHAPE_GRID) {
        mend_grid(specimen, &random);
    }
}

/* The shapes that every problem has. */

static void pick_limits(struct specimen *specimen, uint64_t index) {
    /* A bit for each field chooses its end, and from the second round on it may step inside. */
    const struct input_format *format = problem_format(specimen->problem);
    size_t count = format->field_count;
    struct random random = {index};
    for (size_t i = 0; i < count; i++) {
        struct range range = specimen_range(specimen, i);
        int inside = index >> count ? draw(&random, 0, 1) : 0;
        specimen->values[i] =
            (int64_t)range_clamp(range, index >> i & 1 ? range.high - inside : range.low + inside);
    }
    if (format->shape == SHAPE_SEQUENCE) {
        make_blank(specimen, specimen->values[0]);
        draw_shuffle(&random, specimen->sequence, (int)specimen->values[0]);
    } else if (format->shape == SHAPE_GRID) {
        specimen_resize(specimen, (int)specimen->values[0], (int)specimen->values[1]);
        paint_noise(specimen, &random, CELL_CLOSED, 0, 60);
        specimen_fit(specimen);
        mend_grid(specimen, &random);
    }
}

static void pick_known(struct specimen *specimen, uint64_t index) {
    const struct mistake_set *set = specimen->problem->mistakes;
    size_t at = (size_t)(index % set->seeded_count);
    while (!set->mistakes[at].example) {
        at = (at + 1) % set->seeded_count;
    }
    specimen_parse(specimen->problem, set->mistakes[at].example, specimen);
}

const struct case_shape limits_shape = {
    "limits", N_("every number at one of its limits, or next to it"), .pick = pick_limits};
const struct case_shape known_shape = {"known", N_("a small input for each of the known mistakes"),
                                       .pick = pick_known};

const struct case_shape *case_shape_at(const struct problem *problem, size_t index) {
    static const struct case_shape *const shared[] = {&small_shape, &limits_shape, &known_shape,
                                                      NULL};
    const struct case_shape *own = problem->cases->shapes;
    for (; own->name; own++) {
        if (index-- == 0) {
            return own;
        }
    }
    const struct case_shape *const *found = shared;
    for (; *found && index > 0; index--) {
        found++;
    }
    return *found;
}
