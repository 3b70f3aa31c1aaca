#include "host/runner.h"

#include <errno.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/i18n.h"
#include "base/path.h"
#include "host/filesystem.h"
#include "host/interrupt.h"
#include "host/linux/environment.h"
#include "host/linux/private_folder.h"
#include "host/linux/supervisor_client.h"
#include "host/threads.h"

/* Each holds seven descriptors and a runtime's memory, even while it is idle. */
enum { MOST_WARM_STATIONS = 32 };

/* A place for one run at a time. A runner keeps as many as were ever in use at once. */
struct station {
    struct supervisor supervisor;
    struct text folder;
    const void *owner; /* of its warm runner; NULL for a station of fresh runs */
    struct station *next;
};

struct runner {
    char *folder;
    struct text supervisor_path;
    struct string_list environment;
    atomic_uint folders_made;
    atomic_uint warm_stations;
    struct lock lock;
    struct station *idle;
};

struct runner *runner_open(struct failure *failure) {
    struct runner *runner = calloc(1, sizeof *runner);
    if (!runner) {
        fail_no_memory(failure);
        return NULL;
    }
    runner->folder = private_folder_create(failure);
    if (!runner->folder) {
        free(runner);
        return NULL;
    }
    environment_inherit(&runner->environment);
    path_join(&runner->supervisor_path, runner->folder, "monun-watch");
    if (!string_list_ok(&runner->environment, failure) ||
        !text_ok(&runner->supervisor_path, failure) ||
        !supervisor_install(runner->supervisor_path.bytes, failure)) {
        runner_close(runner);
        return NULL;
    }
    return runner;
}

static void station_close(struct runner *runner, struct station *station) {
    runner->warm_stations -= station->owner != NULL;
    supervisor_stop(&station->supervisor);
    text_free(&station->folder);
    free(station);
}

void runner_close(struct runner *runner) {
    if (!runner) {
        return;
    }
    while (runner->idle) {
        struct station *station = runner->idle;
        runner->idle = station->next;
        station_close(runner, station);
    }
    folder_remove(runner->folder);
    string_list_free(&runner->environment);
    text_free(&runner->supervisor_path);
    free(runner->folder);
    free(runner);
}

bool runner_new_folder(struct runner *runner, struct text *path, struct failure *failure) {
    size_t start = path->length;
    text_printf(path, "%s/%u", runner->folder, atomic_fetch_add(&runner->folders_made, 1));
    return text_ok(path, failure) &&
           (mkdir(path->bytes + start, S_IRWXU) == 0 ||
            fail_errno(failure, errno, _("cannot create the folder %s"), path->bytes + start));
}

static struct station *take_idle_station(struct runner *runner, const void *owner) {
    lock_take(&runner->lock);
    struct station **link = &runner->idle;
    while (*link && (*link)->owner != owner) {
        link = &(*link)->next;
    }
    struct station *station = *link;
    if (station) {
        *link = station->next;
    }
    lock_release(&runner->lock);
    return station;
}

static struct station *station_open(struct runner *runner, struct failure *failure) {
    struct station *station = calloc(1, sizeof *station);
    if (!station) {
        fail_no_memory(failure);
        return NULL;
    }
    if (!runner_new_folder(runner, &station->folder, failure) ||
        !supervisor_start(&station->supervisor, runner->supervisor_path.bytes,
                          string_list_items(&runner->environment), failure)) {
        text_free(&station->folder);
        free(station);
        return NULL;
    }
    return station;
}

static void leave_station(struct runner *runner, struct station *station, bool is_fit) {
    if (!is_fit) {
        station_close(runner, station);
        return;
    }
    /* No case may see what an earlier one wrote. */
    folder_empty(station->folder.bytes);
    lock_take(&runner->lock);
    station->next = runner->idle;
    runner->idle = station;
    lock_release(&runner->lock);
}

static bool link_devices(const struct run_request *request, const struct station *station,
                         struct failure *failure) {
    if (!request->finds_devices) {
        return true;
    }
    struct text path = {0};
    path_join(&path, station->folder.bytes, "dev");
    bool ok =
        text_ok(&path, failure) && (symlink("/dev", path.bytes) == 0 ||
                                    fail_errno(failure, errno, _("cannot write %s"), path.bytes));
    text_free(&path);
    return ok;
}

static struct run_request place(const struct run_request *request, const struct station *station,
                                struct string_list *settings) {
    string_list_add_all(settings, request->environment);
    environment_add_settings(settings, station->folder.bytes);
    struct run_request placed = *request;
    placed.environment = string_list_items(settings);
    placed.folder = request->folder ? request->folder : station->folder.bytes;
    return placed;
}

static void restore_names_in(struct failure *failure) {
    struct text message = {0};
    text_append_string(&message, failure->message);
    mounts_restore_names(&message);
    if (!message.out_of_memory) {
        snprintf(failure->message, sizeof failure->message, "%s", text_string(&message));
    }
    text_free(&message);
}

bool runner_run(struct runner *runner, const struct run_request *request, struct run_result *result,
                struct failure *failure) {
    if (interrupt_pending()) {
        return engine_ok(MONUN_CANCELLED, failure);
    }
    struct station *station = take_idle_station(runner, NULL);
    station = station ? station : station_open(runner, failure);
    if (!station) {
        return false;
    }
    struct string_list settings = {0};
    struct run_request placed = place(request, station, &settings);
    bool ok = string_list_ok(&settings, failure) && link_devices(request, station, failure) &&
              supervisor_run(&station->supervisor, &placed, station->folder.bytes, result, failure);
    string_list_free(&settings);
    leave_station(runner, station, ok);
    if (ok) {
        mounts_restore_names(request->errors_to_output ? &result->output : &result->errors);
    } else {
        restore_names_in(failure);
    }
    return ok;
}

static enum warm_outcome open_warm_station(struct runner *runner, const void *owner,
                                           const struct run_request *request,
                                           struct run_result *result, struct station **opened) {
    bool has_room = runner->warm_stations++ < MOST_WARM_STATIONS;
    struct station *station = has_room ? station_open(runner, &(struct failure){0}) : NULL;
    if (!station) {
        runner->warm_stations--;
        return WARM_NOT_TRIED;
    }
    station->owner = owner;
    struct string_list settings = {0};
    struct run_request placed = place(request, station, &settings);
    if (!settings.out_of_memory &&
        supervisor_start_warm(&station->supervisor, &placed, station->folder.bytes, result)) {
        *opened = station;
    } else {
        station_close(runner, station);
    }
    string_list_free(&settings);
    return WARM_UNSTARTED;
}

/* A pipe keeps only so much together. */
static bool fits_one_write(const struct station *station, const char *const *arguments) {
    size_t length = station->folder.length + 1;
    for (; arguments && *arguments; arguments++) {
        length += strlen(*arguments) + 1;
    }
    return length <= PIPE_BUF;
}

enum warm_outcome runner_run_warm(struct runner *runner, const void *owner,
                                  const struct run_request *request, struct run_result *result) {
    struct station *station = take_idle_station(runner, owner);
    enum warm_outcome outcome = WARM_NOT_TRIED;
    if (!station && !interrupt_pending()) {
        outcome = open_warm_station(runner, owner, request, result, &station);
    }
    if (!station) {
        return outcome;
    }
    struct run_request placed = *request;
    placed.folder = station->folder.bytes;
    if (!fits_one_write(station, request->arguments)) {
        outcome = WARM_NOT_TRIED;
    } else {
        bool answered = link_devices(request, station, &(struct failure){0}) &&
                        supervisor_run_warm(&station->supervisor, &placed, result);
        outcome = answered ? WARM_ANSWERED : WARM_UNANSWERED;
    }
    leave_station(runner, station, outcome != WARM_UNANSWERED);
    return outcome;
}

void runner_dismiss(struct runner *runner, const void *owner) {
    for (struct station *station; (station = take_idle_station(runner, owner));) {
        station_close(runner, station);
    }
}
