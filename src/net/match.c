/* A client's side of a refereed match. Each outer tick it applies the referee's news to the sealed
 * state, sends the player's input, and brings the predicted state up to the present: by one tick
 * if every guess still stands, and otherwise afresh from the sealed state. */
#include <reprise/match.h>

#include "core/echoes.h"
#include "core/input.h"
#include "net/sub_game.h"

#include <stdio.h>

enum {
    LEAP_TICKS = 6,   /* further behind the referee's clock than this, it skips ahead */
    HOLD_TICKS = 12,  /* further ahead than this, it stands still */
    STALE_TICKS = 20, /* a sound that is first met this late is not played */
};

/* The change of rate for each tick of error. The error is heard a round trip late, and this is
 * small enough not to overshoot at 40 ticks. */
static const float gain = 0.01f, most_change = 0.1f;

typedef struct Turn {
    RpTick *tick;
    RpEffects *out;
    RpMatch *match;
    RpLedger *ledger;
    void *sealed;
    void *predicted;
    int players;
    bool astray; /* the predicted state must be made again */
    bool leaps;  /* the round trip has just been measured for the first time */
    RpSubGame game;
} Turn;

void rp_match_start_(RpMatch *match, uint32_t id, int seat) {
    *match = (RpMatch){id, seat, RP_MATCH_WAITING, .books_.clock = -1};
}

static bool break_off(Turn *turn, const char *why) {
    turn->match->status = RP_MATCH_BROKEN;
    snprintf(turn->match->detail, sizeof turn->match->detail, "tick %d: %s",
             (int)turn->ledger->sealed, why);
    return false;
}

static bool fail_with_sub_game(Turn *turn) {
    rp_fail(rp_misuse(turn->tick), "in the match, %.900s", turn->game.simulation.failure.text);
    return false;
}

/* Sounds after `tick` may not have happened. */
static void go_astray(Turn *turn, int32_t tick) {
    RpMatchBooks *books = &turn->match->books_;
    if (!turn->astray) {
        turn->astray = true;
        rp_echoes_doubt(&books->echoes, rp_max_int(tick, books->quiet_until));
    }
}

static void hear_sounds(Turn *turn, int32_t tick) {
    RpMatchBooks *books = &turn->match->books_;
    if (tick > turn->match->predicted_tick && tick < books->clock - STALE_TICKS) {
        books->quiet_until = tick;
    }
    if (tick > books->quiet_until) {
        rp_echoes_hear(&books->echoes, tick, &turn->game.simulation.effects, turn->out);
    }
}

static void pass_on_sealed_effects(Turn *turn) {
    const RpEffects *effects = &turn->game.simulation.effects;
    for (int i = 0; i < rp_effect_count(effects); i++) {
        const RpEffect *effect = rp_effect_at(effects, i);
        const char *name = rp_effect_text(effects, effect->name);
        const char *detail = rp_effect_text(effects, effect->detail);
        if (effect->kind == RP_EFFECT_EVENT) {
            bool ends = strcmp(name, "ending") == 0;
            rp_event(turn->tick, ends ? "match_ending" : name, detail, effect->player - 1);
        } else if (effect->kind == RP_EFFECT_PRINT) {
            rp_print(turn->tick, "%s", detail);
        } else if (effect->kind == RP_EFFECT_MUSIC) {
            rp_bytes_add(&turn->out->items, effect, sizeof *effect);
        }
    }
}

/* What lasts only for as long as it is asked for follows the newest tick. */
static void pass_on_lasting_effects(Turn *turn) {
    const RpEffects *effects = &turn->game.simulation.effects;
    for (int i = 0; i < rp_effect_count(effects); i++) {
        const RpEffect *effect = rp_effect_at(effects, i);
        if (effect->kind == RP_EFFECT_LOOP || effect->kind == RP_EFFECT_CAPTURE_MOUSE ||
            effect->kind == RP_EFFECT_HIDE_TOUCH) {
            rp_bytes_add(&turn->out->items, effect, sizeof *effect);
        }
    }
}

static bool same_inputs(const Turn *turn, const RpInput *first, const RpInput *second) {
    bool same = true;
    for (int seat = 0; seat < turn->players; seat++) {
        same = same && rp_same_input(&first[seat], &second[seat]);
    }
    return same;
}

static bool seal(Turn *turn) {
    RpMatch *match = turn->match;
    RpOpenTick open = *rp_ledger_at(turn->ledger, 0);
    if (!rp_sub_game_seal(&turn->game, turn->sealed, turn->ledger)) {
        return fail_with_sub_game(turn);
    }
    int32_t tick = match->sealed_tick = turn->ledger->sealed;
    match->missed_ticks += match->seat != RP_NO_SEAT && turn->ledger->missed[match->seat];
    if (tick > match->predicted_tick || !same_inputs(turn, open.used, turn->ledger->last)) {
        go_astray(turn, tick - 1);
    }
    if (turn->astray) {
        hear_sounds(turn, tick);
    }
    pass_on_sealed_effects(turn);
    const char *ending = rp_sub_game_ending(&turn->game);
    if (ending) {
        rp_text_set(match->detail, ending);
    }
    return true;
}

/* False if the match goes no further. */
static bool apply(Turn *turn, const RpEntry *entry) {
    if (entry->kind == RP_ENTRY_SEAL) {
        return seal(turn);
    }
    if (entry->kind == RP_ENTRY_INPUT) {
        return rp_ledger_give(turn->ledger, entry) ||
               break_off(turn, "the referee gave a seat two inputs for one tick");
    }
    if (entry->hash != rp_sub_game_hash(&turn->game, turn->sealed)) {
        return break_off(turn, turn->ledger->sealed
                                   ? "the sealed state differs from the referee's"
                                   : "the first state, rules or data differ from the referee's");
    }
    turn->match->status = entry->kind == RP_ENTRY_END ? RP_MATCH_OVER : turn->match->status;
    return entry->kind != RP_ENTRY_END;
}

static void set_clock(Turn *turn, const RpMatchNews *news) {
    RpMatchBooks *books = &turn->match->books_;
    int32_t now = turn->tick->number;
    books->clock = rp_clamp_int(news->clock, 0, INT32_MAX / 2);
    /* A stamp from before this start is another run's. */
    if (books->first_stamp && news->stamp >= books->first_stamp &&
        news->stamp > books->last_stamp && news->stamp < now) {
        int32_t out_and_back = now - news->stamp;
        turn->leaps |= !books->last_stamp;
        books->last_stamp = news->stamp;
        turn->match->round_trip_ticks = rp_min_int(
            out_and_back - rp_clamp_int(news->waited, 0, out_and_back), RP_MATCH_PREDICTION_TICKS);
    }
}

/* A new connection may begin again from the first byte, so what is known already is skipped. */
static bool read_news(Turn *turn, const RpMatchNews *news) {
    RpMatchBooks *books = &turn->match->books_;
    if (news->offset > books->journal_bytes) {
        return break_off(turn, "some of the referee's news was lost");
    }
    set_clock(turn, news);
    RpReader reader = {news->journal.items, (size_t)news->journal.count,
                       books->journal_bytes - news->offset};
    for (RpEntry entry; reader.at < reader.size;) {
        if (!rp_journal_read(&reader, turn->players, &entry)) {
            return break_off(turn, "the referee's news is malformed");
        }
        books->journal_bytes = news->offset + (uint32_t)reader.at;
        if (!apply(turn, &entry)) {
            return false;
        }
    }
    return true;
}

static bool read_messages(Turn *turn) {
    for (int i = 0, count = rp_message_count(turn->tick); i < count; i++) {
        RpMatchNews news;
        if (rp_receive(turn->tick, i, RpMatchNews, &news) && news.match == turn->match->id &&
            !read_news(turn, &news)) {
            return false;
        }
    }
    return true;
}

/* Returns the tick to predict up to. A player aims at the one whose input, sent now, arrives just
 * as it falls due. */
static int32_t follow_clock(Turn *turn) {
    RpMatch *match = turn->match;
    int32_t aim = match->books_.clock + match->round_trip_ticks + (match->seat != RP_NO_SEAT);
    int32_t next = match->predicted_tick + 1;
    if (aim - next > (turn->leaps ? 0 : LEAP_TICKS)) {
        next = aim;
    } else if (next - aim > HOLD_TICKS) {
        next--;
    }
    int32_t furthest = match->sealed_tick + RP_MATCH_PREDICTION_TICKS;
    match->status = next > furthest ? RP_MATCH_WAITING : RP_MATCH_PLAYING;
    next = rp_clamp_int(next, match->sealed_tick, furthest);
    if (match->status == RP_MATCH_PLAYING) {
        float change = rp_clamp((float)(aim - next) * gain, -most_change, most_change);
        RpEffect rate = {RP_EFFECT_CLOCK_RATE, .pitch = 1 + change};
        rp_bytes_add(&turn->out->items, &rate, sizeof rate);
    }
    return next;
}

static void send_input(Turn *turn, const RpMatchStepDesc *desc, int32_t until) {
    RpMatch *match = turn->match;
    int32_t from = rp_max_int(match->predicted_tick, match->sealed_tick);
    RpInput input = *rp_seat_input(turn->tick, desc->outer_seat);
    input.held |= desc->also_held;
    input = rp_match_input(&turn->game.cartridge, &input);
    RpMatchPlay play = {match->id, turn->tick->number, from + 1, until - from,
                        desc->idle ? rp_stand_in(&input, INT32_MAX) : input};
    for (int32_t tick = from; tick < until; tick++) {
        RpOpenTick *open = rp_ledger_at(turn->ledger, tick - match->sealed_tick);
        if (!(open->given >> match->seat & 1)) {
            open->sent = (uint8_t)(1 << match->seat);
            open->inputs[match->seat] = play.input;
        }
    }
    match->books_.first_stamp = match->books_.first_stamp ? match->books_.first_stamp : play.stamp;
    rp_send(turn->tick, RpMatchPlay, &play);
}

/* Guesses each open tick's inputs up to `until`. A player is expected to go on as they were, but
 * one whom the referee is missing to stay away. */
static void guess_inputs(Turn *turn, int32_t until) {
    RpLedger *ledger = turn->ledger;
    RpInput guess[RP_MAX_PLAYERS];
    int32_t missed[RP_MAX_PLAYERS];
    memcpy(guess, ledger->last, sizeof guess);
    memcpy(missed, ledger->missed, sizeof missed);
    for (int32_t tick = ledger->sealed + 1; tick <= until; tick++) {
        RpOpenTick *open = rp_ledger_at(ledger, tick - ledger->sealed - 1);
        for (int seat = 0; seat < turn->players; seat++) {
            bool known = (open->given | open->sent) >> seat & 1;
            missed[seat] = known || !missed[seat] ? 0 : missed[seat] + 1;
            guess[seat] = known ? open->inputs[seat] : rp_stand_in(&guess[seat], missed[seat]);
        }
        if (tick <= turn->match->predicted_tick && !same_inputs(turn, open->used, guess)) {
            go_astray(turn, ledger->sealed);
        }
        memcpy(open->used, guess, sizeof guess);
    }
}

static void predict(Turn *turn, int32_t until) {
    RpMatchBooks *books = &turn->match->books_;
    const RpLedger *ledger = turn->ledger;
    if (turn->astray) {
        memcpy(turn->predicted, turn->sealed, turn->game.program.state->size);
        books->predicts_ending = false;
    }
    int32_t tick = turn->astray ? ledger->sealed : turn->match->predicted_tick;
    while (++tick <= until && !books->predicts_ending) {
        int ahead = tick - ledger->sealed - 1;
        if (!rp_sub_game_run(&turn->game, turn->predicted, tick,
                             ahead ? ledger->open.items[ahead - 1].used : ledger->last,
                             ledger->open.items[ahead].used)) {
            fail_with_sub_game(turn);
            return;
        }
        hear_sounds(turn, tick);
        books->predicts_ending = rp_sub_game_ending(&turn->game) != NULL;
        if (tick == until) {
            pass_on_lasting_effects(turn);
        }
    }
    rp_echoes_settle(&books->echoes, turn->out);
    turn->match->predicted_tick = until;
}

static void take_turn(Turn *turn, const RpMatchStepDesc *desc) {
    RpMatch *match = turn->match;
    bool had_predicted = match->predicted_tick > match->sealed_tick;
    match->books_.clock += match->books_.clock >= 0 && match->books_.clock < INT32_MAX / 2;
    if (!read_messages(turn)) {
        go_astray(turn, match->sealed_tick);
        predict(turn, match->sealed_tick);
    } else if (match->books_.clock >= 0) {
        int32_t until = follow_clock(turn);
        if (match->seat != RP_NO_SEAT) {
            send_input(turn, desc, until);
        }
        guess_inputs(turn, until);
        match->rollbacks += turn->astray && had_predicted;
        predict(turn, until);
    }
}

static bool check_part(const RpMatch *match, size_t size, const RpMatchRules *rules,
                       RpError *error) {
    if (size != rules->state->size) {
        return rp_fail(error, "these rules are for %s, and RP_MATCH was given another state",
                       rules->state->name);
    }
    return (match->seat >= RP_NO_SEAT && match->seat < rules->players) ||
           rp_fail(error, "the match has no seat %d; use 0 to %d, or RP_NO_SEAT", (int)match->seat,
                   rules->players - 1);
}

void rp_match_step_(RpTick *tick, RpMatch *match, void *sealed, void *predicted, size_t size,
                    const RpMatchStepDesc *desc) {
    if (match->status != RP_MATCH_WAITING && match->status != RP_MATCH_PLAYING) {
        return;
    }
    RpSimulation *outer = tick->simulation_;
    Turn turn = {tick, &outer->effects, match, &match->books_.ledger, sealed, predicted};
    RpError error;
    if (!rp_sub_game_open(&turn.game, outer->cartridge, desc->rules, tick->scratch, &error) ||
        !check_part(match, size, desc->rules, &error)) {
        *rp_misuse(tick) = error;
        return;
    }
    turn.players = desc->rules->players;
    turn.game.simulation.effects = outer->match_effects;
    take_turn(&turn, desc);
    outer->match_effects = turn.game.simulation.effects;
    turn.game.simulation.effects = (RpEffects){0};
    rp_sub_game_close(&turn.game);
}
