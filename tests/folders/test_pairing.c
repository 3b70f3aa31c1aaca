#include "helpers/check.h"

#include <string.h>

#include "base/string_list.h"
#include "folders/pairing.h"

/* Spells each pair as "input>answer", a doubt as "?rival", and a lone input as "input>". */
static void assert_pairs(const char *names, const char *expected) {
    struct string_list paths = {0};
    string_list_split(&paths, names);
    struct test_file files[8] = {0};
    assert_true(paths.count <= COUNT_OF(files));
    for (size_t index = 0; index < paths.count; index++) {
        files[index].path = paths.items[index];
    }
    assert_true(pair_test_files(files, paths.count, 0, &(struct failure){0}));
    struct text found = {0};
    for (const struct test_file *file = files; file < files + paths.count; file++) {
        if (file->answer || file->is_numbered_input) {
            text_printf(&found, "%s%s>%s%s%s", found.length > 0 ? " " : "", file->path,
                        file->answer ? file->answer->path : "", file->rival ? "?" : "",
                        file->rival ? file->rival->path : "");
        }
    }
    assert_string_equal(text_string(&found), expected);
    text_free(&found);
    string_list_free(&paths);
}

TEST(every_layout_pairs_whichever_file_comes_first) {
    static const char *const pairs[][2] = {
        {"1.in", "1.ans"},
        {"a.IN", "A.Out"},
        {"tests/01", "tests/01.a"},
        {"01", "01.ans"},
        {"input/input00.txt", "output/output00.txt"},
        {"input/01", "output/01"},
        {"Inputs/small.txt", "Outputs/small.txt"},
        {"in/1.txt", "out/1.txt"},
        {"in/1.in", "out/1.out"},
        {"in/1.in", "out/1.txt"},
        {"in/input1.txt", "out/output1.txt"},
        {"input-1.txt", "output-1.txt"},
        {"INPUT_1.TXT", "Output_1.txt"},
        {"in1", "out1"},
        {"x.in.1", "x.out.1"},
        {"x.dummy.in.1a", "x.dummy.out.1a"},
        {"01.in.txt", "01.out.txt"},
        {"01.in", "01.ans.txt"},
        {"I.1", "O.1"},
        {"gold/i.10", "gold/o.10"},
        {"test01/SUM.INP", "test01/SUM.OUT"},
        {"001.dat", "001.ans"},
        {"input1.dat", "output1.dat"},
        {"input1.txt", "input1.ans"},
        {"7/input.txt", "7/expected_output.txt"},
        {"sampleInput1.txt", "sampleOutput1.txt"},
        {"fade-in-out.in.txt", "fade-in-out.out.txt"},
        {"예제입력1.txt", "예제출력1.txt"},
        {"\u110B\u1175\u11B8\u1105\u1167\u11A8/1.txt", "정답/1.txt"},
    };
    for (size_t index = 0; index < 2 * COUNT_OF(pairs); index++) {
        const char *const *pair = pairs[index / 2];
        char names[200];
        char expected[200];
        snprintf(names, sizeof names, "%s %s", pair[index % 2], pair[1 - index % 2]);
        snprintf(expected, sizeof expected, "%s>%s", pair[0], pair[1]);
        assert_pairs(names, expected);
    }
}

TEST(names_that_only_look_alike_stay_apart) {
    assert_pairs("main.txt maout.txt", "");
    assert_pairs("libx libx.a", "");
    assert_pairs("1.txt 1.out", "");
    assert_pairs("I.txt O.txt A.txt", "");
    assert_pairs("i/1.txt o/1.txt a/1.txt sol/1.txt", "");
    assert_pairs("input1.txt output01.txt output11.txt", "input1.txt>");
    assert_pairs("x/input1.txt y/output1.txt", "x/input1.txt>");
    assert_pairs("in/1.out out/1.in", "");
    assert_pairs("1.out 1.ans", "");
}

TEST(the_likeliest_answer_wins_and_a_tie_is_told) {
    assert_pairs("1.in 1.out 1.ans", "1.in>1.ans");
    assert_pairs("1.in 1.expected 1.out", "1.in>1.out");
    assert_pairs("in/1.in ans/1.ans in/1.out", "in/1.in>in/1.out");
    assert_pairs("01 01.out 01.a", "01>01.a");
    assert_pairs("in/1 out/1 expected/1", "in/1>expected/1");
    assert_pairs("A.in.txt a.in.txt a.out.txt A.out.txt", "A.in.txt>A.out.txt a.in.txt>a.out.txt");
    assert_pairs("1.in 1.ans 1.ANS", "1.in>1.ANS");
    assert_pairs("in1 output1 out1", "in1>out1?output1");
}

TEST(an_input_without_an_answer_needs_a_number_and_a_plain_ending) {
    assert_pairs("input/1.txt 02 I.3 x.in.4 5.in.txt", "input/1.txt> 02> I.3> x.in.4> 5.in.txt>");
    assert_pairs("input_format.txt input/1.hint input1.txt.bak output/1 1.txt", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layout_pairs_whichever_file_comes_first),
        cmocka_unit_test(names_that_only_look_alike_stay_apart),
        cmocka_unit_test(the_likeliest_answer_wins_and_a_tie_is_told),
        cmocka_unit_test(an_input_without_an_answer_needs_a_number_and_a_plain_ending),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
