/* Keeps the best total so far with the latest jar taken, and with it left. */
#include <stdio.h>

static int larger(int first, int second) {
    return first > second ? first : second;
}

int main(void) {
    int count = 0;
    int taken = 0;
    int left = 0;
    if (scanf("%d", &count) != 1) {
        return 1;
    }
    for (int jar = 0; jar < count; jar++) {
        int coins = 0;
        if (scanf("%d", &coins) != 1) {
            return 1;
        }
        int best = larger(taken, left);
        taken = left + coins;
        left = best;
    }
    printf("%d\n", larger(taken, left));
    return 0;
}
