/* What enchantments do. None of them stuns, so none lengthens a combo. */
#include "fight/moment.h"

enum { BURN_PULSE_TICKS = 15 };

#define ECHO 0.5f /* of its strength, that a second of the same kind adds */
#define MOST_STRENGTH 2.0f
#define MOST_CHILL 0.8f

Boost charm_boost(const Tuning *tuning, const Loadout *loadout, Virtue virtue) {
    Boost boost = {0};
    float strongest = 0;
    float total = 0;
    for (int i = 0; i < loadout->charms.count; i++) {
        const WornCharm *worn = &loadout->charms.items[i];
        const Charm *charm = &tuning->charms.items[worn->charm];
        if (charm->virtue == virtue && worn->strength > 0) {
            boost.charm = worn->strength > strongest ? charm : boost.charm;
            strongest = rp_max(strongest, worn->strength);
            total += worn->strength;
        }
    }
    float strength = rp_min(strongest + (total - strongest) * ECHO, MOST_STRENGTH);
    boost.amount = boost.charm ? boost.charm->amount * strength : 0;
    return boost;
}

static Boost boost_in(const Moment *moment, int seat, Virtue virtue) {
    return charm_boost(moment->tuning, &moment->fight->loadouts[seat], virtue);
}

static void reveal(const Moment *moment, int seat, Boost boost, RpVec2 at, int32_t damage) {
    Mark *mark = leave_mark(moment, MARK_CHARM, seat, at);
    mark->virtue = boost.charm->virtue;
    mark->damage = damage;
    note(moment, "charm", seat, boost.charm->name);
}

static int32_t sap(Fighter *fighter, float amount) {
    int32_t damage = rp_clamp_int(rp_round(amount), 0, rp_max_int(fighter->health - 1, 0));
    fighter->health -= damage;
    return damage;
}

float charms_haste(const Moment *moment, int seat) {
    float chill =
        fighter_in(moment, seat)->chill_ticks ? boost_in(moment, !seat, VIRTUE_CHILL).amount : 0;
    return (1 + boost_in(moment, seat, VIRTUE_SWIFT).amount) * (1 - rp_min(chill, MOST_CHILL));
}

float charms_soften(const Moment *moment, const Blow *blow, float damage) {
    Fighter *victim = fighter_in(moment, !blow->seat);
    Boost ward = boost_in(moment, !blow->seat, VIRTUE_WARD);
    if (!ward.charm || victim->unwarded_ticks || damage <= 0) {
        return damage;
    }
    float spared = rp_min(damage, ward.amount * moment->fight->loadouts[!blow->seat].power);
    victim->unwarded_ticks = ward.charm->ticks;
    reveal(moment, !blow->seat, ward, victim->at, rp_round(spared));
    return damage - spared;
}

static void strike_with_weapon(const Moment *moment, const Blow *blow, int32_t damage) {
    int seat = blow->seat;
    const Loadout *loadout = &moment->fight->loadouts[seat];
    Fighter *attacker = fighter_in(moment, seat);
    Fighter *victim = fighter_in(moment, !seat);
    Boost burn = boost_in(moment, seat, VIRTUE_BURN);
    Boost chill = boost_in(moment, seat, VIRTUE_CHILL);
    Boost shock = boost_in(moment, seat, VIRTUE_SHOCK);
    Boost leech = boost_in(moment, seat, VIRTUE_LEECH);
    if (burn.charm) {
        /* A fresh flame keeps the old one's beat, or quick hits would put off every pulse. */
        victim->burn_ticks = burn.charm->ticks + victim->burn_ticks % BURN_PULSE_TICKS;
        reveal(moment, seat, burn, blow->at, 0);
    }
    if (chill.charm) {
        victim->chill_ticks = chill.charm->ticks;
        reveal(moment, seat, chill, blow->at, 0);
    }
    if (shock.charm && ++attacker->charge >= shock.charm->hits) {
        attacker->charge = 0;
        reveal(moment, seat, shock, blow->at, sap(victim, shock.amount * loadout->power));
    }
    int32_t mended = rp_min_int(rp_round((float)damage * leech.amount),
                                attacker->health > 0 ? loadout->health - attacker->health : 0);
    if (leech.charm && mended > 0) {
        attacker->health += mended;
        reveal(moment, seat, leech, blow->at, mended);
    }
}

void charms_strike(const Moment *moment, const Blow *blow, const Move *move, int32_t damage) {
    Fighter *attacker = fighter_in(moment, blow->seat);
    Boost thorns = boost_in(moment, !blow->seat, VIRTUE_THORNS);
    if (move_uses_weapon(move)) {
        strike_with_weapon(moment, blow, damage);
    }
    if (thorns.charm && move->kind != MOVE_SPELL && damage > 0) {
        reveal(moment, !blow->seat, thorns, attacker->at,
               sap(attacker, (float)damage * thorns.amount));
    }
}

void charms_step(const Moment *moment, int seat) {
    Fighter *fighter = fighter_in(moment, seat);
    fighter->chill_ticks -= fighter->chill_ticks > 0;
    fighter->unwarded_ticks -= fighter->unwarded_ticks > 0;
    if (fighter->burn_ticks && --fighter->burn_ticks % BURN_PULSE_TICKS == 0 &&
        !moment->fight->outcome) {
        float power = moment->fight->loadouts[!seat].power;
        float each_second = boost_in(moment, !seat, VIRTUE_BURN).amount * power;
        sap(fighter, each_second * BURN_PULSE_TICKS / TICK_RATE);
    }
}
