/* The reference: tries taking each jar and leaving it. Plainly right, and far too slow. */
#include <stdio.h>

static int count;
static int coins[1000];

static int best_from(int jar) {
    if (jar >= count) {
        return 0;
    }
    int taken = coins[jar] + best_from(jar + 2);
    int left = best_from(jar + 1);
    return taken > left ? taken : left;
}

int main(void) {
    if (scanf("%d", &count) != 1) {
        return 1;
    }
    for (int jar = 0; jar < count; jar++) {
        if (scanf("%d", &coins[jar]) != 1) {
            return 1;
        }
    }
    printf("%d\n", best_from(0));
    return 0;
}
