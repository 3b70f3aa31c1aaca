#include "judge/repair/screening.h"

#include "base/i18n.h"
#include "host/terminal.h"

/* A batch can be unsound for its size, as when the arrays of all its versions are too large. */
enum { SPLIT_INTO = 4 };

static bool is_late(const struct screening *screening) {
    return screening->judge->clock() > screening->judge->deadline;
}

static void settle(struct screening *screening, size_t edit, bool passes, size_t batch_size) {
    lock_take(&screening->lock);
    screening->tried += screening->fates[edit] == EDIT_UNTRIED;
    screening->fates[edit] = passes ? EDIT_SURVIVES : EDIT_REJECTED;
    screening->largest_sound = (size_t)greatest(screening->largest_sound, batch_size);
    char label[128];
    snprintf(label, sizeof label, _("Trying edits: %zu of %zu"), screening->tried,
             screening->edit_count);
    progress_line_show(label, screening->tried, screening->edit_count);
    lock_release(&screening->lock);
}

static size_t largest_sound(struct screening *screening) {
    lock_take(&screening->lock);
    size_t size = screening->largest_sound;
    lock_release(&screening->lock);
    return size;
}

static bool try_versions(struct screening *screening, const struct batch *batch,
                         struct batch_order order, size_t *left_over, size_t *left_count,
                         struct failure *failure) {
    bool ok = true;
    for (size_t i = 0; ok && i < order.count; i++) {
        if (batch->versions[i].is_left_over) {
            left_over[(*left_count)++] = order.edits[i];
            continue;
        }
        struct judge edited = judge_of_version(screening->judge, batch->versions[i]);
        bool passes = false;
        ok = !edited.subject ||
             witnesses_pass(screening->witnesses, &edited, true, &passes, failure);
        if (!passes && is_late(screening)) {
            break;
        }
        settle(screening, order.edits[i], passes, order.count);
    }
    return ok;
}

static bool try_batch(struct screening *screening, struct batch_order order,
                      struct failure *failure) {
    if (order.count == 0 || is_late(screening)) {
        return true;
    }
    const struct editor *editor = screening->editor;
    struct batch *batch = editor->operations->build(editor, order, failure);
    bool ok = batch != NULL;
    bool is_sound = order.count == 1;
    if (ok && batch->control.fresh) {
        struct judge control = judge_of_version(screening->judge, batch->control);
        ok = witnesses_agree(screening->witnesses, &control, &is_sound, failure);
    }
    size_t left_over[MOST_IN_BATCH];
    struct batch_order rest = {left_over, 0, order.needs_speed};
    ok =
        ok && (!is_sound || try_versions(screening, batch, order, left_over, &rest.count, failure));
    editor->operations->discard(batch);
    struct batch_order part = order;
    size_t most = (order.count + SPLIT_INTO - 1) / SPLIT_INTO;
    for (size_t done = 0; ok && !is_sound && done < order.count; done += part.count) {
        part.edits = order.edits + done;
        part.count = (size_t)least(most, order.count - done);
        ok = try_batch(screening, part, failure);
        most = (size_t)least(most, greatest(largest_sound(screening), 1));
    }
    return ok && try_batch(screening, rest, failure);
}

static enum job_outcome run_job(void *context, const struct job *job, struct failure *failure) {
    struct screening *screening = context;
    size_t first = job->index * screening->batch_size;
    struct batch_order order = {screening->edits + first,
                                (size_t)least(screening->batch_size, screening->count - first),
                                screening->witnesses->needs_speed};
    return try_batch(screening, order, failure) ? JOB_MISSED : JOB_FAILED;
}

bool screen(struct screening *screening, const size_t *edits, size_t count,
            struct failure *failure) {
    screening->edits = edits;
    screening->count = count;
    screening->largest_sound = 0;
    size_t size = screening->batch_size;
    size_t hit = NO_HIT;
    bool ok = parallel_find(0, (count + size - 1) / size, screening->judge->threads, run_job,
                            screening, &hit, failure);
    if (count >= size && screening->largest_sound > 0) {
        screening->batch_size = screening->largest_sound;
    }
    return ok;
}
