/* Exits with status 0 only for an input within the problem's limits. */
#include <stdbool.h>
#include <stdio.h>

static bool read_number(long long low, long long high, char after, long long *value) {
    return scanf("%18lld", value) == 1 && *value >= low && *value <= high && getchar() == after;
}

int main(void) {
    long long count = 0;
    long long coins = 0;
    bool valid = read_number(1, 1000, '\n', &count);
    for (long long jar = 1; valid && jar <= count; jar++) {
        valid = read_number(1, 1000, jar < count ? ' ' : '\n', &coins);
    }
    return valid && getchar() == EOF ? 0 : 1;
}
