#include "host/interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

static atomic_int caught;

static void note_signal(int signal_number) {
    atomic_store(&caught, signal_number);
}

/* A signal that the parent set to be ignored, as nohup does, stays ignored. */
static void replace_handlers(void (*from)(int), void (*to)(int)) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        struct sigaction current;
        if (sigaction(signals[i], NULL, &current) == 0 && current.sa_handler == from) {
            sigaction(signals[i], &(struct sigaction){.sa_handler = to}, NULL);
        }
    }
}

void interrupt_catch(void) {
    replace_handlers(SIG_DFL, note_signal);
}

void interrupt_release(void) {
    replace_handlers(note_signal, SIG_DFL);
    if (interrupt_pending()) {
        raise(atomic_load(&caught));
    }
}

bool interrupt_pending(void) {
    return atomic_load(&caught) != 0;
}

static sigset_t before_holding;

void suspension_hold(void) {
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGTSTP);
    sigaddset(&held, SIGQUIT);
    sigprocmask(SIG_BLOCK, &held, &before_holding);
}

void suspension_release(void) {
    sigprocmask(SIG_SETMASK, &before_holding, NULL);
}

bool suspension_pending(void) {
    sigset_t waiting;
    return sigpending(&waiting) == 0 &&
           (sigismember(&waiting, SIGTSTP) == 1 || sigismember(&waiting, SIGQUIT) == 1);
}
