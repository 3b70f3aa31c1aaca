/* Line-up. The children who stay must already be in rising order, so all but a longest rising
 * subsequence move. Patience sorting finds its length. */
#include <stdio.h>
#include <stdlib.h>

static int read_number(const char **cursor) {
    const char *next = *cursor;
    int number = 0;
    while (*next && *next < '0') {
        next++;
    }
    while (*next >= '0') {
        number = number * 10 + (*next++ - '0');
    }
    *cursor = next;
    return number;
}

/* tails[i] is the smallest child that ends a rising subsequence of i + 1 children. */
static int longest_rising(const char *text, int count, int *tails) {
    int longest = 0;
    for (int i = 0; i < count; i++) {
        int child = read_number(&text);
        int low = 0;
        int high = longest;
        while (low < high) {
            int middle = (low + high) / 2;
            if (tails[middle] < child) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        tails[low] = child;
        if (low == longest) {
            longest++;
        }
    }
    return longest;
}

int main(void) {
    int count;
    if (scanf("%d", &count) != 1) {
        return 1;
    }
    size_t room = (size_t)count * 16; /* ample for a number and its line break */
    char *text = malloc(room + 1);
    int *tails = malloc((size_t)count * sizeof *tails);
    int status = 1;
    if (text && tails) {
        text[fread(text, 1, room, stdin)] = '\0';
        printf("%d\n", count - longest_rising(text, count, tails));
        status = 0;
    }
    free(text);
    free(tails);
    return status;
}
