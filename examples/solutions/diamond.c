/* Alphabet diamond. The tile is far too big to build, but a cell's letter depends only on its
 * distance from the centre of its tile. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int n, top, left, bottom, right;
    if (scanf("%d %d %d %d %d", &n, &top, &left, &bottom, &right) != 5) {
        return 1;
    }
    int side = 2 * n - 1;
    int width = right - left + 1;
    char *line = malloc((size_t)width + 1);
    if (!line) {
        return 1;
    }
    line[width] = '\n';

    for (int row = top; row <= bottom; row++) {
        int vertical = abs(row % side - (n - 1));
        for (int column = left; column <= right; column++) {
            int distance = vertical + abs(column % side - (n - 1));
            line[column - left] = (char)(distance < n ? 'a' + distance % 26 : '.');
        }
        fwrite(line, 1, (size_t)width + 1, stdout);
    }
    free(line);
    return 0;
}
