/* Decreasing numbers. Each is a non-empty set of digits, so there are only 1023. Take them from a
 * queue and append every smaller digit to each: they join the queue in ascending order. */
#include <stdio.h>

int main(void) {
    long long index;
    if (scanf("%lld", &index) != 1) {
        return 1;
    }
    static long long numbers[1023]; /* the last, 9876543210, does not fit in an int */
    int count = 0;
    for (int digit = 0; digit <= 9; digit++) {
        numbers[count++] = digit;
    }
    for (int head = 0; head < count; head++) {
        for (int digit = 0; digit < numbers[head] % 10; digit++) {
            numbers[count++] = numbers[head] * 10 + digit;
        }
    }
    printf("%lld\n", index < count ? numbers[index] : -1);
    return 0;
}
