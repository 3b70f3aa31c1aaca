/* Structure inference, shrinking and mutation. The data is up to four samples between '|'s. */
#include <string.h>

#include "folders/structure/draft.h"
#include "folders/structure/structure.h"
#include "fuzz.h"

enum { MOST_PARTS = 4, MOST_BYTES = 400, MOST_STEPS = 300 };

static struct structure structure;

struct audit {
    struct candidate_sink sink;
    const struct text *input;
    unsigned steps;
};

static bool check_step(struct candidate_sink *sink, const struct text *candidate) {
    struct audit *audit = (struct audit *)sink;
    REQUIRE(audit->steps < MOST_STEPS);
    REQUIRE(candidate->length <= audit->input->length && !text_equal(candidate, audit->input));
    bool admitted = false;
    REQUIRE(audit->steps % 16 != 0 || structure_admits(&structure, candidate, &admitted));
    return ++audit->steps < MOST_STEPS;
}

static void check_sample(const struct text *sample) {
    bool admitted = false;
    REQUIRE(structure_admits(&structure, sample, &admitted) && admitted);
    struct document document;
    struct draft draft;
    struct text unchanged = {0};
    REQUIRE(document_read(&document, &structure.layout, sample) && draft_open(&draft, &document));
    REQUIRE(draft_finish(&draft, &unchanged) && text_equal(&unchanged, sample));
    text_free(&unchanged);
    draft_close(&draft);
    document_free(&document);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct text parts[MOST_PARTS] = {0};
    const struct text *samples[MOST_PARTS] = {parts, parts + 1, parts + 2, parts + 3};
    size_t count = 1;
    for (size_t at = 0; at < size && at < MOST_BYTES; at++) {
        if (data[at] == '|' && count < MOST_PARTS) {
            count++;
        } else {
            text_append(&parts[count - 1], data + at, 1);
        }
    }
    /* The last of several is not learnt from, as a failing input is not. */
    size_t learnt = count > 1 ? count - 1 : 1;
    REQUIRE(structure_learn(&structure, samples, learnt));
    for (size_t index = 0; index < learnt; index++) {
        check_sample(samples[index]);
    }
    struct audit audit = {{check_step}, samples[count - 1], 0};
    REQUIRE(structure_shrink(&structure, audit.input, true, &audit.sink));
    struct random random = {size};
    struct text varied = {0};
    for (int reach = REACH_TINY; reach <= REACH_LIMITS; reach++) {
        REQUIRE(structure_mutate(&structure, audit.input, (enum reach)reach, &random, &varied));
    }
    REQUIRE(structure_invent(&structure, size % 2 ? REACH_TINY : REACH_SEEN, &random, &varied));
    text_free(&varied);
    for (size_t index = 0; index < count; index++) {
        text_free(&parts[index]);
    }
    return 0;
}
