#include <signal.h>

#include "base/i18n.h"
#include "host/host.h"

static const struct {
    int number;
    const char *name;
    const char *meaning;
} signals[] = {
    {SIGSEGV, "SIGSEGV", N_("it used memory that is not its own")},
    {SIGBUS, "SIGBUS", N_("it used memory that is not its own")},
    {SIGFPE, "SIGFPE", N_("an integer division by zero, as a rule")},
    {SIGABRT, "SIGABRT", N_("a failed assertion, an uncaught exception or damaged memory")},
    {SIGILL, "SIGILL", N_("undefined behaviour, such as a function that returns no value")},
    {SIGTRAP, "SIGTRAP", N_("undefined behaviour, such as a function that returns no value")},
    {SIGKILL, "SIGKILL", NULL},
    {SIGTERM, "SIGTERM", NULL},
    {SIGINT, "SIGINT", NULL},
    {SIGHUP, "SIGHUP", NULL},
    {SIGQUIT, "SIGQUIT", NULL},
    {SIGPIPE, "SIGPIPE", NULL},
    {SIGALRM, "SIGALRM", NULL},
};

struct signal_words signal_words(int number) {
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        if (signals[i].number == number) {
            return (struct signal_words){signals[i].name, signals[i].meaning};
        }
    }
    return (struct signal_words){0};
}
