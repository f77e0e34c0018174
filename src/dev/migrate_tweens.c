/* Moves tweens to where their targets are in a state of another layout. */
#include "dev/versions.h"

#include "core/fields.h"

typedef struct Move {
    const RpType *from;
    const RpType *to; /* NULL once the target is lost */
    size_t left;      /* bytes into `from` */
    size_t offset;    /* of `to`, in the new layout */
} Move;

static Move enter_field(Move move) {
    const RpField *old = move.from->fields + move.from->count - 1;
    while (old > move.from->fields && old->offset > move.left) {
        old--;
    }
    int index = move.to->kind == RP_KIND_STRUCT ? rp_field_find(move.to, old->name) : -1;
    if (index < 0) {
        return (Move){0};
    }
    const RpField *field = &move.to->fields[index];
    return (Move){old->type, field->type, move.left - old->offset, move.offset + field->offset};
}

static Move enter_item(Move move) {
    size_t inside = move.left - move.from->items_offset;
    size_t index = inside / move.from->element->size;
    if (!move.to->element || index >= (size_t)move.to->capacity) {
        return (Move){0};
    }
    return (Move){move.from->element, move.to->element, inside % move.from->element->size,
                  move.offset + move.to->items_offset + index * move.to->element->size};
}

/* Down to a number or a store. */
static Move follow(const RpType *from, const RpType *to, size_t offset) {
    Move move = {from, to, offset};
    while (move.to && (move.from->kind == RP_KIND_STRUCT || move.from->element)) {
        move = move.from->element ? enter_item(move) : enter_field(move);
    }
    return move;
}

static bool retarget(const RpType *from, const RpType *to, RpTweenTarget *target) {
    if (target->entity.generation) {
        Move store = follow(from, to, target->store);
        if (!store.to || store.to->kind != RP_KIND_ENTITIES ||
            store.from->kind != RP_KIND_ENTITIES ||
            target->component >= (uint32_t)store.from->count) {
            return false;
        }
        const RpField *column = &store.from->fields[target->component];
        int index = rp_field_find(store.to, column->name);
        if (index < 0) {
            return false;
        }
        target->store = (uint32_t)store.offset;
        target->component = (uint32_t)index;
        from = column->type;
        to = store.to->fields[index].type;
    }
    Move number = follow(from, to, target->field);
    target->field = (uint32_t)number.offset;
    return number.to && rp_is_scalar(number.to);
}

void rp_migrate_tweens(const RpType *old_state, const RpType *new_state, RpTweens *tweens) {
    for (int i = tweens->running.count - 1; i >= 0; i--) {
        if (!retarget(old_state, new_state, &tweens->running.items[i].target)) {
            rp_list_remove(&tweens->running, i);
        }
    }
}
