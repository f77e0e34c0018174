/* Mana and stamina. Health changes in hits.c and charms.c. */
#include "fight/moment.h"

void start_heaving(const Moment *moment, int seat) {
    Fighter *fighter = fighter_in(moment, seat);
    fighter->heave_ticks = moment->rules->stamina.heave_ticks;
    take_stance(fighter, STANCE_HEAVING, fighter->heave_ticks);
    note(moment, "heaving", seat, NULL);
    leave_mark(moment, MARK_HEAVE, seat, fighter->at);
}

bool is_blocking(const Moment *moment, int seat) {
    const Move *move = move_in(moment, seat);
    return move && (move->kind == MOVE_BLOCK || move->kind == MOVE_BLOCK_LOW);
}

static float stamina_per_second(const Moment *moment, int seat) {
    const StaminaRules *rules = &moment->rules->stamina;
    const Fighter *fighter = fighter_in(moment, seat);
    float spent = 1 - fighter->stamina / moment->fight->loadouts[seat].stamina;
    if (is_blocking(moment, seat)) {
        return 0;
    }
    /* The breath that a heave brings is kept even if a hit cuts the heave short. */
    return fighter->heave_ticks ? rules->heave_per_second
                                : rp_max(rules->floor, rules->peak * rp_exp(-rules->curve * spent));
}

/* Walking and flying are paid for as they go. */
static void pay_to_travel(const Moment *moment, int seat, const Move *move, float ease) {
    Fighter *fighter = fighter_in(moment, seat);
    float mana = move->mana / ease / TICK_RATE;
    float stamina = move->stamina / ease / TICK_RATE;
    if (fighter->stamina < stamina) {
        start_heaving(moment, seat);
    } else if (fighter->flying &&
               (fighter->mana < mana || !(fighter->stick.held & BIT(ACTION_MAGIC)))) {
        fighter->flying = false;
    } else {
        fighter->mana = rp_max(fighter->mana - mana, 0);
        fighter->stamina -= stamina;
    }
}

void bars_step(const Moment *moment, int seat) {
    Fighter *fighter = fighter_in(moment, seat);
    const Loadout *loadout = &moment->fight->loadouts[seat];
    float mana = kin_in(moment, seat)->mana_per_second / TICK_RATE;
    float stamina = stamina_per_second(moment, seat) * charms_haste(moment, seat) / TICK_RATE;
    fighter->mana = rp_min(fighter->mana + mana, loadout->mana);
    fighter->stamina = rp_min(fighter->stamina + stamina, loadout->stamina);
    fighter->heave_ticks -= fighter->heave_ticks > 0;
    int32_t id = fighter->flying ? known_of_kind(moment, seat, MOVE_FLY) : fighter->move;
    const Move *move = move_of(moment->tuning, loadout, id);
    if (move && (fighter->flying || move->kind == MOVE_WALK)) {
        pay_to_travel(moment, seat, move, loadout_power(loadout, id));
    }
}
