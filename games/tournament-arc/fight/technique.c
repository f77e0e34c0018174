#include "fight/technique.h"

#include "fight/fight.h"

#include <string.h>

enum {
    BUTTONS = BUTTON_HEAVY - BUTTON_LIGHT + 1,
    MOST_POINTS = 8, /* in one trait, even of a manual */
    HIT_TICKS = 4,   /* the least between one hit and the next */
    SHOT_TICKS = 6,
};

#define AURA_HOLD 4.0f

int technique_budget(const Tuning *tuning, int ascensions) {
    const TechniqueRules *rules = &tuning->techniques;
    return rules->budget + rules->budget_step * (rp_clamp_int(ascensions, 1, MOST_INVENTED) - 1);
}

static bool is_printable(const char name[TECHNIQUE_NAME_BYTES]) {
    const char *end = memchr(name, 0, TECHNIQUE_NAME_BYTES);
    if (!end || end == name || name[0] == ' ' || end[-1] == ' ') {
        return false;
    }
    for (; name < end; name++) {
        if ((unsigned char)*name < ' ' || *name == 0x7f) {
            return false;
        }
    }
    return true;
}

static bool is_below(int32_t value, int count) {
    return value >= 0 && value < count;
}

bool technique_is_sound(const Tuning *tuning, const Technique *technique) {
    for (Trait trait = 0; trait < RP_COUNT(Trait); trait++) {
        if (!is_below(technique->points[trait], tuning->techniques.trait[trait].most + 1)) {
            return false;
        }
    }
    return is_printable(technique->name) && is_below(technique->form, tuning->forms.count) &&
           is_below(technique->element, RP_COUNT(Element)) &&
           is_below(technique->binding, RP_COUNT(Binding));
}

bool technique_is_allowed(const Tuning *tuning, const Technique *technique, int budget) {
    return technique_is_sound(tuning, technique) && technique_cost(tuning, technique) <= budget;
}

int technique_cost(const Tuning *tuning, const Technique *technique) {
    int cost = tuning->techniques.element[technique->element].price;
    for (Trait trait = 0; trait < RP_COUNT(Trait); trait++) {
        cost += technique->points[trait] * tuning->techniques.trait[trait].price;
    }
    return cost;
}

static void bind(Move *move, Binding binding) {
    move->magic = true;
    move->motion = binding < BINDING_BACK_LIGHT ? MOTION_DOWN : MOTION_BACK;
    move->button = BUTTON_LIGHT + binding % BUTTONS;
}

/* A strike travels further, a bolt flies faster and further, and an aura grows. */
static void lengthen(Move *move, float share) {
    if (move->spell.shape == SHAPE_BOLT) {
        move->spell.velocity.x *= 1 + share;
    } else if (move->spell.shape) {
        move->box = rp_rect(move->box.x * (1 + share), move->box.y * (1 + share),
                            move->box.width * (1 + share), move->box.height * (1 + share));
    } else {
        move->box.width *= 1 + share / 2;
        move->travel.x *= 1 + share;
    }
}

/* The damage and the push are shared between the hits, so that the later ones still reach. */
static void split(Move *move, int hits) {
    Casting *spell = &move->spell;
    move->push /= (float)hits;
    if (spell->shape == SHAPE_BOLT) {
        spell->count = hits;
        spell->gap = SHOT_TICKS;
        move->active += (hits - 1) * SHOT_TICKS;
    } else {
        move->hits = hits;
        move->active = rp_max_int(move->active, hits * HIT_TICKS);
    }
    if (spell->shape == SHAPE_AURA && hits > 1) {
        /* It cannot follow its victim, so it holds them. */
        spell->life = rp_max_int(spell->life, hits * HIT_TICKS);
        move->push = AURA_HOLD;
    }
}

void technique_move(Move *move, const Tuning *tuning, const Technique *technique) {
    const TechniqueRules *rules = &tuning->techniques;
    const ElementRules *element = &rules->element[technique->element];
    int hits = 1 + technique->points[TRAIT_HITS];
    float gains[RP_COUNT(Trait)];
    for (Trait trait = 0; trait < RP_COUNT(Trait); trait++) {
        gains[trait] = (float)technique->points[trait] * rules->trait[trait].step;
    }
    *move = tuning->forms.items[technique->form];
    rp_text_set(move->title, technique->name);
    bind(move, technique->binding);
    lengthen(move, gains[TRAIT_REACH]);
    split(move, hits);
    float damage = (float)move->damage * element->damage * (1 + gains[TRAIT_POWER]);
    float grandeur = 1 + rules->mana_per_point * (float)technique_cost(tuning, technique);
    float thrift = rp_max(1 - gains[TRAIT_THRIFT], 0);
    int32_t sooner = rp_round(gains[TRAIT_SPEED]);
    int32_t soonest =
        move->height == HEIGHT_OVERHEAD ? rules->least_overhead : rules->least_startup;
    move->element = technique->element;
    move->damage = rp_round(damage * (1 + gains[TRAIT_HITS]) / (float)hits);
    move->startup = rp_max_int(move->startup + element->startup - sooner, soonest);
    move->recovery = rp_max_int(move->recovery - sooner / 2, 1);
    move->stun += element->stun;
    move->armour += rp_round(gains[TRAIT_ARMOUR]);
    move->mana *= element->mana * grandeur * thrift;
    move->stamina *= thrift;
}

const Manual *manual_of(const Tuning *tuning, ManualItem item) {
    for (int row = 0; row < tuning->manuals.count; row++) {
        if (tuning->manuals.items[row].item == item) {
            return &tuning->manuals.items[row];
        }
    }
    return NULL;
}

static const char *check_design(const Tuning *tuning, const Technique *technique) {
    Move move;
    for (Trait trait = 0; trait < RP_COUNT(Trait); trait++) {
        if (!is_below(technique->points[trait], MOST_POINTS + 1)) {
            return "a manual's points, and each techniques.trait's most, must be 0 to 8";
        }
    }
    technique_move(&move, tuning, technique);
    bool attacks =
        move.tree == TREE_TECHNIQUE && (move.kind == MOVE_STRIKE || move.kind == MOVE_SPELL);
    return attacks ? move_check(&move)
                   : "each row of forms.csv must be a strike or a spell, of the tree technique";
}

static bool takes_a_binding(const Move *move) {
    for (Binding binding = 0; binding < RP_COUNT(Binding); binding++) {
        Move bound;
        bind(&bound, binding);
        if (move->magic && move->motion == bound.motion && move->button == bound.button) {
            return true;
        }
    }
    return false;
}

const char *techniques_check(const Tuning *tuning) {
    const char *problem = tuning->forms.count ? NULL : "forms.csv needs a row";
    for (int row = 0; !problem && row < tuning->moves.count; row++) {
        problem = takes_a_binding(&tuning->moves.items[row])
                      ? "magic with down or back and an attack is kept for techniques; give the "
                        "row of moves.csv another input"
                      : NULL;
    }
    for (int row = 0; !problem && row < tuning->manuals.count; row++) {
        problem = check_design(tuning, &tuning->manuals.items[row].technique);
    }
    for (int i = 0; !problem && i < tuning->forms.count * RP_COUNT(Element); i++) {
        Technique utmost = {.form = i / RP_COUNT(Element), .element = i % RP_COUNT(Element)};
        for (Trait trait = 0; trait < RP_COUNT(Trait); trait++) {
            utmost.points[trait] = tuning->techniques.trait[trait].most;
        }
        problem = check_design(tuning, &utmost);
    }
    return problem;
}
