/* Takes every other jar, starting with the first or the second. That is not always best. */
#include <stdio.h>

int main(void) {
    int count = 0;
    int sums[2] = {0, 0};
    if (scanf("%d", &count) != 1) {
        return 1;
    }
    for (int jar = 0; jar < count; jar++) {
        int coins = 0;
        if (scanf("%d", &coins) != 1) {
            return 1;
        }
        sums[jar % 2] += coins;
    }
    printf("%d\n", sums[0] > sums[1] ? sums[0] : sums[1]);
    return 0;
}
