/* things.h: the components of everything in flight.
 * A thing is whatever its components make it: anything with a velocity moves, anything with a gun
 * fires, and anything with a lifetime goes when that runs out. */
#pragma once

#include "tuning.h"

RP_STRUCT(Ship, (int32_t, seat), (int32_t, rounds), (bool, focused),
          (bool, repeating), /* `fire` went down during this flight, and is still down */
          (float, since_shot),
          (float, since_dry),      /* since the trigger was pulled on an empty gun */
          (float, shield_seconds), /* safe while it is above 0 */
          (bool, dragged), (RpVec2, finger),
          (RpVec2, owed), /* the part of a drag that it has yet to fly */
          (float, bank)); /* from -1, left, to 1 */

RP_STRUCT(Hull, (int32_t, points), (float, since_hit));
RP_STRUCT(Harvest, (RpEntity, rock), (float, seconds));

/* An enemy that is not in the trench yet. A bomber's last second here is its warning. */
RP_STRUCT(Entrance, (Enemy, enemy), (float, seconds), (float, heading), (bool, hunts),
          (bool, warned));
RP_STRUCT(Gun, (float, seconds), (int32_t, volleys));
RP_STRUCT(Bullet, (bool, heavy), (bool, grazed));
RP_STRUCT(Rock, (RockSize, size), (float, spin));
RP_STRUCT(Wreck, (int32_t, ship), (bool, has_round));
RP_STRUCT(Blockade, (float, opening), (bool, net_live));
RP_STRUCT(Barrage, (BarrageKind, kind), (float, gap));

RP_ENUM(Effect, EFFECT_BLAST, EFFECT_POP, EFFECT_SPARKS, EFFECT_RUBBLE, EFFECT_GRAZE, EFFECT_ROUND,
        EFFECT_SHIP_BLAST, EFFECT_FIZZLE);

RP_ENTITIES(Things, 1024, (RpVec2, position), (RpVec2, velocity),
            (float, radius), /* of what can be hit */
            (float, age), (float, lifetime), (Hull, hull), (Ship, ship), (Harvest, harvest),
            (int32_t, shot), /* the seat that fired it */
            (Entrance, entrance), (Enemy, enemy), (Gun, gun), (Bullet, bullet),
            (float, fuse), /* a bomb's */
            (Rock, rock), (Wreck, wreck), (Blockade, blockade), (Barrage, barrage),
            (Effect, effect));
