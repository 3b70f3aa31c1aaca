#include "judge/clues.h"

#include "judge/judgement.h"

bool clues_seek(const struct judge *judge, const struct judgement *judgement, struct clues *clues,
                struct failure *failure) {
    (void)judge, (void)failure;
    clues->were_sought = judgement->diagnosis.count == 0 && judgement->sanitizer.line == 0 &&
                         !judgement->steadiness.varies;
    return true;
}

void clues_free(struct clues *clues) {
    text_free(&clues->nearest);
    text_free(&clues->contrast);
    string_list_free(&clues->traits);
}
