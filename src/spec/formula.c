#include "spec/formula.h"

static const struct range anything = {-NUMBER_HUGE, NUMBER_HUGE};

static number combine(enum operation operation, number left, number right) {
    switch (operation) {
    case OP_ADD:
        return range_clamp(anything, left + right);
    case OP_SUBTRACT:
        return range_clamp(anything, left - right);
    case OP_MULTIPLY:
        return number_times(left, right);
    case OP_DIVIDE:
        return right == 0 ? 0 : left / right;
    case OP_REMAINDER:
        return right == 0 ? 0 : (left % right + right) % right;
    case OP_POWER:
        return number_power(left, right);
    case OP_MIN:
        return least(left, right);
    case OP_MAX:
        return greatest(left, right);
    case OP_ABS:
        return magnitude(left);
    case OP_LESS:
        return left < right;
    case OP_AT_MOST:
        return left <= right;
    case OP_EQUAL:
        return left == right;
    case OP_UNEQUAL:
        return left != right;
    case OP_OR:
        return left || right;
    case OP_NOT:
        return !left;
    default:
        return left && right;
    }
}

number evaluate(const struct formula *formula, struct values *values) {
    if (formula->operation <= OP_NAME) {
        return formula->operation == OP_NAME ? values->of[formula->field] : formula->value;
    }
    if (formula->operation >= OP_SUM) {
        return values->aggregate ? values->aggregate(values, formula) : 0;
    }
    number left = evaluate(formula->left, values);
    return combine(formula->operation, left, formula->right ? evaluate(formula->right, values) : 0);
}

number word_value(struct span word) {
    return text_hash(&(struct text){.bytes = (char *)word.bytes, .length = word.length});
}

/* As of a polynomial in the field; 2 for all that is not linear. */
static number degree(const struct formula *formula, unsigned field) {
    if (!(formula->names & field_bit(field)) || formula->operation == OP_NAME) {
        return (formula->names & field_bit(field)) != 0;
    }
    enum operation operation = formula->operation;
    if (operation > OP_MULTIPLY && (operation < OP_LESS || operation > OP_EQUAL)) {
        return 2;
    }
    number left = degree(formula->left, field);
    number right = degree(formula->right, field);
    return operation == OP_MULTIPLY ? left + right : greatest(left, right);
}

static number evaluate_at(const struct formula *formula, unsigned field, number value,
                          struct values *values) {
    number kept = values->of[field];
    values->of[field] = value;
    number result = evaluate(formula, values);
    values->of[field] = kept;
    return result;
}

struct proportion formula_proportion(const struct formula *formula) {
    enum { MOST_FACTOR = 100, MOST_OFFSET = 1000 };
    field_set others = formula->names;
    unsigned field = others ? field_take(&others) : NO_FIELD;
    if (field != NO_FIELD && !others && degree(formula, field) == 1) {
        struct values values = {0};
        number offset = evaluate_at(formula, field, 0, &values);
        number factor = evaluate_at(formula, field, 1, &values) - offset;
        if (factor >= 1 && factor <= MOST_FACTOR && magnitude(offset) <= MOST_OFFSET) {
            return (struct proportion){field, (int)factor, (int)offset};
        }
    }
    return (struct proportion){NO_FIELD, 1, 0};
}

struct range extent_range(const struct extent *extent, struct values *values) {
    number low = greatest(0, evaluate(extent->low, values));
    return (struct range){low, extent_is_free(extent) ? evaluate(extent->high, values) : low};
}

struct range field_bounds(const struct field *field, struct values *values) {
    return (struct range){evaluate(field->low, values), evaluate(field->high, values)};
}

static struct range overlap(struct range left, struct range right) {
    return (struct range){greatest(left.low, right.low), least(left.high, right.high)};
}

/* The x for which slope * x <= most. */
static struct range solve(number slope, number most) {
    if (slope == 0) {
        return most >= 0 ? anything : (struct range){1, 0};
    }
    number quotient = most / magnitude(slope) - (most % magnitude(slope) < 0);
    return slope > 0 ? (struct range){anything.low, quotient}
                     : (struct range){-quotient, anything.high};
}

/* The x for which `slope * x + start` compares so with 0. */
static struct range solve_comparison(enum operation operation, number slope, number start) {
    struct range range = solve(slope, -start - (operation == OP_LESS));
    return operation == OP_EQUAL ? overlap(range, solve(-slope, start)) : range;
}

static bool is_comparison(const struct formula *formula) {
    return formula->operation >= OP_LESS && formula->operation <= OP_EQUAL;
}

static struct range allowed(const struct formula *condition, unsigned field,
                            struct values *values) {
    if (condition->operation == OP_CHAIN) {
        return overlap(allowed(condition->left, field, values),
                       allowed(condition->right, field, values));
    }
    if (!is_comparison(condition) || degree(condition, field) > 1) {
        return anything;
    }
    number gaps[2];
    for (int value = 0; value < 2; value++) {
        gaps[value] = evaluate_at(condition->left, field, value, values) -
                      evaluate_at(condition->right, field, value, values);
    }
    return solve_comparison(condition->operation, gaps[1] - gaps[0], gaps[0]);
}

struct range rule_range(const struct rule *rule, unsigned field, struct values *values) {
    return allowed(rule->condition, field, values);
}

struct range field_range(const struct spec *spec, unsigned field, struct values *values) {
    struct range range = field_bounds(&spec->fields[field], values);
    for (const struct rule *rule = spec->fields[field].rules; rule; rule = rule->next) {
        range = overlap(range, rule_range(rule, field, values));
    }
    return range;
}

const struct rule *field_broken_rule(const struct field *field, struct values *values) {
    const struct rule *rule = field->rules;
    while (rule && evaluate(rule->condition, values)) {
        rule = rule->next;
    }
    return rule;
}

const struct formula *rule_aggregate(const struct rule *rule) {
    const struct formula *call = rule->condition;
    if (is_comparison(call) && call->left->has_aggregate != call->right->has_aggregate) {
        call = call->left->has_aggregate ? call->left : call->right;
    }
    return call->operation >= OP_SUM && rule->each == NO_FIELD ? call : NULL;
}

struct range rule_aggregate_range(const struct rule *rule, struct values *values) {
    const struct formula *comparison = rule->condition;
    return comparison->left->has_aggregate
               ? solve_comparison(comparison->operation, 1, -evaluate(comparison->right, values))
               : solve_comparison(comparison->operation, -1, evaluate(comparison->left, values));
}
