/* What a computer fighter sees of its opponent, and what it expects to have happened since. */
#include "fight/mind.h"

enum { FAR_OFF_TICKS = 999 };

/* Ticks until a spell is dangerous where the watcher stands. */
static int32_t arrival(const Fight *fight, const Tuning *tuning, const Spell *spell, int seat) {
    const Move *move = spell_move(fight, tuning, spell);
    const Casting *casting = &move->spell;
    RpRect box = spell_box(fight, tuning, spell);
    float half = tuning->fight.kin[fight->loadouts[seat].kin].size.x / 2 + 8;
    float x = fight->fighters[seat].at.x;
    float ahead = spell->facing > 0 ? x - half - box.x - box.width : box.x - x - half;
    bool passed = ahead < -box.width - 2 * half;
    int32_t warning = casting->delay - spell->age;
    int32_t life = casting->shape == SHAPE_WALL ? casting->gap : casting->life;
    if (spell->spent || spell->age < 0 || warning <= -life) {
        return FAR_OFF_TICKS;
    }
    switch (casting->shape) {
    case SHAPE_BOLT:
    case SHAPE_LOB:
        return passed ? FAR_OFF_TICKS : rp_to_int(ahead / rp_max(casting->velocity.x, 1));
    case SHAPE_JET:
        return passed || ahead > move->box.width - box.width ? FAR_OFF_TICKS : 0;
    case SHAPE_SEEKER:
        return warning;
    case SHAPE_CONVERGE:
        return warning + life / 3;
    default:
        return passed || ahead > 0 ? FAR_OFF_TICKS : warning;
    }
}

static void watch_spells(Glimpse *glimpse, const Fight *fight, const Tuning *tuning, int seat) {
    glimpse->spell_in = FAR_OFF_TICKS;
    for (int i = 0; i < fight->spells.count; i++) {
        const Spell *spell = &fight->spells.items[i];
        int32_t ticks = spell->seat == seat ? FAR_OFF_TICKS : arrival(fight, tuning, spell, seat);
        if (ticks < glimpse->spell_in) {
            const Move *move = spell_move(fight, tuning, spell);
            glimpse->spell_use = spell->use;
            glimpse->spell_in = ticks;
            glimpse->spell_for =
                move->spell.shape == SHAPE_JET ? move->spell.life - spell->age : 16;
            glimpse->spell_height = move->height;
        }
    }
}

/* A spell that is still being cast shows where it will go. */
static void watch_casting(Glimpse *glimpse, const Fight *fight, const Tuning *tuning, int seat) {
    const Loadout *loadout = &fight->loadouts[!seat];
    const Move *move = move_of(tuning, loadout, glimpse->move);
    if (glimpse->stance != STANCE_MOVING || !move->spell.shape || glimpse->ticks >= move->startup) {
        return;
    }
    const KinRules *kin = &tuning->fight.kin[fight->loadouts[seat].kin];
    float distance = fabsf(glimpse->at.x - fight->fighters[seat].at.x);
    int32_t ticks = move->startup - glimpse->ticks + move_journey(move, move->box, distance, kin);
    if (distance < move_range(tuning, loadout, move, kin) + 10 && ticks < glimpse->spell_in) {
        glimpse->spell_use = glimpse->use;
        glimpse->spell_in = ticks;
        glimpse->spell_for = 16;
        glimpse->spell_height = move->height;
    }
}

Glimpse glimpse_take(const Fight *fight, const Tuning *tuning, int seat) {
    const Loadout *loadout = &fight->loadouts[!seat];
    Fighter foe = fight->fighters[!seat];
    const Move *move = move_of(tuning, loadout, foe.move);
    if (move && move->kind == MOVE_FEINT && foe.ticks < move->startup) {
        foe.move = move->after.items[0];
        foe.length = move_length(move_of(tuning, loadout, foe.move));
    }
    Glimpse glimpse = {fight->clock,
                       rp_vec2(foe.at.x + foe.slide, foe.at.y),
                       foe.velocity,
                       foe.stance,
                       foe.move,
                       foe.ticks,
                       foe.use,
                       fighter_busy_ticks(&foe, tuning, loadout),
                       foe.crouched,
                       foe.flying,
                       foe.combo.spent || foe.combo.juggles >= tuning->fight.combo.juggles,
                       foe.combo.skewered,
                       foe.stamina / loadout->stamina,
                       foe.mana / loadout->mana};
    watch_spells(&glimpse, fight, tuning, seat);
    watch_casting(&glimpse, fight, tuning, seat);
    return glimpse;
}

void glimpse_project(Glimpse *glimpse, const Tuning *tuning, int32_t ticks) {
    float time = (float)ticks;
    bool falls = (glimpse->at.y < 0 || glimpse->velocity.y < 0) && !glimpse->flying;
    float pull = falls ? tuning->fight.stage.gravity : 0;
    /* On the floor people change their minds, so only some of their speed is trusted. */
    glimpse->at.x += glimpse->velocity.x * (falls ? time : rp_min(time, 6));
    glimpse->at.y = rp_min(glimpse->at.y + (glimpse->velocity.y + pull * time / 2) * time, 0);
    glimpse->velocity.y = glimpse->at.y < 0 ? glimpse->velocity.y + pull * time : 0;
    glimpse->velocity.x = glimpse->at.y < 0 ? glimpse->velocity.x : 0;
    glimpse->ticks += ticks;
    glimpse->busy = rp_max_int(glimpse->busy - ticks, 0);
    glimpse->spell_in -= ticks;
}
