#include "core/store.h"

#define BIT(index) ((uint64_t)1 << (index) % 64)
#define NO_BLOCK UINT32_MAX

static uint32_t lowest(uint64_t bits) {
    return (uint32_t)__builtin_ctzll(bits);
}

static uint64_t *occupied_blocks(RpStore store) {
    return rp_store_summary(store);
}

static uint64_t *open_blocks(RpStore store) {
    return rp_store_summary(store) + RP_BLOCKS_(RP_BLOCKS_(store.capacity));
}

/* The last block is short unless the capacity is a multiple of 64. */
static uint64_t slots_of(RpStore store, uint32_t block) {
    return block < store.capacity / 64 ? UINT64_MAX : BIT(store.capacity) - 1;
}

/* The lowest block with room that was opened for these components, else the lowest empty block,
 * else the lowest with room. This rule fixes the order of every system, so it must never change. */
static uint32_t choose_block(RpStore store, uint64_t components) {
    const uint64_t *open = open_blocks(store);
    const uint64_t *kinds = rp_store_kinds(store);
    uint32_t any = NO_BLOCK;
    for (uint32_t word = 0; word * 64 < rp_columns_(store)[0].blocks; word++) {
        for (uint64_t bits = open[word]; bits; bits &= bits - 1) {
            uint32_t block = word * 64 + lowest(bits);
            if (kinds[block] == components) {
                return block;
            }
            any = any == NO_BLOCK ? block : any;
        }
    }
    const uint64_t *occupied = occupied_blocks(store);
    uint32_t blocks = (uint32_t)RP_BLOCKS_(store.capacity);
    for (uint32_t word = 0; word * 64 < blocks; word++) {
        if (~occupied[word]) {
            uint32_t block = word * 64 + lowest(~occupied[word]);
            return block < blocks ? block : any;
        }
    }
    return any;
}

static void set_bit(RpStore store, uint32_t column, uint32_t slot) {
    RpColumn *about = &rp_columns_(store)[column];
    rp_bits_(store, column)[slot / 64] |= BIT(slot);
    if (about->blocks <= slot / 64) {
        about->blocks = slot / 64 + 1;
    }
}

/* The commonest sizes are spelt out, so that each is one store and not a call. */
static inline void zero(char *item, size_t size) {
    if (size == 4) {
        memset(item, 0, 4);
    } else if (size == 8) {
        memset(item, 0, 8);
    } else {
        memset(item, 0, size);
    }
}

static inline void clear_slot(RpStore store, uint32_t column, uint32_t slot) {
    RpColumn *about = &rp_columns_(store)[column];
    uint64_t *bits = rp_bits_(store, column);
    bits[slot / 64] &= ~BIT(slot);
    bool emptied = !bits[slot / 64];
    zero((char *)store.head + about->offset + (size_t)slot * about->size, about->size);
    while (emptied && about->blocks && !bits[about->blocks - 1]) {
        about->blocks--;
    }
}

static inline void occupy(RpStore store, RpEntity entity) {
    uint32_t block = entity.slot / 64;
    RpColumn *alive = &rp_columns_(store)[0];
    alive->offset = (uint32_t)((char *)rp_generations_(store) - (char *)store.head);
    alive->size = sizeof(uint32_t);
    set_bit(store, 0, entity.slot);
    rp_generations_(store)[entity.slot] = entity.generation;
    occupied_blocks(store)[block / 64] |= BIT(block);
    open_blocks(store)[block / 64] |= BIT(block);
    if (rp_bits_(store, 0)[block] == slots_of(store, block)) {
        open_blocks(store)[block / 64] &= ~BIT(block);
    }
    store.head->count++;
    store.head->changes++;
}

RpEntity rp_claim_(RpStore store, uint64_t components) {
    uint32_t block = choose_block(store, components);
    if (block == NO_BLOCK) {
        store.head->refused++;
        return RP_NO_ENTITY;
    }
    uint64_t alive = rp_bits_(store, 0)[block];
    if (!alive) {
        rp_store_kinds(store)[block] = components;
    }
    store.head->generation += store.head->generation == UINT32_MAX ? 2 : 1;
    RpEntity entity = {block * 64 + lowest(~alive), store.head->generation};
    occupy(store, entity);
    for (uint64_t rest = components & ~BIT(0); rest; rest &= rest - 1) {
        set_bit(store, lowest(rest), entity.slot);
    }
    return entity;
}

bool rp_add_(RpStore store, RpEntity entity, const RpPart *part) {
    if (!rp_has_(store, entity, 0)) {
        return false;
    }
    set_bit(store, part->column, entity.slot);
    rp_put_(store, entity.slot, part);
    store.head->changes++;
    return true;
}

void rp_remove_(RpStore store, RpEntity entity, uint32_t column) {
    if (rp_has_(store, entity, column)) {
        clear_slot(store, column, entity.slot);
        store.head->changes++;
    }
}

void rp_destroy_(RpStore store, RpEntity entity) {
    if (!rp_has_(store, entity, 0)) {
        return;
    }
    for (uint32_t column = 0; column < store.columns; column++) {
        if (rp_store_bit(store, column, entity.slot)) {
            clear_slot(store, column, entity.slot);
        }
    }
    uint32_t block = entity.slot / 64;
    open_blocks(store)[block / 64] |= BIT(block);
    if (!rp_bits_(store, 0)[block]) {
        open_blocks(store)[block / 64] &= ~BIT(block);
        occupied_blocks(store)[block / 64] &= ~BIT(block);
        rp_store_kinds(store)[block] = 0;
    }
    store.head->count--;
    store.head->changes++;
}

void rp_destroy_all_(RpStore store) {
    for (uint32_t block = 0; block < rp_columns_(store)[0].blocks; block++) {
        for (uint64_t bits = rp_bits_(store, 0)[block]; bits; bits &= bits - 1) {
            uint32_t slot = block * 64 + lowest(bits);
            rp_destroy_(store, (RpEntity){slot, rp_generations_(store)[slot]});
        }
    }
}

bool rp_store_revive(RpStore store, RpEntity entity) {
    if (entity.slot >= store.capacity || !entity.generation ||
        rp_store_bit(store, 0, entity.slot)) {
        return false;
    }
    rp_store_kinds(store)[entity.slot / 64] |= BIT(0);
    occupy(store, entity);
    return true;
}

void *rp_store_attach(const RpType *type, void *value, int component, uint32_t slot) {
    RpStore store = rp_store_of(type, value);
    const RpField *field = &type->fields[component];
    RpColumn *column = &rp_columns_(store)[component + 1];
    column->offset = (uint32_t)field->offset;
    column->size = (uint32_t)field->type->size;
    set_bit(store, (uint32_t)component + 1, slot);
    return memset(rp_store_item(type, value, component, slot), 0, column->size);
}

static uint64_t matches_in(RpStore store, uint64_t components, uint32_t block) {
    uint64_t bits = UINT64_MAX;
    for (; components; components &= components - 1) {
        bits &= rp_bits_(store, lowest(components))[block];
    }
    return bits;
}

/* The same, less the entities made since `newest`. The subtraction keeps it right when the
 * generation wraps. */
static uint64_t old_matches_in(RpStore store, uint64_t components, uint32_t block,
                               uint32_t newest) {
    uint64_t bits = matches_in(store, components, block);
    uint32_t spawned = store.head->generation - newest;
    for (uint64_t rest = spawned ? bits : 0; rest; rest &= rest - 1) {
        if (rp_generations_(store)[block * 64 + lowest(rest)] - newest - 1 < spawned) {
            bits &= ~BIT(lowest(rest));
        }
    }
    return bits;
}

/* Lengthens a run that ends on a block boundary, over the full blocks that follow. A system that
 * destroys starts its run again each time, so the look ahead is bounded to keep that linear. */
static RpRun extend(RpStore store, uint64_t components, RpRun run, uint32_t limit) {
    enum { MOST_BLOCKS = 256 };
    limit = limit > run.end / 64 + MOST_BLOCKS ? run.end / 64 + MOST_BLOCKS : limit;
    for (uint64_t rest = components; rest; rest &= rest - 1) {
        const uint64_t *bits = rp_bits_(store, lowest(rest));
        uint32_t block = run.end / 64;
        while (block < limit && bits[block] == UINT64_MAX) {
            block++;
        }
        limit = block;
    }
    run.end = limit * 64;
    return run;
}

RpRun rp_run_from_(RpStore store, uint64_t components, uint32_t from, uint32_t newest) {
    uint32_t limit = UINT32_MAX;
    for (uint64_t rest = components; rest; rest &= rest - 1) {
        uint32_t blocks = rp_columns_(store)[lowest(rest)].blocks;
        limit = blocks < limit ? blocks : limit;
    }
    uint64_t wanted = UINT64_MAX << from % 64;
    for (uint32_t block = from / 64; block < limit; block++, wanted = UINT64_MAX) {
        uint64_t bits = old_matches_in(store, components, block, newest) & wanted;
        if (bits) {
            RpRun run = rp_run_in_(bits, block * 64);
            bool can_extend = run.end % 64 == 0 && from % 64 == 0;
            return can_extend && newest == store.head->generation
                       ? extend(store, components, run, limit)
                       : run;
        }
    }
    return (RpRun){0};
}
