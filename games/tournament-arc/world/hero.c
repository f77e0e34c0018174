#include "world/hero.h"

#include <string.h>

static bool is_letter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

/* Plain letters only, so that no name can pass for another. */
bool name_is_fit(const char *name) {
    size_t length = strlen(name);
    bool fit = length >= 3 && length <= 16 && is_letter(name[0]) && name[length - 1] != ' ';
    for (const char *at = name; fit && *at; at++) {
        fit = is_letter(*at) || (*at >= '0' && *at <= '9') || (*at == ' ' && at[1] != ' ');
    }
    return fit;
}

static int lower(char letter) {
    return is_letter(letter) ? letter | 0x20 : letter;
}

bool is_same_name(const char *first, const char *second) {
    while (*first && lower(*first) == lower(*second)) {
        first++;
        second++;
    }
    return *first == *second;
}

int32_t xp_to_leave(const Tuning *tuning, int level) {
    const LevelRules *rules = &tuning->world.level;
    return level < rules->highest ? rules->cost * (level + rules->cost_offset) : 0;
}

int32_t xp_for(const Tuning *tuning, int level, int monster_level) {
    const LevelRules *rules = &tuning->world.level;
    int even = RP_LENGTH(rules->xp) - 1;
    int difference = monster_level - level;
    return difference > 0 ? rules->xp[even] + rules->xp_step * difference
                          : rules->xp[rp_max_int(even + difference, 0)];
}

static float bar_growth(const Tuning *tuning, int level) {
    return 1 + tuning->world.level.bars * (float)(level - 1);
}

float hero_ascendancy(const Tuning *tuning, const Hero *hero) {
    return 1 + tuning->life.cultivation.growth * (float)hero->ascensions;
}

int32_t hero_most_health(const Tuning *tuning, const Hero *hero) {
    return rp_round((float)tuning->fight.kin[hero->class].health * bar_growth(tuning, hero->level) *
                    hero_ascendancy(tuning, hero));
}

bool hero_heal(const Tuning *tuning, Hero *hero, float share) {
    int32_t most = hero_most_health(tuning, hero);
    int32_t gain = rp_min_int(rp_round(share * (float)most), most - hero->health);
    hero->health += rp_max_int(gain, 0);
    return gain > 0;
}

int32_t hero_action(const Tuning *tuning, const Hero *hero, int64_t now_seconds) {
    const ActionRules *rules = &tuning->world.action;
    int64_t passed = now_seconds > hero->action_at ? now_seconds - hero->action_at : 0;
    int64_t points = hero->action + passed / rules->seconds_each;
    return points < rules->most ? (int32_t)points : rules->most;
}

int32_t hero_debt(const Hero *hero) {
    int64_t debt = 0;
    for (int i = 0; i < hero->debts.count; i++) {
        debt += hero->debts.items[i].gold;
    }
    return debt < MOST_GOLD ? (int32_t)debt : MOST_GOLD;
}

int32_t move_cost(const Tuning *tuning, Kin class, MoveRow move) {
    static const Tree own[CLASS_COUNT] = {
        [KIN_WARRIOR] = TREE_STRIKES, [KIN_WIZARD] = TREE_MAGIC, [KIN_THIEF] = TREE_GRAPPLES};
    Tree tree = tuning->moves.items[move].tree;
    bool near = tree == TREE_MOVEMENT || tree == TREE_DEFENCE || tree == own[class];
    return near ? tuning->world.level.near_move : tuning->world.level.far_move;
}

int32_t hero_points(const Tuning *tuning, const Hero *hero) {
    int32_t points = hero->level * tuning->world.level.points;
    for (int i = 0; i < hero->learnt.count; i++) {
        points -= move_cost(tuning, hero->class, hero->learnt.items[i]);
    }
    return points;
}

static bool is_among(const MoveRow *moves, int count, MoveRow move) {
    while (count > 0 && moves[count - 1] != move) {
        count--;
    }
    return count > 0;
}

#define LISTS(list, move) is_among((list).items, (list).count, move)

bool hero_knows(const Tuning *tuning, const Hero *hero, MoveRow move) {
    const LevelRules *rules = &tuning->world.level;
    return tuning->moves.items[move].tree == TREE_INNATE || LISTS(rules->start, move) ||
           (hero->class == KIN_WARRIOR && LISTS(rules->warrior, move)) ||
           (hero->class == KIN_WIZARD && LISTS(rules->wizard, move)) ||
           (hero->class == KIN_THIEF && LISTS(rules->thief, move)) || LISTS(hero->learnt, move);
}

Verdict hero_may_learn(const Tuning *tuning, const Hero *hero, MoveRow move) {
    const Move *row = &tuning->moves.items[move];
    if (hero_knows(tuning, hero, move)) {
        return VERDICT_KNOWN;
    }
    if (!move_is_learnable(row)) {
        return VERDICT_WRONG_USE;
    }
    for (int i = 0; i < row->after.count; i++) {
        if (!hero_knows(tuning, hero, row->after.items[i])) {
            return VERDICT_PREREQUISITE;
        }
    }
    bool affordable = hero_points(tuning, hero) >= move_cost(tuning, hero->class, move);
    return affordable && hero->learnt.count < MOST_KNOWN ? VERDICT_DONE : VERDICT_NO_POINTS;
}

void loadout_raise(Loadout *loadout, const Tuning *tuning, int level) {
    float bars = bar_growth(tuning, level);
    loadout->level = level;
    loadout->health = loadout->most_health = rp_round((float)loadout->most_health * bars);
    loadout->mana *= bars;
    loadout->stamina *= bars;
    loadout->power *= 1 + tuning->world.level.damage * (float)(level - 1);
}
