/* A merge sort that merges by rotation, so it is stable and needs no memory. */
#include "core/sort.h"

#include <reprise/math.h>

typedef struct Sorter {
    char *items;
    size_t size;
    int (*compare)(const void *, const void *);
} Sorter;

void rp_swap_items(void *items, size_t item_size, int a, int b) {
    char *first = (char *)items + (size_t)a * item_size;
    char *second = (char *)items + (size_t)b * item_size;
    for (size_t i = 0; i < item_size; i++) {
        char kept = first[i];
        first[i] = second[i];
        second[i] = kept;
    }
}

static bool before(const Sorter *sorter, int a, int b) {
    return sorter->compare(sorter->items + (size_t)a * sorter->size,
                           sorter->items + (size_t)b * sorter->size) < 0;
}

static void reverse(const Sorter *sorter, int from, int to) {
    for (to--; from < to; from++, to--) {
        rp_swap_items(sorter->items, sorter->size, from, to);
    }
}

/* Where `pivot` goes among from..to: after its equals if it comes later in the input. */
static int place_of(const Sorter *sorter, int pivot, int from, int to) {
    bool later = pivot >= to;
    while (from < to) {
        int middle = from + (to - from) / 2;
        if (later ? !before(sorter, pivot, middle) : before(sorter, middle, pivot)) {
            from = middle + 1;
        } else {
            to = middle;
        }
    }
    return from;
}

static void merge(const Sorter *sorter, int from, int middle, int to) {
    if (from == middle || middle == to || !before(sorter, middle, middle - 1)) {
        return;
    }
    if (to - from == 2) {
        rp_swap_items(sorter->items, sorter->size, from, middle);
        return;
    }
    int left = from + (middle - from) / 2;
    int right = middle + (to - middle) / 2;
    if (middle - from > to - middle) {
        right = place_of(sorter, left, middle, to);
    } else {
        left = place_of(sorter, right, from, middle);
    }
    reverse(sorter, left, middle);
    reverse(sorter, middle, right);
    reverse(sorter, left, right);
    int split = left + right - middle;
    merge(sorter, from, left, split);
    merge(sorter, split, right, to);
}

static void sort_range(const Sorter *sorter, int from, int to) {
    if (to - from > 1) {
        int middle = from + (to - from) / 2;
        sort_range(sorter, from, middle);
        sort_range(sorter, middle, to);
        merge(sorter, from, middle, to);
    }
}

void rp_sort(void *items, int count, size_t item_size, int (*compare)(const void *, const void *)) {
    sort_range(&(Sorter){items, item_size, compare}, 0, count);
}
