#include "campaign.h"

int ships_left(const Campaign *campaign, const Tuning *tuning) {
    return tuning->campaign.ships - rp_clamp_int(campaign->launched, 0, tuning->campaign.ships);
}

bool all_lost(const Campaign *campaign, const Tuning *tuning) {
    return !campaign->arrived && !ships_left(campaign, tuning);
}

int pilot_row(const Tuning *tuning, int ship) {
    int ships = tuning->campaign.ships;
    return tuning->pilots.count - ships + rp_clamp_int(ship, 1, ships) - 1;
}

const Pilot *pilot_of(const Tuning *tuning, int ship) {
    return &tuning->pilots.items[pilot_row(tuning, ship)];
}

static void note_ship(RpTick *tick, const char *event, int ship) {
    const char digits[] = {(char)('0' + ship / 10), (char)('0' + ship % 10), '\0'};
    rp_event(tick, event, .detail = digits + (ship < 10), .seat = 0);
    rp_save(tick);
}

void campaign_launch(Campaign *campaign, RpTick *tick) {
    campaign->launched = rp_max_int(campaign->launched, 0) + 1;
    note_ship(tick, "launch", campaign->launched);
}

void campaign_lose_ship(Campaign *campaign, RpTick *tick, float progress, RpVec2 at) {
    Fall *fall = rp_list_add(&campaign->falls);
    if (fall) {
        *fall = (Fall){campaign->launched, progress, at};
    }
    note_ship(tick, "ship_lost", campaign->launched);
}

void campaign_arrive(Campaign *campaign, RpTick *tick, bool lead_survived) {
    int lost = campaign->launched - lead_survived;
    campaign->arrived = true;
    campaign->lost_before_arrival = lost;
    campaign->fewest_lost = campaign->has_record ? rp_min_int(campaign->fewest_lost, lost) : lost;
    campaign->has_record = true;
    rp_save(tick);
}

void campaign_score(Campaign *campaign, RpTick *tick, int points) {
    campaign->last_score = points;
    campaign->best_score = rp_max_int(campaign->best_score, points);
    rp_save(tick);
}

void campaign_begin_anew(Campaign *campaign, RpTick *tick) {
    *campaign = (Campaign){.has_record = campaign->has_record,
                           .fewest_lost = campaign->fewest_lost,
                           .best_score = campaign->best_score};
    rp_save(tick);
}
