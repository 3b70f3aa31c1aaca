#include "judge/report/report.h"
#include "support/file.h"

static bool save_trial(const struct trial *trial, const char *folder, const char *stem,
                       struct failure *failure) {
    const struct {
        const char *extension;
        const struct text *content;
    } files[] = {{"in", &trial->test_case.input},
                 {"ans", &trial->test_case.answer},
                 {"actual", &trial->run.output}};
    struct text path = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(files); i++) {
        text_truncate(&path, 0);
        text_printf(&path, "%s/%s.%s", folder, stem, files[i].extension);
        ok = text_ok(&path, failure) &&
             file_write(path.bytes, files[i].content->bytes, files[i].content->length, failure);
    }
    text_free(&path);
    return ok;
}

/* The original is written even when it is the same, so that none of an earlier run is left. */
bool report_save(const struct judgement *judgement, const char *folder, struct failure *failure) {
    return save_trial(judgement_counterexample(judgement), folder, SAVED_STEM, failure) &&
           save_trial(&judgement->search.failing, folder, "original", failure);
}
