/* origin.h: what counts as one address. */
#pragma once

#include <stdint.h>

typedef struct Origin {
    uint8_t bytes[16];
} Origin;
