/* Letter triangle. The columns are filled from the right and hold 1, 3, 5, ... letters, so the k
 * columns to the right of a cell have used up k^2 letters. */
#include <stdio.h>
#include <stdlib.h>

#ifndef LARGEST_SIZE
#define LARGEST_SIZE 100
#endif

int main(void) {
    long long size;
    if (scanf("%lld", &size) != 1) {
        return 1;
    }
    if (size < 1 || size > LARGEST_SIZE || size % 2 == 0) {
        puts("INPUT ERROR");
        return 0;
    }
    unsigned rows = (unsigned)size;
    unsigned middle = rows / 2;
    char *line = malloc((size_t)rows + 1);
    if (!line) {
        return 1;
    }

    for (unsigned row = 0; row < rows; row++) {
        unsigned last_column = row <= middle ? row : rows - 1 - row;
        size_t length = 0;
        for (unsigned column = 0; column <= last_column; column++) {
            unsigned to_the_right = middle - column;
            line[length++] = (char)('A' + (to_the_right * to_the_right + row - column) % 26);
            line[length++] = ' ';
        }
        line[length - 1] = '\n';
        fwrite(line, 1, length, stdout);
    }
    free(line);
    return 0;
}
