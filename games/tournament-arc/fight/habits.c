/* Nobody can react to a quick attack. A computer fighter beats one that is repeated as a player
 * does: it notices the habit, and acts on what it expects. */
#include "fight/mind.h"

#define HABIT_RATE 0.25f
#define FADING 0.999f /* a habit that is not kept up is forgotten */
#define SURE 0.4f
#define WALK_PACE 2.1f

void habits_learn(const Mind *mind) {
    Habits *habits = &mind->brain->habits;
    const Move *move = move_of(mind->tuning, mind->foe_loadout, mind->foe.move);
    habits->sameness *= FADING;
    if (!move || mind->foe.use == habits->noted_use) {
        return;
    }
    habits->noted_use = mind->foe.use;
    bool blocks = move->kind == MOVE_BLOCK || move->kind == MOVE_BLOCK_LOW;
    bool attacks = move->kind >= MOVE_PARRY && move->kind <= MOVE_GRAB && !move->from.count;
    if (blocks || attacks) {
        habits->blocks = rp_lerp(habits->blocks, blocks, HABIT_RATE);
        habits->grabs = rp_lerp(habits->grabs, move->kind == MOVE_GRAB, HABIT_RATE);
        habits->strikes = rp_lerp(habits->strikes, move->kind == MOVE_STRIKE, HABIT_RATE);
        habits->lows = rp_lerp(habits->lows, move->height == HEIGHT_LOW, HABIT_RATE);
        habits->overheads = rp_lerp(habits->overheads, move->height == HEIGHT_OVERHEAD, HABIT_RATE);
        habits->sameness =
            rp_lerp(habits->sameness, mind->foe.move == habits->last_attack, HABIT_RATE);
    }
    /* One stray move does not undo a habit. */
    if (attacks && (mind->foe.move == habits->last_attack || habits->sameness < SURE)) {
        habits->last_attack = mind->foe.move;
        habits->last_distance = fabsf(mind->foe.at.x - mind->self->at.x);
    }
}

float habits_danger(const Mind *mind) {
    return move_range(mind->tuning, mind->foe_loadout, mind->expected, mind->kin);
}

/* Ticks until it can act, has walked to within `range`, and has the breath. */
static int32_t ticks_to_start(const Mind *mind, float range) {
    const Glimpse *foe = &mind->foe;
    float gap = rp_max(fabsf(foe->at.x - mind->self->at.x - mind->self->slide) - range, 0);
    float lack = mind->expected->stamina - foe->stamina * mind->foe_loadout->stamina;
    float drought = mind->expected->mana - foe->mana * mind->foe_loadout->mana;
    float wait = rp_max(lack / rp_max(mind->tuning->fight.stamina.floor, 1),
                        drought / rp_max(mind->foe_kin->mana_per_second, 1));
    int32_t walk = rp_to_int(gap / (WALK_PACE * mind->foe_kin->pace));
    return rp_max_int(foe->busy + 1 + walk, rp_to_int(wait * TICK_RATE));
}

static void expect_spell(Mind *mind) {
    const Move *move = mind->expected;
    Glimpse *foe = &mind->foe;
    float distance = fabsf(foe->at.x - mind->self->at.x);
    int32_t ticks = move->startup - foe->ticks + move_journey(move, move->box, distance, mind->kin);
    bool seen_one = foe->spell_use && foe->spell_in > -4 && foe->spell_in < ticks;
    if (move->kind == MOVE_SPELL && distance < habits_danger(mind) && !seen_one) {
        foe->spell_use = foe->use;
        foe->spell_in = ticks;
        foe->spell_for = 6;
        foe->spell_height = move->height;
    }
}

void habits_foresee(Mind *mind, int32_t ticks) {
    const Habits *habits = &mind->brain->habits;
    Glimpse *foe = &mind->foe;
    bool upright = foe->stance <= STANCE_STAGGERED && foe->at.y == 0;
    /* A monster has no guard to answer a habit with, and trusts to its hide. */
    if (mind->loadout->kin < CLASS_COUNT && habits->sameness * mind->skill->punish > SURE &&
        loadout_knows(mind->foe_loadout, habits->last_attack)) {
        mind->expected = move_of(mind->tuning, mind->foe_loadout, habits->last_attack);
    }
    if (!mind->expected || !upright) {
        glimpse_project(foe, mind->tuning, ticks);
        return;
    }
    float range = rp_max(habits_danger(mind), habits->last_distance + 2);
    int32_t start = ticks_to_start(mind, range);
    float apart = mind->self->at.x - foe->at.x;
    float walked = (float)rp_max_int(rp_min_int(start, ticks) - foe->busy, 0) * WALK_PACE;
    foe->at.x += (apart < 0 ? -1 : 1) * rp_clamp(fabsf(apart) - range, 0, walked);
    foe->velocity.x = 0;
    glimpse_project(foe, mind->tuning, ticks);
    foe->stamina +=
        (float)ticks * mind->tuning->fight.stamina.floor / TICK_RATE / mind->foe_loadout->stamina;
    if (start <= ticks) {
        int32_t length = move_length(mind->expected);
        foe->stance = STANCE_MOVING;
        foe->move = habits->last_attack;
        foe->ticks = (ticks - start) % length;
        foe->busy = length - foe->ticks - 1;
        foe->use += 1 + (ticks - start) / length;
        foe->stamina -= mind->expected->stamina / mind->foe_loadout->stamina;
        foe->mana -= mind->expected->mana / mind->foe_loadout->mana;
        foe->crouched = mind->expected->posture != POSTURE_STANDING;
        expect_spell(mind);
    }
}

int32_t habits_respite(const Mind *mind) {
    const Move *move = mind->foe_move;
    const Glimpse *foe = &mind->foe;
    float danger = habits_danger(mind);
    bool under_way = foe->stance == STANCE_MOVING && move == mind->expected &&
                     move_phase(move, foe->ticks) != PHASE_RECOVERY;
    if (foe->stance == STANCE_RISING || foe->stance == STANCE_GUARDING) {
        return 0;
    }
    if (under_way && (mind->distance < danger + 6 || move->kind == MOVE_PARRY)) {
        return move->armour ? 0 : move->startup - foe->ticks - 2;
    }
    return ticks_to_start(mind, danger + 6) +
           (mind->expected->armour ? 0 : mind->expected->startup - 2);
}
