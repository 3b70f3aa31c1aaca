#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host/host.h"

enum { DIRECT_WRITE_BYTES = 16 << 10 };

int input_open(const char *path) {
    return path ? open(path_on_disk(path), O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
}

void input_close(int descriptor) {
    close(descriptor);
}

size_t input_read(int descriptor, void *bytes, size_t size, int *error) {
    struct pollfd input = {.fd = descriptor, .events = POLLIN};
    ssize_t length = 0;
    do {
        length = read(descriptor, bytes, size);
    } while (length < 0 && errno == EAGAIN && poll(&input, 1, -1) > 0);
    *error = length < 0 ? errno : 0;
    return length > 0 ? (size_t)length : 0;
}

bool input_stays_idle(int descriptor, int milliseconds) {
    return poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, milliseconds) == 0;
}

bool input_is_terminal(int descriptor) {
    return isatty(descriptor);
}

uint64_t input_size(int descriptor) {
    struct stat file;
    return fstat(descriptor, &file) == 0 && S_ISREG(file.st_mode) ? (uint64_t)file.st_size : 0;
}

void streams_survive_failed_writes(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

/* stdio would copy part of every large piece into its buffer, which costs as much as making it. */
bool stream_write(FILE *stream, const char *bytes, size_t length) {
    int descriptor = length >= DIRECT_WRITE_BYTES ? fileno(stream) : -1;
    if (descriptor >= 0 && fflush(stream) != 0) {
        return false;
    }
    ssize_t written = descriptor >= 0 ? write(descriptor, bytes, length) : 0;
    /* What is left, after a failure too, goes through the stream, which then records the error. */
    size_t done = written > 0 ? (size_t)written : 0;
    return !interrupt_pending() && fwrite(bytes + done, 1, length - done, stream) == length - done;
}

bool stream_reader_has_left(FILE *stream) {
    struct pollfd output = {.fd = fileno(stream)};
    return poll(&output, 1, 0) == 1 && (output.revents & (POLLERR | POLLHUP));
}

bool stream_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

bool stream_window(FILE *stream, unsigned *columns, unsigned *rows) {
    struct winsize window = {0};
    ioctl(fileno(stream), TIOCGWINSZ, &window);
    *columns = window.ws_col;
    *rows = window.ws_row;
    return window.ws_col && window.ws_row;
}

bool progress_forward(const char *label, uint64_t done, uint64_t total) {
    (void)label, (void)done, (void)total;
    return false;
}
