#include "fight/loadout.h"

#include <string.h>

bool move_is_learnable(const Move *move) {
    return move->tree < TREE_INNATE;
}

static bool could_have(const Move *move, Kin kin) {
    for (int i = 0; i < move->monsters.count; i++) {
        if (move->monsters.items[i] == kin) {
            return true;
        }
    }
    return kin < CLASS_COUNT && move->tree != TREE_MONSTER;
}

void loadout_full(Loadout *loadout, const Tuning *tuning, Kin kin) {
    const KinRules *rules = &tuning->fight.kin[kin];
    int grade = kin < CLASS_COUNT ? 3 : 0;
    memset(loadout, 0, sizeof *loadout);
    rp_text_set(loadout->name, rules->title);
    loadout->kin = kin;
    loadout->level = 1;
    loadout->outfit = (Outfit){rules->weapon, grade, OFF_HAND_EMPTY, grade, grade};
    loadout->most_health = loadout->health = rules->health;
    loadout->mana = rules->mana;
    loadout->stamina = rules->stamina;
    loadout->power = loadout->weapon_power = 1;
    for (MoveRow row = 0; row < tuning->moves.count; row++) {
        if (could_have(&tuning->moves.items[row], kin)) {
            loadout_learn(loadout, row);
        }
    }
}

void loadout_forget(Loadout *loadout, const Tuning *tuning) {
    for (int i = loadout->known.count - 1; i >= 0; i--) {
        if (tuning->moves.items[loadout->known.items[i].move].tree != TREE_INNATE) {
            rp_list_remove(&loadout->known, i);
        }
    }
}

void loadout_learn(Loadout *loadout, MoveRow move) {
    bool is_new = move != NO_MOVE && !loadout_knows(loadout, move);
    KnownMove *known = is_new ? rp_list_add(&loadout->known) : NULL;
    if (known) {
        *known = (KnownMove){move, 1};
    }
}

void loadout_equip_for(Loadout *loadout, const Move *move) {
    Outfit *outfit = &loadout->outfit;
    bool bladed = outfit->weapon != WEAPON_NONE && outfit->weapon != WEAPON_BOW;
    const Weapon weapons[RP_COUNT(Hands)] = {[HANDS_ANY] = outfit->weapon,
                                             [HANDS_ARMED] = bladed ? outfit->weapon : WEAPON_SWORD,
                                             [HANDS_BOW] = WEAPON_BOW};
    outfit->weapon = weapons[move->hands];
    outfit->weapon_grade = rp_max_int(outfit->weapon_grade, 1);
}

int loadout_move_count(const Loadout *loadout) {
    return loadout->known.count + loadout->invented.count;
}

int32_t loadout_move_at(const Loadout *loadout, int place) {
    return place < loadout->known.count ? loadout->known.items[place].move
                                        : MOST_MOVES + place - loadout->known.count;
}

int loadout_place_of(const Loadout *loadout, int32_t move) {
    for (int place = 0; place < loadout_move_count(loadout); place++) {
        if (loadout_move_at(loadout, place) == move) {
            return place;
        }
    }
    return -1;
}

bool loadout_knows(const Loadout *loadout, int32_t move) {
    return loadout_place_of(loadout, move) >= 0;
}

float loadout_power(const Loadout *loadout, int32_t move) {
    int place = loadout_place_of(loadout, move);
    bool known = place >= 0 && place < loadout->known.count;
    return known && loadout->known.items[place].power > 0 ? loadout->known.items[place].power : 1;
}

MoveRow move_named(const Tuning *tuning, const char *name) {
    for (MoveRow row = 0; row < tuning->moves.count; row++) {
        if (strcmp(tuning->moves.items[row].name, name) == 0) {
            return row;
        }
    }
    return NO_MOVE;
}

const Move *move_of(const Tuning *tuning, const Loadout *loadout, int32_t move) {
    if (move == NO_MOVE) {
        return NULL;
    }
    return move < MOST_MOVES ? &tuning->moves.items[move]
                             : &loadout->invented.items[move - MOST_MOVES];
}
