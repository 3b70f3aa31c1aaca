/* Prints a small random input. The same seed, its first argument, gives the same input. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static uint64_t state;

/* Unlike rand(), this gives the same numbers with every C library. */
static int random_between(int low, int high) {
    state = state * 6364136223846793005U + 1442695040888963407U;
    return low + (int)((state >> 33) % (uint64_t)(high - low + 1));
}

int main(int argc, char **argv) {
    state = argc > 1 ? strtoull(argv[1], NULL, 10) : 0;
    int count = random_between(8, 20);
    printf("%d\n", count);
    for (int i = 0; i < count; i++) {
        int coins = random_between(1, 1000);
        printf("%d%c", coins, i + 1 < count ? ' ' : '\n');
    }
    return 0;
}
