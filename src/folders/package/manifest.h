/* An ICPC package's problem.yaml. */
#ifndef MONUN_FOLDERS_PACKAGE_MANIFEST_H
#define MONUN_FOLDERS_PACKAGE_MANIFEST_H

#include "input/yaml_tree.h"

struct manifest {
    struct text path;
    struct yaml_value root;
    bool is_legacy;
};

/* Refuses a version of the format that it does not know. Close it after a failure too. */
bool manifest_open(struct manifest *manifest, const char *package, struct failure *failure);
void manifest_close(struct manifest *manifest);

/* Appends `source` with each {{name}} and {{name.variant}} of a constant replaced. False when it
 * has none. */
bool manifest_fill_constants(const struct manifest *manifest, const struct text *source,
                             struct text *out);

#endif
