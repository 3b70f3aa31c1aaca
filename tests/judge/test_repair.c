/* The search for an edit, with an editor whose edits are rows of a table. */
#include "doubling.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "judge/budget.h"
#include "judge/repair/repair.h"

enum { EDITS = 600, FRESH_SHIFT = 5, NO_WITNESS = (CASES - 2) * CASE_STEP };

/* The inputs on which a version is wrong. By default that is every one. */
struct conduct {
    long low;
    long high;
    double seconds; /* on NO_WITNESS */
    bool is_special;
    bool does_not_compile;
    bool needs_room; /* it must be the first of its batch */
    bool is_right_only_in_a_batch;
};

#define RIGHT ((struct conduct){.is_special = true, .low = -1, .high = -1})
#define WRONG_ON(input) ((struct conduct){.is_special = true, .low = (input), .high = (input)})

static const struct conduct unedited = {.is_special = true, .low = 500, .high = 600};
static struct conduct conducts[EDITS];
static size_t largest_sound_batch;
static uint64_t seed;
static atomic_size_t builds;
static atomic_size_t open_batches;
static atomic_long late_seconds;
static long seconds_per_build;
static struct repair repair;

struct table_subject {
    struct subject subject;
    struct conduct conduct;
};

struct table_batch {
    struct batch batch;
    struct table_subject subjects[MOST_IN_BATCH + 1];
};

static bool run(const struct subject *subject, struct subject_run asked, struct run_result *result,
                struct failure *failure) {
    (void)failure;
    struct conduct conduct = ((const struct table_subject *)subject)->conduct;
    long input = value_of(asked.input);
    bool is_wrong = !conduct.is_special || (input >= conduct.low && input <= conduct.high);
    run_result_free(result);
    *result = (struct run_result){
        .end = input == NO_WITNESS && conduct.seconds > asked.limits.seconds ? RUN_OVER_TIME
                                                                             : RUN_EXITED};
    text_printf(&result->output, "%ld\n", 2 * input + is_wrong);
    return true;
}

static struct version version_of(struct table_subject *room, struct conduct conduct) {
    static const struct subject_operations running = {.run = run};
    *room = (struct table_subject){{&running, {.weight = 1}}, conduct};
    return (struct version){.fresh = conduct.does_not_compile ? NULL : &room->subject};
}

static struct batch *build(const struct editor *editor, struct batch_order order,
                           struct failure *failure) {
    (void)editor, (void)failure;
    struct table_batch *self = calloc(1, sizeof *self);
    assert_non_null(self);
    builds++;
    open_batches++;
    late_seconds += seconds_per_build;
    bool is_sound = order.count <= largest_sound_batch;
    for (size_t i = 0; i < order.count; i++) {
        struct conduct conduct = conducts[order.edits[i]];
        bool seems_right = !is_sound || (conduct.is_right_only_in_a_batch && order.count > 1);
        self->batch.versions[i] = version_of(&self->subjects[i], seems_right ? RIGHT : conduct);
        if (conduct.needs_room && i > 0) {
            self->batch.versions[i] = (struct version){.is_left_over = true};
        }
    }
    if (order.count > 1) {
        self->batch.control = version_of(&self->subjects[order.count], is_sound ? unedited : RIGHT);
    }
    return &self->batch;
}

static void discard(struct batch *batch) {
    open_batches -= batch != NULL;
    free(batch);
}

static bool propose(struct editor *editor, const struct judgement *judged, size_t *count,
                    struct failure *failure) {
    (void)editor, (void)judged, (void)failure;
    *count = EDITS;
    return true;
}

static size_t quote(const struct editor *editor, size_t edit, struct text *before,
                    struct text *after) {
    (void)editor, (void)before, (void)after;
    return edit;
}

static void reseed(const struct task *asked, uint64_t new_seed) {
    (void)asked;
    seed = new_seed;
}

static bool make_seeded_case(const struct task *asked, enum effort effort, size_t index,
                             struct test_case *test_case, struct failure *failure) {
    (void)asked, (void)effort, (void)failure;
    text_printf(&test_case->input, "%zu\n", index * CASE_STEP + (seed > 1 ? FRESH_SHIFT : 0));
    return true;
}

static double slow_clock(void) {
    return fake_clock() + (double)late_seconds;
}

static int setup(void **state) {
    int status = doubling_setup(state);
    for (size_t i = 0; i < EDITS; i++) {
        conducts[i] = (struct conduct){.does_not_compile = i % 7 == 0};
    }
    operations.reseed = reseed;
    operations.make_case = make_seeded_case;
    judge.clock = slow_clock;
    largest_sound_batch = MOST_IN_BATCH;
    seconds_per_build = 0;
    return status;
}

static void seek_after(const struct fault *faults) {
    static const struct editor_operations editing = {propose, build, discard, quote};
    struct editor editor = {.operations = &editing};
    seed = 1;
    builds = 0;
    repair = (struct repair){0};
    assert_true(try_judging(faults));
    repair_assess(&judge, &editor, &judgement, &repair);
    assert_true(repair.end != REPAIR_POSSIBLE ||
                repair_seek(&judge, &editor, &judgement, &repair, &judging_failure));
    assert_int_equal(open_batches, 0);
}

static void seek(void) {
    seek_after(FAULTS({unedited.low, unedited.high, .says = "1"}));
}

static void assert_finds(size_t edit) {
    seek();
    assert_int_equal(repair.end, REPAIR_FOUND);
    assert_int_equal(repair.line, edit);
}

TEST(the_first_edit_that_works_is_found_on_any_number_of_threads) {
    conducts[300] = conducts[301] = conducts[500] = RIGHT;
    for (judge.threads = 1; judge.threads <= 5; judge.threads += 2) {
        assert_finds(300);
        assert_int_equal(repair.cases, 2 * CASES);
        assert_true(builds <= 6);
    }
}

TEST(an_edit_must_pass_the_whole_suite_and_a_fresh_one_as_really_built) {
    conducts[1] = WRONG_ON(NO_WITNESS);
    conducts[2] = WRONG_ON(30 * CASE_STEP + FRESH_SHIFT);
    conducts[3] = (struct conduct){.is_right_only_in_a_batch = true};
    seek();
    assert_int_equal(repair.end, REPAIR_NONE_WORKS);
    assert_int_equal(repair.tried, EDITS);
    conducts[4] = RIGHT;
    assert_finds(4);
}

TEST(the_case_that_one_edit_fails_rejects_its_like_in_one_build) {
    for (size_t i = 0; i < 50; i++) {
        conducts[i] = WRONG_ON(NO_WITNESS);
    }
    conducts[60] = RIGHT;
    judge.threads = 1;
    assert_finds(60);
    assert_int_equal(builds, 4);
}

TEST(batches_shrink_until_the_program_does_in_them_what_it_does_alone) {
    conducts[200] = RIGHT;
    judge.threads = 1;
    largest_sound_batch = 10;
    assert_finds(200);
    assert_true(builds < 40);
    largest_sound_batch = 1;
    assert_finds(200);
    assert_true(builds < 210);
}

TEST(an_edit_that_finds_no_room_in_a_batch_gets_another) {
    conducts[9] = conducts[20] = RIGHT;
    conducts[8].needs_room = conducts[9].needs_room = true;
    judge.threads = 1;
    assert_finds(9);
    assert_int_equal(builds, 4);
}

TEST(the_clock_ends_the_search) {
    conducts[EDITS - 1] = RIGHT;
    judge.threads = 1;
    seconds_per_build = (long)budget.repair.screening_seconds / 2 - 1;
    seek();
    assert_int_equal(repair.end, REPAIR_OUT_OF_TIME);
    assert_true(repair.tried >= MOST_IN_BATCH && repair.tried < EDITS);
    conducts[1] = RIGHT;
    seconds_per_build = (long)budget.repair.seconds / 2 + 1;
    seek();
    assert_int_equal(repair.end, REPAIR_OUT_OF_TIME);
}

TEST(after_a_timeout_an_edit_must_pass_with_time_to_spare) {
    conducts[1] = conducts[2] = RIGHT;
    conducts[1].seconds = 0.9 * judge.limits.seconds;
    conducts[2].seconds = 0.5 * judge.limits.seconds;
    seek_after(FAULTS({unedited.low, 9999, .cpu_seconds = 1.1 * judge.limits.seconds}));
    assert_int_equal(repair.end, REPAIR_FOUND);
    assert_int_equal(repair.line, 2);
}

TEST(nothing_is_sought_without_a_failure_or_fresh_cases) {
    seek_after(NULL);
    assert_int_equal(repair.end, REPAIR_NOTHING_TO_EDIT);
    operations.reseed = NULL;
    seek();
    assert_int_equal(repair.end, REPAIR_NO_FRESH_CASES);
    assert_int_equal(builds, 0);
}

#define REPAIR_TEST(name) cmocka_unit_test_setup_teardown(name, setup, doubling_teardown)

int main(void) {
    const struct CMUnitTest tests[] = {
        REPAIR_TEST(the_first_edit_that_works_is_found_on_any_number_of_threads),
        REPAIR_TEST(an_edit_must_pass_the_whole_suite_and_a_fresh_one_as_really_built),
        REPAIR_TEST(the_case_that_one_edit_fails_rejects_its_like_in_one_build),
        REPAIR_TEST(batches_shrink_until_the_program_does_in_them_what_it_does_alone),
        REPAIR_TEST(an_edit_that_finds_no_room_in_a_batch_gets_another),
        REPAIR_TEST(the_clock_ends_the_search),
        REPAIR_TEST(after_a_timeout_an_edit_must_pass_with_time_to_spare),
        REPAIR_TEST(nothing_is_sought_without_a_failure_or_fresh_cases),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
