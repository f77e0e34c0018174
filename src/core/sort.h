/* sort.h: what sorting and shuffling share. */
#pragma once

#include <stddef.h>

void rp_swap_items(void *items, size_t item_size, int a, int b);
