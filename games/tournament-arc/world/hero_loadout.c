/* The part of hero.h that takes a hero into a fight. */
#include "world/work.h"

static void add_moves(Loadout *loadout, const Tuning *tuning, const Hero *hero) {
    loadout_forget(loadout, tuning);
    for (MoveRow move = 0; move < tuning->moves.count; move++) {
        if (hero_knows(tuning, hero, move)) {
            loadout_learn(loadout, move);
        }
    }
    for (int i = 0; i < loadout->known.count; i++) {
        KnownMove *known = &loadout->known.items[i];
        known->power = 1 + proficiency(tuning, hero_move_uses(hero, known->move));
    }
    for (int i = 0; i < hero->masteries.count; i++) {
        const Mastery *mastery = &hero->masteries.items[i];
        if (technique_is_sound(tuning, &mastery->technique)) {
            Move *move = rp_list_add(&loadout->invented);
            technique_move(move, tuning, &mastery->technique);
            move->damage = rp_round((float)move->damage * (1 + proficiency(tuning, mastery->uses)));
        }
    }
}

static void add_gear(Loadout *loadout, const Tuning *tuning, const Hero *hero) {
    loadout->outfit = hero_outfit(tuning, hero);
    loadout->weapon_power = 1;
    loadout->armour = loadout->guard = 0;
    for (int i = 0; i < hero->carried.items.count; i++) {
        const Item *item = &hero->carried.items.items[i];
        const ItemKind *kind = &tuning->items.items[item->kind];
        bool in_off_hand = item->slot == SLOT_OFF_HAND;
        if (item->slot == SLOT_BAG || item_is_broken(tuning, item) ||
            (in_off_hand && loadout->outfit.off_hand == OFF_HAND_EMPTY)) {
            continue;
        }
        float make = 1 + (float)item->quality / 100;
        loadout->weapon_power += in_off_hand && kind->use == ITEM_WEAPON
                                     ? (1 + kind->power * make) * tuning->world.wealth.second_sword
                                     : kind->power * make;
        loadout->armour += kind->armour * make;
        loadout->guard += kind->guard * make;
        WornCharm *worn = item->charm ? rp_list_add(&loadout->charms) : NULL;
        if (worn) {
            *worn = (WornCharm){item->charm, 1 + (float)item->charm_quality / 100};
        }
    }
}

/* The colour that its brew ends on. */
static RpColor glow_of(const Tuning *tuning, ItemRow pill) {
    for (int i = 0; i < tuning->recipes.count; i++) {
        const Recipe *recipe = &tuning->recipes.items[i];
        if (recipe->pill == pill) {
            return recipe->colours.items[recipe->colours.count - 1];
        }
    }
    return 0;
}

static void add_boons(Loadout *loadout, const Tuning *tuning, const Hero *hero) {
    for (int i = 0; i < hero->boons.count; i++) {
        const ItemKind *pill = &tuning->items.items[hero->boons.items[i].pill];
        float potency = pill_potency(tuning, hero->boons.items[i].quality);
        loadout->power *= 1 + pill->power * potency;
        loadout->stamina *= 1 + pill->stamina * potency;
        loadout->mana *= 1 + pill->mana * potency;
        loadout->armour += pill->armour * potency;
        loadout->glow =
            pill->insight > 0 ? loadout->glow : glow_of(tuning, hero->boons.items[i].pill);
    }
}

void hero_loadout(Loadout *loadout, const Tuning *tuning, const Hero *hero) {
    float ascendancy = hero_ascendancy(tuning, hero);
    loadout_full(loadout, tuning, hero->class);
    loadout_raise(loadout, tuning, hero->level);
    rp_text_set(loadout->name, hero->name);
    loadout->most_health = hero_most_health(tuning, hero);
    loadout->health = rp_clamp_int(hero->health, 1, loadout->most_health);
    loadout->mana *= ascendancy;
    loadout->stamina *= ascendancy;
    loadout->power *= ascendancy;
    add_moves(loadout, tuning, hero);
    add_gear(loadout, tuning, hero);
    add_boons(loadout, tuning, hero);
}
