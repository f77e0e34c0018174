#include "core/fields.h"
#include "core/simulation.h"
#include "core/store.h"

typedef struct Number {
    const RpType *type; /* NULL if there is none there */
    char *value;
    RpTweenTarget target;
} Number;

/* The last of `count` fields that starts at or before `offset`, or -1. */
static int field_at(const RpType *type, size_t offset) {
    int index = type->count - 1;
    while (index >= 0 && type->fields[index].offset > offset) {
        index--;
    }
    return index;
}

/* Each steps into the part that holds `at`, and returns that part's type, or NULL if it is not in
 * use. */
static const RpType *enter_items(const RpType *type, char **value, const char *at) {
    const char *items = rp_item_at(type, *value, 0);
    size_t index = at < items ? SIZE_MAX : (size_t)(at - items) / type->element->size;
    if (index >= (size_t)rp_used_count(type, *value)) {
        return NULL;
    }
    *value = rp_item_at(type, *value, (int)index);
    return type->element;
}

static const RpType *enter_store(const RpType *type, char **value, const char *at,
                                 const char *state, RpTweenTarget *target) {
    RpStore store = rp_store_of(type, *value);
    int component = field_at(type, (size_t)(at - *value));
    if (component < 0) {
        return NULL;
    }
    const RpType *item = type->fields[component].type;
    size_t slot = (size_t)(at - rp_store_item(type, *value, component, 0)) / item->size;
    if (slot >= store.capacity || !rp_store_bit(store, (uint32_t)component + 1, (uint32_t)slot)) {
        return NULL;
    }
    target->entity = (RpEntity){(uint32_t)slot, rp_generations_(store)[slot]};
    target->store = (uint32_t)(*value - state);
    target->component = (uint32_t)component;
    *value = rp_store_item(type, *value, component, (uint32_t)slot);
    target->field = (uint32_t)(at - *value);
    return item;
}

/* Walks down the state's field tables to the number at `offset`, or to a store that starts there if
 * that is what is wanted. This is how the type is inferred. */
static Number find(const RpSimulation *simulation, size_t offset, bool wants_store) {
    const RpType *type = simulation->cartridge->program->state;
    Number found = {.value = simulation->state, .target.field = (uint32_t)offset};
    if (offset >= type->size) {
        return found;
    }
    const char *at = found.value + offset;
    while (type && !rp_is_scalar(type) && type->kind != RP_KIND_TEXT) {
        if (type->kind == RP_KIND_STRUCT) {
            const RpField *field = &type->fields[field_at(type, (size_t)(at - found.value))];
            found.value += field->offset;
            type = at < found.value + field->type->size ? field->type : NULL;
        } else if (type->kind != RP_KIND_ENTITIES) {
            type = enter_items(type, &found.value, at);
        } else if (wants_store) {
            break;
        } else {
            type = enter_store(type, &found.value, at, simulation->state, &found.target);
        }
    }
    bool fits = type && (wants_store ? type->kind == RP_KIND_ENTITIES
                                     : type->kind >= RP_KIND_INT && type->kind <= RP_KIND_FLOAT);
    found.type = fits && found.value == at ? type : NULL;
    return found;
}

static bool same_target(const RpTweenTarget *a, const RpTweenTarget *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

static Number resolve(const RpSimulation *simulation, const RpTweenTarget *target) {
    size_t offset = target->field;
    if (target->entity.generation) {
        const RpType *store = find(simulation, target->store, true).type;
        if (!store || target->component >= (uint32_t)store->count) {
            return (Number){0};
        }
        const RpField *column = &store->fields[target->component];
        offset += target->store + column->offset + target->entity.slot * column->type->size;
    }
    Number number = find(simulation, offset, false);
    return same_target(&number.target, target) ? number : (Number){0};
}

static double read_number(Number number) {
    if (number.type->kind == RP_KIND_FLOAT) {
        return rp_real_get(number.type, number.value);
    }
    int64_t whole = rp_integer_get(number.type, number.value);
    return number.type->kind == RP_KIND_UINT ? (double)(uint64_t)whole : (double)whole;
}

/* A curve may overshoot, so it saturates. */
static void write_number(Number number, double value) {
    if (number.type->kind == RP_KIND_FLOAT) {
        rp_real_set(number.type, number.value, value);
    } else if (!isnan(value)) {
        rp_integer_set(number.type, number.value, rp_integer_nearest(number.type, value));
    }
}

static RpTweens *tweens_of(const RpSimulation *simulation) {
    const RpField *member = simulation->cartridge->tweens;
    return member ? rp_field_at(member, simulation->state) : NULL;
}

/* For the game's calls: fails the tick if `pointer` is not to a number that a tween could move. */
static Number number_at(RpTick *tick, const void *pointer) {
    const RpSimulation *simulation = tick->simulation_;
    Number number = find(simulation, (uintptr_t)pointer - (uintptr_t)simulation->state, false);
    if (!tweens_of(simulation)) {
        rp_fail(rp_misuse(tick), "tweens live in the state; give %s one member of type RpTweens",
                simulation->cartridge->program->state->name);
        return (Number){0};
    }
    if (!number.type) {
        rp_fail(rp_misuse(tick), "a tween needs the address of a number in the state, and not of a "
                                 "local, a bool, an enum, a colour, or a part of a dead entity");
    }
    return number;
}

/* Removes a target's tweens, but for `kept` and, unless `waiting_too`, those yet to start. */
static void cancel(RpTweens *tweens, RpTweenTarget target, const RpTween *kept, bool waiting_too) {
    for (RpTween *tween = tweens->running.items;
         tween < tweens->running.items + tweens->running.count; tween++) {
        if (tween != kept && same_target(&tween->target, &target) &&
            (waiting_too || tween->ticks)) {
            tween->length_ticks = 0;
        }
    }
}

static void sweep(RpTweens *tweens) {
    int kept = 0;
    for (int i = 0; i < tweens->running.count; i++) {
        if (tweens->running.items[i].length_ticks > 0) {
            tweens->running.items[kept++] = tweens->running.items[i];
        }
    }
    while (tweens->running.count > kept) {
        rp_list_remove(&tweens->running, tweens->running.count - 1);
    }
}

/* The tween of a target that was asked for last, or NULL. */
static const RpTween *latest(const RpTweens *tweens, const RpTweenTarget *target) {
    for (int i = tweens->running.count - 1; i >= 0; i--) {
        if (same_target(&tweens->running.items[i].target, target)) {
            return &tweens->running.items[i];
        }
    }
    return NULL;
}

static bool has_curve(const RpTick *tick, RpCurve curve) {
    int own = curve - RP_COUNT(RpCurve);
    return (curve >= 0 && own < RP_MAX_CURVES &&
            (own < 0 || tick->simulation_->cartridge->game.curves[own])) ||
           rp_fail(rp_misuse(tick), "there is no curve %d; list your own in RP_GAME's .curves",
                   (int)curve);
}

static double value_of(const RpTick *tick, const RpTween *tween) {
    float share = (float)tween->ticks / (float)tween->length_ticks;
    int own = tween->curve - RP_COUNT(RpCurve);
    share = tween->mirrored ? 1 - share : share;
    share = own < 0 ? rp_curve(tween->curve, share, tween->strength)
                    : tick->simulation_->cartridge->game.curves[own](share, tween->strength);
    return tween->from + (tween->to - tween->from) * (tween->mirrored ? 1 - share : share);
}

static bool holds(Number number, double value) {
    double rounded = 0;
    Number trial = {number.type, (char *)&rounded};
    write_number(trial, value);
    return memcmp(trial.value, number.value, number.type->size) == 0;
}

/* A number that the game has set since its tween last did is no longer on its way. */
static bool is_already_bound(const RpTick *tick, Number number, const RpTween *last,
                             const RpTweenDesc *desc) {
    if (!last) {
        return holds(number, desc->to);
    }
    return last->to == desc->to && (desc->delay > 0 || !last->delay_ticks) &&
           (!last->ticks || (has_curve(tick, last->curve) && holds(number, value_of(tick, last))));
}

void rp_tween_(RpTick *tick, const RpTweenDesc *desc) {
    RpTweens *tweens = tweens_of(tick->simulation_);
    Number number = number_at(tick, desc->number);
    if (!number.type || !has_curve(tick, desc->curve) ||
        is_already_bound(tick, number, latest(tweens, &number.target), desc)) {
        return;
    }
    int32_t delay = rp_max_int(rp_ticks(tick, desc->delay), 0);
    if (!delay) {
        rp_tween_stop(tick, desc->number);
    }
    RpTween *tween = rp_list_add(&tweens->running);
    if (!tween) {
        write_number(number, desc->to);
        rp_print(tick, "warning: %d tweens are running, so one more jumped to its end",
                 RP_MAX_TWEENS);
        return;
    }
    *tween = (RpTween){.to = desc->to,
                       .target = number.target,
                       .delay_ticks = delay,
                       .length_ticks = rp_max_int(rp_ticks(tick, desc->seconds), 1),
                       .curve = desc->curve,
                       .strength = desc->strength,
                       .mirrored = desc->mirrored};
}

bool rp_tweening(RpTick *tick, const void *number) {
    Number found = number_at(tick, number);
    return found.type && latest(tweens_of(tick->simulation_), &found.target);
}

void rp_tween_stop(RpTick *tick, const void *number) {
    Number found = number_at(tick, number);
    if (found.type) {
        cancel(tweens_of(tick->simulation_), found.target, NULL, true);
        sweep(tweens_of(tick->simulation_));
    }
}

static void advance(RpTick *tick, RpTweens *tweens, RpTween *tween) {
    Number number = resolve(tick->simulation_, &tween->target);
    if (!number.type || !has_curve(tick, tween->curve)) {
        tween->length_ticks = 0;
        return;
    }
    if (tween->delay_ticks > 0) {
        tween->delay_ticks--;
        return;
    }
    if (tween->ticks++ == 0) {
        tween->from = read_number(number);
        cancel(tweens, tween->target, tween, false);
    }
    if (tween->ticks < tween->length_ticks) {
        write_number(number, value_of(tick, tween));
    } else {
        write_number(number, tween->to);
        tween->length_ticks = 0;
    }
}

void rp_tweens_step(RpTick *tick) {
    RpTweens *tweens = tweens_of(tick->simulation_);
    if (!tweens || tweens->running.count > RP_MAX_TWEENS) {
        return;
    }
    for (int i = 0; i < tweens->running.count; i++) {
        if (tweens->running.items[i].length_ticks > 0) {
            advance(tick, tweens, &tweens->running.items[i]);
        }
    }
    sweep(tweens);
}
