/* Two visitors. Both pick up the cat and the flower, give them away, and see the portrait. Then one
 * takes the first choice of every menu, which is always the kind one, and the other the last. */
#include "world.h"

enum { TICKS_PER_PRESS = 24 };

static const Thing errands[] = {THING_CAT,      THING_WIZARD,   THING_FLOWER,
                                THING_PORTRAIT, THING_LADYBIRD, THING_TABLE};

static const Card *find(const Duel *duel, Side side, Pile pile) {
    return rp_get(&duel->cards, card_in(duel, side, pile, 0), card);
}

/* What the table will be casting when a card of one bar, picked now, lands; or NULL. */
static const Card *threat_to_come(const Duel *duel) {
    const Card *mine = find(duel, SIDE_HERO, PILE_CASTING);
    const Card *theirs = find(duel, SIDE_TABLE, PILE_CASTING);
    int wait = mine ? mine->bars_left : duel->beat % BEATS_PER_BAR < BEATS_PER_BAR - 1;
    return theirs && theirs->bars_left > wait ? theirs : find(duel, SIDE_TABLE, PILE_NEXT);
}

/* What a card is worth just now, for each bar that it takes. */
static float worth_of(const World *world, const Tuning *tuning, const Card *card) {
    const Duel *duel = &world->duel;
    const CardKind *kind = &tuning->cards.items[card->kind];
    const Card *threat = threat_to_come(duel);
    const Fighter *table = &duel->fighters[SIDE_TABLE];
    float worths[RP_COUNT(Effect)] = {
        [EFFECT_GUARD] = duel->fighters[SIDE_HERO].guard ? 0 : (float)kind->power * 0.7f,
        [EFFECT_HEAL] =
            (float)rp_min_int(kind->power, tuning->health - duel->fighters[SIDE_HERO].health) *
            0.8f,
        [EFFECT_HURRY] = 0.8f,
        [EFFECT_INTERRUPT] = threat && tuning->cards.items[threat->kind].bars > 2 ? 15 : -9,
        [EFFECT_STRIKE] = kind->power >= table->health + table->guard ? 20 : (float)kind->power,
    };
    return worths[kind->effect] / (float)rp_max_int(kind->bars, 1);
}

static int duel_action(const World *world, const Tuning *tuning) {
    const Duel *duel = &world->duel;
    const Card *next = find(duel, SIDE_HERO, PILE_NEXT);
    int best = -1;
    float most = next ? worth_of(world, tuning, next) : -1;
    RP_EACH (&duel->cards, entity, card) {
        float worth = worth_of(world, tuning, card);
        if (card->side == SIDE_HERO && card->pile == PILE_HAND && worth > most) {
            most = worth;
            best = card->place;
        }
    }
    return best < 0                 ? -1
           : best == duel->selected ? ACTION_CONFIRM
           : best < duel->selected  ? ACTION_LEFT
                                    : ACTION_RIGHT;
}

static void play(const World *world, RpBot *bot, bool rude) {
    const Tuning *tuning = bot->tuning;
    int *errand = bot->memory;
    Thing goal = errands[rp_min_int(*errand, RP_LENGTH(errands) - 1)];
    bool presses = bot->tick % TICKS_PER_PRESS == 0;
    int action = ACTION_CONFIRM;
    *errand = world->scenes.current == SCENE_TITLE ? 0 : *errand;
    if (world->scenes.current == SCENE_DUEL) {
        presses = bot->tick % (TICKS_PER_PRESS / 2) == 0;
        action = duel_action(world, tuning);
    } else if (world->dialog.talk) {
        bool insults = rude && world->dialog.talk == DIALOG_TABLE;
        action = insults && world->box.selected + 1 < rp_dialog_choices(&world->dialog)
                     ? ACTION_DOWN
                     : ACTION_CONFIRM;
    } else if (world->scenes.current == SCENE_ROOM &&
               thing_in_reach(&world->room, tuning) != goal) {
        rp_bot_stick(bot, rp_vec2_normalize(rp_vec2_sub(tuning->thing[goal].at, world->room.hero)));
        presses = false;
    } else if (world->scenes.current == SCENE_ROOM) {
        *errand += presses;
    }
    rp_bot_hold(bot, presses ? action : -1);
}

void play_kindly(const World *world, RpBot *bot) {
    play(world, bot, false);
}

void play_rudely(const World *world, RpBot *bot) {
    play(world, bot, true);
}
