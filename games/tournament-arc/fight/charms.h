/* charms.h: the shape of charms.csv, the enchantments. Its first row is none. */
#pragma once

#include <reprise/reprise.h>

RP_ROW(CharmRow, charms);

/* One that is not for a `weapon` goes on a head, a body or a shield. */
RP_STRUCT(Charm, (RP_TEXT(16), name), (RP_TEXT(24), title), (bool, weapon), (RP_TEXT(96), note));
