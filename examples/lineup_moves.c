/* Sorts a line of children in the fewest moves, and says what they are. */
#include <inttypes.h>
#include <monun/monun.h>
#include <stdio.h>

int main(void) {
    const uint32_t line[] = {3, 7, 5, 2, 6, 1, 4};
    size_t count;
    monun_lineup_plan *plan;
    monun_status status = monun_lineup(NULL, line, sizeof line / sizeof *line, &count, &plan);
    if (status != MONUN_OK) {
        fprintf(stderr, "%s\n", monun_status_message(status));
        return 1;
    }
    const monun_move *moves = monun_lineup_plan_moves(plan, &count);
    for (size_t i = 0; i < count; i++) {
        if (moves[i].after == 0) {
            printf("%" PRIu32 " goes to the front\n", moves[i].child);
        } else {
            printf("%" PRIu32 " goes behind %" PRIu32 "\n", moves[i].child, moves[i].after);
        }
    }
    monun_lineup_plan_destroy(plan);
    return 0;
}
