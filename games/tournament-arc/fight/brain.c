/* A computer fighter's order of business: a grapple, a threat, an opening, and then footwork. */
#include "fight/mind.h"

enum { BUTTONS = 0x3f << ACTION_LIGHT, GUARD_EARLY_TICKS = 5 };

#define WINDED 0.2f /* of its stamina */

static uint32_t toward(int side) {
    return HOLD(side > 0 ? ACTION_RIGHT : ACTION_LEFT);
}

int move_inputs(const Move *move, int facing, uint32_t held[MOST_PLAN_TICKS]) {
    static const uint32_t buttons[RP_COUNT(Button)] = {0,
                                                       HOLD(ACTION_LIGHT),
                                                       HOLD(ACTION_MEDIUM),
                                                       HOLD(ACTION_HEAVY),
                                                       HOLD(ACTION_GRAB),
                                                       HOLD(ACTION_BLOCK),
                                                       HOLD(ACTION_LIGHT)};
    uint32_t ahead = toward(facing);
    uint32_t down = HOLD(ACTION_DOWN);
    const struct {
        int count;
        uint32_t held[3];
    } motions[RP_COUNT(Motion)] = {
        [MOTION_NONE] = {1, {0}},
        [MOTION_SIDEWAYS] = {1, {ahead}},
        [MOTION_FORWARD] = {1, {ahead}},
        [MOTION_BACK] = {1, {toward(-facing)}},
        [MOTION_UP] = {1, {HOLD(ACTION_UP)}},
        [MOTION_DOWN] = {1, {down}},
        [MOTION_TAP_UP] = {1, {HOLD(ACTION_UP)}},
        [MOTION_TAP_FORWARD] = {1, {ahead}},
        [MOTION_DOUBLE_TAP] = {3, {ahead, 0, ahead}},
        [MOTION_DOWN_DOUBLE_TAP] = {3, {down | ahead, down, down | ahead}},
        [MOTION_QCF] = {3, {down, down | ahead, ahead}},
    };
    int count = motions[move->motion].count;
    for (int i = 0; i < count; i++) {
        held[i] = motions[move->motion].held[i];
    }
    held[count - 1] |= buttons[move->button] | (move->magic ? HOLD(ACTION_MAGIC) : 0);
    return count;
}

static void plan(const Mind *mind, uint32_t held) {
    uint32_t *step = rp_list_add(&mind->brain->plan);
    if (step) {
        *step = held;
    }
}

/* A step that is held for a tick longer keeps the next from spoiling its chord. */
static bool make(const Mind *mind, int32_t id, int side) {
    uint32_t inputs[MOST_PLAN_TICKS];
    const Move *move = move_of(mind->tuning, mind->loadout, id);
    if (!move) {
        return false;
    }
    int count = move_inputs(move, side, inputs);
    uint32_t aloft = mind->self->flying ? HOLD(ACTION_MAGIC) : 0;
    if (inputs[0] & mind->brain->held & BUTTONS & ~aloft) {
        plan(mind, aloft);
    }
    for (int i = 0; i < count + 3; i++) {
        plan(mind, inputs[rp_min_int(i, count - 1)] | aloft);
    }
    mind->brain->last_move = id;
    mind->brain->committed_ticks = mind->lead ? move_length(move) : 0;
    return true;
}

static bool chance(const Mind *mind, float probability) {
    return rp_random_chance(mind->rng, probability);
}

static void intend(const Mind *mind, Intent intent, int32_t ticks) {
    mind->brain->intent = intent;
    mind->brain->intent_ticks = ticks;
}

/* It mostly picks a button that leads on, but not always, or the victim would know. */
static void wrestle(const Mind *mind) {
    bool holds = mind->self->stance == STANCE_HOLDING;
    bool may_guess = mind->foe.stance == STANCE_HOLDING && chance(mind, 0.3f * mind->skill->guard);
    if (holds ? mind->self->ticks < 8 : !may_guess) {
        return;
    }
    const Loadout *loadout = holds ? mind->loadout : mind->foe_loadout;
    int32_t stage = holds ? mind->self->move : mind->foe.move;
    Button button = BUTTON_LIGHT;
    for (int tries = 0; tries < 3; tries++) {
        button = rp_random_int(mind->rng, BUTTON_LIGHT, BUTTON_HEAVY);
        const Move *next =
            move_of(mind->tuning, loadout, grapple_next(mind->tuning, loadout, stage, button));
        if (next && next->from.count) {
            break;
        }
    }
    plan(mind, HOLD(ACTION_LIGHT + button - BUTTON_LIGHT));
    plan(mind, 0);
}

static bool guard_against(const Mind *mind, Height height, int32_t ticks) {
    if (ready_move(mind, MOVE_BLOCK) == NO_MOVE || mind->self->stamina <= 0) {
        return false;
    }
    intend(mind, height == HEIGHT_LOW ? INTENT_GUARD_LOW : INTENT_GUARD, rp_max_int(ticks, 2));
    return true;
}

static bool meet_spell(const Mind *mind) {
    Brain *brain = mind->brain;
    const Glimpse *foe = &mind->foe;
    if (foe->spell_use && brain->judged_spell != foe->spell_use) {
        brain->judged_spell = foe->spell_use;
        brain->heeds_spell = chance(mind, mind->skill->guard);
    }
    if (!foe->spell_use || foe->spell_in > GUARD_EARLY_TICKS || foe->spell_in < -foe->spell_for) {
        return false;
    }
    return brain->heeds_spell && guard_against(mind, foe->spell_height, 3);
}

static bool meet_attack(const Mind *mind) {
    Brain *brain = mind->brain;
    const Move *move = mind->foe_move;
    if (mind->foe.stance != STANCE_MOVING || move->kind < MOVE_STRIKE || move->kind > MOVE_GRAB) {
        return false;
    }
    float range = move_range(mind->tuning, mind->foe_loadout, move, mind->kin) + 6;
    int32_t until = move->startup - mind->foe.ticks;
    if (move->kind == MOVE_SPELL || mind->distance > range || until < -move->active) {
        return false;
    }
    if (brain->judged_use != mind->foe.use) {
        brain->judged_use = mind->foe.use;
        brain->heeds = chance(mind, mind->skill->guard);
        float boldness = mind->skill->punish * (mind->expected ? 1 : 0.35f);
        brain->parries = move->kind == MOVE_STRIKE && chance(mind, boldness);
    }
    if (!brain->heeds || until > GUARD_EARLY_TICKS + 14) {
        return false;
    }
    if (move->kind == MOVE_GRAB) {
        return until > 3 && make(mind, ready_move(mind, MOVE_JUMP), 0);
    }
    if (brain->parries && until >= mind->busy + !mind->expected && until <= 5 && mind->busy < 3 &&
        !mind->lead && make(mind, ready_move(mind, MOVE_PARRY), mind->forward)) {
        brain->parries = false;
        return true;
    }
    return guard_against(mind, mind->foe.at.y < 0 ? HEIGHT_OVERHEAD : move->height, 2);
}

/* How long the opponent can neither block nor hit back. */
static int32_t opening(const Mind *mind) {
    const Glimpse *foe = &mind->foe;
    const Move *move = mind->foe_move;
    if (mind->self->riposte_ticks > mind->lead) {
        return rp_max_int(foe->stance == STANCE_STAGGERED ? foe->busy : 0, 12);
    }
    if (mind->expected && foe->stance != STANCE_TUMBLING && foe->stance != STANCE_FALLEN) {
        return habits_respite(mind);
    }
    switch (foe->stance) {
    case STANCE_MOVING:
        if (move_phase(move, foe->ticks) == PHASE_STARTUP && move->kind >= MOVE_STRIKE) {
            return move->armour ? 0 : move->startup - foe->ticks - 1;
        }
        return move_phase(move, foe->ticks) == PHASE_RECOVERY ? foe->busy : 0;
    case STANCE_GUARDING:
    case STANCE_RISING:
    case STANCE_HOLDING:
    case STANCE_HELD:
        return 0;
    default:
        return foe->busy;
    }
}

static bool take_opening(const Mind *mind) {
    Brain *brain = mind->brain;
    int32_t ticks = opening(mind);
    if (ticks < 4 || mind->busy > 3) {
        return false;
    }
    bool reeling = mind->foe.stance == STANCE_HURT || mind->foe.stance == STANCE_TUMBLING;
    int32_t occasion = mind->foe.use * 4 + mind->self->use * 1021 + reeling;
    if (brain->judged_opening != occasion) {
        brain->judged_opening = occasion;
        brain->takes_opening = chance(mind, reeling ? mind->skill->combo : mind->skill->punish);
    }
    if (!brain->takes_opening) {
        return false;
    }
    if (make(mind, best_punishment(mind, ticks), mind->forward)) {
        return true;
    }
    bool hunts = mind->foe_loadout->kin >= CLASS_COUNT && mind->loadout->kin < CLASS_COUNT;
    /* A monster's heavy blows drain a guard faster than it refills, so it heaves while it can. */
    if (hunts && mind->self->stamina < WINDED * mind->loadout->stamina) {
        plan(mind, HOLD(ACTION_LIGHT));
        plan(mind, 0);
        return true;
    }
    bool worth_the_walk = ticks > 24 && mind->foe.stance == STANCE_HEAVING;
    if (worth_the_walk) {
        intend(mind, INTENT_APPROACH, 2);
    }
    return worth_the_walk;
}

static void travel(const Mind *mind, int side, int32_t ticks) {
    float fresh = mind->self->stamina / mind->loadout->stamina;
    intend(mind, side == mind->forward ? INTENT_APPROACH : INTENT_RETREAT, ticks);
    if (fresh > 0.55f && chance(mind, 0.25f * mind->kin->pace - 0.15f)) {
        make(mind, ready_move(mind, MOVE_DASH), side);
    } else if (fresh > 0.55f && side == mind->forward && mind->distance < 190 &&
               chance(mind, 0.05f) && ready_move(mind, MOVE_JUMP) != NO_MOVE) {
        for (int i = 0; i < 5; i++) {
            plan(mind, HOLD(ACTION_UP) | toward(side));
        }
    }
}

static void make_any_move(const Mind *mind) {
    int place = rp_random_int(mind->rng, 0, loadout_move_count(mind->loadout) - 1);
    make(mind, loadout_move_at(mind->loadout, place), mind->forward);
}

static void do_footwork(const Mind *mind) {
    const Brain *brain = mind->brain;
    int32_t ticks = rp_random_int(mind->rng, 1 + mind->skill->think_ticks / 2,
                                  mind->skill->think_ticks * 3 / 2 + 1);
    float fresh = mind->self->stamina / mind->loadout->stamina;
    bool archer = mind->loadout->outfit.weapon == WEAPON_BOW;
    float supply = archer ? fresh : mind->self->mana / mind->loadout->mana; /* of what it throws */
    float foe_reach = 76 + mind->tuning->fight.reach[mind->foe_loadout->outfit.weapon];
    bool down = mind->foe.busy > 14 && mind->foe.stance >= STANCE_TUMBLING;
    bool tired = fresh < 0.45f * mind->skill->thrift;
    bool monster = mind->loadout->kin >= CLASS_COUNT;
    float keeps_away = rp_min(mind->range / 200, 1);
    float zeal = mind->distance < foe_reach + 20 || monster ? 0.62f : 0.5f * supply * keeps_away;
    float wanted = supply < 0.25f ? rp_min(mind->range, 110) : mind->range;
    intend(mind, mind->self->flying ? INTENT_SOAR : INTENT_WAIT, ticks);
    if (loadout_move_count(mind->loadout) && chance(mind, mind->skill->blunder)) {
        make_any_move(mind);
    } else if ((!down && !mind->expected && chance(mind, zeal) &&
                make(mind, pick_attack(mind), mind->forward)) ||
               mind->self->flying) {
        return;
    } else if (monster && chance(mind, 0.3f) &&
               make(mind, ready_move(mind, MOVE_FLY), mind->forward)) {
        intend(mind, INTENT_SOAR, 30 + mind->lead);
    } else if (!down && mind->distance < foe_reach &&
               chance(mind, mind->skill->guard *
                                (0.25f + 0.5f * brain->habits.strikes - brain->habits.grabs))) {
        bool low = chance(mind, brain->habits.lows /
                                    (brain->habits.lows + brain->habits.overheads + 0.05f));
        guard_against(mind, low ? HEIGHT_LOW : HEIGHT_MID, ticks + 4);
    } else if (tired || mind->distance < wanted - 30) {
        travel(mind, -mind->forward, ticks);
    } else if (mind->distance > wanted || chance(mind, 0.5f)) {
        travel(mind, mind->forward, ticks);
    }
}

/* A guard stops its breath from coming back, so it backs off when it is tired. */
static bool meet_habit(const Mind *mind) {
    const Move *expected = mind->expected;
    float fresh = mind->self->stamina / mind->loadout->stamina;
    if (!expected) {
        return false;
    }
    if (expected->kind == MOVE_PARRY || (expected->kind == MOVE_SPELL && fresh > 0.5f)) {
        intend(mind, INTENT_APPROACH, 2);
        return true;
    }
    if (mind->distance > habits_danger(mind) + 24 || habits_respite(mind) > 24) {
        return false;
    }
    bool swings_at_air = mind->brain->habits.last_distance > habits_danger(mind) + 2;
    bool can_leave = mind->distance > habits_danger(mind) - 2;
    if (expected->kind != MOVE_STRIKE || (can_leave && (fresh < 0.5f || swings_at_air))) {
        intend(mind, INTENT_RETREAT, 2);
        return true;
    }
    return guard_against(mind, expected->height, 2);
}

/* Choosing ahead, it cannot know if its press fell in a stun, so it presses again for a while. */
static void insist(const Mind *mind) {
    Brain *brain = mind->brain;
    const Move *move = move_of(mind->tuning, mind->loadout, brain->last_move);
    int32_t left = brain->committed_ticks;
    if (move->tree == TREE_MONSTER && left > move->recovery) {
        make(mind, brain->last_move, mind->forward);
        brain->committed_ticks = left;
    }
}

static void decide(const Mind *mind) {
    Brain *brain = mind->brain;
    if (mind->self->stance == STANCE_HOLDING || mind->self->stance == STANCE_HELD) {
        intend(mind, INTENT_WAIT, 0);
        wrestle(mind);
    } else if (brain->committed_ticks) {
        insist(mind);
    } else if (meet_spell(mind) || take_opening(mind) || meet_attack(mind)) {
        return;
    } else if (fighter_airborne(mind->self) && !mind->self->flying) {
        if (!mind->busy && mind->self->velocity.y > 0 && chance(mind, mind->skill->punish)) {
            make(mind, pick_attack(mind), mind->forward);
        }
    } else if (!meet_habit(mind) && brain->intent_ticks <= 0 && mind->busy <= 2) {
        do_footwork(mind);
    }
}

static uint32_t pursue(const Mind *mind) {
    switch (mind->brain->intent) {
    case INTENT_APPROACH:
        return toward(mind->forward);
    case INTENT_RETREAT:
        return toward(-mind->forward);
    case INTENT_GUARD:
        return HOLD(ACTION_BLOCK);
    case INTENT_GUARD_LOW:
        return HOLD(ACTION_BLOCK) | HOLD(ACTION_DOWN);
    case INTENT_SOAR:
        return HOLD(ACTION_MAGIC) | (mind->self->at.y > -44 ? HOLD(ACTION_UP) : 0) |
               toward(mind->distance > mind->range ? mind->forward : -mind->forward);
    default:
        return 0;
    }
}

static Mind make_mind(Brain *brain, const Fight *fight, const Tuning *tuning, BrainDesc desc) {
    Mind mind = {brain,
                 .tuning = tuning,
                 .skill = &tuning->fight.skill[desc.skill],
                 .self = &fight->fighters[desc.seat],
                 .loadout = &fight->loadouts[desc.seat],
                 .kin = &tuning->fight.kin[fight->loadouts[desc.seat].kin],
                 .foe_loadout = &fight->loadouts[!desc.seat],
                 .foe_kin = &tuning->fight.kin[fight->loadouts[!desc.seat].kin],
                 .lead = desc.lead_ticks};
    /* A new round, or a new fight, leaves nothing to remember. */
    int newest = (brain->seen + MOST_REACTION_TICKS - 1) % MOST_REACTION_TICKS;
    if (brain->seen && (fight->tick == 0 || fight->clock > brain->glimpses[newest].clock)) {
        *brain = (Brain){0};
    }
    brain->glimpses[brain->seen % MOST_REACTION_TICKS] = glimpse_take(fight, tuning, desc.seat);
    int delay = rp_clamp_int(mind.skill->reaction_ticks - desc.lead_ticks, 0, brain->seen);
    mind.foe = brain->glimpses[(brain->seen - delay) % MOST_REACTION_TICKS];
    brain->seen++;
    habits_learn(&mind);
    habits_foresee(&mind, mind.foe.clock - fight->clock + desc.lead_ticks);
    mind.foe_move = move_of(tuning, mind.foe_loadout, mind.foe.move);
    float apart = mind.foe.at.x - mind.self->at.x;
    mind.forward = fabsf(apart) < 12 ? mind.self->facing : apart < 0 ? -1 : 1;
    mind.distance = fabsf(apart);
    mind.range =
        mind.loadout->outfit.weapon == WEAPON_BOW ? tuning->fight.bow_range : mind.kin->range;
    mind.busy =
        rp_max_int(fighter_busy_ticks(mind.self, tuning, mind.loadout) - desc.lead_ticks, 0);
    return mind;
}

uint32_t brain_think(Brain *brain, RpRng *rng, const Fight *fight, const Tuning *tuning,
                     BrainDesc desc) {
    Mind mind = make_mind(brain, fight, tuning, desc);
    mind.rng = rng;
    brain->intent_ticks -= brain->intent_ticks > 0;
    brain->committed_ticks -= brain->committed_ticks > 0;
    if (!brain->plan.count && !fight->outcome) {
        decide(&mind);
    }
    brain->held = brain->plan.count ? brain->plan.items[0] : pursue(&mind);
    rp_list_remove(&brain->plan, 0);
    return fight->outcome ? 0 : brain->held;
}

void brain_play(const Fight *fight, RpBot *bot, Skill skill, int lead_ticks) {
    bot->input.held |= brain_think(bot->memory, &bot->rng, fight, bot->tuning,
                                   (BrainDesc){bot->seat, skill, lead_ticks});
}
