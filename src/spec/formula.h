/* The values of a spec's formulas, and what they leave open for the next field. */
#ifndef MONUN_SPEC_FORMULA_H
#define MONUN_SPEC_FORMULA_H

#include "spec/spec.h"

/* The latest value of each field. */
struct values {
    number of[SPEC_MOST_FIELDS];
    number (*aggregate)(struct values *values, const struct formula *call); /* where there is any */
};

/* Held within ±NUMBER_HUGE. Division by 0 gives 0. */
number evaluate(const struct formula *formula, struct values *values);

number word_value(struct span word);

struct proportion formula_proportion(const struct formula *formula);

/* Never below 0. */
struct range extent_range(const struct extent *extent, struct values *values);

/* What the declaration of a number allows. */
struct range field_bounds(const struct field *field, struct values *values);

/* What a rule of the field allows, as far as it is linear in that field. */
struct range rule_range(const struct rule *rule, unsigned field, struct values *values);

/* The field's bounds, narrowed by all its rules. */
struct range field_range(const struct spec *spec, unsigned field, struct values *values);

/* The first rule of the field that the values break, or NULL. */
const struct rule *field_broken_rule(const struct field *field, struct values *values);

/* The aggregate that a rule is about: all of the rule, or one side of its comparison. Or NULL. */
const struct formula *rule_aggregate(const struct rule *rule);

/* The values that such a comparison allows its aggregate. */
struct range rule_aggregate_range(const struct rule *rule, struct values *values);

#endif
