/* Why a run ended: the signals that the page stands in for, and the browser's own limits. */
#include "base/i18n.h"
#include "host/host.h"
#include "host/wasm/page.h"

struct signal_words signal_words(int number) {
    static const struct signal_words words[] = {
        [6] = {"SIGABRT", N_("a failed assertion, an uncaught exception or damaged memory")},
        [8] = {"SIGFPE", N_("an integer division by zero, as a rule")},
        [9] = {"SIGKILL", NULL},
        [11] = {"SIGSEGV", N_("it used memory that is not its own")}};
    return number > 0 && (size_t)number < COUNT_OF(words) ? words[number]
                                                          : (struct signal_words){0};
}

struct lowered_limit lowered_limit_behind(const struct run_result *run, struct run_limits limits) {
    static const char *const sentences[BROWSER_LIMITS] = {
        [LIMIT_STACK] = N_(
            "The recursion went deeper than the browser allows. It may be endless, or just deep."),
        [LIMIT_MEMORY] = N_("The browser refused memory that the program may never have used."),
        [LIMIT_EXCEPTIONS] = N_("C++ cannot catch an exception in the browser."),
        [LIMIT_FEATURE] = N_("The program uses a module or a function that the browser lacks."),
        [LIMIT_NARROW_TYPES] = N_(
            "Sizes, indexes and the type long have 32 bits in the browser, and 64 on the judge."),
        [LIMIT_COMPILER] =
            N_("The browser has clang and libc++. The judge's gcc may take this program."),
        [LIMIT_FORMAT] = N_("A format of printf or scanf does not suit the size of its value. The "
                            "judge may let that pass."),
        [LIMIT_VOID_MAIN] = N_(
            "void main does not run in the browser. On the judge it leaves the exit "
            "status to chance, and any but 0 is a runtime error. Write int main(), and return 0.")};
    (void)limits;
    int limit =
        run->host_limit > 0 && run->host_limit < BROWSER_LIMITS ? run->host_limit : LIMIT_NONE;
    return (struct lowered_limit){sentences[limit], .was_reached = true,
                                  .changes_results =
                                      limit == LIMIT_NARROW_TYPES || limit == LIMIT_FORMAT};
}
