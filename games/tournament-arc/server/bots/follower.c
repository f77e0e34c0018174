#include "server/bots/follower.h"

#include <stdlib.h>

static Follower *follow(const RpCartridge *cartridge, const RpMatchRules *rules, uint32_t match) {
    Follower *follower = rp_allocate(sizeof *follower);
    RpError ignored;
    follower->match = match;
    follower->rules = rules;
    rp_sub_game_open(&follower->game, cartridge, rules, NULL, &ignored);
    return follower;
}

Follower *follower_of_brew(const RpCartridge *cartridge, const BrewBegins *begins) {
    Follower *follower = follow(cartridge, &brew_rules, begins->match);
    brew_start(&follower->brew, cartridge->tuning, begins);
    return follower;
}

Follower *follower_new(const RpCartridge *cartridge, const FightBegins *begins) {
    Follower *follower = follow(cartridge, &clash_rules, begins->match);
    follower->seat = begins->seat;
    clash_start(&follower->clash, cartridge->tuning, begins);
    return follower;
}

static bool apply(Follower *follower, const RpEntry *entry) {
    if (entry->kind == RP_ENTRY_INPUT) {
        return rp_ledger_give(&follower->ledger, entry);
    }
    if (entry->kind == RP_ENTRY_SEAL) {
        return rp_sub_game_seal(&follower->game, &follower->clash, &follower->ledger);
    }
    follower->over = entry->kind == RP_ENTRY_END;
    return entry->hash == rp_sub_game_hash(&follower->game, &follower->clash);
}

bool follower_hear(Follower *follower, const RpMatchNews *news) {
    RpReader reader = {news->journal.items, (size_t)news->journal.count};
    bool fine = news->offset == follower->offset;
    for (RpEntry entry; fine && reader.at < reader.size;) {
        fine =
            rp_journal_read(&reader, follower->rules->players, &entry) && apply(follower, &entry);
    }
    follower->offset += (uint32_t)reader.size;
    follower->clock = news->clock;
    return fine;
}

RpMatchPlay follower_play(Follower *follower, uint32_t held) {
    int32_t from = rp_max_int(follower->sent_tick, follower->ledger.sealed);
    int32_t until = rp_min_int(follower->clock + FOLLOWER_LEAD_TICKS,
                               follower->ledger.sealed + RP_MATCH_PREDICTION_TICKS);
    follower->sent_tick = rp_max_int(from, until);
    return (RpMatchPlay){follower->match, 0, from + 1, follower->sent_tick - from, {held}};
}

void follower_free(Follower *follower) {
    if (follower) {
        rp_sub_game_close(&follower->game);
        free(follower);
    }
}
