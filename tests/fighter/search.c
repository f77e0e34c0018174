/* A search for the longest and the hardest combo, by real inputs against one who stands still.
 * The attacker never tires. It may cast ahead of the first hit, and walk, wait or jump between
 * hits. Situations that differ by a few pixels or ticks count as one. */
#include "fighter/rig.h"

#include "core/hash.h"
#include "fight/technique.h"

enum {
    ENDLESS_MOVES = 14,
    SEEN_SLOTS = 1 << 18,
    MOST_LEAD_INS = 8,
    MOST_OPTIONS = 64,
    MOST_DEPTH = 96,
    DAMAGE_GRAIN = 8,
};

typedef struct Option {
    const char *name;
    uint32_t held[MOST_PLAN_TICKS];
    int ticks;
    const Move *move;
} Option;

typedef struct Search {
    const Tuning *tuning;
    Option options[MOST_OPTIONS];
    int option_count;
    struct {
        uint64_t key;
        int32_t damage;
    } seen[SEEN_SLOTS];
    int situations;
    bool endless_mana;
    Fight fights[MOST_DEPTH];
    const char *path[MOST_DEPTH];
    int32_t most_damage;
    int32_t most_moves;
    char best[1024];
} Search;

static void add_footwork(Search *search, const char *name, const char *word, int ticks) {
    Option *option = &search->options[search->option_count++];
    *option = (Option){name, .ticks = ticks};
    for (int i = 0; i < ticks; i++) {
        option->held[i] = held_in(word, 1);
    }
}

static void list_options(Search *search, const Loadout *loadout) {
    search->option_count = 0;
    for (int place = 0; place < loadout_move_count(loadout); place++) {
        const Move *move = move_of(search->tuning, loadout, loadout_move_at(loadout, place));
        bool helps =
            move->kind >= MOVE_STRIKE || move->kind == MOVE_DASH || move->kind == MOVE_VANISH;
        if (helps && move_fits(move, loadout, move->footing == FOOTING_AIR)) {
            Option *option = &search->options[search->option_count++];
            *option = (Option){move->name, .move = move};
            option->ticks = move_inputs(move, 1, option->held);
        }
    }
    add_footwork(search, "walk", "6", 6);
    add_footwork(search, "wait", "5", 6);
    add_footwork(search, "jump", "9", 5);
}

static uint64_t key_of(const Fight *fight, const Tuning *tuning) {
    const Fighter *me = &fight->fighters[0];
    const Fighter *foe = &fight->fighters[1];
    const Combo *combo = &foe->combo;
    int32_t spells = 0;
    for (int i = 0; i < fight->spells.count; i++) {
        const Spell *spell = &fight->spells.items[i];
        bool counts =
            !spell->hits_made && (i + 1 == fight->spells.count || spell[1].use != spell->use);
        spells += counts ? (spell->move + 1) * 97 + spell->age / 16 : 0;
    }
    const int32_t parts[] = {rp_to_int((foe->at.x + foe->slide - me->at.x - me->slide) / 16),
                             foe->at.x > 270,
                             rp_to_int(foe->at.y / 32),
                             rp_to_int(me->at.y / 40) + (me->velocity.y > 0) * 99,
                             foe->stance,
                             fighter_busy_ticks(foe, tuning, &fight->loadouts[1]) /
                                 (foe->stance == STANCE_HURT ? 3 : 8),
                             me->stance == STANCE_HOLDING ? me->move : me->riposte_ticks > 0,
                             rp_to_int(me->mana / 50),
                             combo->running * (1 + combo->moves),
                             combo->spent ? 9 + combo->skewered : combo->juggles,
                             spells};
    return rp_hash_bytes(parts, sizeof parts) | 1;
}

/* False if it has been here with as much damage done. */
static bool is_new(Search *search, const Fight *fight) {
    uint64_t key = key_of(fight, search->tuning);
    const Combo *combo = &fight->fighters[1].combo;
    int32_t damage = combo->damage - combo->hits * DAMAGE_GRAIN; /* each hit weakens the rest */
    size_t slot = (key >> 8) % SEEN_SLOTS;
    while (search->seen[slot].key && search->seen[slot].key != key) {
        slot = (slot + 1) % SEEN_SLOTS;
    }
    if (search->seen[slot].key && search->seen[slot].damage + DAMAGE_GRAIN >= damage) {
        return false;
    }
    expect(++search->situations < SEEN_SLOTS, "the search has too many situations");
    search->seen[slot].key = key;
    search->seen[slot].damage = damage;
    return true;
}

/* False once the victim could act after a hit. */
static bool advance(Search *search, Fight *fight, uint32_t held, int depth) {
    const Combo *combo = &fight->fighters[1].combo;
    fight->fighters[0].stamina = fight->loadouts[0].stamina;
    fight->fighters[0].mana =
        search->endless_mana ? fight->loadouts[0].mana : fight->fighters[0].mana;
    fight_rehearse(fight, search->tuning, (uint32_t[]){held, 0});
    if (combo->health_before != fight->loadouts[1].health) {
        return false; /* it was free on the tick that it was hit again */
    }
    search->most_moves = rp_max_int(search->most_moves, combo->moves);
    if (combo->damage > search->most_damage) {
        search->most_damage = combo->damage;
        search->best[0] = '\0';
        for (int i = 0; i <= depth; i++) {
            size_t used = strlen(search->best);
            snprintf(search->best + used, sizeof search->best - used, " %s", search->path[i]);
        }
    }
    return combo->running || !combo->hits;
}

static bool is_ready(const Fight *fight, const Tuning *tuning) {
    const Fighter *me = &fight->fighters[0];
    return !fight->hit_stop &&
           (me->stance == STANCE_HOLDING ? !fight->grapple.choice
                                         : !fighter_busy_ticks(me, tuning, &fight->loadouts[0]));
}

static bool is_possible(const Fight *fight, const Tuning *tuning, const Option *option) {
    const Fighter *me = &fight->fighters[0];
    const Fighter *foe = &fight->fighters[1];
    const Move *move = option->move;
    if (me->stance == STANCE_HOLDING) {
        return move && move_follows(move, me->move);
    }
    if (foe->stance == STANCE_RISING || (foe->combo.spent && foe->combo.skewered)) {
        return false;
    }
    int32_t opening = fighter_busy_ticks(foe, tuning, &fight->loadouts[1]);
    if (move && foe->combo.running && !fight->spells.count && move->startup > opening) {
        return false;
    }
    return !move ||
           (move->kind < MOVE_HOLD && me->mana >= move->mana &&
            (!move->from.count || me->riposte_ticks) &&
            (!foe->combo.spent || move->kind < MOVE_STRIKE || move->impact == IMPACT_SKEWER) &&
            move_fits(move, &fight->loadouts[0], fighter_airborne(me)));
}

/* A motion is made ahead, in the recovery of the move before, so only its last tick is played. */
static bool perform(Search *search, Fight *fight, const Option *option, int depth) {
    Fighter *me = &fight->fighters[0];
    int first = option->move ? option->ticks - 1 : 0;
    me->stick = (Stick){.now = me->stick.now + 100};
    if (option->move && option->move->motion == MOTION_QCF) {
        me->stick.diagonal_side = 1;
        me->stick.down_at = me->stick.now;
    } else if (option->move && option->move->kind == MOVE_DASH) {
        me->stick.tap_side = 1;
        me->stick.tap_low = option->move->motion == MOTION_DOWN_DOUBLE_TAP;
        me->stick.tap_at = me->stick.now;
    }
    me->stick.command.age = 100;
    for (int i = first; i < option->ticks || !is_ready(fight, search->tuning); i++) {
        if (!advance(search, fight, i < option->ticks ? option->held[i] : 0, depth)) {
            return false;
        }
    }
    return true;
}

static bool has_spell_to_come(const Search *search, const Fight *fight) {
    const Spell *last = &fight->spells.items[rp_max_int(fight->spells.count - 1, 0)];
    return fight->spells.count && !last->hits_made &&
           (last->age < spell_move(fight, search->tuning, last)->spell.delay ||
            spell_is_live(fight, search->tuning, last));
}

static void explore(Search *search, int depth, int lead_ins) {
    const Fight *before = &search->fights[depth];
    Fight *fight = &search->fights[depth + 1];
    assert_true(depth + 2 < MOST_DEPTH);
    for (int i = 0; i < search->option_count && search->most_moves < ENDLESS_MOVES; i++) {
        const Option *option = &search->options[i];
        if (!is_possible(before, search->tuning, option)) {
            continue;
        }
        *fight = *before;
        search->path[depth] = option->name;
        bool goes_on = perform(search, fight, option, depth);
        const Fighter *me = &fight->fighters[0];
        bool opened = fight->fighters[1].combo.running || me->stance == STANCE_HOLDING;
        int spent = lead_ins + (opened ? 0 : option->move ? MOST_LEAD_INS / 2 + 1 : 1);
        bool promising = fighter_airborne(me) || has_spell_to_come(search, fight);
        if (goes_on && (opened || (promising && spent <= MOST_LEAD_INS)) && is_new(search, fight)) {
            explore(search, depth + 1, spent);
        }
    }
}

static void search_with(Search *search, const Tuning *tuning, const Loadout *attacker) {
    static const float starts[][2] = {{269, 303}, {200, 303}, {-200, -166}, {-200, -70}};
    Loadout loadouts[2] = {*attacker};
    search->tuning = tuning;
    loadout_full(&loadouts[1], tuning, KIN_WIZARD);
    loadouts[1].health = loadouts[1].most_health = 100000;
    list_options(search, &loadouts[0]);
    for (int start = 0; start < RP_LENGTH(starts); start++) {
        Fight *fight = &search->fights[0];
        fight_start(fight, tuning, &loadouts[0], &loadouts[1]);
        fight->fighters[0].at.x = starts[start][0];
        fight->fighters[1].at.x = starts[start][1];
        explore(search, 0, 0);
        fight->fighters[0].parry = move_named(tuning, "parry");
        fight->fighters[0].riposte_ticks = tuning->fight.hit.riposte_ticks;
        if (loadout_knows(attacker, fight->fighters[0].parry)) {
            explore(search, 0, MOST_LEAD_INS);
        }
    }
}

static Search *run_search(const Tuning *tuning, Kin kin, bool armed) {
    Search *search = scratch(sizeof *search);
    Loadout loadout;
    loadout_full(&loadout, tuning, kin);
    loadout.outfit.weapon *= armed;
    search_with(search, tuning, &loadout);
    return search;
}

TEST(no_combo_is_endless_or_takes_over_45_percent_of_the_least_health) {
    const Tuning *tuning = usual_tuning();
    /* Each class with its weapon, and then the hardest puncher with none. */
    for (int setting = 0; setting <= CLASS_COUNT; setting++) {
        Kin kin = rp_min_int(setting, KIN_THIEF);
        const Search *search = run_search(tuning, kin, setting < CLASS_COUNT);
        double share = (double)search->most_damage / tuning->fight.kin[KIN_WIZARD].health;
        printf("%s%s: %d situations, at most %d moves, %.1f%% by%s\n", tuning->fight.kin[kin].title,
               setting < CLASS_COUNT ? "" : ", unarmed", search->situations, search->most_moves,
               share * 100, search->best);
        assert_in_range(search->most_moves, 3, ENDLESS_MOVES - 1);
        assert_true(share > 0.2 && share <= 0.45);
    }
}

TEST(the_search_finds_an_endless_combo_when_there_is_one) {
    const Tuning *tuning =
        open_arc(ARGUMENTS("fight.combo.most_moves=99", "fight.combo.stun_step=0",
                           "moves.light.push=2", "fight.combo.push_step=0"))
            ->tuning;
    assert_int_equal(run_search(tuning, KIN_WARRIOR, true)->most_moves, ENDLESS_MOVES);
}

/* A thief with endless mana, every enchantment of a weapon, these techniques, and the links that
 * long combos are made of. With a bow it has the bow's moves in their place. */
static const Search *search_techniques(Search *search, const Tuning *tuning,
                                       const Technique *techniques, int count) {
    static const char *const links[] = {"jump", "light", "medium", "launcher", "execution"};
    Loadout loadout;
    loadout_full(&loadout, tuning, KIN_THIEF);
    loadout_forget(&loadout, tuning);
    for (int i = 0; i < RP_LENGTH(links); i++) {
        loadout_learn(&loadout, move_named(tuning, links[i]));
    }
    for (CharmRow row = 0; row < tuning->charms.count; row++) {
        if (tuning->charms.items[row].weapon) {
            *rp_list_add(&loadout.charms) = (WornCharm){row, 1.5f};
        }
    }
    for (int i = 0; i < count; i++) {
        Technique technique = techniques[i];
        technique.binding = i;
        technique_move(&loadout.invented.items[loadout.invented.count++], tuning, &technique);
    }
    loadout_equip_for(&loadout, &loadout.invented.items[0]);
    memset(search, 0, sizeof *search);
    search->endless_mana = true;
    search_with(search, tuning, &loadout);
    expect(search->most_moves >= 1 && search->most_moves < ENDLESS_MOVES, "%s makes %d moves:%s",
           loadout.invented.items[0].name, search->most_moves, search->best);
    return search;
}

/* Only speed, reach, hits, lightning and ice change when a blow lands or how long it stuns. */
TEST(no_corner_of_the_design_space_gives_an_endless_combo) {
    static const Trait timely[] = {TRAIT_SPEED, TRAIT_REACH, TRAIT_HITS};
    const Tuning *tuning = usual_tuning();
    Search *search = scratch(sizeof *search);
    int most_moves = 0;
    for (int corner = 0; corner < tuning->forms.count * 16; corner++) {
        Technique technique = {.form = corner / 16,
                               .element = corner & 8 ? ELEMENT_ICE : ELEMENT_LIGHTNING};
        for (int i = 0; i < RP_LENGTH(timely); i++) {
            technique.points[timely[i]] =
                corner >> i & 1 ? tuning->techniques.trait[timely[i]].most : 0;
        }
        most_moves =
            rp_max_int(most_moves, search_techniques(search, tuning, &technique, 1)->most_moves);
    }
    printf("%d corners: at most %d moves\n", tuning->forms.count * 16, most_moves);
}

static Technique invent_at_random(const Tuning *tuning, RpRng *rng) {
    Technique technique = {"Chance", rp_random_int(rng, 0, tuning->forms.count - 1)};
    technique.element = rp_random_int(rng, 0, RP_COUNT(Element) - 1);
    for (int tries = 0; tries < 30; tries++) {
        Technique more = technique;
        more.points[rp_random_int(rng, 0, RP_COUNT(Trait) - 1)]++;
        if (technique_is_allowed(tuning, &more, technique_budget(tuning, MOST_INVENTED))) {
            technique = more;
        }
    }
    return technique;
}

TEST(no_manual_gives_an_endless_combo_beside_techniques_invented_at_random) {
    const Tuning *tuning = usual_tuning();
    Search *search = scratch(sizeof *search);
    RpRng rng = rp_rng(1);
    for (int row = 0; row < tuning->manuals.count; row++) {
        Technique techniques[MOST_INVENTED] = {tuning->manuals.items[row].technique};
        for (int i = 1; i < MOST_INVENTED; i++) {
            techniques[i] = invent_at_random(tuning, &rng);
        }
        search_techniques(search, tuning, techniques, MOST_INVENTED);
        printf("%s: %d situations, at most %d moves, %d damage by%s\n", techniques[0].name,
               search->situations, search->most_moves, search->most_damage, search->best);
    }
}
