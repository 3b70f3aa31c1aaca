/*
 * Each program here solves one problem, with the one bug that -DBUG=NAME lets in. Its `enum bug` is
 * also the list that tests/heavy/mistakes.bats works through, a name to a line: "named ID" marks a
 * bug that the judge must diagnose as ID, and every other bug must be caught with no diagnosis.
 */
#ifndef MONUN_TESTS_PROGRAMS_BUG_H
#define MONUN_TESTS_PROGRAMS_BUG_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef BUG
#define BUG 0
#endif

/* `bug` is a variable, so that the compiler and the linters see every branch. */
#define HAS(name) (bug == (name))
#define CHOOSE_BUG static enum bug bug = BUG

static inline int read_int(void) {
    int value = 0;
    if (scanf("%d", &value) != 1) {
        exit(1);
    }
    return value;
}

static inline char read_symbol(void) {
    char symbol = 0;
    if (scanf(" %c", &symbol) != 1) {
        exit(1);
    }
    return symbol;
}

/* Ends the program as an unchecked null pointer would. */
static inline void *allocate(size_t count, size_t size) {
    void *block = calloc(count, size);
    if (!block) {
        abort();
    }
    return block;
}

static inline long long larger(long long a, long long b) {
    return a > b ? a : b;
}

static inline long long smaller(long long a, long long b) {
    return a < b ? a : b;
}

/* What a signed integer of `bits` keeps of `value`. */
static inline long long kept_in(int bits, long long value) {
    long long half = 1LL << (bits - 1);
    return ((value + half) & (2 * half - 1)) - half;
}

/* Up, down, left, right, and then the corners. */
static const int row_step[8] = {-1, 1, 0, 0, -1, -1, 1, 1};
static const int column_step[8] = {0, 0, -1, 1, -1, 1, -1, 1};

#endif
