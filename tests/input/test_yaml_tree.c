#include "helpers/check.h"

#include <string.h>

#include "input/yaml_tree.h"

static struct yaml_value root;
static struct failure failure;

static bool parse(const char *yaml) {
    struct text content = {0};
    text_append_string(&content, yaml);
    yaml_tree_close(&root);
    bool ok = yaml_tree_parse(&root, "p.yaml", &content, &failure);
    text_free(&content);
    return ok;
}

static int close_tree(void **state) {
    (void)state;
    yaml_tree_close(&root);
    return 0;
}

TEST(members_and_items_are_found_at_any_depth) {
    assert_true(parse("name: Sum\nlimits:\n  time: 2\n  flags: [a, b c]\n"));
    assert_int_equal(root.kind, YAML_MAP);
    assert_int_equal(root.count, 2);
    assert_string_equal(yaml_key(root, 1), "limits");
    assert_string_equal(yaml_member(yaml_item(root, 1), "time").text, "2");
    struct yaml_value flags = yaml_member(yaml_member(root, "limits"), "flags");
    assert_int_equal(flags.kind, YAML_LIST);
    assert_int_equal(flags.count, 2);
    assert_string_equal(yaml_item(flags, 1).text, "b c");
    assert_string_equal(yaml_item(yaml_member(root, "name"), 0).text, "Sum");
}

TEST(a_null_and_what_is_not_there_are_absent) {
    assert_true(parse("a:\nb: ~\nc: null\nquoted: 'null'\nlist: [x]\n"));
    static const char *const absent[] = {"a", "b", "c", "missing"};
    for (size_t i = 0; i < COUNT_OF(absent); i++) {
        assert_int_equal(yaml_member(root, absent[i]).kind, YAML_ABSENT);
    }
    assert_string_equal(yaml_member(root, "quoted").text, "null");
    struct yaml_value list = yaml_member(root, "list");
    assert_int_equal(yaml_item(list, 1).kind, YAML_ABSENT);
    assert_int_equal(yaml_member(list, "x").kind, YAML_ABSENT);
    assert_string_equal(yaml_key(list, 0), "");
}

TEST(a_missing_file_is_an_empty_one) {
    yaml_tree_close(&root);
    assert_true(yaml_tree_open(&root, "no/such/problem.yaml", &failure));
    assert_int_equal(yaml_member(root, "name").kind, YAML_ABSENT);
}

TEST(a_fault_names_its_file_and_line) {
    assert_true(parse("name: Sum\nlimits:\n  time: soon\n"));
    failure_set(&failure, STATUS_USAGE, "no number");
    assert_false(yaml_blame(yaml_member(yaml_member(root, "limits"), "time"), &failure));
    assert_string_equal(failure.message, "p.yaml:3: no number");

    assert_false(parse("name: Sum\nlimits: [*unknown]\n"));
    assert_int_equal(failure.status, STATUS_USAGE);
    assert_non_null(strstr(failure.message, "p.yaml:2"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(members_and_items_are_found_at_any_depth),
        cmocka_unit_test(a_null_and_what_is_not_there_are_absent),
        cmocka_unit_test(a_missing_file_is_an_empty_one),
        cmocka_unit_test(a_fault_names_its_file_and_line),
    };
    return cmocka_run_group_tests(tests, NULL, close_tree);
}
