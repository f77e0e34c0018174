#include "server/store/store.h"

#include <stdlib.h>

enum { SLAB_BYTES = 64 << 10, USUAL_CHANGES = 32 };

typedef struct Slab {
    struct Slab *next;
    size_t size;
    size_t used;
    max_align_t room[];
} Slab;

static void add_slab(Batch *batch, size_t size) {
    Slab *slab = rp_allocate(sizeof *slab + size);
    slab->next = batch->slabs;
    slab->size = size;
    batch->slabs = slab;
}

const void *batch_copy(Batch *batch, const void *data, size_t size) {
    size_t rounded = (size + sizeof(max_align_t) - 1) / sizeof(max_align_t) * sizeof(max_align_t);
    if (!data) {
        return NULL;
    }
    if (!batch->slabs || batch->slabs->size - batch->slabs->used < rounded) {
        add_slab(batch, rounded > SLAB_BYTES ? rounded : SLAB_BYTES);
    }
    char *copy = (char *)batch->slabs->room + batch->slabs->used;
    batch->slabs->used += rounded;
    return memcpy(copy, data, size);
}

Write *batch_keep(Batch *batch, const Record *record) {
    Write *write = RP_NEW_ITEM(Write, &batch->writes);
    write->record = *record;
    write->record.value = batch_copy(batch, record->value, record_type(record->kind)->size);
    return write;
}

void batch_append(Batch *batch, const Record *engagement, size_t offset, const uint8_t *journal,
                  size_t size) {
    Write *write = RP_NEW_ITEM(Write, &batch->writes);
    *write = (Write){{engagement->kind, engagement->id, engagement->zone},
                     batch_copy(batch, journal, size),
                     size,
                     offset};
}

void batch_enter(Batch *batch, const Movement *movement) {
    *RP_NEW_ITEM(Movement, &batch->movements) = *movement;
}

bool batch_is_empty(const Batch *batch) {
    bool is_empty = !batch->writes.size && !batch->movements.size && !batch->tickets.size;
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        is_empty &= !batch->gifts[zone];
    }
    return is_empty;
}

void batch_restore(const Batch *batch, Realm *realm) {
    for (int i = 0; i < RP_ITEM_COUNT(Write, &batch->writes); i++) {
        const Write *write = &RP_ITEMS(Write, &batch->writes)[i];
        realm_restore(realm, &write->record, write->journal, write->journal_size);
    }
}

static void free_slabs(Slab *slab) {
    while (slab) {
        Slab *next = slab->next;
        free(slab);
        slab = next;
    }
}

void batch_clear(Batch *batch) {
    Batch empty = {.writes = batch->writes,
                   .movements = batch->movements,
                   .tickets = batch->tickets,
                   .slabs = batch->slabs,
                   .body = batch->body};
    *batch = empty;
    rp_bytes_cut(&batch->writes, 0);
    rp_bytes_cut(&batch->movements, 0);
    rp_bytes_cut(&batch->tickets, 0);
    rp_bytes_cut(&batch->body, 0);
    rp_bytes_reserve(&batch->writes, USUAL_CHANGES * sizeof(Write));
    rp_bytes_reserve(&batch->movements, USUAL_CHANGES * sizeof(Movement));
    rp_bytes_reserve(&batch->body, SLAB_BYTES);
    if (!batch->slabs) {
        add_slab(batch, SLAB_BYTES);
    }
    free_slabs(batch->slabs->next);
    batch->slabs->next = NULL;
    batch->slabs->used = 0;
}

void batch_free(Batch *batch) {
    free_slabs(batch->slabs);
    rp_bytes_free(&batch->writes);
    rp_bytes_free(&batch->movements);
    rp_bytes_free(&batch->tickets);
    rp_bytes_free(&batch->body);
    *batch = (Batch){0};
}
