/* Habits that show in what a program prints, and in its exit status. */
#include <ctype.h>

#include "base/i18n.h"
#include "base/lines.h"
#include "judge/budget.h"
#include "judge/compare.h"
#include "judge/habits/habits.h"

/* What one run shows. */
enum sign {
    SIGN_RIGHT,        /* the output is */
    SIGN_WRONG,        /* the run ended well enough to say so */
    SIGN_CASE,         /* only the case of letters is wrong */
    SIGN_LONGER,       /* there is more than the answer has */
    SIGN_ANSWER_FIRST, /* the right answer, then more */
    SIGN_ANSWER_LAST,  /* more, then the right answer */
    SIGN_LABELLED,     /* the right answer, scattered among words of another kind */
    SIGN_BAD_STATUS,
    SIGN_STATUS_ALONE, /* and the right answer is there */
    SIGN_COUNT
};

struct tally {
    size_t runs[SIGN_COUNT];
    const struct text *answer[SIGN_COUNT]; /* of the first run with the sign */
    bool has_varied_answers[SIGN_COUNT];
    size_t chance_finds; /* outputs that hold another input's answer too */
    bool has_lists;      /* answers differ in length, so one item too many is no stray text */
};

static unsigned bit(enum sign sign, bool holds) {
    return holds ? 1U << sign : 0;
}

static bool has(unsigned signs, enum sign sign) {
    return signs >> sign & 1;
}

static size_t count_words(struct span span) {
    size_t count = 0;
    while (take_word(&span).length > 0) {
        count++;
    }
    return count;
}

static bool has_letters(const struct text *text) {
    for (size_t at = 0; at < text->length; at++) {
        if (isalpha((uint8_t)text->bytes[at]) || (uint8_t)text->bytes[at] > 0x7F) {
            return true;
        }
    }
    return false;
}

static bool differ_in_case_only(struct span wanted, struct span given) {
    bool differ = false;
    for (;;) {
        struct span one = take_word(&wanted);
        struct span other = take_word(&given);
        if (one.length != other.length || one.length == 0) {
            return differ && one.length == other.length;
        }
        for (size_t at = 0; at < one.length; at++) {
            if (tolower((uint8_t)one.bytes[at]) != tolower((uint8_t)other.bytes[at])) {
                return false;
            }
        }
        differ |= !spans_equal(one, other);
    }
}

/* By the task's own comparison. A checker that fails on such an output has not accepted it. */
static bool accepts(const struct task *task, const struct test_case *test_case,
                    struct span output) {
    struct text text = {0};
    struct comparison comparison = {.verdict = VERDICT_WA};
    text_append(&text, output.bytes, output.length);
    if (!task->operations->compare) {
        comparison.verdict = compare_outputs(&test_case->answer, &text);
    } else if (!task->operations->compare(task, test_case, &text, &comparison,
                                          &(struct failure){0})) {
        comparison.verdict = VERDICT_WA;
    }
    text_free(&comparison.comment);
    text_free(&text);
    return comparison.verdict == VERDICT_AC;
}

/* A checker may take an answer that is not the reference's, so it gets the last lines alone. */
static bool checker_accepts_end(const struct task *task, const struct trial *trial) {
    struct span end = span_trimmed(span_of(&trial->run.output));
    size_t wanted = count_lines(span_trimmed(span_of(&trial->test_case.answer)));
    size_t given = count_lines(end);
    struct span line;
    for (size_t left = given; left > wanted; left--) {
        next_line(&end, &line);
    }
    return task->operations->compare && given > wanted && accepts(task, &trial->test_case, end);
}

static unsigned signs_of_wrong_output(const struct task *task, const struct trial *trial) {
    const struct text *answer = &trial->test_case.answer;
    const struct text *output = &trial->run.output;
    struct holding holding = output_holding(answer, output);
    bool has_words = has_letters(output) && !has_letters(answer);
    bool is_longer = count_words(span_of(output)) > count_words(span_of(answer));
    /* Signs alone may be a part of the answer's own form, as in "3.0%" or "[1, 2]". */
    bool has_extra = holding.has_extra && (is_longer || has_letters(output));
    return bit(SIGN_WRONG, true) |
           bit(SIGN_CASE, differ_in_case_only(span_of(answer), span_of(output))) |
           bit(SIGN_LONGER, is_longer || has_words) |
           bit(SIGN_ANSWER_FIRST, has_extra && holding.first) |
           bit(SIGN_ANSWER_LAST, (has_extra && holding.last) || checker_accepts_end(task, trial)) |
           bit(SIGN_LABELLED, has_extra && has_words);
}

static unsigned signs_of(const struct task *task, const struct trial *trial) {
    const struct test_case *test_case = &trial->test_case;
    if (trial->run.end != RUN_EXITED || trial_verdict(trial) == VERDICT_MLE ||
        span_trimmed(span_of(&test_case->answer)).length == 0) {
        return 0;
    }
    bool has_bad_status = trial->run.exit_status != 0;
    bool is_right = has_bad_status ? accepts(task, test_case, span_of(&trial->run.output))
                                   : trial_verdict(trial) == VERDICT_AC;
    unsigned signs = is_right ? bit(SIGN_RIGHT, true) : signs_of_wrong_output(task, trial);
    bool has_answer = is_right || has(signs, SIGN_CASE) || has(signs, SIGN_ANSWER_FIRST) ||
                      has(signs, SIGN_ANSWER_LAST);
    return signs | bit(SIGN_BAD_STATUS, has_bad_status) |
           bit(SIGN_STATUS_ALONE, has_bad_status && has_answer);
}

static void count_run(struct tally *tally, const struct trial *trial, unsigned signs) {
    const struct text *answer = &trial->test_case.answer;
    const struct text *other = tally->answer[SIGN_WRONG];
    if (other && signs != 0) {
        tally->has_lists |= count_words(span_of(other)) != count_words(span_of(answer));
        tally->chance_finds += has(signs, SIGN_WRONG) && !text_equal(other, answer) &&
                               output_holding(other, &trial->run.output).somewhere;
    }
    for (enum sign sign = 0; sign < SIGN_COUNT; sign++) {
        if (has(signs, sign) && tally->runs[sign]++ == 0) {
            tally->answer[sign] = answer;
        } else if (has(signs, sign)) {
            tally->has_varied_answers[sign] |= !text_equal(tally->answer[sign], answer);
        }
    }
}

static bool is_most(const struct tally *tally, enum sign sign, enum sign among) {
    return 4 * tally->runs[sign] >= 3 * tally->runs[among] && tally->runs[sign] > 0;
}

static void name_letter_case(const struct tally *tally, unsigned shown, struct diagnosis *habits) {
    if (has(shown, SIGN_CASE) && 2 * tally->runs[SIGN_CASE] >= tally->runs[SIGN_WRONG]) {
        struct cause *cause =
            diagnosis_name(habits, HABIT_LETTER_CASE, is_most(tally, SIGN_CASE, SIGN_WRONG),
                           _("Its answer differs only in upper and lower case."),
                           _("The judge tells YES from Yes. Copy the words from the statement."));
        if (cause) {
            cause->spares_method = true;
        }
    }
}

/* An answer must keep its place from run to run, or have words around it and be no chance find. */
static enum sign place_of_answer(const struct tally *tally) {
    const size_t *runs = tally->runs;
    enum sign end =
        runs[SIGN_ANSWER_FIRST] > runs[SIGN_ANSWER_LAST] ? SIGN_ANSWER_FIRST : SIGN_ANSWER_LAST;
    bool is_scattered = !is_most(tally, end, SIGN_WRONG) && runs[SIGN_LABELLED] > runs[end] &&
                        4 * tally->chance_finds < runs[SIGN_LABELLED];
    return is_scattered ? SIGN_LABELLED : end;
}

static void name_extra_output(const struct tally *tally, unsigned shown, struct diagnosis *habits) {
    const size_t *runs = tally->runs;
    enum sign place = place_of_answer(tally);
    bool is_always = runs[SIGN_RIGHT] == 0;
    bool is_plain_text = is_most(tally, SIGN_LABELLED, place);
    bool is_borne_out = tally->has_varied_answers[place] && runs[place] >= budget.least_habit_cases;
    /* Where the only numbers are the answer's, one run proves that the words are extra. */
    bool is_proved = has(shown, SIGN_LABELLED) && has(shown, SIGN_ANSWER_FIRST) &&
                     has(shown, SIGN_ANSWER_LAST) && runs[place] == runs[SIGN_WRONG];
    /* Another mistake may spoil many of the answers. */
    bool fits_always = tally->has_varied_answers[place] &&
                       is_most(tally, SIGN_LONGER, SIGN_WRONG) &&
                       (is_plain_text || 2 * runs[place] > runs[SIGN_WRONG]);
    bool fits_sometimes = has(shown, place) && runs[place] > 1 && runs[place] == runs[SIGN_WRONG] &&
                          (is_plain_text || !tally->has_lists);
    if (!is_proved && !(is_always ? fits_always : fits_sometimes)) {
        return;
    }
    bool is_stray = is_plain_text || (is_always && !tally->has_lists);
    bool is_matched = is_proved || (is_stray && is_borne_out && is_most(tally, place, SIGN_WRONG));
    struct cause *cause = diagnosis_name(
        habits, HABIT_EXTRA_OUTPUT, is_matched,
        is_always ? _("It prints more than the answer.")
                  : _("On some inputs it prints more than the answer."),
        is_stray
            ? _("The judge compares all of the output. Print no prompt, label or debugging line.")
            : _("Find what prints the extra part, such as a debugging line, or code that goes on "
                "after the answer."));
    if (cause && runs[SIGN_WRONG] > 1) {
        text_append_char(&cause->message, ' ');
        text_printf(&cause->message, _("The right answer was there in %zu of %zu wrong outputs."),
                    runs[place], runs[SIGN_WRONG]);
    }
    if (cause) {
        cause->spares_method = has(shown, place) && is_stray;
    }
}

struct cause *habit_name_exit_status(struct diagnosis *habits, const struct run_result *run,
                                     bool is_output_right) {
    struct cause *cause = diagnosis_name(habits, HABIT_EXIT_STATUS, true, "",
                                         _("Any status but 0 is a runtime error. After the answer, "
                                           "end with no exception, and return or exit with 0."));
    if (cause) {
        text_printf(&cause->message,
                    is_output_right ? _("Its output is right, but its exit status is %d.")
                                    : _("Its exit status is %d."),
                    run->exit_status);
        cause->spares_method = true;
    }
    return cause;
}

/* A status that never is 0 is a habit even where another mistake spoils many of the answers. */
static void name_status(const struct tally *tally, unsigned shown, const struct run_result *run,
                        struct diagnosis *habits) {
    const size_t *runs = tally->runs;
    bool is_always = runs[SIGN_BAD_STATUS] == runs[SIGN_RIGHT] + runs[SIGN_WRONG] &&
                     tally->has_varied_answers[SIGN_RIGHT] && run->errors.length == 0;
    if (has(shown, SIGN_BAD_STATUS) &&
        (is_always || is_most(tally, SIGN_STATUS_ALONE, SIGN_BAD_STATUS))) {
        habit_name_exit_status(habits, run, has(shown, SIGN_RIGHT));
    }
}

bool habits_of_output(const struct judge *judge, const struct symptoms *symptoms,
                      struct diagnosis *habits, struct failure *failure) {
    const struct trial *failing = symptoms->failing;
    struct survey *survey = symptoms->survey;
    unsigned shown = signs_of(judge->task, failing);
    unsigned suspicious = shown | (survey ? signs_of(judge->task, survey->first) : 0);
    if ((suspicious & ~(bit(SIGN_WRONG, true) | bit(SIGN_BAD_STATUS, true))) == 0) {
        return true;
    }
    if (survey && !survey_take(survey, failure)) {
        return false;
    }
    struct tally tally = {0};
    count_run(&tally, failing, shown);
    for (size_t i = 0; survey && i < survey->count; i++) {
        const struct trial *trial = &survey->trials[i];
        if (!text_equal(&trial->test_case.input, &failing->test_case.input)) {
            count_run(&tally, trial, signs_of(judge->task, trial));
        }
    }
    name_status(&tally, shown, &failing->run, habits);
    name_extra_output(&tally, shown, habits);
    name_letter_case(&tally, shown, habits);
    return true;
}
