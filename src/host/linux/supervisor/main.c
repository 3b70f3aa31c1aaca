/*
 * Starts programs for the runner, one at a time, watches them, and ends all that they leave behind.
 * It is a tiny program of its own because a child's peak memory starts from its parent's size. It
 * runs with every signal blocked, and exits once its socket closes, however monun ended.
 */
#include <errno.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "host/linux/supervisor/family.h"
#include "host/linux/supervisor/protocol.h"

enum { RUNNER = STDIN_FILENO, SAMPLE_MILLISECONDS = 10 };

#define MOST_WALL_STRETCH 5.0

struct launch {
    struct order order;
    int streams[ORDER_STREAMS];
    const char *folder;
    char **arguments;
    char **environment;
    int error;
};

static double now(void) {
    struct timespec time = {0};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* False when the runner has gone. */
static bool receive_order(struct launch *launch, char *strings) {
    for (;;) {
        union order_streams control;
        struct iovec parts[] = {{&launch->order, sizeof launch->order},
                                {strings, ORDER_MOST_BYTES}};
        struct msghdr message = {.msg_iov = parts,
                                 .msg_iovlen = 2,
                                 .msg_control = &control,
                                 .msg_controllen = sizeof control};
        if (recvmsg(RUNNER, &message, MSG_CMSG_CLOEXEC) <= 0 || (message.msg_flags & MSG_CTRUNC)) {
            return false;
        }
        const struct cmsghdr *header = CMSG_FIRSTHDR(&message);
        if (header) {
            memcpy(launch->streams, CMSG_DATA(header), sizeof launch->streams);
            return true;
        }
    }
}

static bool is_set_in(const char *variable, char *const *settings, size_t count) {
    size_t name_length = strcspn(variable, "=") + 1;
    for (size_t i = 0; i < count; i++) {
        if (strncmp(variable, settings[i], name_length) == 0) {
            return true;
        }
    }
    return false;
}

/* One array, to be freed as `arguments`, holds both lists. */
static bool unpack_strings(struct launch *launch, char *strings) {
    size_t inherited = 0;
    while (environ[inherited]) {
        inherited++;
    }
    size_t argument_count = launch->order.argument_count;
    size_t setting_count = launch->order.setting_count;
    launch->arguments = calloc(argument_count + setting_count + inherited + 2, sizeof(char *));
    if (!launch->arguments) {
        return false;
    }
    launch->environment = launch->arguments + argument_count + 1;
    launch->folder = strings;
    for (size_t i = 0; i < argument_count + setting_count; i++) {
        strings += strlen(strings) + 1;
        launch->arguments[i < argument_count ? i : i + 1] = strings;
    }
    for (size_t i = 0, count = setting_count; i < inherited; i++) {
        if (!is_set_in(environ[i], launch->environment, setting_count)) {
            launch->environment[count++] = environ[i];
        }
    }
    return true;
}

static void set_limit(unsigned resource, uint64_t value) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0) {
        limit.rlim_cur = value < limit.rlim_max ? value : limit.rlim_max;
        setrlimit(resource, &limit);
    }
}

/*
 * Runs in the child, on our memory. There is no RLIMIT_AS, which crashes the JVM, hangs Node and
 * breaks sanitizers, and no RLIMIT_CPU, which can fire before the measured time is up.
 */
static int become_program(void *context) {
    struct launch *launch = context;
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    set_limit(RLIMIT_STACK, launch->order.stack_bytes);
    set_limit(RLIMIT_FSIZE, launch->order.file_bytes);
    bool ready = chdir(launch->folder) == 0;
    for (int stream = 0; ready && stream < ORDER_STREAMS; stream++) {
        ready = dup2(launch->streams[stream], stream) == stream;
    }
    sigset_t none;
    sigemptyset(&none);
    if (ready && sigprocmask(SIG_SETMASK, &none, NULL) == 0) {
        execve(launch->arguments[0], launch->arguments, launch->environment);
    }
    launch->error = errno;
    _exit(127);
}

/* Orphans are collected on the way. The program is left, so that its id stays ours to signal. */
static bool has_ended(pid_t program) {
    for (;;) {
        siginfo_t ended = {0};
        if (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid == program) {
            return true;
        }
        if (ended.si_pid == 0) {
            return false;
        }
        waitpid(ended.si_pid, NULL, 0);
    }
}

/* Time spent waiting for a core on a busy machine is not the program's fault, up to a point. */
static bool is_past_wall_limit(double elapsed, double limit) {
    return elapsed > limit &&
           (elapsed > MOST_WALL_STRETCH * limit || elapsed - family_seconds_queued() > limit);
}

static void keep_peaks(struct outcome *outcome, double cpu_seconds, uint64_t memory_bytes) {
    if (cpu_seconds > outcome->cpu_seconds) {
        outcome->cpu_seconds = cpu_seconds;
    }
    if (memory_bytes > outcome->memory_bytes) {
        outcome->memory_bytes = memory_bytes;
    }
}

/* Processes are read one after another, so a sum can count twice the pages of one that ends in
 * between. A sum therefore counts only as far as the last sample bears it out. */
static enum stop_reason sample(const struct order *order, double elapsed, uint64_t *last_sum,
                               struct outcome *outcome) {
    struct family_usage usage = family_usage();
    keep_peaks(outcome, usage.cpu_seconds, usage.largest_bytes);
    keep_peaks(outcome, 0, usage.summed_bytes < *last_sum ? usage.summed_bytes : *last_sum);
    *last_sum = usage.summed_bytes;
    if (outcome->memory_bytes > order->memory_bytes) {
        outcome->stack_bytes = family_stack_bytes();
        return STOP_MEMORY;
    }
    if (outcome->cpu_seconds > order->cpu_seconds) {
        return STOP_CPU;
    }
    return is_past_wall_limit(elapsed, order->wall_seconds) ? STOP_WALL : STOP_NONE;
}

static enum stop_reason watch(pid_t program, const struct order *order, int deaths,
                              struct outcome *outcome) {
    double started = now();
    double sampled = started;
    uint64_t last_sum = 0;
    enum stop_reason reason = STOP_NONE;
    while (reason == STOP_NONE) {
        struct pollfd events[] = {{.fd = deaths, .events = POLLIN},
                                  {.fd = RUNNER, .events = POLLIN}};
        poll(events, 2, SAMPLE_MILLISECONDS);
        struct signalfd_siginfo death;
        if (events[0].revents && read(deaths, &death, sizeof death) > 0 && has_ended(program)) {
            break;
        }
        double time = now();
        if (events[1].revents) {
            reason = STOP_ASKED;
        } else if (time - sampled >= (double)SAMPLE_MILLISECONDS / 1e3) {
            sampled = time;
            reason = sample(order, time - started, &last_sum, outcome);
        }
    }
    return reason;
}

static void collect(pid_t program, struct outcome *outcome) {
    kill(-program, SIGKILL);
    kill(program, SIGKILL);
    struct rusage used = {0};
    wait4(program, &outcome->wait_status, 0, &used);
    double seconds = (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                     (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
    keep_peaks(outcome, seconds, (uint64_t)used.ru_maxrss * 1024);
    family_end();
}

static void carry_out(struct launch *launch, char *strings, int deaths, struct outcome *outcome) {
    static _Alignas(64) char stack[64 * 1024];
    pid_t program = -1;
    if (unpack_strings(launch, strings)) {
        program =
            clone(become_program, stack + sizeof stack, CLONE_VM | CLONE_VFORK | SIGCHLD, launch);
    }
    outcome->start_error = program < 0 ? errno : launch->error;
    free(launch->arguments);
    if (program > 0) {
        outcome->stopped = watch(program, &launch->order, deaths, outcome);
        collect(program, outcome);
    }
}

int main(void) {
    static char strings[ORDER_MOST_BYTES];
    syscall(SYS_close_range, STDERR_FILENO + 1, ~0U, 0);
    prctl(PR_SET_NAME, "monun-watch");
    set_limit(RLIMIT_CORE, 0);
    /* The soft limits of the user's shell are not the judge's. */
    set_limit(RLIMIT_AS, UINT64_MAX);
    set_limit(RLIMIT_DATA, UINT64_MAX);
    set_limit(RLIMIT_CPU, UINT64_MAX);
    /* gVisor refuses this. What a program leaves behind then ends with its process group. */
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    sigset_t child_signal;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    int deaths = signalfd(-1, &child_signal, SFD_CLOEXEC | SFD_NONBLOCK);
    if (deaths < 0) {
        return EXIT_FAILURE;
    }
    for (;;) {
        struct launch launch = {0};
        struct outcome outcome = {0};
        if (!receive_order(&launch, strings)) {
            return EXIT_SUCCESS;
        }
        carry_out(&launch, strings, deaths, &outcome);
        send(RUNNER, &outcome, sizeof outcome, MSG_NOSIGNAL);
        for (int stream = 0; stream < ORDER_STREAMS; stream++) {
            close(launch.streams[stream]);
        }
    }
}
