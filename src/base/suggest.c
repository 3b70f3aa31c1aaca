#include "base/suggest.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

#include "base/unicode.h"

enum { LONGEST_NAME = 32 };

struct word {
    uint32_t letters[LONGEST_NAME];
    size_t length;
};

static struct word split_letters(const char *string) {
    struct word word = {0};
    for (size_t left = strlen(string); left > 0 && word.length < LONGEST_NAME;) {
        uint32_t letter = REPLACEMENT_CHARACTER;
        size_t size = utf8_decode(string, left, &letter);
        word.letters[word.length++] = letter < 128 ? (uint32_t)tolower((int)letter) : letter;
        size = size ? size : 1;
        string += size;
        left -= size;
    }
    return word;
}

static size_t fewer(size_t left, size_t right) {
    return left < right ? left : right;
}

/* Letters added, dropped, changed, or swapped with their neighbour. */
static size_t edit_distance(const struct word *from, const struct word *to) {
    size_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= from->length; i++) {
        for (size_t j = 0; j <= to->length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = fewer(fewer(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + (from->letters[i - 1] != to->letters[j - 1]));
            if (i > 1 && j > 1 && from->letters[i - 1] == to->letters[j - 2] &&
                from->letters[i - 2] == to->letters[j - 1]) {
                cost[i][j] = fewer(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[from->length][to->length];
}

static bool holds(const struct word *whole, const struct word *part) {
    for (size_t at = 0; at + part->length <= whole->length; at++) {
        if (memcmp(whole->letters + at, part->letters, part->length * sizeof *part->letters) == 0) {
            return true;
        }
    }
    return false;
}

void suggestion_offer(struct suggestion *suggestion, const char *spelling, const char *name) {
    struct word typed = split_letters(suggestion->typed);
    struct word offered = split_letters(spelling);
    size_t distance = edit_distance(&typed, &offered);
    size_t allowed = (offered.length + 1) / 3;
    if (strlen(suggestion->typed) >= 3 && holds(&offered, &typed)) {
        distance = fewer(distance, allowed);
    }
    if (distance <= allowed && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
}
