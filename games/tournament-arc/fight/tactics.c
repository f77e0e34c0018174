/* Which attack to make, judged from the table of moves alone. */
#include "fight/mind.h"

#define RESTRAINT 0.06f
#define RESERVE 0.3f /* of its stamina, which a thrifty fighter keeps for defence */

static float travel_of(const Move *move) {
    return move->travel.x * (float)(move->active - 1) * 0.8f;
}

/* Until it has come down again to the height of a head. */
static float lob_ticks(const Casting *spell) {
    return rp_max(-2 * spell->velocity.y / LOB_GRAVITY, 40);
}

float move_range(const Tuning *tuning, const Loadout *loadout, const Move *move,
                 const KinRules *target) {
    RpRect box = move_box(tuning, loadout, move);
    const Casting *spell = &move->spell;
    bool flies = spell->shape == SHAPE_BOLT || spell->shape == SHAPE_LOB;
    float flight = spell->shape == SHAPE_LOB ? lob_ticks(spell) : (float)spell->life;
    if (spell->shape == SHAPE_SEEKER || spell->shape == SHAPE_CONVERGE) {
        return tuning->fight.stage.width;
    }
    return box.x + box.width + target->size.x / 2 + travel_of(move) +
           (flies ? spell->velocity.x * flight : 0) +
           spell->spacing * (float)rp_max_int(spell->count - 1, 0);
}

static bool can_make(const Mind *mind, const Move *move, float reserve) {
    const Fighter *self = mind->self;
    bool follows =
        !move->from.count || (self->riposte_ticks > mind->lead && move_follows(move, self->parry));
    float mana = move->kind == MOVE_FLY ? mind->loadout->mana * 0.7f : move->mana;
    return follows && move_fits(move, mind->loadout, fighter_airborne(self)) &&
           self->stamina >= move->stamina + reserve && self->mana >= mana;
}

int32_t ready_move(const Mind *mind, MoveKind kind) {
    for (int place = 0; place < loadout_move_count(mind->loadout); place++) {
        int32_t id = loadout_move_at(mind->loadout, place);
        const Move *move = move_of(mind->tuning, mind->loadout, id);
        if (move->kind == kind && can_make(mind, move, 0)) {
            return id;
        }
    }
    return NO_MOVE;
}

int32_t move_journey(const Move *move, RpRect box, float distance, const KinRules *target) {
    const Casting *spell = &move->spell;
    float gap = rp_max(distance - target->size.x / 2 - box.x - box.width, 0);
    float speed = rp_max(spell->velocity.x, move->travel.x);
    if (spell->shape == SHAPE_CONVERGE) {
        return spell->delay + spell->life / 3;
    }
    if (spell->shape == SHAPE_JET) {
        return rp_to_int(rp_max(distance - target->size.x / 2 - box.x, 0) / rp_max(speed, 1));
    }
    int32_t later = spell->spacing > 0 ? rp_to_int(gap / spell->spacing + 0.9f) * spell->gap : 0;
    return spell->delay + later + (speed > 0 ? rp_to_int(gap / speed) : 0);
}

static int32_t ticks_to_land(const Mind *mind, const Move *move) {
    RpRect box = move_box(mind->tuning, mind->loadout, move);
    int32_t start = rp_max_int(mind->busy, move->motion == MOTION_QCF ? 2 : 0);
    return start + move->startup + move_journey(move, box, mind->distance, mind->foe_kin);
}

/* Whether the move would be over before a spell arrives, and cannot walk into a parry. */
static bool is_prudent(const Mind *mind, const Move *move) {
    const Glimpse *foe = &mind->foe;
    bool casting = foe->stance == STANCE_MOVING && foe->use == foe->spell_use &&
                   foe->ticks + move->startup + mind->busy + 2 < mind->foe_move->startup;
    bool threatened = foe->spell_use && foe->spell_in > -4 && mind->brain->heeds_spell && !casting;
    if (mind->expected && mind->expected->kind == MOVE_PARRY && move->kind != MOVE_GRAB) {
        return (foe->stance != STANCE_FREE && foe->stance != STANCE_MOVING) ||
               (move->kind == MOVE_SPELL && mind->distance > 150);
    }
    return !threatened || mind->busy + move_length(move) < foe->spell_in;
}

static bool would_reach(const Mind *mind, const Move *move, int32_t ticks) {
    const Fighter *self = mind->self;
    Glimpse foe = mind->foe;
    glimpse_project(&foe, mind->tuning, ticks);
    RpRect box = move_box(mind->tuning, mind->loadout, move);
    bool aloft = fighter_airborne(self) && !self->flying;
    float time = aloft ? (float)ticks : 0;
    float distance =
        (foe.at.x - self->at.x - self->slide - self->velocity.x * time) * mind->forward;
    float drop = (self->velocity.y + mind->tuning->fight.stage.gravity * time / 2) * time;
    float top = self->at.y + drop + box.y;
    float bottom = top + box.height + (aloft ? mind->tuning->fight.hit.air_drop : 0);
    float feet = foe.at.y - mind->foe_kin->hover;
    float head = feet - (foe.crouched ? mind->foe_kin->crouched_height : mind->foe_kin->size.y);
    bool finds_its_level = move->travel.y != 0 || (move->spell.shape && self->at.y < 0) ||
                           move->spell.shape == SHAPE_CONVERGE || move->spell.shape == SHAPE_LOB;
    bool overshoots = move->spell.shape == SHAPE_LOB &&
                      distance < move->spell.velocity.x * (lob_ticks(&move->spell) - 12);
    return !(move->height == HEIGHT_HIGH && foe.crouched) && !overshoots &&
           (!aloft || self->at.y + drop < 0) &&
           (finds_its_level || (top < feet && bottom > head)) &&
           distance < move_range(mind->tuning, mind->loadout, move, mind->foe_kin) - 2 &&
           (distance + mind->foe_kin->size.x / 2 > box.x || move->spell.shape >= SHAPE_CONVERGE ||
            move->spell.shape == SHAPE_SEEKER);
}

static float worth(const Mind *mind, const Move *move) {
    const KinRules *kin = mind->kin;
    if (move->kind == MOVE_GRAB) {
        return 80 * kin->grapples * kin->grapples;
    }
    bool volleys = move->spell.shape == SHAPE_CONVERGE || move->spell.shape == SHAPE_BOLT;
    float hits = (float)move->hits * (volleys ? (float)move->spell.count : 1);
    return (float)move->damage * (1 + (hits - 1) * 0.8f) *
           (move->tree == TREE_MAGIC ? kin->spells : kin->strikes) *
           (move->impact == IMPACT_LAUNCH ? 1.4f : 1);
}

static bool is_attack(const Move *move) {
    return move->kind == MOVE_STRIKE || move->kind == MOVE_SPELL || move->kind == MOVE_GRAB;
}

/* The ticks in which a helpless opponent can be hit by this move. */
static bool is_in_time(const Mind *mind, const Move *move, int32_t lands, int32_t ticks) {
    const HitRules *hit = &mind->tuning->fight.hit;
    Stance stance = mind->foe.stance;
    if (stance == STANCE_TUMBLING || stance == STANCE_FALLEN) {
        int32_t lying_until = ticks - hit->rising_ticks;
        bool lying = lands > lying_until - hit->fallen_ticks;
        return lying ? move->impact == IMPACT_SKEWER && !mind->foe.skewered && lands <= lying_until
                     : !mind->foe.juggled && move->kind != MOVE_GRAB;
    }
    return lands <= ticks && (move->kind != MOVE_GRAB || stance != STANCE_HURT);
}

int32_t best_punishment(const Mind *mind, int32_t ticks) {
    int32_t best = NO_MOVE;
    float most = 0;
    float tiredness = 1 - mind->self->stamina / mind->loadout->stamina;
    float price = 5 * tiredness * tiredness * mind->skill->thrift; /* of stamina, in damage */
    for (int place = 0; place < loadout_move_count(mind->loadout); place++) {
        int32_t id = loadout_move_at(mind->loadout, place);
        const Move *move = move_of(mind->tuning, mind->loadout, id);
        float gain = is_attack(move) ? worth(mind, move) - move->stamina * price : 0;
        if (gain <= most || !can_make(mind, move, 0) || !is_prudent(mind, move)) {
            continue;
        }
        int32_t lands = ticks_to_land(mind, move);
        if (is_in_time(mind, move, lands + 1, ticks) && would_reach(mind, move, lands)) {
            best = id;
            most = gain;
        }
    }
    return best;
}

/* Up close only what is quick, or beats the guard on show, is worth the risk. */
static float promise(const Mind *mind, const Move *move) {
    const Brain *brain = mind->brain;
    float danger = rp_clamp(1.6f - mind->distance / 150, 0.25f, 1.3f);
    int32_t open_ticks = move->startup + move->recovery / 3;
    float exposure = (float)open_ticks * danger;
    float value = worth(mind, move) / (40 + exposure * exposure);
    MoveKind guard = mind->foe_move ? mind->foe_move->kind : MOVE_WALK;
    bool opens = move->kind == MOVE_GRAB ||
                 move->height == (guard == MOVE_BLOCK_LOW ? HEIGHT_OVERHEAD : HEIGHT_LOW);
    value *= opens ? 0.6f + 3 * brain->habits.blocks : 1;
    value *= move->kind == MOVE_SPELL ? rp_min(0.3f + mind->range / 250, 1) : 1;
    value *= move->weight == WEIGHT_HEAVY && mind->foe.stamina < 0.3f ? 1.6f : 1;
    return value * value;
}

int32_t pick_attack(const Mind *mind) {
    float reserve = mind->loadout->stamina * RESERVE * mind->skill->thrift;
    int32_t picked = NO_MOVE;
    /* With nothing promising in reach, it would rather keep moving. */
    float total = mind->loadout->kin < CLASS_COUNT ? RESTRAINT * mind->skill->thrift : 0;
    for (int place = 0; place < loadout_move_count(mind->loadout); place++) {
        int32_t id = loadout_move_at(mind->loadout, place);
        const Move *move = move_of(mind->tuning, mind->loadout, id);
        if (!is_attack(move) || !can_make(mind, move, reserve) || !is_prudent(mind, move) ||
            !would_reach(mind, move, ticks_to_land(mind, move))) {
            continue;
        }
        /* A monster shows all that it has. */
        float weight = move->tree == TREE_MONSTER
                           ? 1 + (float)move->armour * mind->brain->habits.strikes * 2
                           : promise(mind, move);
        weight *= id == mind->brain->last_move ? 0.3f : 1;
        total += weight;
        picked = rp_random(mind->rng) * total < weight ? id : picked;
    }
    return picked;
}
