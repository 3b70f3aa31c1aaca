/* Every picture's colours, as seen with each kind of dichromacy. */
#include <math.h>

#include "explained.h"
#include "problems/lesson.h"

/* In CIELAB, where about 2.3 is the least difference that can be noticed. */
#define LEAST_DISTANCE 10.0

/* On linear RGB: Machado, Oliveira and Fernandes (2009), at full severity. */
static const struct vision {
    const char *name;
    double matrix[3][3];
} visions[] = {{"normal", {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
               {"protanopia",
                {{0.152286, 1.052583, -0.204868},
                 {0.114503, 0.786281, 0.099216},
                 {-0.003882, -0.048116, 1.051998}}},
               {"deuteranopia",
                {{0.367322, 0.860646, -0.227968},
                 {0.280085, 0.672501, 0.047413},
                 {-0.011820, 0.042940, 0.968881}}},
               {"tritanopia",
                {{1.255528, -0.076749, -0.178779},
                 {-0.078411, 0.930809, 0.147602},
                 {0.004733, 0.691367, 0.303900}}}};

struct lab {
    double lightness;
    double red_green;
    double yellow_blue;
};

static double dot(const double left[3], const double right[3]) {
    return left[0] * right[0] + left[1] * right[1] + left[2] * right[2];
}

static struct lab as_seen(rgb colour, const struct vision *vision) {
    static const double to_xyz[3][3] = {
        {0.4124, 0.3576, 0.1805}, {0.2126, 0.7152, 0.0722}, {0.0193, 0.1192, 0.9505}};
    static const double white[3] = {1, 1, 1};
    double linear[3];
    double seen[3];
    double roots[3];
    for (unsigned channel = 0; channel < 3; channel++) {
        double level = colour_channel(colour, channel) / 255.0;
        linear[channel] = level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4);
    }
    for (unsigned channel = 0; channel < 3; channel++) {
        seen[channel] = fmin(1, fmax(0, dot(vision->matrix[channel], linear)));
    }
    for (unsigned axis = 0; axis < 3; axis++) {
        double part = dot(to_xyz[axis], seen) / dot(to_xyz[axis], white);
        roots[axis] = part > 0.008856 ? cbrt(part) : 7.787 * part + 16.0 / 116;
    }
    return (struct lab){116 * roots[1] - 16, 500 * (roots[0] - roots[1]),
                        200 * (roots[1] - roots[2])};
}

/* Between the nearest shades of the two. */
static double distance_between(enum tone one, enum tone other, const struct vision *vision) {
    double least = INFINITY;
    for (unsigned shade = 0; shade < SHADE_COUNT; shade++) {
        struct lab left = as_seen(tone_colour(one, shade), vision);
        for (unsigned other_shade = 0; other_shade < SHADE_COUNT; other_shade++) {
            struct lab right = as_seen(tone_colour(other, other_shade), vision);
            least = fmin(least, hypot(left.lightness - right.lightness,
                                      hypot(left.red_green - right.red_green,
                                            left.yellow_blue - right.yellow_blue)));
        }
    }
    return least;
}

static void assert_told_apart(const struct style *one, const struct style *other) {
    for (size_t index = 0; index < COUNT_OF(visions); index++) {
        double distance = distance_between(one->tone, other->tone, &visions[index]);
        if (distance < LEAST_DISTANCE) {
            fail_msg("'%s' and '%s' are %.1f apart with %s", one->name, other->name, distance,
                     visions[index].name);
        }
    }
}

TEST(the_colours_of_a_legend_stay_apart) {
    for (const struct problem *const *problem = all_problems; *problem; problem++) {
        struct explained explained;
        explained_open(&explained, (*problem)->name, (*problem)->lesson->example,
                       (struct input_options){0});
        const struct scene *scene = &explained.explanation.scene;
        assert_true(scene->style_count > 0);
        for (const struct style *one = scene->styles; one < scene->styles + scene->style_count;
             one++) {
            for (const struct style *other = scene->styles; other < one; other++) {
                if (one->name && other->name && one->tone != other->tone) {
                    assert_told_apart(one, other);
                }
            }
        }
        explained_close(&explained);
    }
}

TEST(a_ramp_can_be_read_by_its_lightness_alone) {
    for (size_t index = 0; index < COUNT_OF(visions); index++) {
        for (unsigned shade = 1; shade < SHADE_COUNT; shade++) {
            const struct vision *vision = &visions[index];
            assert_true(as_seen(tone_colour(TONE_HEAT, shade), vision).lightness <
                        as_seen(tone_colour(TONE_HEAT, shade - 1), vision).lightness);
            assert_true(as_seen(tone_colour(TONE_WATER, shade), vision).lightness >
                        as_seen(tone_colour(TONE_WATER, shade - 1), vision).lightness);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_colours_of_a_legend_stay_apart),
        cmocka_unit_test(a_ramp_can_be_read_by_its_lightness_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
