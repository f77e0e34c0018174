/* The duel. Each side casts one card at a time, for as many bars as it costs, and may have its next
 * one waiting. Cards start on a bar's first beat and resolve on the last beat of their last bar.
 * Hands refill at the start of each turn. */
#include "world.h"

enum { COUNT_IN_BEATS = 2 * BEATS_PER_BAR, BEATS_TO_BOW = 4 };

#define GLIDE .seconds = 0.3f, .curve = RP_CURVE_BACK

RpEntity card_in(const Duel *duel, Side side, Pile pile, int place) {
    RP_EACH (&duel->cards, entity, card) {
        if (card->side == side && card->pile == pile &&
            (pile != PILE_HAND || card->place == place)) {
            return entity;
        }
    }
    return RP_NO_ENTITY;
}

static Card *find(Duel *duel, Side side, Pile pile, int place) {
    return rp_get(&duel->cards, card_in(duel, side, pile, place), card);
}

/* A random card of the deck, by its number of copies. */
static CardRow draw_from(World *world, const Tuning *tuning, Deck deck) {
    CardRow drawn = 0;
    int seen = 0;
    for (CardRow row = 0; row < tuning->cards.count; row++) {
        int copies = tuning->cards.items[row].deck == deck ? tuning->cards.items[row].copies : 0;
        seen += copies;
        drawn = copies > 0 && rp_random_int(&world->rng, 1, seen) <= copies ? row : drawn;
    }
    return drawn;
}

static void deal(World *world, RpTick *tick, Side side, int place, Deck deck) {
    if (!find(&world->duel, side, PILE_HAND, place)) {
        Card card = {draw_from(world, tick->tuning, deck), side, PILE_HAND, place};
        rp_spawn(&world->duel.cards, (card, card),
                 (pose, {side ? WIDTH + 40 : -40, side ? 20 : 240, 0.8f, -1, 1}));
        rp_play(tick, SOUND_DEAL, .pitch = 1 + 0.1f * (float)place, .volume = 0.5f);
    }
}

/* The last place always holds an answer to the table's heavy blows, for whoever keeps it. */
static void refill_hands(World *world, RpTick *tick) {
    for (int place = 0; place < HAND; place++) {
        deal(world, tick, SIDE_HERO, place, place == HAND - 1 ? DECK_ANSWER : DECK_HERO);
        deal(world, tick, SIDE_TABLE, place, DECK_TABLE);
    }
}

void duel_enter(World *world, RpTick *tick) {
    int health = ((const Tuning *)tick->tuning)->health;
    Fighter fresh = {.health = health, .bar = (float)health, .news_rise = 1};
    world->duel = (Duel){.fighters = {fresh, fresh}, .beat = -COUNT_IN_BEATS - 1};
    for (Thing gift = THING_FLOWER; gift <= THING_CAT; gift++) {
        if (world->room.given[gift]) {
            deal(world, tick, SIDE_HERO, gift - THING_FLOWER,
                 gift == THING_CAT ? DECK_CAT : DECK_FLOWER);
        }
    }
    refill_hands(world, tick);
    rp_music(tick, SONG_DUEL, .fade_seconds = 0.05f);
}

static void announce(Fighter *fighter, RpTick *tick, const char *news, int change, RpSound sound) {
    fighter->change = change;
    rp_text_set(fighter->news, news);
    rp_tween_stop(tick, &fighter->news_rise);
    fighter->news_rise = 0;
    rp_tween(tick, &fighter->news_rise, .to = 1, .seconds = 1.2f);
    rp_play(tick, sound);
}

static void strike(Duel *duel, RpTick *tick, Fighter *target, int power) {
    int blocked = rp_min_int(target->guard, power);
    int damage = power - blocked;
    target->guard -= blocked;
    target->health = rp_max_int(target->health - damage, 0);
    target->shock = damage > 0;
    rp_tween(tick, &target->shock, .to = 0, .seconds = 0.4f);
    rp_camera_shake(tick, &duel->camera, (float)damage, 0.35f);
    announce(target, tick, damage ? "Ouch!" : "Blocked", -damage,
             damage ? SOUND_STRIKE : SOUND_GUARD);
}

static void resolve(Duel *duel, RpTick *tick, Card *card) {
    const Tuning *tuning = tick->tuning;
    const CardKind *kind = &tuning->cards.items[card->kind];
    Fighter *self = &duel->fighters[card->side];
    Fighter *other = &duel->fighters[!card->side];
    Card *theirs = find(duel, !card->side, PILE_CASTING, 0);
    card->pile = PILE_SPENT;
    rp_event(tick, "card", .detail = kind->name, .seat = card->side == SIDE_HERO ? 0 : RP_NO_SEAT);
    self->lunge = kind->effect >= EFFECT_INTERRUPT;
    rp_tween(tick, &self->lunge, .to = 0, .seconds = 0.35f, .curve = RP_CURVE_SMOOTH);
    if (kind->effect == EFFECT_STRIKE) {
        strike(duel, tick, other, kind->power);
    } else if (kind->effect == EFFECT_GUARD) {
        self->guard = rp_max_int(self->guard, kind->power);
        announce(self, tick, "Guarded", 0, SOUND_GUARD);
    } else if (kind->effect == EFFECT_HEAL) {
        int mended = rp_min_int(kind->power, tuning->health - self->health);
        self->health += mended;
        announce(self, tick, "Mended", mended, SOUND_GIFT);
    } else if (kind->effect == EFFECT_HURRY) {
        self->hurry = kind->power;
        announce(self, tick, "Hurrying", 0, SOUND_CHOOSE);
    } else if (theirs) {
        theirs->pile = PILE_SPENT;
        announce(other, tick, "Interrupted!", 0, SOUND_STRIKE);
    } else {
        announce(self, tick, "Too late", 0, SOUND_STEP);
    }
}

/* The table simply plays from left to right. */
static void begin_bar(Duel *duel, const Tuning *tuning) {
    for (Side side = 0; side < RP_COUNT(Side); side++) {
        Card *next = find(duel, side, PILE_NEXT, 0);
        if (next && !find(duel, side, PILE_CASTING, 0) && duel->beat >= 0) {
            next->pile = PILE_CASTING;
            next->bars_left =
                rp_max_int(tuning->cards.items[next->kind].bars - duel->fighters[side].hurry, 1);
            duel->fighters[side].hurry = 0;
        }
    }
    for (int place = 0; place < HAND && !find(duel, SIDE_TABLE, PILE_NEXT, 0); place++) {
        Card *card = find(duel, SIDE_TABLE, PILE_HAND, place);
        if (card) {
            card->pile = PILE_NEXT;
        }
    }
}

static void end_bar(Duel *duel, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    RP_EACH (&duel->cards, entity, card) {
        card->bars_left -= card->pile == PILE_CASTING;
    }
    for (Effect effect = 0; effect < RP_COUNT(Effect); effect++) {
        RP_EACH (&duel->cards, entity, card) {
            if (card->pile == PILE_CASTING && !card->bars_left &&
                tuning->cards.items[card->kind].effect == effect) {
                resolve(duel, tick, card);
            }
        }
    }
}

/* If both fall together, the guest has the benefit of the doubt. */
static void on_beat(World *world, RpTick *tick) {
    Duel *duel = &world->duel;
    int beat_of_bar = (duel->beat + COUNT_IN_BEATS) % BEATS_PER_BAR;
    if (!duel->fighters[SIDE_HERO].health || !duel->fighters[SIDE_TABLE].health) {
        if (++duel->beats_since_end == BEATS_TO_BOW) {
            end_game(world, tick, duel->fighters[SIDE_TABLE].health ? ENDING_LOST : ENDING_WON);
        }
    } else if (beat_of_bar == 0) {
        if (duel->beat % (BEATS_PER_BAR * BARS_PER_TURN) == 0) {
            refill_hands(world, tick);
        }
        begin_bar(duel, tick->tuning);
    } else if (beat_of_bar == BEATS_PER_BAR - 1) {
        end_bar(duel, tick);
    }
}

/* Choosing a card puts it next, and takes back whichever was there. */
static void choose(Duel *duel, RpTick *tick) {
    RpVec2 pointer = rp_pointer(tick, 0);
    int under =
        pointer.y > 185 ? rp_to_int(floorf((pointer.x - WIDTH / 2.0f) / 72 + HAND / 2.0f)) : -1;
    bool over = under >= 0 && under < HAND;
    bool clicked = over && rp_pressed(tick, 0, ACTION_CLICK);
    int step = rp_pressed(tick, 0, ACTION_RIGHT) - rp_pressed(tick, 0, ACTION_LEFT);
    duel->selected = over && (clicked || rp_vec2_distance(pointer, duel->pointer) > 0)
                         ? under
                         : (duel->selected + step + HAND) % HAND;
    duel->pointer = pointer;
    for (int tries = 0; tries < HAND && !over && !find(duel, SIDE_HERO, PILE_HAND, duel->selected);
         tries++) {
        duel->selected = (duel->selected + (step ? step : 1) + HAND) % HAND;
    }
    Card *chosen = find(duel, SIDE_HERO, PILE_HAND, duel->selected);
    Card *waiting = find(duel, SIDE_HERO, PILE_NEXT, 0);
    if (chosen && (clicked || rp_pressed(tick, 0, ACTION_CONFIRM))) {
        if (waiting) {
            *waiting = (Card){waiting->kind, SIDE_HERO, PILE_HAND, chosen->place};
        }
        chosen->pile = PILE_NEXT;
        rp_play(tick, SOUND_DEAL);
    }
}

/* Where a card belongs. Asking on every tick is enough to deal, fan, grow, flip and fly it. */
static Pose pose_of(const Duel *duel, const Tuning *tuning, const Card *card) {
    float outward = card->side == SIDE_HERO ? -1 : 1;
    float fan = (float)card->place - (HAND - 1) / 2.0f;
    if (card->pile == PILE_HAND && card->side == SIDE_TABLE) {
        return (Pose){416 + fan * 14, 30 + fan * fan, 0.4f, -1, fan * 0.2f};
    }
    if (card->pile == PILE_HAND) {
        bool raised = card->place == duel->selected;
        return (Pose){WIDTH / 2.0f + fan * 72, raised ? 222 : 226 + fan * fan * 2,
                      raised ? 1.1f : 0.95f, 1, raised ? 0 : fan * 0.04f};
    }
    if (card->pile == PILE_SPENT) {
        bool attacks =
            tuning->cards.items[card->kind].effect >= EFFECT_INTERRUPT && !card->bars_left;
        return (Pose){WIDTH / 2.0f + (attacks ? -outward : outward) * 180, 120, 0, 1, outward * 3};
    }
    return card->pile == PILE_NEXT ? (Pose){WIDTH / 2.0f + outward * 106, 112, 0.8f, 1, 0}
                                   : (Pose){WIDTH / 2.0f + outward * 38, 108, 1.05f, 1, 0};
}

static void move_cards(Duel *duel, RpTick *tick) {
    RP_EACH (&duel->cards, entity, card, pose) {
        Pose goal = pose_of(duel, tick->tuning, card);
        rp_tween(tick, &pose->x, .to = goal.x, GLIDE);
        rp_tween(tick, &pose->y, .to = goal.y, GLIDE);
        rp_tween(tick, &pose->tilt, .to = goal.tilt, GLIDE);
        rp_tween(tick, &pose->size, .to = goal.size, .seconds = goal.size > 0 ? 0.15f : 0.45f,
                 .curve = RP_CURVE_SMOOTH);
        rp_tween(tick, &pose->face, .to = goal.face, .seconds = 0.4f, .curve = RP_CURVE_SMOOTH);
        if (card->pile == PILE_SPENT && pose->size == 0) {
            rp_destroy(&duel->cards, entity);
        }
    }
}

/* Beats come from the tick. The song began with the scene, at the same tempo, so it follows. */
void duel_step(World *world, RpTick *tick) {
    Duel *duel = &world->duel;
    float beats = (float)world->scenes.ticks * tick->seconds * rp_song_tempo(tick, SONG_DUEL) / 60;
    duel->pulse = beats - floorf(beats);
    choose(duel, tick);
    if (rp_to_int(beats) - COUNT_IN_BEATS > duel->beat) {
        duel->beat++;
        on_beat(world, tick);
    }
    move_cards(duel, tick);
    for (Fighter *fighter = duel->fighters; fighter < duel->fighters + RP_COUNT(Side); fighter++) {
        rp_tween(tick, &fighter->bar, .to = fighter->health, .seconds = 0.5f,
                 .curve = RP_CURVE_BOUNCE);
    }
}
