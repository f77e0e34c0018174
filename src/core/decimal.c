/* It has a file to itself so that a page can link its own, which is as exact and much smaller. */
#include "core/number.h"

#include <stdlib.h>

double rp_read_decimal(const char *text) {
    return strtod(text, NULL);
}
