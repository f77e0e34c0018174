/* campaign.h: what is saved: the ships spent, where they fell, and the record. */
#pragma once

#include "tuning.h"

RP_STRUCT(Fall, (int32_t, ship), /* from 1 */
          (float, progress),     /* the share of the run that it had flown */
          (RpVec2, at));

RP_STRUCT(Campaign,
          (int32_t, launched), /* counted at take-off, so that quitting gives nothing back */
          (bool, arrived), (bool, mourned), /* the last outro has been shown */
          (RP_LIST(Fall, MOST_SHIPS), falls), (int32_t, lost_before_arrival), (bool, has_record),
          (int32_t, fewest_lost), (int32_t, last_score), (int32_t, best_score));

int ships_left(const Campaign *campaign, const Tuning *tuning);
bool all_lost(const Campaign *campaign, const Tuning *tuning);
/* A smaller fleet is the last pilots of the table, so the words still darken as it empties. */
int pilot_row(const Tuning *tuning, int ship);
const Pilot *pilot_of(const Tuning *tuning, int ship);

/* Each of these saves. */
void campaign_launch(Campaign *campaign, RpTick *tick);
void campaign_lose_ship(Campaign *campaign, RpTick *tick, float progress, RpVec2 at);
void campaign_arrive(Campaign *campaign, RpTick *tick, bool lead_survived);
void campaign_score(Campaign *campaign, RpTick *tick, int points);
/* Refills the hangar, and keeps the records. */
void campaign_begin_anew(Campaign *campaign, RpTick *tick);
