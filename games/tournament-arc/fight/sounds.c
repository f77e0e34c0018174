/* What a fight sounds like. */
#include "assets.h"
#include "fight/fight.h"

#define PAN_WIDTH 480.0f /* the distance from the middle at which a sound is all to one side */

static const RpSound element_sounds[RP_COUNT(Element)] = {SOUND_SWING, SOUND_FIRE, SOUND_THUNDER,
                                                          SOUND_ICE};

static float pan_of(const Fight *fight, RpVec2 at) {
    return rp_clamp((at.x - fight->view_x) / PAN_WIDTH, -1, 1);
}

static void sound_mark(const Fight *fight, RpTick *tick, const Mark *mark) {
    static const RpSound hits[RP_COUNT(Weight)] = {SOUND_HIT_LIGHT, SOUND_HIT_MEDIUM,
                                                   SOUND_HIT_HEAVY};
    static const RpSound sounds[RP_COUNT(MarkKind)] = {
        [MARK_BLOCK] = SOUND_BLOCK,      [MARK_PARRY] = SOUND_PARRY,   [MARK_ARMOUR] = SOUND_THUMP,
        [MARK_GRAB] = SOUND_GRAB,        [MARK_ESCAPE] = SOUND_ESCAPE, [MARK_WHIFF] = SOUND_FIZZLE,
        [MARK_HEAVE] = SOUND_PANT,       [MARK_JUMP] = SOUND_LEAP,     [MARK_LAND] = SOUND_FOOTFALL,
        [MARK_FALL] = SOUND_THUMP,       [MARK_VANISH] = SOUND_VANISH, [MARK_APPEAR] = SOUND_VANISH,
        [MARK_KNOCKOUT] = SOUND_KNOCKOUT};
    float pan = pan_of(fight, mark->at);
    static const RpSound charms[RP_COUNT(Virtue)] = {
        [VIRTUE_BURN] = SOUND_FIRE,        [VIRTUE_CHILL] = SOUND_ICE,
        [VIRTUE_SHOCK] = SOUND_THUNDER,    [VIRTUE_LEECH] = SOUND_VANISH,
        [VIRTUE_THORNS] = SOUND_HIT_LIGHT, [VIRTUE_WARD] = SOUND_GONG};
    float weight = (float)mark->weight;
    if (mark->kind == MARK_HIT) {
        rp_play(tick, hits[mark->weight], .pan = pan);
        rp_play(tick, SOUND_THUMP, .volume = 0.3f + 0.3f * weight, .pitch = 1.4f - 0.25f * weight,
                .pan = pan);
        rp_play(tick, mark->opening ? SOUND_OPENING : 0, .pan = pan);
    } else if (charms[mark->virtue]) {
        rp_play(tick, charms[mark->virtue], .volume = 0.5f, .pitch = 1.5f, .pan = pan);
    } else if (sounds[mark->kind]) {
        rp_play(tick, sounds[mark->kind], .pitch = 1 - 0.12f * weight, .pan = pan);
    }
    if (mark->kind == MARK_BURST || (mark->kind == MARK_HIT && mark->element)) {
        rp_play(tick, element_sounds[mark->element], .volume = 0.85f, .pitch = 1.15f, .pan = pan);
    }
}

static void sound_move(const Fight *fight, RpTick *tick, int seat) {
    static const RpSound calls[RP_COUNT(Kin)] = {[KIN_SQUIRREL] = SOUND_CHITTER,
                                                 [KIN_FAIRY] = SOUND_GIGGLE,
                                                 [KIN_WOLF] = SOUND_SNARL,
                                                 [KIN_BEAR] = SOUND_GROWL,
                                                 [KIN_DRAGON] = SOUND_ROAR};
    const Fighter *fighter = &fight->fighters[seat];
    const Move *move = fighter_move(fight, tick->tuning, seat);
    RpSound call = calls[fight->loadouts[seat].kin];
    float pan = pan_of(fight, fighter->at);
    /* The rush of air comes just before the blow. */
    int32_t since = fighter->ticks + 1 - rp_max_int(move->startup, 1);
    int32_t between = rp_max_int(move->active / rp_max_int(move->hits, 1), 1);
    bool swings = since >= 0 && since < move->active && since % between == 0 && !fighter->dud;
    if (!fighter->ticks && move->tree == TREE_MONSTER && call) {
        rp_play(tick, call, .pitch = 1.2f - 0.15f * (float)move->weight, .pan = pan);
    } else if (!fighter->ticks && move->tree == TREE_TECHNIQUE) {
        rp_play(tick, SOUND_KIAI, .pitch = 1 + 0.12f * (float)move->element, .pan = pan);
    } else if (!fighter->ticks && move->spell.missile == MISSILE_ARROW) {
        rp_play(tick, SOUND_BOW_DRAW, .pitch = 1.3f - 0.25f * (float)move->weight, .pan = pan);
    } else if (!fighter->ticks && move->kind == MOVE_SPELL) {
        rp_play(tick, SOUND_GATHER, .pitch = 0.7f + 0.25f * (float)move->element, .pan = pan);
    }
    if (swings && move->kind == MOVE_STRIKE) {
        RpSound swing = move->weight == WEIGHT_HEAVY ? SOUND_SWING_HEAVY : SOUND_SWING;
        rp_play(tick, move->element ? element_sounds[move->element] : swing,
                .pitch = move->weight == WEIGHT_LIGHT ? 1.3f : 1, .pan = pan);
    } else if (swings && move->kind >= MOVE_DASH && move->kind <= MOVE_GRAB &&
               move->kind != MOVE_SPELL) {
        rp_play(tick, SOUND_SWING, .volume = 0.6f, .pitch = 0.7f, .pan = pan);
    }
}

static void sound_spell(const Fight *fight, RpTick *tick, const Spell *spell) {
    enum { ROAR_TICKS = 10 };
    const Casting *casting = &spell_move(fight, tick->tuning, spell)->spell;
    int32_t lived = spell->age - casting->delay;
    bool small = casting->shape == SHAPE_BOLT && spell->element == ELEMENT_LIGHTNING;
    if (spell->hits_made && casting->shape != SHAPE_JET) {
        return; /* its hit has made the sound */
    }
    if (!lived && casting->missile == MISSILE_ARROW) {
        rp_play(tick, SOUND_BOW_LOOSE, .pan = pan_of(fight, spell->at));
    } else if (!lived || (casting->shape == SHAPE_JET && lived > 0 && lived % ROAR_TICKS == 0)) {
        rp_play(tick, small ? SOUND_ICE : element_sounds[spell->element],
                .volume = casting->count > 1 ? 0.7f : 1, .pitch = 1 + 0.03f * (float)spell->index,
                .pan = pan_of(fight, spell->at));
    }
}

void fight_sounds(const Fight *fight, RpTick *tick) {
    for (int i = 0; i < fight->marks.count; i++) {
        if (fight->marks.items[i].tick == fight->tick) {
            sound_mark(fight, tick, &fight->marks.items[i]);
        }
    }
    for (int seat = 0; seat < 2; seat++) {
        if (fight->fighters[seat].stance == STANCE_MOVING) {
            sound_move(fight, tick, seat);
        }
    }
    for (int i = 0; i < fight->spells.count; i++) {
        sound_spell(fight, tick, &fight->spells.items[i]);
    }
}
