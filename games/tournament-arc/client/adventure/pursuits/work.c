/* Gathering and making, and what they bring. */
#include "assets.h"
#include "client/adventure/bearings.h"
#include "client/adventure/pursuits.h"

static void begin(Adventure *adventure, RpTick *tick, Deed deed) {
    Toil *toil = &adventure->toil;
    (void)tick;
    if (deed.verb == VERB_TOIL) {
        toil->node = toil->node == deed.what ? 0 : deed.what;
        toil->swung_at = adventure->now;
    }
}

static void send(const Adventure *adventure, RpTick *tick, const Order *order) {
    (void)adventure;
    if (order->deed.verb == VERB_GATHER) {
        SEND(Gather, order->deed.what);
    } else if (order->deed.verb == VERB_MAKE) {
        SEND(Make, order->deed.what, order->deed.how);
    }
}

static void done(Adventure *adventure, RpTick *tick, const Order *order) {
    const Tuning *tuning = tick->tuning;
    (void)adventure;
    if (order->deed.verb == VERB_MAKE) {
        const Pattern *pattern = &tuning->patterns.items[order->deed.what];
        rp_play(tick, tuning->craft_looks.items[pattern_craft(pattern)].sound);
        rp_event(tick, "made", .detail = pattern->name);
    }
}

static void refused(Adventure *adventure, RpTick *tick, const Order *order, Verdict verdict) {
    (void)tick;
    if (order->deed.verb == VERB_GATHER && verdict != VERDICT_TOO_FAST) {
        adventure->toil.node = 0;
    }
}

static void hear_gained(Adventure *adventure, RpTick *tick, const Gained *gained) {
    const Tuning *tuning = tick->tuning;
    const ItemKind *kind = &tuning->items.items[gained->kind];
    Toil *toil = &adventure->toil;
    if (toil->gains.count == RP_LENGTH(toil->gains.items)) {
        rp_list_remove(&toil->gains, 0);
    }
    toil->gains.items[toil->gains.count++] = (Gain){*gained, adventure->now};
    if (gained->companion[0]) {
        rp_event(tick, "shared", .detail = gained->companion);
    } else if (gained->craft < CRAFT_SMITHING) {
        rp_play(tick, SOUND_BUCKLE, .pitch = 1.5f);
        rp_event(tick, "gathered", .detail = kind->name);
    }
    for (int i = 0; i < gained->found.count; i++) {
        toast(adventure, false, "You turn up something else: %s!",
              tuning->items.items[gained->found.items[i]].title);
        rp_play(tick, SOUND_CHIME);
    }
    if (gained->levels > 0) {
        toast(adventure, false, "You rise in level, and gain %d skill points!",
              gained->levels * tuning->world.level.points);
        rp_play(tick, SOUND_INSIGHT);
    }
}

static void hear_vigour(Adventure *adventure, RpTick *tick, const Vigour *vigour) {
    (void)tick;
    adventure->self.hero.action = vigour->action;
    adventure->self.hero.action_at = vigour->action_at;
}

static void hear(Adventure *adventure, RpTick *tick, int i) {
    HEAR(Gained, hear_gained);
    HEAR(Vigour, hear_vigour);
}

/* Once begun, the hero keeps at it until the node is bare or the player does something else. */
static void step(Adventure *adventure, RpTick *tick) {
    Toil *toil = &adventure->toil;
    const Tuning *tuning = tick->tuning;
    Walker *walker = &adventure->journey.walker;
    const Neighbour *node = surroundings_find(&adventure->journey.surroundings, toil->node);
    if (toil->gains.count && adventure->now > toil->gains.items[0].at + GAIN_TICKS) {
        rp_list_remove(&toil->gains, 0);
    }
    int age = adventure->now - toil->swung_at;
    if (!node || node->figure.spent || (walker->moving && age > STRIKE_TICKS) ||
        adventure->desk.page != PAGE_WORLD) {
        toil->node = 0;
        return;
    }
    if (!walker->moving) {
        walker->heading = node->at.x < walker->at.x ? HEADING_W : HEADING_E;
    }
    if (age % SWING_TICKS != STRIKE_TICKS) {
        return;
    }
    rp_play(tick, node_craft(tuning, &node->figure)->sound);
    if (adventure->now >= toil->ready_at && !is_ordered(adventure, VERB_GATHER)) {
        toil->ready_at = adventure->now + tuning->life.work.gather_ticks;
        give_order(adventure, tick, (Deed){VERB_GATHER, toil->node});
    }
}

const Pursuit work_pursuit = {begin, send, done, hear, refused, step};
