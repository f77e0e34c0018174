#include <reprise/describe.h>

#include <string.h>

void *rp_list_add_(int32_t *count, void *items, size_t item_size, int capacity) {
    if (*count < 0 || *count >= capacity) {
        return NULL;
    }
    return memset((char *)items + (size_t)(*count)++ * item_size, 0, item_size);
}

void rp_list_remove_(int32_t *count, void *items, size_t item_size, int index) {
    if (index < 0 || index >= *count) {
        return;
    }
    char *item = (char *)items + (size_t)index * item_size;
    size_t after = (size_t)(--*count - index) * item_size;
    memmove(item, item + item_size, after);
    memset(item + after, 0, item_size);
}
