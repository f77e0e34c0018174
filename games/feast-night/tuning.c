#include "tuning.h"

static const char *check_tables(const Tuning *tuning) {
    if (tuning->talk.nightly.count != NIGHTS) {
        return "talk.nightly must name eleven talks, one for each night";
    }
    if (tuning->verdicts.count != RP_COUNT(Ending)) {
        return "verdicts.csv must have a row for each of the six endings, in order";
    }
    for (int i = 0; i < tuning->revellers.count; i++) {
        if (!tuning->revellers.items[i].tune.count) {
            return "each reveller in revellers.csv needs a tune of one note or more";
        }
    }
    return NULL;
}

const char *check_tuning(const void *tuning) {
    const Tuning *all = tuning;
    if (all->rules.revellers < 1 || all->rules.revellers > all->revellers.count) {
        return "rules.revellers must be from 1 to the number of rows in revellers.csv";
    }
    const float positive[] = {all->rules.morph_seconds,     all->rules.rise_seconds,
                              all->talk.letters_per_second, all->cannon.draw_seconds,
                              all->cannon.reload_seconds,   all->horde.emerge_seconds,
                              all->horde.spit_seconds,      all->horde.leap_seconds};
    for (int i = 0; i < RP_LENGTH(positive); i++) {
        if (positive[i] <= 0) {
            return "talk.letters_per_second, and the morph, rise, draw, reload, emerge, spit and "
                   "leap seconds, must be above 0";
        }
    }
    return all->talk.far < all->talk.near ? "talk.far must be no less than talk.near"
                                          : check_tables(all);
}
