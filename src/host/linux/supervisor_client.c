#include "host/linux/supervisor_client.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/i18n.h"
#include "host/filesystem.h"
#include "host/interrupt.h"
#include "host/linux/supervisor/protocol.h"

enum { KEPT_ERROR_BYTES = 64 * 1024, CANCEL_MILLISECONDS = 10 };

extern const unsigned char supervisor_image[];
extern const unsigned long supervisor_image_size;

static void close_if_open(int descriptor) {
    if (descriptor >= 0) {
        int error = errno;
        close(descriptor);
        errno = error;
    }
}

/* A file in memory that holds the bytes and cannot be changed, or -1. */
static int memory_file(const struct text *content) {
    int file = memfd_create("monun", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    for (size_t done = 0; file >= 0 && done < content->length;) {
        ssize_t written = pwrite(file, content->bytes + done, content->length - done, (off_t)done);
        if (written < 0) {
            close_if_open(file);
            return -1;
        }
        done += (size_t)written;
    }
    if (file >= 0) {
        fcntl(file, F_ADD_SEALS, F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_FUTURE_WRITE);
    }
    return file;
}

/* The input is a file and not a pipe: programs map it, ask its size, or never read it. WSL1 has no
 * files in memory. The one on disk keeps its name, so that /dev/stdin can be opened. */
static bool open_input(const struct text *input, const char *scratch, int *file,
                       struct failure *failure) {
    *file = memory_file(input);
    if (*file >= 0) {
        return true;
    }
    struct text path = {0};
    text_printf(&path, "%s.in", scratch);
    bool ok = text_ok(&path, failure) &&
              file_write(path.bytes, input->bytes, input->length, failure) &&
              ((*file = open(path.bytes, O_RDONLY | O_CLOEXEC)) >= 0 ||
               fail_errno(failure, errno, _("cannot read %s"), path.bytes));
    text_free(&path);
    return ok;
}

bool supervisor_install(const char *path, struct failure *failure) {
    return file_write(path, supervisor_image, supervisor_image_size, failure) &&
           (chmod(path, S_IRWXU) == 0 || fail_errno(failure, errno, _("cannot write %s"), path));
}

/* In a session of its own, programs cannot reach our terminal, nor its Ctrl-C them. */
static int spawn_supervisor(const char *path, const char *const *environment, int socket,
                            pid_t *process) {
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setsigmask(&attributes, &all);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int error = posix_spawn_file_actions_adddup2(&actions, socket, STDIN_FILENO);
    for (int stream = STDOUT_FILENO; !error && stream <= STDERR_FILENO; stream++) {
        error = posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY, 0);
    }
    if (!error) {
        char *arguments[] = {"monun-watch", NULL};
        error = posix_spawn(process, path, &actions, &attributes, arguments,
                            (char *const *)environment);
    }
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return error;
}

static bool fail_to_supervise(struct failure *failure, int error) {
    failure_set_errno(failure, error, _("cannot start a process to watch the program"));
    failure->status = STATUS_SYSTEM;
    return false;
}

bool supervisor_start(struct supervisor *supervisor, const char *path,
                      const char *const *environment, struct failure *failure) {
    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, sockets) != 0) {
        return fail_to_supervise(failure, errno);
    }
    int error = spawn_supervisor(path, environment, sockets[1], &supervisor->process);
    close(sockets[1]);
    if (error) {
        close(sockets[0]);
        return fail_to_supervise(failure, error);
    }
    supervisor->socket = sockets[0];
    return true;
}

void supervisor_stop(struct supervisor *supervisor) {
    shutdown(supervisor->socket, SHUT_RDWR);
    close(supervisor->socket);
    while (waitpid(supervisor->process, NULL, 0) < 0 && errno == EINTR) {
    }
}

static uint32_t pack_strings(struct text *strings, const char *const *list) {
    uint32_t count = 0;
    for (; list && list[count]; count++) {
        text_append(strings, list[count], strlen(list[count]) + 1);
    }
    return count;
}

/* Returns an errno value. */
static int send_order(int socket, const struct run_request *request, const int *streams) {
    struct run_limits limits = request->limits;
    struct order order = {
        .cpu_seconds = limits.seconds,
        .wall_seconds = run_wall_seconds(limits),
        .memory_bytes = limits.memory_bytes,
        .stack_bytes =
            run_stack_bytes(request->stack_bytes ? request->stack_bytes : limits.memory_bytes),
        .file_bytes = limits.memory_bytes > RUN_MOST_OUTPUT ? limits.memory_bytes : RUN_MOST_OUTPUT,
    };
    struct text strings = {0};
    text_append(&strings, request->folder, strlen(request->folder) + 1);
    order.argument_count = pack_strings(&strings, request->command);
    order.argument_count += pack_strings(&strings, request->arguments);
    order.setting_count = pack_strings(&strings, request->environment);

    union order_streams control = {0};
    control.header = (struct cmsghdr){.cmsg_len = CMSG_LEN(ORDER_STREAMS * sizeof *streams),
                                      .cmsg_level = SOL_SOCKET,
                                      .cmsg_type = SCM_RIGHTS};
    memcpy(control.space + CMSG_LEN(0), streams, ORDER_STREAMS * sizeof *streams);
    struct iovec parts[] = {{&order, sizeof order}, {strings.bytes, strings.length}};
    struct msghdr message = {.msg_iov = parts,
                             .msg_iovlen = COUNT_OF(parts),
                             .msg_control = &control,
                             .msg_controllen = sizeof control};
    int error = 0;
    if (strings.out_of_memory || strings.length > ORDER_MOST_BYTES) {
        error = strings.out_of_memory ? ENOMEM : E2BIG;
    } else if (sendmsg(socket, &message, MSG_NOSIGNAL) < 0) {
        error = errno;
    }
    text_free(&strings);
    return error;
}

static void keep_end(struct text *text, size_t length) {
    if (text->length > length) {
        memmove(text->bytes, text->bytes + text->length - length, length);
        text_truncate(text, length);
    }
}

enum { OUTPUT, ERRORS, SUPERVISOR, CHANNELS };

/* Reads a block from each pipe that has one. False when none had. */
static bool read_pipes(const struct pollfd *channels, struct run_result *result) {
    bool any = false;
    for (int which = OUTPUT; which <= ERRORS; which++) {
        char block[64 * 1024];
        ssize_t length =
            channels[which].revents & POLLIN ? read(channels[which].fd, block, sizeof block) : 0;
        if (length > 0) {
            text_append(which == OUTPUT ? &result->output : &result->errors, block, (size_t)length);
            any = true;
        }
    }
    if (result->errors.length > 2 * (size_t)KEPT_ERROR_BYTES) {
        keep_end(&result->errors, KEPT_ERROR_BYTES);
    }
    return any;
}

static bool must_stop(const struct run_request *request, const struct run_result *result) {
    return interrupt_pending() || result->output.length > RUN_MOST_OUTPUT ||
           result->output.out_of_memory ||
           (request->cancelled && request->cancelled(request->context));
}

/* The outcome comes when no writer is left, so what the pipes hold by then is all there is. */
static bool await_outcome(struct pollfd *channels, const struct run_request *request,
                          struct run_result *result, struct outcome *outcome) {
    int socket = channels[SUPERVISOR].fd;
    for (;;) {
        int ready = poll(channels, CHANNELS, CANCEL_MILLISECONDS);
        if (ready > 0 && !read_pipes(channels, result) && channels[SUPERVISOR].revents) {
            break;
        }
        if (channels[OUTPUT].fd >= 0 && must_stop(request, result)) {
            send(socket, "", 1, MSG_NOSIGNAL);
            channels[OUTPUT].fd = channels[ERRORS].fd = -1;
        }
    }
    /* The pipes were polled first, and may have been written to in between. */
    while (result->output.length <= RUN_MOST_OUTPUT && poll(channels, SUPERVISOR, 0) > 0 &&
           read_pipes(channels, result)) {
    }
    return recv(socket, outcome, sizeof *outcome, 0) == sizeof *outcome;
}

static enum run_end classify(const struct outcome *outcome, struct run_limits limits,
                             const struct run_result *result) {
    if (result->output.length > RUN_MOST_OUTPUT || result->signal == SIGXFSZ) {
        return RUN_OVER_OUTPUT;
    }
    if (outcome->memory_bytes > limits.memory_bytes) {
        return RUN_OVER_MEMORY;
    }
    if (outcome->cpu_seconds > limits.seconds || result->signal == SIGXCPU) {
        return RUN_OVER_TIME;
    }
    if (outcome->stopped == STOP_WALL) {
        return RUN_OVER_WALL_TIME;
    }
    return result->signal ? RUN_SIGNALLED : RUN_EXITED;
}

static void record_outcome(const struct outcome *outcome, struct run_limits limits, bool cut_short,
                           struct run_result *result) {
    int status = outcome->wait_status;
    result->was_refused_memory = false;
    result->exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    result->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    result->cpu_seconds = outcome->cpu_seconds;
    result->memory_bytes = outcome->memory_bytes;
    result->end = classify(outcome, limits, result);
    if (cut_short && result->end != RUN_OVER_OUTPUT) {
        result->end = RUN_CANCELLED;
    }
    result->stack_overflow =
        result->end == RUN_OVER_MEMORY &&
        (result->signal == SIGSEGV || outcome->stack_bytes > outcome->memory_bytes / 2);
    text_truncate(&result->output, RUN_MOST_OUTPUT);
    keep_end(&result->errors, KEPT_ERROR_BYTES);
}

static bool exchange(struct pollfd *channels, const int *streams, const struct run_request *request,
                     struct run_result *result, struct failure *failure) {
    struct outcome outcome = {0};
    int error = send_order(channels[SUPERVISOR].fd, request, streams);
    if (!error && !await_outcome(channels, request, result, &outcome)) {
        return fail(failure, STATUS_SYSTEM, _("the process that watched %s was killed"),
                    request->command[0]);
    }
    if (interrupt_pending()) {
        return engine_ok(MONUN_CANCELLED, failure);
    }
    if (error || outcome.start_error) {
        return fail_errno(failure, error ? error : outcome.start_error, _("cannot run %s"),
                          request->command[0]);
    }
    record_outcome(&outcome, request->limits, channels[OUTPUT].fd < 0, result);
    return text_ok(&result->output, failure) && text_ok(&result->errors, failure);
}

bool supervisor_run(struct supervisor *supervisor, const struct run_request *request,
                    const char *scratch, struct run_result *result, struct failure *failure) {
    const struct text *input = request->input ? request->input : &(const struct text){0};
    text_truncate(&result->output, 0);
    text_truncate(&result->errors, 0);
    int output[2] = {-1, -1};
    int errors[2] = {-1, -1};
    int input_file = -1;
    bool ok = open_input(input, scratch, &input_file, failure) &&
              ((pipe2(output, O_CLOEXEC) == 0 && pipe2(errors, O_CLOEXEC) == 0) ||
               fail_errno(failure, errno, _("cannot run %s"), request->command[0]));
    if (ok) {
        int streams[] = {input_file, output[1], request->errors_to_output ? output[1] : errors[1]};
        struct pollfd channels[CHANNELS] = {
            [OUTPUT] = {.fd = output[0], .events = POLLIN},
            [ERRORS] = {.fd = errors[0], .events = POLLIN},
            [SUPERVISOR] = {.fd = supervisor->socket, .events = POLLIN},
        };
        ok = exchange(channels, streams, request, result, failure);
    }
    int opened[] = {input_file, output[0], output[1], errors[0], errors[1]};
    for (size_t i = 0; i < COUNT_OF(opened); i++) {
        close_if_open(opened[i]);
    }
    return ok;
}
