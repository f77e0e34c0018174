/* calendar.h: the eleven nights, and what the profile remembers of them. */
#pragma once

#include "world.h"

/* Whether the next night would be a twelfth without Heaven. */
bool out_of_nights(const Profile *profile);
/* How many still burn in the church, for the night that is to come. */
int candles_lit(const Profile *profile);
/* Goes to the church, or to purgatory. */
void begin_night(World *world, RpTick *tick);
void spend_night(Profile *profile, RpTick *tick);
/* The ending that a night has earned as it stands. */
Ending verdict_on(const Night *night, const Rules *rules);
bool is_remembered(const Profile *profile, RevellerRow who);
void remember(Profile *profile, RevellerRow who);
void record_ending(World *world, RpTick *tick, Ending ending);
void reset_nights(World *world, RpTick *tick);
