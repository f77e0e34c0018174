#include "client/adventure/ambitions.h"

#include <string.h>

/* Yields that show a taste for work: these, and so many more for each fight won. */
enum { WORKER_YIELDS = 6, YIELDS_PER_WIN = 4 };

static bool is_champion(const Adventure *adventure) {
    const Champions *roll = &adventure->dealings.champions;
    const char *name = adventure->self.hero.name;
    bool is = strcmp(adventure->dealings.bracket.champion, name) == 0;
    for (int i = 0; i < roll->champions.count; i++) {
        is = is || strcmp(roll->champions.items[i].name, name) == 0;
    }
    return is;
}

static int32_t outposts_held(const Fellows *fellows) {
    int32_t count = 0;
    for (int i = 0; i < fellows->territory.holdings.count; i++) {
        count += is_own_guild(fellows, fellows->territory.holdings.items[i].guild, false);
    }
    return count;
}

static int32_t measured(const Adventure *adventure, const Tuning *tuning, Measure measure) {
    const Hero *hero = &adventure->self.hero;
    // clang-format off
    switch (measure) {
    case MEASURE_QUEST: return hero->quest;
    case MEASURE_LEVEL: return hero->level;
    case MEASURE_WEAPON_GRADE: return hero_outfit(tuning, hero).weapon_grade;
    case MEASURE_CHEST: return hero->chest.gold;
    case MEASURE_DANTIAN: return hero->dantian;
    case MEASURE_TECHNIQUES: return hero->masteries.count;
    case MEASURE_TITLE: return is_champion(adventure);
    case MEASURE_GUILD: return adventure->fellows.membership.rank >= RANK_RECRUIT;
    case MEASURE_OUTPOSTS: return outposts_held(&adventure->fellows);
    default: return hero->practice[measure];
    }
    // clang-format on
}

/* One that has been met stays so for this visit, though its gold be spent or its weapon break. */
int32_t ambition_progress(const Adventure *adventure, const Tuning *tuning, int row) {
    const Ambition *ambition = &tuning->ambitions.items[row];
    return adventure->journey.met >> row & 1
               ? ambition->amount
               : rp_clamp_int(measured(adventure, tuning, ambition->measure), 0, ambition->amount);
}

bool ambition_is_met(const Adventure *adventure, const Tuning *tuning, int row) {
    return ambition_progress(adventure, tuning, row) == tuning->ambitions.items[row].amount;
}

/* One who has begun to fight finishes the first quest, whatever else they do. */
static Road usual_road(const Hero *hero) {
    int64_t yields = (int64_t)hero->practice[CRAFT_WOODCUTTING] + hero->practice[CRAFT_MINING] +
                     hero->practice[CRAFT_HERBALISM];
    bool is_pupil = hero->quest > QUEST_FIGHT && hero->quest < QUEST_DONE;
    return !is_pupil && yields >= WORKER_YIELDS + (int64_t)YIELDS_PER_WIN * hero->wins ? ROAD_WORK
                                                                                       : ROAD_SWORD;
}

int ambition_followed(const Adventure *adventure, const Tuning *tuning) {
    const Ambition *rows = tuning->ambitions.items;
    int count = tuning->ambitions.count;
    int chosen = adventure->journey.ambition - 1;
    Road road = chosen >= 0 ? rows[chosen].road : usual_road(&adventure->self.hero);
    for (int i = 0; i < 2 * count; i++) {
        int row = (rp_max_int(chosen, 0) + i) % count;
        if ((rows[row].road == road) == (i < count) && !ambition_is_met(adventure, tuning, row)) {
            return row;
        }
    }
    return -1;
}

void ambitions_hear(Adventure *adventure, RpTick *tick, const Self *self) {
    const Tuning *tuning = tick->tuning;
    Journey *journey = &adventure->journey;
    bool is_same = adventure->self.hero.id == self->hero.id;
    if (!is_same) {
        journey->ambition = 0;
        journey->met = 0;
    }
    adventure->self = *self;
    for (int row = 0; row < tuning->ambitions.count; row++) {
        const Ambition *ambition = &tuning->ambitions.items[row];
        if (journey->met >> row & 1 || !ambition_is_met(adventure, tuning, row)) {
            continue;
        }
        journey->met |= 1u << row;
        /* A title or a guild is heard of apart from the hero, and has a fanfare of its own. */
        if (is_same && ambition->measure < MEASURE_TITLE) {
            journey->achieved = row + 1;
            journey->achieved_ticks = 0;
            rp_event(tick, "achieved", .detail = ambition->title);
        }
    }
}
