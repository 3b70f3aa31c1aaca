/* K-th number. Search for the smallest x that has at least k products up to it. Row i of the table
 * holds min(N, x / i) of them. */
#include <stdio.h>

static long long count_up_to(long long x, long long n) {
    long long count = 0;
    for (long long row = 1; row <= n; row++) {
        long long in_row = x / row;
        count += in_row < n ? in_row : n;
    }
    return count;
}

int main(void) {
    long long n, k;
    if (scanf("%lld %lld", &n, &k) != 2) {
        return 1;
    }
    long long low = 1;
    long long high = k; /* the k-th product is never more than k */
    while (low < high) {
        long long middle = low + (high - low) / 2;
        if (count_up_to(middle, n) >= k) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    printf("%lld\n", low);
    return 0;
}
