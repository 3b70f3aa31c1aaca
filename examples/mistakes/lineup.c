/* A wrong answer to lineup, to try `monun judge` on. Can you see the mistake before it does? */
#include <stdio.h>

int main(void) {
    int count = 0;
    int line[200];
    int rising[200];
    int longest = 0;
    if (scanf("%d", &count) != 1) {
        return 1;
    }
    for (int last = 0; last < count && scanf("%d", &line[last]) == 1; last++) {
        rising[last] = 1;
        for (int before = 0; before < last; before++) {
            if (line[before] < line[last] && rising[before] >= rising[last]) {
                rising[last] = rising[before] + 1;
                longest = rising[last] > longest ? rising[last] : longest;
            }
        }
    }
    printf("%d\n", count - longest);
    return 0;
}
