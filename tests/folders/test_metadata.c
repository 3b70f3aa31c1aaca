#include "helpers/check.h"

#include <string.h>

#include "folders/metadata.h"

static bool parse(const char *yaml, struct metadata *metadata, struct failure *failure) {
    struct text content = {.bytes = (char *)yaml, .length = strlen(yaml)};
    return metadata_parse(metadata, "m.yaml", &content, failure);
}

TEST(every_key_is_read) {
    struct metadata metadata;
    struct failure failure = {0};
    assert_true(parse("title: \"A: \\uD569\"\nexternalLink: here\nauthors:\n  a.in: someone\n"
                      "timeLimitMs: 500 # half\nmemoryLimitMb: 64\nisSpecialJudge: true\n"
                      "outputOnly: false\ncodes: {correct_old.cpp: cpp14, correct.py: pypy3}\n",
                      &metadata, &failure));
    assert_string_equal(metadata.title.bytes, "A: 합");
    assert_string_equal(metadata.link.bytes, "here");
    assert_int_equal(metadata.milliseconds, 500);
    assert_int_equal(metadata.megabytes, 64);
    assert_true(metadata.special_judge && !metadata.output_only);
    assert_string_equal(metadata_language(&metadata, "correct_old.cpp")->tag, "cpp14");
    assert_string_equal(metadata_language(&metadata, "correct_new.cpp")->tag, "cpp23");
    assert_true(metadata_language(&metadata, "correct.py")->pypy);
    assert_null(metadata_language(&metadata, "correct.py.out"));
    metadata_free(&metadata);
}

TEST(what_is_missing_null_or_zero_has_its_default) {
    static const char *const files[] = {"", "# nothing\n", "---\n", "timeLimitMs:\ncodes: ~\n",
                                        "timeLimitMs: 0\nmemoryLimitMb: 0\n"};
    for (size_t index = 0; index < COUNT_OF(files); index++) {
        struct metadata metadata;
        struct failure failure = {0};
        assert_true(parse(files[index], &metadata, &failure));
        assert_int_equal(metadata.milliseconds, 2000);
        assert_int_equal(metadata.megabytes, 256);
        metadata_free(&metadata);
    }
}

TEST(an_alias_stands_for_its_text_and_deeper_nesting_is_passed_over) {
    struct metadata metadata;
    struct failure failure = {0};
    assert_true(parse("authors: {a: &n 64, b: [c, {d: e}], [f]: g}\n[h]: [i]\nmemoryLimitMb: *n\n",
                      &metadata, &failure));
    assert_int_equal(metadata.megabytes, 64);
    metadata_free(&metadata);
}

TEST(a_fault_names_its_line_and_cause) {
    static const char *const faults[][2] = {
        {"title: a\ntimeLimitMs: 1.5\n", "m.yaml:2: timeLimitMs must be an integer from 0"},
        {"memoryLimitMb: -1\n", "m.yaml:1: memoryLimitMb must be an integer from 0"},
        {"\n\noutputOnly: maybe\n", "m.yaml:3: outputOnly must be true or false"},
        {"timeLimitMs: [1, 2]\n", "m.yaml:1: timeLimitMs must be a single value"},
        {"codes:\n  a.cpp: cobol\n", "m.yaml:2: unknown language 'cobol'"},
        {"codes: cpp14\n", "m.yaml:1: codes must map"},
        {"interactive: true\n", "m.yaml:1: unknown key 'interactive'"},
        {"- a\n", "m.yaml:1: expected lines of the form"},
        {"title: a\n\tb: c\n", "m.yaml:2: not valid YAML"}};
    for (size_t index = 0; index < COUNT_OF(faults); index++) {
        struct metadata metadata;
        struct failure failure = {0};
        assert_false(parse(faults[index][0], &metadata, &failure));
        assert_int_equal(failure.status, STATUS_USAGE);
        failure.message[strlen(faults[index][1])] = '\0';
        assert_string_equal(failure.message, faults[index][1]);
        metadata_free(&metadata);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_is_read),
        cmocka_unit_test(what_is_missing_null_or_zero_has_its_default),
        cmocka_unit_test(an_alias_stands_for_its_text_and_deeper_nesting_is_passed_over),
        cmocka_unit_test(a_fault_names_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
