#!/usr/bin/env bats
# Habits of real programs. tests/languages/test_source_habits.c has the many forms of each.
load judge

# squares VERDICT SOURCE: judges a program that should print n * n.
squares() {
    c_program right.c 'printf("%lld\n", 1LL * n * n);'
    judged "$1" --quick --reference right.c --spec 'N:1..100000' "$2"
}

@test "a prompt is named with its line" {
    c_program my.c 'printf("Answer: "); printf("%lld\n", 1LL * n * n);'
    squares WA my.c
    holds '.diagnosis | .id == "extra-output" and .certainty == "matched" and .line == 8'
}

@test "an overflow that parts failing inputs from passing ones is named" {
    c_program my.c 'printf("%d\n", n * n);'
    squares WA my.c
    holds '.diagnosis | .id == "overflow" and .line == 8'
}

@test "a stray index that passing inputs have too is not" {
    c_program my.c 'int a[2] = {0}; volatile int i = 2; i = a[i]; printf("%lld\n", n > 50 ? 0 : 1LL * n * n);'
    squares WA my.c
    holds '.diagnosis == null and .sanitizer.line == 8'
}

@test "advice on Visual Studio comes before the compiler's words, in Korean too" {
    c_program my.c 'scanf_s("%d", &n);'
    run -1 monun judge kth my.c --lang ko
    [[ $output == *"채점기의 컴파일러"*"my.c:8:"*"undefined"* ]]
}
