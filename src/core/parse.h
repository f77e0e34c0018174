/* parse.h: a described value from the text of a tuning line, a table cell or --set. */
#pragma once

#include "core/cartridge.h"

/* Scalars, text, and flat runs of scalars such as an RpVec2 or a list of numbers. */
bool rp_can_parse(const RpType *type);
bool rp_parse_value(const RpCartridge *cartridge, const RpType *type, void *value, const char *text,
                    RpError *error);
/* "#rrggbb" or "#rrggbbaa", with or without the '#'. */
bool rp_parse_color(const char *text, RpColor *color, RpError *error);
