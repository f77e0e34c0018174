/* moment.h: what the parts of the simulation share during one step. */
#pragma once

#include "fight/fight.h"

#define BIT(index) (1u << (index))

typedef struct Moment {
    Fight *fight;
    const Tuning *tuning;
    const FightRules *rules;
    RpTick *tick; /* NULL in a rehearsal */
} Moment;

/* One hit, from a move or its spell. */
typedef struct Blow {
    int seat;
    int32_t move;
    int32_t use;
    int direction; /* in which it pushes */
    RpVec2 at;
    Height height;
    Element element;
    bool close; /* a corner pushes its maker back */
} Blow;

static inline Fighter *fighter_in(const Moment *moment, int seat) {
    return &moment->fight->fighters[seat];
}

static inline const Move *move_in(const Moment *moment, int seat) {
    return fighter_move(moment->fight, moment->tuning, seat);
}

static inline const KinRules *kin_in(const Moment *moment, int seat) {
    return &moment->rules->kin[moment->fight->loadouts[seat].kin];
}

/* fight.c */
void note(const Moment *moment, const char *event, int seat, const char *detail);
Mark *leave_mark(const Moment *moment, MarkKind kind, int seat, RpVec2 at);

/* command.c */
void stick_read(Stick *stick, const CommandRules *rules, uint32_t held, int forward, bool frozen);
/* The longest learnt input that the fighter's command holds, or NO_MOVE. */
int32_t command_resolve(const Moment *moment, int seat);
/* Whether `longer` is what `shorter` was the start of. */
bool command_completes(const Move *longer, const Move *shorter);

/* moves.c */
void take_stance(Fighter *fighter, Stance stance, int32_t length);
/* False, and it heaves, if it cannot afford the move. */
bool start_move(const Moment *moment, int seat, int32_t move, int side);
/* Its first move of a kind, leaving out one that is only for the air; or NO_MOVE. */
int32_t known_of_kind(const Moment *moment, int seat, MoveKind kind);
void fighter_act(const Moment *moment, int seat);
/* The way to its opponent. */
int fighter_forward(const Fight *fight, int seat);
/* Whether it is in the active ticks of a move of this kind. */
bool fighter_is(const Fight *fight, const Tuning *tuning, int seat, MoveKind kind);

/* bars.c */
void start_heaving(const Moment *moment, int seat);
void bars_step(const Moment *moment, int seat);
bool is_blocking(const Moment *moment, int seat);

/* charms.c */
/* What multiplies a fighter's walk, and the return of its stamina. */
float charms_haste(const Moment *moment, int seat);
/* The damage that is left of a clean hit after its victim's ward. */
float charms_soften(const Moment *moment, const Blow *blow, float damage);
/* What follows a clean hit that did `damage`. */
void charms_strike(const Moment *moment, const Blow *blow, const Move *move, int32_t damage);
void charms_step(const Moment *moment, int seat);

/* motion.c */
void motion_step(const Moment *moment);
/* How far from the middle a fighter can stand. */
float stage_edge(const Moment *moment, int seat);

/* boxes.c */
RpRect box_placed(RpRect box, RpVec2 at, int facing);
bool boxes_meet(RpRect first, RpRect second);
RpVec2 boxes_middle(RpRect first, RpRect second);
/* How many of a move's hits are due after `ticks` of `span`. */
int32_t hits_due(const Move *move, int32_t ticks, int32_t span);

/* spells.c */
void spell_cast(const Moment *moment, int seat);
void spells_step(const Moment *moment);
void spell_burst(const Moment *moment, Spell *spell);
void spell_has_hit(const Moment *moment, Spell *spell);
bool spell_is_wall(const Fight *fight, const Tuning *tuning, const Spell *spell);

/* contact.c */
void contacts_step(const Moment *moment);

/* hits.c */
void blow_land(const Moment *moment, const Blow *blow);
/* Takes a blow's damage from the other fighter, as one more hit of its combo. */
void blow_wound(const Moment *moment, const Blow *blow);
void knock_over(const Moment *moment, int seat, RpVec2 velocity, int direction);

/* grapple.c */
/* The holder's seat, or -1. */
int grapple_holder(const Fight *fight);
void grapple_begin(const Moment *moment, int seat);
/* Both grabbed at once. */
void grapple_clash(const Moment *moment);
void grapple_listen(const Moment *moment);
void grapple_step(const Moment *moment);
void grapple_release(const Moment *moment);
