/* charms.h: the shape of charms.csv, the enchantments. Its first row is none. */
#pragma once

#include <reprise/reprise.h>

RP_ROW(CharmRow, charms);

/* What `amount` and `ticks` mean. The first four act when a weapon or a spell hits cleanly, and
 * their damage grows with their owner's power. No enchantment takes the last point of health. */
RP_ENUM(Virtue, VIRTUE_NONE, VIRTUE_BURN, /* damage each second, for `ticks` */
        VIRTUE_CHILL,  /* the share of the victim's walk and breath that is lost, for `ticks` */
        VIRTUE_SHOCK,  /* damage, at every `hits` hits */
        VIRTUE_LEECH,  /* the share of the damage that comes back, up to the health it began with */
        VIRTUE_THORNS, /* the share of a blow or a grapple that its maker suffers too */
        VIRTUE_WARD,   /* damage that one hit loses; it takes `ticks` to form again */
        VIRTUE_SWIFT); /* the share that is added to its walk and its breath */

/* One that is not for a `weapon` goes on a head, a body or a shield. */
RP_STRUCT(Charm, (RP_TEXT(16), name), (RP_TEXT(24), title), (bool, weapon), (Virtue, virtue),
          (float, amount), (int32_t, ticks), (int32_t, hits), (RpColor, colour),
          (RP_TEXT(96), note));
