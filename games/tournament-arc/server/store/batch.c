#include "server/store/store.h"

#include <stdlib.h>

Write *batch_keep(Batch *batch, const Record *record) {
    size_t size = record_type(record->kind)->size;
    Write *write = RP_NEW_ITEM(Write, &batch->writes);
    write->record = *record;
    write->record.value = record->value ? memcpy(rp_allocate(size), record->value, size) : NULL;
    return write;
}

void batch_append(Batch *batch, const Record *engagement, size_t offset, const uint8_t *journal,
                  size_t size) {
    Write *write = RP_NEW_ITEM(Write, &batch->writes);
    *write = (Write){{engagement->kind, engagement->id, engagement->zone}, .offset = offset};
    rp_bytes_add(&write->journal, journal, size);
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
        realm_restore(realm, &write->record, write->journal.data, write->journal.size);
    }
}

void batch_free(Batch *batch) {
    for (int i = 0; i < RP_ITEM_COUNT(Write, &batch->writes); i++) {
        Write *write = &RP_ITEMS(Write, &batch->writes)[i];
        free((void *)write->record.value);
        rp_bytes_free(&write->journal);
    }
    rp_bytes_free(&batch->writes);
    rp_bytes_free(&batch->movements);
    rp_bytes_free(&batch->tickets);
    *batch = (Batch){0};
}
