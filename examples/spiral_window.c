/* Prints a window of the number spiral, and looks up a cell too far out for 64 bits. */
#include <monun/monun.h>
#include <stdio.h>

static bool write_to_file(void *file, const char *bytes, size_t length) {
    return fwrite(bytes, 1, length, file) == length;
}

int main(void) {
    monun_window window = {.top = -1, .left = -2, .bottom = 1, .right = 2};
    monun_status status = monun_spiral_write(NULL, window, write_to_file, stdout);

    monun_u128 number;
    if (status == MONUN_OK) {
        status = monun_spiral_cell(MONUN_PATTERN_MAX, 0, &number);
    }
    if (status != MONUN_OK) {
        fprintf(stderr, "%s\n", monun_status_message(status));
        return 1;
    }
    char text[MONUN_U128_TEXT_SIZE];
    monun_u128_format(number, 10, text, sizeof text);
    printf("far below the centre: %s\n", text);
    return 0;
}
