/* The metadata.yaml of a problem folder. */
#include <string.h>

#include "folders/metadata.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct text content = {0};
    text_append(&content, data, size);
    struct metadata metadata;
    struct failure failure = {0};
    if (metadata_parse(&metadata, "metadata.yaml", &content, &failure)) {
        REQUIRE(metadata.milliseconds > 0 && metadata.megabytes > 0);
        for (size_t index = 0; index < metadata.codes.count; index += 2) {
            REQUIRE(metadata_language(&metadata, metadata.codes.items[index]) != NULL);
        }
    } else {
        REQUIRE(failure.status == STATUS_USAGE);
        REQUIRE(strncmp(failure.message, "metadata.yaml:", strlen("metadata.yaml:")) == 0);
    }
    metadata_free(&metadata);
    text_free(&content);
    return 0;
}
