/* A fight or a brew while it lasts: its referee, its pauses, its spectators and its journal. */
#include "fight/brain.h"
#include "world/realm/life.h"

#include <stdlib.h>

enum {
    SILENT_TICKS = TICK_RATE / 2,  /* after which a connected player counts as away */
    STARTING_TICKS = TICK_RATE,    /* more, for the first word of a fight */
    JOURNAL_TICKS = TICK_RATE / 2, /* so that a slow write still leaves under a second unstored */
    NEWS_AT_ONCE = 4,              /* messages a tick, for one who is catching up */
    RETURN_TICKS = 10 * TICK_RATE, /* of pause that a restart leaves each player, at least */
};

#define PLAY_AT(name, skill)                                                 \
    static void name(const void *state, RpBot *bot) {                        \
        const Clash *clash = state;                                          \
        if (clash->ready_ticks <= RP_REFEREE_MONSTER_TICKS) {                \
            brain_play(&clash->fight, bot, skill, RP_REFEREE_MONSTER_TICKS); \
        }                                                                    \
    }
PLAY_AT(play_easy, SKILL_EASY)
PLAY_AT(play_normal, SKILL_NORMAL)
PLAY_AT(play_hard, SKILL_HARD)

static Combat *combat_add(Realm *realm, const Engagement *record, const uint8_t *journal,
                          size_t size) {
    static void (*const plays[RP_COUNT(Skill)])(const void *, RpBot *) = {play_easy, play_normal,
                                                                          play_hard};
    Combat *combat = realm_allocate(sizeof *combat);
    combat->record = *record;
    combat->record.begins.match = ++realm->last_match ? realm->last_match : ++realm->last_match;
    combat->stored_bytes = size;
    combat->next = realm->combats;
    realm->combats = combat;
    union {
        Clash clash;
        Brew brew;
    } first;
    if (record->brew.count) {
        brew_start(&first.brew, realm->tuning, record->brew.items);
    } else {
        clash_start(&first.clash, realm->tuning, &record->begins);
    }
    RpRefereeDesc desc = {realm->cartridge,
                          record->brew.count ? &brew_rules : &clash_rules,
                          &first,
                          combat->record.begins.match,
                          .journal = journal,
                          .journal_size = size};
    desc.secret = rp_random_bits(&realm->secrets);
    desc.secret = desc.secret << 32 | rp_random_bits(&realm->secrets);
    for (int seat = 0; seat < desc.rules->players; seat++) {
        combat->sides[seat] = resident_with_id(realm, record->heroes[seat]);
        if (combat->sides[seat]) {
            combat->sides[seat]->combat = combat;
        } else {
            desc.monsters[seat].play = plays[record->skills[seat]];
            desc.monsters[seat].memory_size = sizeof(Brain);
        }
    }
    combat->referee = rp_referee_new(&desc);
    if (record->begins.stakes == STAKES_TOURNAMENT) {
        realm->tournament.bracket.pairings.items[record->pairing].match =
            combat->record.begins.match;
    }
    return combat;
}

void combat_free(Combat *combat) {
    rp_referee_free(combat->referee);
    free(combat);
}

Combat *combat_find(Realm *realm, uint32_t match) {
    Combat *combat = realm->combats;
    while (combat && combat->record.begins.match != match) {
        combat = combat->next;
    }
    return combat;
}

static void store_journal(Realm *realm, Combat *combat) {
    RpStanding standing = rp_referee_standing(combat->referee);
    if (standing.journal_size > combat->stored_bytes) {
        realm->outlet->append(realm->outlet->context,
                              &(Record){RECORD_ENGAGEMENT, combat->record.id, combat->zone},
                              combat->stored_bytes, standing.journal + combat->stored_bytes,
                              standing.journal_size - combat->stored_bytes);
        combat->stored_bytes = standing.journal_size;
    }
}

static void store_record(Realm *realm, Combat *combat) {
    realm_keep(realm, RECORD_ENGAGEMENT, combat->record.id, combat->zone, &combat->record);
}

static int seat_of(const Combat *combat, const Resident *resident) {
    return combat->sides[0] == resident ? 0 : combat->sides[1] == resident ? 1 : RP_NO_SEAT;
}

static void introduce(Realm *realm, Combat *combat, Resident *resident) {
    FightBegins begins = combat->record.begins;
    begins.seat = seat_of(combat, resident);
    resident->cursor = (RpNewsCursor){0};
    if (combat->record.brew.count) {
        combat->record.brew.items[0].match = begins.match;
        TELL(realm, resident, AFTER_STORING, BrewBegins, &combat->record.brew.items[0]);
    } else {
        TELL(realm, resident, AFTER_STORING, FightBegins, &begins);
    }
}

void combat_join(Realm *realm, Resident *resident) {
    resident->combat->heard_at[seat_of(resident->combat, resident)] = INT32_MIN;
    introduce(realm, resident->combat, resident);
}

Combat *combat_open(Realm *realm, Engagement *record) {
    record->id = ++realm->last_id;
    Combat *combat = combat_add(realm, record, NULL, 0);
    combat->zone = land_zone(AREA_LAND, record->at);
    if (!realm_has_zone(realm, combat->zone)) {
        combat->zone = combat->sides[0]->zone;
    }
    store_record(realm, combat);
    store_journal(realm, combat);
    for (int seat = 0; seat < 2; seat++) {
        Resident *side = combat->sides[seat];
        combat->heard_at[seat] = realm->tick + STARTING_TICKS;
        if (side) {
            side->watching = 0;
            trade_cancel(realm, side);
            hero_changed(realm, side);
            introduce(realm, combat, side);
        }
    }
    return combat;
}

Combat *combat_begin(Realm *realm, Engagement *record, Resident *first, Resident *second) {
    const WorldRules *rules = &realm->tuning->world;
    Resident *sides[2] = {first, second};
    FightBegins *begins = &record->begins;
    record->at = first ? first->hero.at : tile_middle(rules->tournament.stage);
    begins->ring = land_under(&realm->land, AREA_LAND, record->at).ring;
    begins->seconds = rules->clash.seconds;
    begins->ready_ticks = rules->clash.ready_ticks;
    if (first && begins->stakes == STAKES_HUNT &&
        hero_action(realm->tuning, &first->hero, realm->now) >= rules->action.flee) {
        begins->flee_ticks = rules->clash.flee_ticks;
    }
    for (int seat = 0; seat < 2; seat++) {
        Loadout *loadout = &begins->loadouts[seat];
        if (sides[seat]) {
            hero_loadout(loadout, realm->tuning, &sides[seat]->hero);
            record->heroes[seat] = sides[seat]->hero.id;
        }
        loadout->health = begins->stakes >= STAKES_DUEL ? loadout->most_health : loadout->health;
    }
    return combat_open(realm, record);
}

void combat_restore(Realm *realm, const Record *record, const uint8_t *journal, size_t size) {
    Combat *combat = combat_add(realm, record->value, journal, size);
    combat->zone = record->zone;
    int32_t *used = combat->record.paused_ticks;
    int32_t most = realm->tuning->world.clash.pause_seconds * TICK_RATE - RETURN_TICKS;
    for (int seat = 0; seat < 2; seat++) {
        used[seat] = rp_min_int(used[seat], most);
    }
}

void combat_hear(Realm *realm, Resident *resident, const RpMatchPlay *play) {
    Combat *combat = resident->combat;
    if (!combat) {
        return;
    }
    int seat = seat_of(combat, resident);
    RpVerdict verdict = rp_referee_hear(combat->referee, seat, play);
    realm->census.refusals += verdict > RP_VERDICT_REPEATED;
    if (verdict <= RP_VERDICT_TOO_EARLY && combat->heard_at[seat] < realm->tick) {
        combat->heard_at[seat] = realm->tick;
    }
}

Verdict obey_watch(Realm *realm, Resident *resident, const Watch *watch) {
    Combat *combat = combat_find(realm, watch->match);
    if (watch->match && (!combat || combat->record.begins.stakes < STAKES_DUEL)) {
        return VERDICT_GONE;
    }
    resident->watching = watch->match;
    if (combat) {
        combat->was_watched = true;
        introduce(realm, combat, resident);
    }
    return VERDICT_DONE;
}

/* Its sides, and then its spectators. Start with NULL. */
static Resident *next_follower(Realm *realm, const Combat *combat, const Resident *last) {
    int seat = last ? seat_of(combat, last) : -1;
    bool is_spectator = last && seat == RP_NO_SEAT;
    while (!is_spectator && ++seat < 2) {
        if (combat->sides[seat]) {
            return combat->sides[seat];
        }
    }
    Resident *next = is_spectator ? last->next : combat->was_watched ? realm->residents : NULL;
    while (next && next->watching != combat->record.begins.match) {
        next = next->next;
    }
    return next;
}

static void send_news(Realm *realm, Combat *combat, Resident *resident, int most) {
    RpMatchNews news;
    while (resident->guest && most-- > 0 &&
           rp_referee_news(combat->referee, seat_of(combat, resident), &resident->cursor, &news)) {
        TELL(realm, resident, IN_ORDER, RpMatchNews, &news);
    }
}

static void dismiss_spectators(Realm *realm, const Combat *combat, const char *winner) {
    FightEnded watched = {combat->record.begins.match, combat->record.begins.stakes, FATE_WATCHED};
    rp_text_set(watched.winner, winner);
    for (Resident *resident = realm->residents; resident; resident = resident->next) {
        if (resident->watching == watched.match) {
            resident->watching = 0;
            TELL(realm, resident, AFTER_STORING, FightEnded, &watched);
        }
    }
}

void combats_lay_down(Realm *realm, int zone) {
    for (Combat **link = &realm->combats, *combat = NULL; (combat = *link);) {
        if (combat->zone != zone) {
            link = &combat->next;
            continue;
        }
        *link = combat->next;
        store_record(realm, combat);
        store_journal(realm, combat);
        dismiss_spectators(realm, combat, "");
        if (combat->monster) {
            monster_release(realm, combat->monster, false);
        }
        combat_free(combat);
    }
}

static void finish_fight(Realm *realm, Combat *combat, const bool absent[2]) {
    FightEnded ended[2];
    combat_settle(realm, combat, absent, ended);
    for (int seat = 0; seat < 2; seat++) {
        if (combat->sides[seat]) {
            deliver_ending(realm, combat->sides[seat], &ended[seat]);
        }
    }
    dismiss_spectators(realm, combat, ended[0].winner);
    realm->census.settled_fights++;
}

static void finish(Realm *realm, Combat *combat, const bool absent[2]) {
    Combat **link = &realm->combats;
    while (*link != combat) {
        link = &(*link)->next;
    }
    *link = combat->next;
    for (Resident *each = NULL; (each = next_follower(realm, combat, each));) {
        send_news(realm, combat, each, INT32_MAX);
    }
    realm_keep(realm, RECORD_ENGAGEMENT, combat->record.id, combat->zone, NULL);
    if (combat->record.brew.count) {
        brew_settle(realm, combat, absent[0]);
    } else {
        finish_fight(realm, combat, absent);
    }
    combat_free(combat);
}

static void tell_pause(Realm *realm, Combat *combat, const FightPaused *paused) {
    for (Resident *each = NULL; (each = next_follower(realm, combat, each));) {
        TELL(realm, each, IN_ORDER, FightPaused, paused);
    }
}

static bool is_decided(const Combat *combat) {
    const void *state = rp_referee_standing(combat->referee).state;
    if (combat->record.brew.count) {
        return ((const Brew *)state)->done;
    }
    return ((const Clash *)state)->fight.outcome != OUTCOME_OPEN || clash_fled(state);
}

/* Counts a tick against whoever is away. Returns the ticks left, or INT32_MAX if nobody is. Nobody
 * is waited for once the fight is decided. */
static int32_t wait_for_absent(Realm *realm, Combat *combat, bool absent[2]) {
    int32_t allowed = realm->tuning->world.clash.pause_seconds * TICK_RATE;
    int32_t left = INT32_MAX;
    for (int seat = 0; seat < 2; seat++) {
        const Resident *side = combat->sides[seat];
        absent[seat] = side && !is_decided(combat) &&
                       (!side->guest || realm->tick - combat->heard_at[seat] > SILENT_TICKS);
        if (absent[seat]) {
            left = rp_min_int(left, allowed - ++combat->record.paused_ticks[seat]);
        }
    }
    return left;
}

static void combat_tick(Realm *realm, Combat *combat) {
    bool absent[2] = {false, false};
    if (rp_referee_standing(combat->referee).failure) {
        finish(realm, combat, absent);
        return;
    }
    int32_t left = wait_for_absent(realm, combat, absent);
    if (left < 0) {
        finish(realm, combat, absent);
        return;
    }
    bool paused = left != INT32_MAX;
    combat->ticks++;
    if (paused != combat->paused || (paused && combat->ticks % TICK_RATE == 0)) {
        tell_pause(realm, combat,
                   &(FightPaused){combat->record.begins.match,
                                  {absent[0], absent[1]},
                                  paused ? left / TICK_RATE + 1 : 0});
    }
    combat->paused = paused;
    if (!paused) {
        rp_referee_tick(combat->referee);
    } else if (combat->ticks % TICK_RATE == 0) {
        store_record(realm, combat);
    }
    if (rp_referee_standing(combat->referee).ending) {
        finish(realm, combat, absent);
    } else if (combat->ticks % JOURNAL_TICKS == 0) {
        store_journal(realm, combat);
    }
}

/* While nothing can be stored, fights stand still, and that counts against nobody. */
void combats_tick(Realm *realm) {
    for (Combat *combat = realm->combats, *next = NULL; combat; combat = next) {
        next = combat->next;
        if (!realm->outlet->failing) {
            combat_tick(realm, combat);
        }
    }
    for (Combat *combat = realm->combats; combat; combat = combat->next) {
        /* A monster's moves are known well ahead, so its opponent can hear half as often. */
        bool rests =
            combat->record.begins.stakes == STAKES_HUNT && (realm->tick + combat->record.id) % 2;
        for (Resident *each = NULL; !rests && (each = next_follower(realm, combat, each));) {
            send_news(realm, combat, each, NEWS_AT_ONCE);
        }
    }
}
