/* The weekly tournament: entries, the bracket, and the calling of each fight. */
#include "world/realm/parts.h"

#include <stdio.h>
#include <string.h>

enum { NOBODY = -1, WARNING_SECONDS = 600 };

typedef struct Digits {
    char text[16];
} Digits;

static Digits digits(int32_t number) {
    Digits result;
    snprintf(result.text, sizeof result.text, "%d", (int)number);
    return result;
}

static void spread_news(Realm *realm) {
    realm->tournament_changed = realm->tournament_is_news = true;
}

void tell_bracket(Realm *realm, Resident *resident) {
    realm->tournament.bracket.now = realm->now;
    TELL(realm, resident, AFTER_STORING, Bracket, &realm->tournament.bracket);
}

void tournament_publish(Realm *realm) {
    if (realm->tournament_changed) {
        realm_keep(realm, RECORD_TOURNAMENT, 1, TOWN_ZONE, &realm->tournament);
    }
    for (Resident *resident = realm->residents; realm->tournament_is_news && resident;
         resident = resident->next) {
        tell_bracket(realm, resident);
    }
    realm->tournament_changed = realm->tournament_is_news = false;
}

static int find_entrant(const Realm *realm, int64_t hero) {
    const Bracket *bracket = &realm->tournament.bracket;
    for (int i = 0; i < bracket->contenders.count; i++) {
        if (realm->tournament.heroes[i] == hero && !bracket->contenders.items[i].out) {
            return i;
        }
    }
    return NOBODY;
}

bool tournament_has(const Realm *realm, int64_t hero) {
    return find_entrant(realm, hero) != NOBODY;
}

bool tournament_awaits(const Realm *realm, const Resident *resident) {
    const Bracket *bracket = &realm->tournament.bracket;
    return bracket->stage == TOURNAMENT_CALLING && realm->now >= bracket->at &&
           tournament_has(realm, resident->hero.id);
}

/* For an open tournament, whose entrants are all players. */
static void post_terms(Realm *realm) {
    const TournamentRules *rules = &realm->tuning->world.tournament;
    Bracket *bracket = &realm->tournament.bracket;
    int64_t prize = rules->prize + (int64_t)rules->prize_per_entrant *
                                       rp_max_int(bracket->contenders.count - 1, 0);
    bracket->prize = prize < MOST_GOLD ? (int32_t)prize : MOST_GOLD;
    realm->tournament_changed = true;
}

static void schedule(Realm *realm) {
    const TournamentRules *rules = &realm->tuning->world.tournament;
    int64_t since = (realm->now - rules->first_at) % rules->every_seconds;
    realm->tournament.bracket.at =
        realm->now - (since < 0 ? since + rules->every_seconds : since) + rules->every_seconds;
    post_terms(realm);
}

static void extend_call(Realm *realm) {
    const TournamentRules *rules = &realm->tuning->world.tournament;
    realm->tournament.bracket.at = realm->now + rules->rest_seconds + rules->call_seconds;
}

/* Time that the server was down for counts against nobody: a start that it missed is put off, and a
 * call is made again. */
void tournament_open(Realm *realm) {
    Bracket *bracket = &realm->tournament.bracket;
    bracket->number = rp_max_int(bracket->number, 1);
    if (bracket->stage == TOURNAMENT_OPEN) {
        schedule(realm);
    } else {
        extend_call(realm);
        spread_news(realm);
    }
}

static void remove_entrant(Realm *realm, int index) {
    Tournament *tournament = &realm->tournament;
    rp_list_remove(&tournament->bracket.contenders, index);
    memmove(&tournament->heroes[index], &tournament->heroes[index + 1],
            (size_t)(MOST_ENTRANTS - 1 - index) * sizeof(int64_t));
    tournament->heroes[MOST_ENTRANTS - 1] = 0;
    post_terms(realm);
}

void tournament_strike(Realm *realm, int64_t hero) {
    int index = find_entrant(realm, hero);
    if (index != NOBODY && realm->tournament.bracket.stage == TOURNAMENT_OPEN) {
        remove_entrant(realm, index);
    }
}

static Verdict enter(Realm *realm, const Hero *hero, bool accepts_death) {
    Tournament *tournament = &realm->tournament;
    if (hero->level < realm->tuning->world.tournament.lowest_level || !accepts_death) {
        return accepts_death ? VERDICT_TOO_JUNIOR : VERDICT_STAKES;
    }
    Contender *contender = rp_list_add(&tournament->bracket.contenders);
    if (!contender) {
        return VERDICT_FIELD_FULL;
    }
    *contender = (Contender){"", hero->class, hero->level};
    rp_text_set(contender->name, hero->name);
    tournament->heroes[tournament->bracket.contenders.count - 1] = hero->id;
    post_terms(realm);
    return VERDICT_DONE;
}

Verdict obey_enlist(Realm *realm, Resident *resident, const Enlist *enlist) {
    int index = find_entrant(realm, resident->hero.id);
    if (!is_at(realm, resident, SITE_HERALD)) {
        return VERDICT_TOO_FAR;
    }
    if (realm->tournament.bracket.stage != TOURNAMENT_OPEN) {
        return VERDICT_CLOSED;
    }
    if (enlist->enter == (index != NOBODY)) {
        return VERDICT_NO_NEED;
    }
    Verdict verdict =
        enlist->enter ? enter(realm, &resident->hero, enlist->accept_death) : VERDICT_DONE;
    if (!enlist->enter) {
        remove_entrant(realm, index);
    }
    if (verdict == VERDICT_DONE) {
        resident->hero.entered = enlist->enter ? realm->tournament.bracket.number : 0;
        hero_changed(realm, resident);
        tell_bracket(realm, resident);
    }
    return verdict;
}

/* After the first round, one who has no opponent left must still answer the call. */
static void pair(Bracket *bracket, int first, int second) {
    bool bye = second == NOBODY && (bracket->round == 1 || first == NOBODY);
    bracket->pairings.items[bracket->pairings.count++] =
        (Pairing){bracket->round, {first, second}, bye, bye ? first : NOBODY};
}

static void call_round(Realm *realm) {
    Bracket *bracket = &realm->tournament.bracket;
    bracket->round++;
    bracket->stage = TOURNAMENT_CALLING;
    realm->tournament.not_before = realm->now + realm->tuning->world.tournament.rest_seconds;
    extend_call(realm);
    CRY(realm, CRY_ROUND, digits(bracket->round).text);
    spread_news(realm);
}

/* Computer entrants have the players' average level. */
static void fill_field(Realm *realm) {
    Tournament *tournament = &realm->tournament;
    Bracket *bracket = &tournament->bracket;
    int players = bracket->contenders.count;
    int levels = 0;
    for (int i = 0; i < players; i++) {
        const Resident *resident = resident_with_id(realm, tournament->heroes[i]);
        Contender *contender = &bracket->contenders.items[i];
        contender->level = resident ? resident->hero.level : contender->level;
        levels += contender->level;
    }
    int count = realm->tuning->challengers.count;
    int first = rp_random_int(&realm->rng, 0, count - 1);
    for (int i = players; i < realm->tuning->world.tournament.smallest_field; i++) {
        const Challenger *challenger = &realm->tuning->challengers.items[(first + i) % count];
        Contender *contender = &bracket->contenders.items[bracket->contenders.count++];
        *contender = (Contender){"", challenger->class, levels / rp_max_int(players, 1), true};
        rp_text_set(contender->name, challenger->name);
        tournament->skills[i] = challenger->skill;
    }
}

void realm_start_tournament(Realm *realm) {
    if (realm->tournament.bracket.stage == TOURNAMENT_OPEN && realm_has_zone(realm, TOWN_ZONE)) {
        realm->tournament.bracket.at = realm->now;
    }
}

/* Seeds are drawn by lot. Every bye is in the first round. */
static void begin(Realm *realm) {
    Bracket *bracket = &realm->tournament.bracket;
    fill_field(realm);
    int count = bracket->contenders.count;
    int seeds[MOST_ENTRANTS] = {0};
    for (int i = 0; i < count; i++) {
        seeds[i] = i;
    }
    rp_random_shuffle(&realm->secrets, seeds, count, sizeof seeds[0]);
    int pairs = 1;
    while (2 * pairs < count) {
        pairs *= 2;
    }
    call_round(realm);
    for (int i = 0; i < pairs; i++) {
        pair(bracket, seeds[i], pairs + i < count ? seeds[pairs + i] : NOBODY);
    }
}

static int more_titles_first(const void *first, const void *second) {
    const Champion *one = &((const ChampionRecord *)first)->champion;
    const Champion *other = &((const ChampionRecord *)second)->champion;
    return one->titles != other->titles ? other->titles - one->titles
                                        : other->last_number - one->last_number;
}

void tell_champions(Realm *realm, Resident *resident) {
    Champions list = {.champions.count = rp_min_int(realm->champions.count, MOST_LISTED)};
    rp_sort(realm->champions.items, realm->champions.count, sizeof(ChampionRecord),
            more_titles_first);
    for (int i = 0; i < list.champions.count; i++) {
        list.champions.items[i] = realm->champions.items[i].champion;
    }
    TELL(realm, resident, AFTER_STORING, Champions, &list);
}

static void crown(Realm *realm, Resident *winner) {
    const Bracket *bracket = &realm->tournament.bracket;
    const Hero *hero = &winner->hero;
    int index = 0;
    while (index < realm->champions.count && realm->champions.items[index].id != hero->id) {
        index++;
    }
    ChampionRecord *record =
        index < realm->champions.count ? &realm->champions.items[index] : NEW_ROW(realm->champions);
    *record = (ChampionRecord){
        hero->id, {"", hero->class, hero->level, record->champion.titles + 1, bracket->number}};
    rp_text_set(record->champion.name, hero->name);
    realm_keep(realm, RECORD_CHAMPION, hero->id, TOWN_ZONE, record);
    move_gold(realm, THE_WORLD, carried_by(winner), bracket->prize, REASON_PRIZE);
    winner->hero.entered = 0;
    hero_changed(realm, winner);
}

static Resident *entrant(Realm *realm, int index) {
    return index == NOBODY ? NULL : resident_with_id(realm, realm->tournament.heroes[index]);
}

static void conclude(Realm *realm, int winner) {
    const Bracket *bracket = &realm->tournament.bracket;
    Tournament next = {.bracket.number = bracket->number + 1};
    if (winner == NOBODY) {
        CRY(realm, CRY_NO_CHAMPION, "");
    } else {
        rp_text_set(next.bracket.champion, bracket->contenders.items[winner].name);
        CRY(realm, CRY_CHAMPION, next.bracket.champion, digits(bracket->prize).text);
        if (entrant(realm, winner)) {
            crown(realm, entrant(realm, winner));
        }
    }
    realm->tournament = next;
    schedule(realm);
    spread_news(realm);
}

void tournament_decide(Realm *realm, int pairing, int seat) {
    Bracket *bracket = &realm->tournament.bracket;
    Pairing *decided = &bracket->pairings.items[pairing];
    decided->decided = true;
    decided->match = 0;
    decided->winner = seat == NOBODY ? NOBODY : decided->sides[seat];
    for (int side = 0; side < 2; side++) {
        if (decided->sides[side] != NOBODY) {
            bracket->contenders.items[decided->sides[side]].out = side != seat;
        }
    }
    spread_news(realm);
}

void tournament_recall(Realm *realm, int pairing) {
    realm->tournament.bracket.pairings.items[pairing].match = 0;
    extend_call(realm);
    spread_news(realm);
}

static bool is_present(Realm *realm, int index) {
    const Resident *resident = entrant(realm, index);
    return (index != NOBODY && realm->tournament.bracket.contenders.items[index].computer) ||
           (resident && resident->guest && !resident->hero.dead &&
            land_is_safe(&realm->land, resident->hero.area, resident->hero.at));
}

static void stage_fight(Realm *realm, int index, Resident *const sides[2]) {
    const Bracket *bracket = &realm->tournament.bracket;
    Engagement record = {.begins.stakes = STAKES_TOURNAMENT, .pairing = index};
    RpCell stage = realm->tuning->world.tournament.stage;
    for (int seat = 0; seat < 2; seat++) {
        int side = bracket->pairings.items[index].sides[seat];
        const Contender *contender = &bracket->contenders.items[side];
        Loadout *loadout = &record.begins.loadouts[seat];
        if (sides[seat]) {
            hero_place(realm, sides[seat], AREA_LAND,
                       tile_middle(rp_cell(stage.x + 2 * seat - 1, stage.y + index % 4 * 2 - 3)));
            continue;
        }
        const Creature *creature = &realm->tuning->creatures.items[contender->class];
        loadout_full(loadout, realm->tuning, contender->class);
        loadout->most_health = rp_max_int(rp_round((float)loadout->health * creature->health), 1);
        loadout->power *= creature->power;
        loadout_raise(loadout, realm->tuning, contender->level);
        rp_text_set(loadout->name, contender->name);
        record.skills[seat] = realm->tournament.skills[side];
    }
    combat_begin(realm, &record, sides[0], sides[1]);
    spread_news(realm);
}

static void execute(Realm *realm, Resident *absentee, Resident *opponent) {
    FightEnded ended = {++realm->last_match, STAKES_TOURNAMENT, FATE_ABSENT};
    hero_die(realm, absentee, opponent, true, &ended);
    deliver_ending(realm, absentee, &ended);
}

/* A copy of the bracket may be behind, so not being on it proves nothing. */
void tournament_catch_up(Realm *realm, Resident *resident) {
    const Bracket *bracket = &realm->tournament.bracket;
    bool is_out = resident->hero.entered < bracket->number;
    for (int i = 0; resident->hero.entered == bracket->number && i < bracket->contenders.count;
         i++) {
        is_out |=
            realm->tournament.heroes[i] == resident->hero.id && bracket->contenders.items[i].out;
    }
    if (is_out && !resident->combat) {
        execute(realm, resident, NULL);
    }
}

static void forfeit(Realm *realm, int index, Resident *const sides[2], const bool present[2]) {
    for (int seat = 0; seat < 2; seat++) {
        if (sides[seat] && !present[seat] && !sides[seat]->hero.dead) {
            execute(realm, sides[seat], present[1 - seat] ? sides[1 - seat] : NULL);
        }
    }
    tournament_decide(realm, index, present[0] ? 0 : present[1] ? 1 : NOBODY);
}

/* One who is in another fight is waited for, since a hero can be settled with only once at a time.
 */
static void call_pairing(Realm *realm, int index) {
    const Pairing *pairing = &realm->tournament.bracket.pairings.items[index];
    Resident *sides[2] = {entrant(realm, pairing->sides[0]), entrant(realm, pairing->sides[1])};
    bool present[2] = {is_present(realm, pairing->sides[0]), is_present(realm, pairing->sides[1])};
    if ((sides[0] && sides[0]->combat) || (sides[1] && sides[1]->combat) ||
        realm->now < realm->tournament.not_before) {
        return;
    }
    bool unopposed = pairing->sides[0] == NOBODY || pairing->sides[1] == NOBODY;
    if (present[0] && present[1]) {
        stage_fight(realm, index, sides);
    } else if (realm->now >= realm->tournament.bracket.at ||
               (unopposed && (present[0] || present[1]))) {
        forfeit(realm, index, sides, present);
    }
}

static void run_round(Realm *realm) {
    Bracket *bracket = &realm->tournament.bracket;
    int end = bracket->pairings.count;
    int first = end;
    bool decided = true;
    bool calling = false;
    for (; first > 0 && bracket->pairings.items[first - 1].round == bracket->round; first--) {
        const Pairing *pairing = &bracket->pairings.items[first - 1];
        if (!pairing->decided && !pairing->match) {
            call_pairing(realm, first - 1);
        }
        decided &= pairing->decided;
        calling |= !pairing->decided && !pairing->match;
    }
    bracket->stage = calling ? TOURNAMENT_CALLING : TOURNAMENT_FIGHTING;
    if (decided && end - first == 1) {
        conclude(realm, bracket->pairings.items[first].winner);
    } else if (decided) {
        call_round(realm);
        for (int i = first; i < end; i += 2) {
            pair(bracket, bracket->pairings.items[i].winner, bracket->pairings.items[i + 1].winner);
        }
    }
}

void tournament_tick(Realm *realm) {
    Bracket *bracket = &realm->tournament.bracket;
    bool is_open = bracket->stage == TOURNAMENT_OPEN;
    if (!realm_has_zone(realm, TOWN_ZONE)) {
        return;
    }
    if (realm->outlet->failing || !realm->outlet->elected) {
        if (!is_open) {
            extend_call(realm);
        }
    } else if (!is_open) {
        run_round(realm);
    } else if (realm->now >= bracket->at && bracket->contenders.count) {
        begin(realm);
    } else if (realm->now >= bracket->at) {
        schedule(realm);
    } else if (realm->now >= bracket->at - WARNING_SECONDS && bracket->contenders.count &&
               realm->tournament.not_before != bracket->at) {
        realm->tournament.not_before = bracket->at;
        CRY(realm, CRY_TOURNAMENT_SOON, digits((int32_t)(bracket->at - realm->now + 59) / 60).text);
    }
}
