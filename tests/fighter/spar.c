#include "fighter/spar.h"

enum { MOST_LEAD_TICKS = 32 };

typedef struct Corner {
    Sparrer sparrer;
    Brain brain;
    RpRng rng;
    uint32_t held;
    uint32_t script[MOST_PLAN_TICKS];
    int left;
    int length;
    uint32_t delayed[MOST_LEAD_TICKS];
} Corner;

/* The move that must come first, for one that follows another. */
static const Move *opener_of(const Tuning *tuning, const Move *move) {
    return move->from.count ? opener_of(tuning, &tuning->moves.items[move->from.items[0]]) : move;
}

static uint32_t repeat_in_grapple(Corner *corner, const Fight *fight, const Tuning *tuning,
                                  int seat) {
    const Move *move = &tuning->moves.items[corner->sparrer.move];
    const Fighter *self = &fight->fighters[seat];
    while (self->stance == STANCE_HOLDING && move->from.count && !move_follows(move, self->move)) {
        move = &tuning->moves.items[move->from.items[0]];
    }
    bool chosen = move->button >= BUTTON_LIGHT && move->button <= BUTTON_HEAVY;
    int button = chosen ? move->button - BUTTON_LIGHT : rp_random_int(&corner->rng, 0, 2);
    return fight->tick % 2 ? 1u << (ACTION_LIGHT + button) : 0;
}

/* It walks into range unless it stays in place, and waits for the breath and mana that it needs. */
static uint32_t repeat(Corner *corner, const Fight *fight, const Tuning *tuning, int seat) {
    const Fighter *self = &fight->fighters[seat];
    const Loadout *loadout = &fight->loadouts[seat];
    const Move *move = &tuning->moves.items[corner->sparrer.move];
    move = self->riposte_ticks ? move : opener_of(tuning, move);
    float apart = fight->fighters[!seat].at.x - self->at.x;
    int forward = apart < 0 ? -1 : 1;
    RpRect box = move_box(tuning, loadout, move);
    bool ranged =
        move->kind == MOVE_SPELL && move->spell.shape != SHAPE_AURA &&
        move->spell.shape != SHAPE_WALL &&
        (move->spell.count > 1 || !move->spell.delay || move->spell.shape == SHAPE_SEEKER);
    float range = box.x + box.width + 14 + move->travel.x * (float)(move->active - 1);
    if (self->stance == STANCE_HOLDING || self->stance == STANCE_HELD) {
        return repeat_in_grapple(corner, fight, tuning, seat);
    }
    if (corner->left) {
        corner->left--;
        return corner->left ? corner->script[corner->length - corner->left] : 0;
    }
    if (corner->sparrer.style == STYLE_REPEAT && box.width > 0 && !ranged && fabsf(apart) > range) {
        return 1u << (forward > 0 ? ACTION_RIGHT : ACTION_LEFT);
    }
    if (fighter_busy_ticks(self, tuning, loadout) > 2 || self->stamina < move->stamina ||
        self->mana < move->mana) {
        return 0;
    }
    corner->left = corner->length = move_inputs(move, forward, corner->script);
    corner->left -= move_is_held(move) ? corner->left : 0;
    return corner->script[0];
}

static uint32_t play(Corner *corner, const Fight *fight, const Tuning *tuning, int seat) {
    const Sparrer *sparrer = &corner->sparrer;
    if (sparrer->style == STYLE_BRAIN) {
        corner->delayed[(fight->tick + sparrer->lead_ticks) % MOST_LEAD_TICKS] =
            brain_think(&corner->brain, &corner->rng, fight, tuning,
                        (BrainDesc){seat, sparrer->skill, sparrer->lead_ticks});
        return corner->delayed[fight->tick % MOST_LEAD_TICKS];
    }
    if (sparrer->style != STYLE_RANDOM) {
        return repeat(corner, fight, tuning, seat);
    }
    if (rp_random_chance(&corner->rng, 0.2f)) {
        corner->held = rp_random_bits(&corner->rng);
        corner->held &= rp_random_bits(&corner->rng);
    }
    return corner->held;
}

static Outcome play_round(Tally *tally, const Tuning *tuning, Corner corners[2], int swapped) {
    Fight fight;
    Loadout loadouts[2];
    for (int seat = 0; seat < 2; seat++) {
        loadout_full(&loadouts[seat], tuning, corners[seat].sparrer.kin);
        loadouts[seat].outfit.weapon *= !corners[seat].sparrer.unarmed;
        if (corners[seat].sparrer.archer) {
            loadouts[seat].outfit.weapon = WEAPON_BOW;
        }
    }
    fight_start(&fight, tuning, &loadouts[0], &loadouts[1]);
    while (!fight.outcome) {
        uint32_t held[2];
        int32_t uses[2];
        for (int seat = 0; seat < 2; seat++) {
            held[seat] = play(&corners[seat], &fight, tuning, seat);
            uses[seat] = fight.fighters[seat].use;
        }
        fight_rehearse(&fight, tuning, held);
        for (int seat = 0; seat < 2; seat++) {
            const Fighter *fighter = &fight.fighters[seat];
            if (fighter->use != uses[seat] && fighter->move != NO_MOVE) {
                tally->uses[seat ^ swapped][fighter->move]++;
            }
        }
    }
    tally->rounds++;
    tally->ticks += fight.tick;
    tally->time_outs += fight.timed_out;
    return fight.outcome;
}

Tally spar(const Tuning *tuning, Sparrer first, Sparrer second, int matches, uint64_t seed) {
    Tally tally = {0};
    RpRng seeds = rp_rng(seed);
    for (int match = 0; match < matches; match++) {
        int swapped = match % 2;
        int wins[2] = {0};
        Corner corners[2] = {{swapped ? second : first}, {swapped ? first : second}};
        corners[0].rng = rp_rng(rp_random_bits(&seeds));
        corners[1].rng = rp_rng(rp_random_bits(&seeds));
        while (wins[0] < 2 && wins[1] < 2) {
            Outcome outcome = play_round(&tally, tuning, corners, swapped);
            wins[0] += outcome != OUTCOME_P2;
            wins[1] += outcome != OUTCOME_P1;
        }
        tally.wins[swapped] += wins[0] > wins[1];
        tally.wins[!swapped] += wins[1] > wins[0];
    }
    return tally;
}
