#include <reprise/referee.h>

#include "core/hash.h"
#include "core/input.h"
#include "net/sub_game.h"

#include <stdlib.h>
#include <string.h>

enum { TICKS_PER_HASH = 60, USUAL_JOURNAL_BYTES = 32768 };

typedef struct Seat {
    void (*play)(const void *, RpBot *); /* NULL for a client's */
    RpBot monster;
    int32_t stamp;
    int32_t stamp_clock; /* when it arrived */
} Seat;

struct RpReferee {
    uint32_t match;
    int players;
    int32_t clock;
    RpSubGame game;
    void *state;
    RpLedger ledger;
    RpBytes journal;
    Seat seats[RP_MAX_PLAYERS];
    bool over;
    bool failed;
    RpError failure;
};

static void write_hash(RpReferee *referee, RpEntryKind kind) {
    rp_journal_write(&referee->journal,
                     &(RpEntry){kind, .hash = rp_sub_game_hash(&referee->game, referee->state)});
}

static RpVerdict take(RpReferee *referee, int seat, int64_t tick, const RpInput *input) {
    int64_t ahead = tick - referee->ledger.sealed - 1;
    if (ahead < 0 || ahead >= RP_MATCH_PREDICTION_TICKS) {
        return ahead < 0 ? RP_VERDICT_LATE : RP_VERDICT_TOO_EARLY;
    }
    RpEntry entry = {RP_ENTRY_INPUT, seat, (int)ahead,
                     rp_match_input(&referee->game.cartridge, input)};
    if (!rp_ledger_give(&referee->ledger, &entry)) {
        return RP_VERDICT_REPEATED;
    }
    rp_journal_write(&referee->journal, &entry);
    return RP_VERDICT_TAKEN;
}

static void let_monsters_choose(RpReferee *referee) {
    for (int index = 0; index < referee->players; index++) {
        Seat *seat = &referee->seats[index];
        while (seat->play && seat->monster.tick < referee->clock + RP_REFEREE_MONSTER_TICKS) {
            int32_t tick = ++seat->monster.tick;
            seat->monster.input = (RpInput){0};
            seat->play(referee->state, &seat->monster);
            referee->failed |= *referee->failure.text != '\0';
            rp_tilt_directions(&referee->game.cartridge, &seat->monster.input);
            take(referee, index, tick, &seat->monster.input);
        }
    }
}

static bool seal(RpReferee *referee) {
    return rp_sub_game_seal(&referee->game, referee->state, &referee->ledger) ||
           rp_fail(&referee->failure, "%.1000s", referee->game.simulation.failure.text);
}

/* Applies an entry of a stored journal. */
static bool recall(RpReferee *referee, const RpEntry *entry) {
    if (entry->kind == RP_ENTRY_INPUT) {
        return rp_ledger_give(&referee->ledger, entry);
    }
    if (entry->kind == RP_ENTRY_SEAL) {
        return seal(referee);
    }
    referee->over = entry->kind == RP_ENTRY_END;
    return entry->hash == rp_sub_game_hash(&referee->game, referee->state) &&
           (!referee->over || rp_sub_game_ending(&referee->game));
}

static bool resume(RpReferee *referee, RpReader stored) {
    for (RpEntry entry; stored.at < stored.size;) {
        bool first = !stored.at;
        if (referee->over || !rp_journal_read(&stored, referee->players, &entry) ||
            (first && entry.kind != RP_ENTRY_HASH) || !recall(referee, &entry)) {
            referee->over = false;
            return rp_fail(&referee->failure,
                           "the stored journal does not fit after tick %d: it is damaged, or the "
                           "rules, the data or the first state have changed",
                           (int)referee->ledger.sealed);
        }
    }
    rp_bytes_add(&referee->journal, stored.data, stored.size);
    referee->clock = referee->ledger.sealed;
    if (!referee->over && rp_sub_game_ending(&referee->game)) {
        referee->over = true;
        write_hash(referee, RP_ENTRY_END);
    }
    return true;
}

static bool seat_monsters(RpReferee *referee, const RpRefereeDesc *desc) {
    for (int index = 0; index < RP_MAX_PLAYERS; index++) {
        if (!desc->monsters[index].play) {
            continue;
        }
        if (index >= referee->players) {
            return rp_fail(&referee->failure, "a monster has seat %d, and the match has %d seats",
                           index, referee->players);
        }
        const uint64_t seed[] = {desc->secret, desc->match, (uint64_t)index,
                                 (uint64_t)referee->clock};
        referee->seats[index] = (Seat){
            desc->monsters[index].play,
            {index, referee->clock, 1 / (float)desc->cartridge->game.tick_rate,
             desc->cartridge->tuning, .memory = rp_allocate(desc->monsters[index].memory_size),
             .rng = rp_rng(rp_hash_bytes(seed, sizeof seed)), .pack_ = desc->cartridge->pack,
             .failure_ = &referee->failure}};
    }
    return true;
}

static bool start(RpReferee *referee, const RpRefereeDesc *desc) {
    if (!desc->cartridge) {
        return rp_fail(&referee->failure, "a referee needs a .cartridge");
    }
    if (!rp_sub_game_open(&referee->game, desc->cartridge, desc->rules, NULL, &referee->failure)) {
        return false;
    }
    size_t scratch_size = desc->cartridge->game.scratch_size;
    referee->game.simulation.scratch = scratch_size ? rp_allocate(scratch_size) : NULL;
    referee->players = desc->rules->players;
    rp_bytes_reserve(&referee->journal, USUAL_JOURNAL_BYTES);
    referee->state = rp_allocate(desc->rules->state->size);
    if (desc->first) {
        memcpy(referee->state, desc->first, desc->rules->state->size);
    }
    if (!desc->journal_size) {
        write_hash(referee, RP_ENTRY_HASH);
    } else if (!resume(referee, (RpReader){desc->journal, desc->journal_size})) {
        return false;
    }
    return seat_monsters(referee, desc);
}

RpReferee *rp_referee_new(const RpRefereeDesc *desc) {
    RpReferee *referee = rp_allocate(sizeof *referee);
    referee->match = desc->match;
    referee->failed = !start(referee, desc);
    if (!referee->failed && !referee->over) {
        let_monsters_choose(referee);
    }
    return referee;
}

void rp_referee_free(RpReferee *referee) {
    if (!referee) {
        return;
    }
    for (int i = 0; i < RP_MAX_PLAYERS; i++) {
        free(referee->seats[i].monster.memory);
    }
    free(referee->game.simulation.scratch);
    rp_sub_game_close(&referee->game);
    rp_bytes_free(&referee->journal);
    free(referee->state);
    free(referee);
}

static bool is_client(const RpReferee *referee, int seat) {
    return seat >= 0 && seat < referee->players && !referee->seats[seat].play;
}

RpVerdict rp_referee_hear(RpReferee *referee, int seat, const RpMatchPlay *play) {
    if (play->match != referee->match) {
        return RP_VERDICT_WRONG_MATCH;
    }
    if (!is_client(referee, seat)) {
        return RP_VERDICT_WRONG_SEAT;
    }
    if (play->count < 0 || play->count > RP_MATCH_PREDICTION_TICKS || play->tick < 1) {
        return RP_VERDICT_MALFORMED;
    }
    if (referee->over || referee->failed) {
        return RP_VERDICT_LATE;
    }
    referee->seats[seat].stamp = play->stamp;
    referee->seats[seat].stamp_clock = referee->clock;
    RpVerdict worst = RP_VERDICT_TAKEN;
    for (int i = 0; i < play->count; i++) {
        RpVerdict verdict = take(referee, seat, (int64_t)play->tick + i, &play->input);
        worst = verdict > worst ? verdict : worst;
    }
    return worst;
}

/* Never ahead of the clock, so that no client can hurry the match. */
static bool is_due(const RpReferee *referee) {
    int32_t overdue = referee->clock - (referee->ledger.sealed + 1);
    bool complete = referee->ledger.open.items[0].given == (1 << referee->players) - 1;
    return overdue >= (complete ? 0 : RP_REFEREE_DEADLINE_TICKS);
}

void rp_referee_tick(RpReferee *referee) {
    if (referee->over || referee->failed) {
        return;
    }
    referee->clock++;
    while (!referee->over && is_due(referee)) {
        if (!seal(referee)) {
            referee->failed = true;
            return;
        }
        rp_journal_write(&referee->journal, &(RpEntry){RP_ENTRY_SEAL});
        referee->over = rp_sub_game_ending(&referee->game) != NULL;
        if (referee->over || referee->ledger.sealed % TICKS_PER_HASH == 0) {
            write_hash(referee, referee->over ? RP_ENTRY_END : RP_ENTRY_HASH);
        }
    }
    if (!referee->over) {
        let_monsters_choose(referee);
    }
}

bool rp_referee_news(const RpReferee *referee, int seat, RpNewsCursor *cursor, RpMatchNews *news) {
    const RpBytes *journal = &referee->journal;
    if (!journal->size || cursor->offset > journal->size ||
        (cursor->offset == journal->size && cursor->clock == referee->clock)) {
        return false;
    }
    *news = (RpMatchNews){referee->match, referee->clock, .offset = cursor->offset};
    if (is_client(referee, seat)) {
        news->stamp = referee->seats[seat].stamp;
        news->waited = referee->clock - referee->seats[seat].stamp_clock;
    }
    /* Whole entries only: the reader fails on the one that would not fit. */
    size_t rest = journal->size - cursor->offset;
    RpReader reader = {journal->data + cursor->offset,
                       rest < sizeof news->journal.items ? rest : sizeof news->journal.items};
    for (RpEntry entry; rp_journal_read(&reader, referee->players, &entry);) {
        news->journal.count = (int32_t)reader.at;
    }
    if (rest && !news->journal.count) {
        return false;
    }
    memcpy(news->journal.items, reader.data, (size_t)news->journal.count);
    *cursor = (RpNewsCursor){cursor->offset + (uint32_t)news->journal.count, referee->clock};
    return true;
}

RpStanding rp_referee_standing(const RpReferee *referee) {
    RpStanding standing = {referee->clock,
                           referee->ledger.sealed,
                           referee->state,
                           .ending = referee->over ? rp_sub_game_ending(&referee->game) : NULL,
                           .failure = referee->failed ? referee->failure.text : NULL,
                           .journal = referee->journal.data,
                           .journal_size = referee->journal.size};
    memcpy(standing.missed, referee->ledger.missed, sizeof standing.missed);
    return standing;
}
