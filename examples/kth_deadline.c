/* Finds the median of the largest multiplication table, giving up after a time limit. */
#include <inttypes.h>
#include <monun/monun.h>
#include <stdio.h>
#include <time.h>

static bool before_deadline(void *deadline, const monun_progress *progress) {
    if (clock() < *(const clock_t *)deadline) {
        return true;
    }
    fprintf(stderr, "between %" PRIu64 " and %" PRIu64 "\n", progress->lower, progress->upper);
    return false;
}

int main(void) {
    const uint64_t side = MONUN_KTH_MAX_SIDE;
    uint64_t median = 0;
    clock_t deadline = clock() + 60 * CLOCKS_PER_SEC;
    monun_context *context;
    monun_status status = monun_context_create(NULL, &context);
    if (status == MONUN_OK) {
        monun_context_set_progress(context, before_deadline, &deadline);
        status = monun_kth(context, side, side, side * side / 2 + 1, &median);
        monun_context_destroy(context);
    }
    if (status != MONUN_OK) {
        fprintf(stderr, "%s\n", monun_status_message(status));
        return 1;
    }
    printf("the median is %" PRIu64 "\n", median);
    return 0;
}
