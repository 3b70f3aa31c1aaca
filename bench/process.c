#include "process.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fail.h"

static void read_output(int descriptor, struct output *output) {
    static uint64_t block[8192];
    FILE *stream = fdopen(descriptor, "r");
    if (!stream) {
        fail("pipe: %s", strerror(errno));
    }
    *output = (struct output){0};
    for (size_t size; (size = fread(block, 1, sizeof block, stream)) > 0; output->size += size) {
        memset((char *)block + size, 0, sizeof block - size);
        if (output->size == 0) {
            memcpy(output->start, block, sizeof output->start - 1);
            output->start[strcspn(output->start, "\n")] = '\0';
        }
        for (size_t word = 0; word < (size + 7) / 8; word++) {
            output->digest = (output->digest ^ block[word]) * UINT64_C(0x9e3779b97f4a7c15);
            output->digest ^= output->digest >> 32;
        }
    }
    close_file(stream, "pipe");
}

/* The first of two settings is the one that getenv finds. */
static int spawn(const struct command *command, const posix_spawn_file_actions_t *actions,
                 pid_t *child) {
    size_t count = 0;
    while (environ[count]) {
        count++;
    }
    char **settings = allocate(count + 2, sizeof *settings);
    settings[0] = command->kernel ? format_text("MONUN_KERNEL=%s", command->kernel) : NULL;
    memcpy(settings + 1, environ, count * sizeof *settings);
    int error = posix_spawnp(child, command->arguments[0], actions, NULL,
                             (char *const *)command->arguments, settings + !command->kernel);
    free(settings[0]);
    free(settings);
    return error;
}

/* `output` is a descriptor, or -1 for /dev/null. */
static pid_t start(const struct command *command, int output) {
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (!error) {
        error = posix_spawn_file_actions_addopen(&actions, 0, command->input, O_RDONLY, 0);
    }
    if (!error) {
        error = output < 0 ? posix_spawn_file_actions_addopen(&actions, 1, "/dev/null", O_WRONLY, 0)
                           : posix_spawn_file_actions_adddup2(&actions, output, 1);
    }
    if (!error && command->errors) {
        error = posix_spawn_file_actions_addopen(&actions, 2, command->errors,
                                                 O_WRONLY | O_CREAT | O_TRUNC, 0600);
    }
    pid_t child = 0;
    if (!error) {
        error = spawn(command, &actions, &child);
    }
    if (error) {
        fail("%s: %s", command->arguments[0], strerror(error));
    }
    posix_spawn_file_actions_destroy(&actions);
    return child;
}

static double seconds_in(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

struct cost run_command(const struct command *command, struct output *output) {
    int ends[2] = {-1, -1};
    if (output && pipe2(ends, O_CLOEXEC) != 0) {
        fail("pipe: %s", strerror(errno));
    }
    pid_t child = start(command, ends[1]);
    if (output) {
        close(ends[1]);
        read_output(ends[0], output);
    }
    int status = 0;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) != child ||
        (status != 0 && !(command->may_reject && WEXITSTATUS(status) == 1))) {
        fail("%s failed on %s (wait status %d)", command->arguments[0], command->input, status);
    }
    return (struct cost){seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime),
                         (uint64_t)usage.ru_maxrss * 1024};
}
