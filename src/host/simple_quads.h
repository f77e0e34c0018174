/* simple_quads.h: Mesa's software renderer is about a tenth faster with a shader
 * that only multiplies one plain texture by a colour. These say when that is enough. */
#pragma once

#include "draw/list.h"

/* Whether each quad of the picture is upright, on the atlas's first page, and at most tinted. */
bool rp_picture_is_simple(const RpDrawList *list);
/* That page in new memory, with blue first and its colours multiplied by their alpha. */
uint8_t *rp_simple_page(const RpPack *pack);
