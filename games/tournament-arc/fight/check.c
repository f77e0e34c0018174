/* Refuses tuning that the simulation could not run. */
#include "fight/fight.h"
#include "fight/technique.h"

enum { LONGEST_TICKS = 3600 };

static bool is_span(int32_t ticks, int32_t least) {
    return ticks >= least && ticks <= LONGEST_TICKS;
}

const char *move_check(const Move *move) {
    const Casting *spell = &move->spell;
    bool hurts = move->kind >= MOVE_STRIKE && move->kind != MOVE_GRAB;
    if (!is_span(move->startup, 0) || !is_span(move->active, 1) || !is_span(move->recovery, 0)) {
        return "a move needs an active of 1 to 3600 ticks, and a startup and recovery of 0 to 3600";
    }
    if (!is_span(move->hits, hurts) || !is_span(move->stun, 0)) {
        return "a move that hurts needs 1 to 3600 hits, and a stun of 0 to 3600 ticks";
    }
    if (move->damage < 0 || move->stamina < 0 || move->mana < 0) {
        return "a move's damage, stamina and mana cannot be negative";
    }
    if ((move->kind == MOVE_SPELL) != (spell->shape != SHAPE_NONE)) {
        return "a move of the kind spell needs a spell.shape, and no other may have one";
    }
    if (spell->shape &&
        (spell->count < 1 || spell->count > MOST_SPELLS / 2 || !is_span(spell->life, 1) ||
         !is_span(spell->delay, 0) || !is_span(spell->gap, 0))) {
        return "a spell needs a count of 1 to 32, a life of 1 to 3600 ticks, and a delay and gap "
               "of 0 to 3600";
    }
    if (move->kind == MOVE_FEINT && !move->after.count) {
        return "a feint starts like the first move in its `after`; name one";
    }
    bool has_input = move->motion || move->magic || move->button;
    return has_input ? NULL : "a move needs a motion, magic or a button";
}

static const char *check_kin(const KinRules *kin, const StageRules *stage) {
    if (kin->health < 1 || kin->mana <= 0 || kin->stamina <= 0 || kin->mana_per_second < 0) {
        return "each fight.kin needs health, mana and stamina above 0";
    }
    if (kin->size.x < 1 || kin->size.y < 1 || 2 * kin->size.x > stage->widest_gap) {
        return "a fight.kin's size must be at least 1, and at most half of fight.stage.widest_gap";
    }
    return NULL;
}

static const char *check_times(const FightRules *rules) {
    const int32_t lengths[] = {
        rules->stage.landing_ticks,  rules->stamina.heave_ticks,  rules->hit.stagger_ticks,
        rules->hit.fallen_ticks,     rules->hit.rising_ticks,     rules->grapple.choose_ticks,
        rules->grapple.window_ticks, rules->grapple.escape_ticks, rules->stage.seconds,
    };
    for (int i = 0; i < RP_LENGTH(lengths); i++) {
        if (!is_span(lengths[i], 1)) {
            return "fight.stage.seconds, and the ticks of landing, heaving, staggering, lying, "
                   "rising and grappling, must each be 1 to 3600";
        }
    }
    for (Skill skill = 0; skill < RP_COUNT(Skill); skill++) {
        const SkillRules *of = &rules->skill[skill];
        if (of->reaction_ticks < 0 || of->reaction_ticks >= MOST_REACTION_TICKS ||
            !is_span(of->think_ticks, 1)) {
            return "a fight.skill needs reaction_ticks of 0 to 39, and think_ticks of 1 to 3600";
        }
    }
    return NULL;
}

static const char *check_charms(const Tuning *tuning) {
    if (!tuning->charms.count || tuning->charms.items[0].virtue) {
        return "the first row of charms.csv is none, and has no virtue";
    }
    for (int row = 0; row < tuning->charms.count; row++) {
        const Charm *charm = &tuning->charms.items[row];
        if (charm->amount < 0 || !is_span(charm->ticks, 0)) {
            return "a charm needs an amount of 0 or more, and 0 to 3600 ticks";
        }
    }
    return NULL;
}

const char *fight_check(const Tuning *tuning) {
    const StageRules *stage = &tuning->fight.stage;
    const char *problem = check_times(&tuning->fight);
    int for_people = 0;
    if (stage->gravity <= 0 || stage->ceiling < 0 || stage->width < stage->widest_gap) {
        return "fight.stage needs gravity above 0, a ceiling of 0 or more, and a width of at least "
               "its widest_gap";
    }
    problem = problem ? problem : check_charms(tuning);
    problem = problem ? problem : techniques_check(tuning);
    for (Kin kin = 0; !problem && kin < RP_COUNT(Kin); kin++) {
        problem = check_kin(&tuning->fight.kin[kin], stage);
    }
    for (int row = 0; !problem && row < tuning->moves.count; row++) {
        problem = move_check(&tuning->moves.items[row]);
        for_people += tuning->moves.items[row].tree != TREE_MONSTER;
    }
    return !problem && for_people > MOST_KNOWN ? "a fighter can know at most 64 moves" : problem;
}
