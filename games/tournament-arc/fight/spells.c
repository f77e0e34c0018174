/* What a spell does between its casting and its hit. */
#include "fight/moment.h"

#define AIR_BOLT_DESCENT 2.2f /* pixels a tick */
#define SEEKER_PACE 7.0f
#define CONVERGE_SHARE 0.6f /* of its life, after which it is at its target */

const Move *spell_move(const Fight *fight, const Tuning *tuning, const Spell *spell) {
    return move_of(tuning, &fight->loadouts[spell->seat], spell->move);
}

static bool flies(Shape shape) {
    return shape == SHAPE_BOLT || shape == SHAPE_LOB || shape == SHAPE_CONVERGE;
}

bool spell_is_live(const Fight *fight, const Tuning *tuning, const Spell *spell) {
    const Casting *casting = &spell_move(fight, tuning, spell)->spell;
    int32_t life = casting->shape == SHAPE_WALL ? casting->gap : casting->life;
    return !spell->spent && spell->age >= casting->delay && spell->age < casting->delay + life;
}

bool spell_is_wall(const Fight *fight, const Tuning *tuning, const Spell *spell) {
    const Casting *casting = &spell_move(fight, tuning, spell)->spell;
    return casting->shape == SHAPE_WALL && !spell->spent &&
           spell->age >= casting->delay + casting->gap;
}

static RpRect jet_box(const Fight *fight, const Tuning *tuning, const Spell *spell) {
    const Move *move = spell_move(fight, tuning, spell);
    RpRect box = move->box;
    box.width = rp_min(box.width, move->spell.velocity.x * (float)(spell->age + 1));
    for (int i = 0; i < fight->spells.count; i++) {
        const Spell *other = &fight->spells.items[i];
        if (other->seat != spell->seat && spell_is_wall(fight, tuning, other)) {
            RpRect wall = spell_box(fight, tuning, other);
            float ahead = (wall.x + wall.width / 2 - spell->at.x) * (float)spell->facing;
            box.width = ahead > 0 ? rp_clamp(ahead - box.x, 0, box.width) : box.width;
        }
    }
    return box;
}

RpRect spell_box(const Fight *fight, const Tuning *tuning, const Spell *spell) {
    const Move *move = spell_move(fight, tuning, spell);
    RpRect box = move->spell.shape == SHAPE_JET ? jet_box(fight, tuning, spell) : move->box;
    return box_placed(box, spell->at, spell->facing);
}

static RpVec2 chest_of(const Moment *moment, int seat) {
    const KinRules *kin = kin_in(moment, seat);
    return rp_vec2(fighter_in(moment, seat)->at.x, -kin->hover - kin->size.y / 2);
}

/* From the left, the middle and the right, as the screen has them. */
static RpVec2 converge_offset(const Casting *casting, int index) {
    float place = (float)index - (float)(casting->count - 1) / 2;
    return rp_vec2(place * casting->spacing, casting->velocity.y * (1 - fabsf(place) * 0.2f));
}

static void place(const Moment *moment, Spell *spell, const Casting *casting) {
    static const Element in_turn[] = {ELEMENT_ICE, ELEMENT_FIRE, ELEMENT_LIGHTNING};
    const Fighter *caster = fighter_in(moment, spell->seat);
    float along = (float)(spell->facing * spell->index) * casting->spacing;
    if (casting->shape == SHAPE_CONVERGE) {
        spell->element = in_turn[spell->index % RP_LENGTH(in_turn)];
        spell->at =
            rp_vec2_add(chest_of(moment, !spell->seat), converge_offset(casting, spell->index));
    } else if (casting->shape == SHAPE_SEEKER) {
        spell->at = rp_vec2(fighter_in(moment, !spell->seat)->at.x, 0);
    } else if (casting->shape == SHAPE_SPOT || casting->shape == SHAPE_WALL) {
        spell->at = rp_vec2(caster->at.x + along, 0);
    } else if (flies(casting->shape)) {
        bool aimed_down = casting->shape == SHAPE_BOLT && fighter_airborne(caster);
        spell->velocity = rp_vec2((float)spell->facing * casting->velocity.x,
                                  aimed_down ? AIR_BOLT_DESCENT : casting->velocity.y);
    }
}

void spell_cast(const Moment *moment, int seat) {
    Fight *fight = moment->fight;
    const Fighter *caster = fighter_in(moment, seat);
    const Move *move = move_in(moment, seat);
    for (int index = 0; index < move->spell.count; index++) {
        /* spells_step ages it on this same tick. */
        Spell spell = {
            seat,          caster->move,   caster->use, index,
            move->element, caster->facing, caster->at,  .age = -1 - index * move->spell.gap};
        place(moment, &spell, &move->spell);
        float start = spell.at.x * (float)spell.facing + move->box.x;
        if (index && move->spell.shape == SHAPE_SPOT && start >= moment->rules->stage.width / 2) {
            return;
        }
        Spell *added = rp_list_add(&fight->spells);
        if (added) {
            *added = spell;
        }
    }
}

void spell_burst(const Moment *moment, Spell *spell) {
    RpRect box = spell_box(moment->fight, moment->tuning, spell);
    Mark *mark = leave_mark(moment, MARK_BURST, spell->seat, boxes_middle(box, box));
    mark->element = spell->element;
    mark->weight = spell_move(moment->fight, moment->tuning, spell)->weight;
    spell->spent = true;
}

static void converge(const Moment *moment, Spell *spell, const Casting *casting) {
    RpVec2 offset = converge_offset(casting, spell->index);
    if (spell->age < casting->delay) {
        spell->at = rp_vec2_add(chest_of(moment, !spell->seat), offset);
    } else {
        spell->velocity = rp_vec2_scale(offset, -1 / (CONVERGE_SHARE * (float)casting->life));
    }
}

/* False once it is over. */
static bool advance(const Moment *moment, Spell *spell) {
    const Casting *casting = &spell_move(moment->fight, moment->tuning, spell)->spell;
    const Fighter *caster = fighter_in(moment, spell->seat);
    bool glows = casting->shape == SHAPE_SPOT || casting->shape == SHAPE_SEEKER;
    spell->age++;
    if (casting->shape == SHAPE_CONVERGE) {
        converge(moment, spell, casting);
    } else if (casting->shape == SHAPE_SEEKER && spell->age < casting->delay - casting->gap) {
        spell->at.x = rp_approach(spell->at.x, fighter_in(moment, !spell->seat)->at.x, SEEKER_PACE);
    } else if (casting->shape == SHAPE_AURA || casting->shape == SHAPE_JET) {
        spell->at = caster->at;
        spell->spent = spell->spent || caster->stance != STANCE_MOVING || caster->use != spell->use;
    }
    if (spell->age < 0) {
        return true;
    }
    spell->velocity.y += casting->shape == SHAPE_LOB ? LOB_GRAVITY : 0;
    spell->at = rp_vec2_add(spell->at, spell->velocity);
    RpRect box = spell_box(moment->fight, moment->tuning, spell);
    bool ends = spell->age >= casting->delay + casting->life + (glows ? AFTERGLOW_TICKS : 0);
    bool grounded = flies(casting->shape) && box.y + box.height / 2 > 0;
    if (!spell->spent && (grounded || (ends && casting->shape == SHAPE_WALL))) {
        spell_burst(moment, spell);
    }
    return !ends && !spell->spent && fabsf(spell->at.x) < moment->rules->stage.width;
}

/* Bolts cancel each other, and an aura or a wall stops one. */
static void meet(const Moment *moment, Spell *bolt, Spell *other) {
    const Fight *fight = moment->fight;
    const Tuning *tuning = moment->tuning;
    Shape shape = spell_move(fight, tuning, other)->spell.shape;
    bool solid = spell_is_wall(fight, tuning, other) ||
                 (spell_is_live(fight, tuning, other) &&
                  (flies(shape) || shape == SHAPE_AURA || shape == SHAPE_WALL));
    if (solid && boxes_meet(spell_box(fight, tuning, bolt), spell_box(fight, tuning, other))) {
        spell_burst(moment, bolt);
        other->spent = flies(shape);
    }
}

void spells_step(const Moment *moment) {
    Fight *fight = moment->fight;
    Spell *spells = fight->spells.items;
    for (int i = fight->spells.count - 1; i >= 0; i--) {
        if (spells[i].spent || !advance(moment, &spells[i])) {
            rp_list_remove(&fight->spells, i);
        }
    }
    for (int i = 0; i < fight->spells.count; i++) {
        bool is_bolt = flies(spell_move(fight, moment->tuning, &spells[i])->spell.shape);
        for (int j = 0; is_bolt && j < fight->spells.count; j++) {
            if (spells[j].seat != spells[i].seat &&
                spell_is_live(fight, moment->tuning, &spells[i])) {
                meet(moment, &spells[i], &spells[j]);
            }
        }
    }
}

void spell_has_hit(const Moment *moment, Spell *spell) {
    const Move *move = spell_move(moment->fight, moment->tuning, spell);
    spell->hits_made = hits_due(move, spell->age - move->spell.delay, move->spell.life);
    spell->spent = flies(move->spell.shape);
}
