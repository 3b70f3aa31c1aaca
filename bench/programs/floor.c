/* The least that any solver must do: read all of the input, then store and write as many bytes as
 * the argument says, both in blocks that stay in the cache. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(int count, char **arguments) {
    static char block[1 << 16];
    ssize_t moved;
    do {
        moved = read(STDIN_FILENO, block, sizeof block);
    } while (moved > 0);

    size_t left = count > 1 ? strtoull(arguments[1], NULL, 10) : 0;
    while (left > 0 && moved >= 0) {
        size_t size = left < sizeof block ? left : sizeof block;
        memset(block, '.', size);
        moved = write(STDOUT_FILENO, block, size);
        left -= (size_t)moved;
    }
    return moved < 0;
}
