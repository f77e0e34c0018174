#include "tuning.h"

static const char *check_waves(const Tuning *tuning) {
    bool has_easy[RP_COUNT(Stretch)] = {false};
    for (int i = 0; i < tuning->waves.count; i++) {
        const Wave *wave = &tuning->waves.items[i];
        int count = wave->enemies.count;
        if (wave->columns.count != count || wave->delays.count != count ||
            wave->headings.count != count) {
            return "each wave in waves.csv needs one column, delay and heading for each enemy";
        }
        has_easy[wave->stretch] |= !wave->hard;
    }
    for (Stretch stretch = 0; stretch < RP_COUNT(Stretch); stretch++) {
        if (!has_easy[stretch]) {
            return "each stretch needs a wave in waves.csv that is not hard, to follow one that is";
        }
    }
    return NULL;
}

static const char *check_ship(const ShipTuning *ship) {
    if (ship->hull < 1) {
        return "ship.hull must be 1 or more";
    }
    if (ship->rounds < 0 || ship->rounds > ship->most_rounds) {
        return "ship.rounds must be from 0 to ship.most_rounds";
    }
    return NULL;
}

const char *check_tuning(const void *tuning) {
    const Tuning *all = tuning;
    if (all->campaign.ships < 1 || all->campaign.ships > all->pilots.count) {
        return "campaign.ships must be from 1 to the number of pilots in pilots.csv";
    }
    if (all->run.seconds < 1 || all->harvest.seconds <= 0 || all->wreck.speed <= 0 ||
        all->blockade.moving_seconds <= 0) {
        return "run.seconds must be 1 or more, and harvest.seconds, wreck.speed and "
               "blockade.moving_seconds above 0";
    }
    RpRect field = all->run.field;
    if (field.x < 0 || field.y < 0 || field.x + field.width > SCREEN ||
        field.y + field.height > SCREEN || !rp_overlap_point_rect(all->ship.start, field)) {
        return "run.field must be on the screen, and ship.start inside it";
    }
    const char *complaint = check_ship(&all->ship);
    return complaint ? complaint : check_waves(all);
}

const char *story_line(const Tuning *tuning, Passage passage, int nth) {
    for (int i = 0; i < tuning->story.count; i++) {
        if (tuning->story.items[i].passage == passage && nth-- == 0) {
            return tuning->story.items[i].text;
        }
    }
    return NULL;
}
