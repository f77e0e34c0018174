/* parts.h: the inside of a realm, for the files of this folder. */
#pragma once

#include "world/clash.h"
#include "world/realm/realm.h"

enum {
    MOST_PRESENCES = 1 << 15,
    CELL_SIZE = 256, /* pixels */
    CELLS_ACROSS = LAND_SIDE * TILE_SIZE / CELL_SIZE,
    SIGHT_ACROSS = 330,
    SIGHT_DOWN = 220,
};

/* The start of anything that can be seen. */
typedef struct Presence {
    Figure figure;
    uint32_t look; /* changes with all of the figure but its place */
    bool shown;
    uint32_t noticed; /* by the latest look round */
    struct Presence *next_in_cell;
} Presence;

typedef struct Monster {
    Presence presence;
    RpVec2 at;
    RpVec2 home;
    Heading heading;
    int32_t stroll_turns; /* below zero it rests */
    int32_t quarry;       /* a figure */
    int64_t returns_at;   /* a tick; it is dead until then */
    uint32_t match;
} Monster;

typedef struct Node {
    Presence presence;
    const Growth *growth;
    int32_t charges;
    int64_t grown_at; /* seconds */
} Node;

typedef struct Hall {
    Guild guild;
    struct Hall *next;
} Hall;

typedef struct Band {
    int64_t id;
    Party roster;
    Resident *here[MOST_IN_PARTY]; /* those of them on this server */
    int count;
} Band;

typedef struct Heap {
    Presence presence;
    Pile pile;
    struct Heap *next;
} Heap;

typedef struct Combat {
    Engagement record;
    int zone;
    RpReferee *referee;
    Resident *sides[2]; /* NULL for the computer */
    Monster *monster;   /* NULL after a restart */
    int64_t heard_at[2];
    size_t stored_bytes;
    int32_t ticks;
    bool was_watched;
    bool paused;
    struct Combat *next;
} Combat;

typedef struct Deal {
    Resident *sides[2];
    TradeSide offers[2];
    int32_t version;
} Deal;

typedef struct Known {
    int32_t id;
    int32_t x;
    int32_t y;
    uint32_t look;
} Known;

struct Resident {
    Presence presence;
    Hero hero;
    int64_t account;
    int zone; /* that it was last stored under */
    void *guest;
    Resident *next;
    Resident *next_in_turn;

    /* What publish_changes has yet to do for it. */
    Resident *next_touched;
    bool touched;
    bool changed;
    bool placed;
    bool unstored; /* its place or its serial, which can wait a little */
    int64_t batch; /* that its last record went into */

    int32_t warp;
    int64_t steps_until; /* the tick that its steps so far would have taken until */
    int64_t chat_until;  /* likewise */
    int64_t peace_until;
    int64_t unhunted_until;
    int64_t lingers_until;  /* in the wild, after its player has gone */
    int64_t silenced_until; /* seconds */
    int64_t working_until;
    int32_t strides; /* tiles walked outwards, and not yet paid for */
    int32_t tether;

    Band *band;
    Guild *guild; /* that it is in, or has applied to */
    Rank rank;

    Combat *combat;
    uint32_t watching;
    RpNewsCursor cursor;
    EndingRecord missed; /* if its id is not 0 */

    Deal *deal;
    Invite invitation; /* the last that it made */
    int64_t invited_at;

    Known known[MOST_FIGURES];
    int known_count;
    bool has_looked;
    int64_t first_batch; /* that its first Self waits for; nothing is seen before that */
};

/* A growing array. */
#define ROWS(Type)   \
    struct {         \
        Type *items; \
        int count;   \
    }

struct Realm {
    const Tuning *tuning;
    const RpCartridge *cartridge;
    const Outlet *outlet;
    bool shared;
    ZoneSet zones;
    Land land;
    RpRng rng;
    RpRng secrets;
    int64_t tick;
    int64_t now;
    int64_t last_id;
    uint32_t last_match;
    int32_t last_version;
    Census census;

    Resident *residents;
    Resident *turns[SIGHT_TICKS]; /* the same, by the tick on which each is seen to */
    Resident *touched;
    Heap *heaps;
    Combat *combats;
    Hall *halls;
    ROWS(Monster) monsters;
    ROWS(Node) nodes;
    ROWS(Listing) listings;
    ROWS(Outpost) outposts;
    ROWS(PosterRecord) posters;
    ROWS(ChampionRecord) champions;
    Tournament tournament;
    bool tournament_changed;
    bool tournament_is_news;
    int32_t stocks[MOST_ITEM_KINDS];
    int64_t restocked_at;

    Presence *presences[MOST_PRESENCES];
    uint16_t generations[MOST_PRESENCES];
    uint32_t looks;
    bool is_filed; /* no presence has been freed since the cells' lists were made */
    struct Cell {
        Presence *players;
        Presence *others;
        Presence *rooted;
        int64_t watched_until;
    } cells[CELLS_ACROSS][CELLS_ACROSS];
};

/* realm.c */

/* Zeroed. Running out of memory aborts, which loses nothing that was acknowledged. */
void *realm_allocate(size_t size);
void *realm_enlarge(void *items, int *count, size_t item_size);
/* Appends a zeroed item to ROWS, and is that item. */
#define NEW_ROW(rows)                                                                 \
    ((rows).items = realm_enlarge((rows).items, &(rows).count, sizeof *(rows).items), \
     &(rows).items[(rows).count - 1])
#define TELL(realm, resident, urgency, Type, ...) \
    realm_tell(realm, resident, urgency, RP_TYPE(Type), RP_POINTER_TO_(const Type, __VA_ARGS__))
void realm_tell(Realm *realm, const Resident *resident, Urgency urgency, const RpType *type,
                const void *notice);
void realm_keep(Realm *realm, RecordKind kind, int64_t id, int zone, const void *value);
/* Tells the other servers, if there are any. */
void realm_spread(Realm *realm, RecordKind kind, int64_t id, const void *value);
void keep_hero(Realm *realm, Resident *resident, int zone);
void resident_remove(Realm *realm, Resident *resident);
/* The first of those whose turn this tick is. */
Resident *first_in_turn(const Realm *realm);
/* Its hero is stored, and its player told, as this call of the realm ends. */
void hero_changed(Realm *realm, Resident *resident);
void hero_place(Realm *realm, Resident *resident, Area area, RpVec2 at);
/* Others show its level too. Call it as well when it has died for good. */
void level_changed(Realm *realm, Resident *resident);
void publish_changes(Realm *realm);
Resident *resident_with_id(Realm *realm, int64_t hero);

/* zones.c */

/* One of the realm's own, though the hero may have strayed a little way out of it. */
int zone_for(const Realm *realm, const Resident *resident);
/* The place itself if it is the realm's, or else the nearest in that zone. */
RpVec2 place_within(const Realm *realm, RpVec2 at, int zone);
bool has_crossed(const Realm *realm, const Resident *resident);
/* Then remove the resident. */
void hand_over(Realm *realm, Resident *resident, int zone);

/* sight.c */

void presence_add(Realm *realm, Presence *presence);
/* For one that never moves or goes. */
void presence_root(Realm *realm, Presence *presence);
void presence_remove(Realm *realm, Presence *presence);
/* The figure's id is kept. */
void presence_set(Presence *presence, Figure figure, RpVec2 at);
/* NULL unless it is shown, and of that kind. */
Presence *presence_find(Realm *realm, int32_t id, FigureKind kind);
/* Another player who is connected and within `reach` on the land, or NULL and why not. */
Resident *player_near(Realm *realm, const Resident *resident, int32_t id, float reach,
                      Verdict *verdict);
bool is_in_sight(RpVec2 from, RpVec2 at);
/* The cells that reach a distance each way from a place, as low x, low y, high x and high y. */
void cells_around(RpVec2 at, float across, float down, int bounds[4]);
void sight_tick(Realm *realm);

/* goods.c */

typedef struct Holder {
    HolderKind kind;
    int64_t id;
    Goods *goods; /* NULL for the world */
} Holder;

#define THE_WORLD ((Holder){HOLDER_WORLD})
Holder carried_by(Resident *resident);
Holder chest_of(Resident *resident);
Holder holder_of(Pile *pile);
bool has_room(const Realm *realm, Holder holder, const Item *item);
/* The caller has checked that it is there, and that it fits. `item.count` of it move. */
void move_item(Realm *realm, Holder from, Holder to, Item item, Reason reason);
/* How many more of a kind and quality fit. */
int32_t room_for(const Realm *realm, Holder holder, const Item *like);
/* As move_item, but from any stacks of its kind, and into any that have room. */
void move_kind(Realm *realm, Holder from, Holder to, Item lot, Reason reason);
void move_all(Realm *realm, Holder from, Holder to, Reason reason);
/* Checks all that a player asked for, and moves it. An item of 0 is gold. */
Verdict move_lot(Realm *realm, Holder from, Holder to, Lot lot, Reason reason);
/* Moves as much of `gold` as is there and fits, and returns that. */
int32_t move_gold(Realm *realm, Holder from, Holder to, int32_t gold, Reason reason);
/* Fills `lot` with `count` of an item that is held and not worn. */
Verdict pick_lot(const Goods *goods, int32_t id, int32_t count, Item *lot);
void give_starter_gear(Realm *realm, Resident *resident);

/* piles.c */

Heap *heap_add(Realm *realm, const Pile *pile);
/* Stores it, or does away with one that is empty. */
void heap_changed(Realm *realm, Heap *heap);
Heap *heap_drop(Realm *realm, const Resident *from, const Resident *victor, RpVec2 at);
void heaps_forget(Realm *realm, int zone);
void piles_tick(Realm *realm);

/* monsters.c */

void monsters_scatter(Realm *realm);
void monsters_tick(Realm *realm);
/* Monsters notice a player, and one that is touched starts a fight. */
void monsters_meet(Realm *realm, Resident *resident);
/* A player may start a fight that no monster could, and so cut their own peace short. */
Verdict monster_attack(Realm *realm, Resident *resident, Monster *monster);
void monster_release(Realm *realm, Monster *monster, bool beaten);

/* combat.c */

/* The caller fills the stakes, and the computer's loadouts and skills. */
Combat *combat_begin(Realm *realm, Engagement *record, Resident *first, Resident *second);
/* Starts a record that is complete, but for its id. */
Combat *combat_open(Realm *realm, Engagement *record);
void combat_restore(Realm *realm, const Record *record, const uint8_t *journal, size_t size);
void combat_join(Realm *realm, Resident *resident);
void combat_hear(Realm *realm, Resident *resident, const RpMatchPlay *play);
void combats_tick(Realm *realm);
/* Stores them as they stand, for another server to go on with. */
void combats_lay_down(Realm *realm, int zone);
void combat_free(Combat *combat);
Combat *combat_find(Realm *realm, uint32_t match);

/* settlement.c */

/* `absent` says who ran out of pause, if anyone did. It fills what each side is told. */
void combat_settle(Realm *realm, Combat *combat, const bool absent[2], FightEnded ended[2]);
/* `killer` may be NULL. A `lawful` death neither pays a bounty nor earns one. */
void hero_die(Realm *realm, Resident *victim, Resident *killer, bool lawful, FightEnded *ended);
/* The town's part in a death for good. */
void wind_up_estate(Realm *realm, int64_t hero);
void forget_until_balanced(const Tuning *tuning, Hero *hero, FightEnded *ended);

/* endings.c */

/* Tells it now, or keeps it for the player's return. */
void deliver_ending(Realm *realm, Resident *resident, const FightEnded *ended);
void ending_restore(Realm *realm, const EndingRecord *record);
void deliver_missed_ending(Realm *realm, Resident *resident);

/* bounties.c */

/* Both return the gold in question. */
int32_t bounty_post(Realm *realm, Resident *killer, const Hero *victim);
int32_t bounty_claim(Realm *realm, Resident *wanted, Resident *killer);
void poster_update(Realm *realm, const Resident *resident);
void tell_bounties(Realm *realm, Resident *resident);

/* trades.c */

void trade_open(Realm *realm, Resident *first, Resident *second);
void trade_cancel(Realm *realm, Resident *resident);
void trade_check_reach(Realm *realm, Resident *resident);

/* chat.c */

/* To those of this server who are on its channel. `audience` is a guild or a party. */
void spread_line(Realm *realm, int64_t audience, const Heard *heard);
bool has_muted(const Hero *hero, const char *name);
/* The arguments are up to three texts, for the cry's $1, $2 and $3. */
#define CRY(realm, which, ...) realm_cry(realm, which, (const char *const[3]){__VA_ARGS__})
void realm_cry(Realm *realm, Cry which, const char *const names[3]);

/* tournament.c */

void tournament_open(Realm *realm);
void tournament_tick(Realm *realm);
bool tournament_has(const Realm *realm, int64_t hero);
/* Its time to appear is up, so it may be drawn into no other fight. */
bool tournament_awaits(const Realm *realm, const Resident *resident);
/* `seat` is the winner's, or -1 if there is none. */
void tournament_decide(Realm *realm, int pairing, int seat);
void tournament_recall(Realm *realm, int pairing);
void tournament_strike(Realm *realm, int64_t hero);
/* Kills an entrant who missed a call while the tournament's server could not reach it. */
void tournament_catch_up(Realm *realm, Resident *resident);
void tournament_publish(Realm *realm);
void tell_bracket(Realm *realm, Resident *resident);
void tell_champions(Realm *realm, Resident *resident);

/* One for each command with a serial. One that refuses has changed nothing. */

// clang-format off
#define EACH_RULE(X) \
    X(Say, say, ANY_TIME) X(Mute, mute, STORES) X(Watch, watch, AT_EASE) \
    X(Visit, visit, STORES | AT_EASE) X(Learn, learn, STORES | AT_EASE) X(Equip, equip, HANDLING) \
    X(Eat, eat, HANDLING) X(Discard, discard, HANDLING) X(Buy, buy, HANDLING | SOLVENT) \
    X(Sell, sell, HANDLING | SOLVENT) X(Repair, repair, HANDLING | SOLVENT) X(Stow, stow, HANDLING) \
    X(Fetch, fetch, HANDLING) X(Loot, loot, HANDLING) X(PayDebt, pay_debt, HANDLING) \
    X(Invite, invite, HANDLING) X(Reply, reply, HANDLING) X(Attack, attack, STORES | AT_EASE) \
    X(Offer, offer, STORES) X(Confirm, confirm, STORES) X(CancelTrade, cancel_trade, ANY_TIME) \
    X(Enlist, enlist, STORES | AT_EASE) X(Gather, gather, HANDLING) X(Make, make, HANDLING) \
    X(Browse, browse, AT_EASE) X(PostBuy, post_buy, HANDLING | SOLVENT) \
    X(PostSell, post_sell, HANDLING | SOLVENT) X(Fill, fill, HANDLING | SOLVENT) \
    X(Collect, collect, HANDLING) X(LeaveParty, leave_party, ANY_TIME) X(Found, found, HANDLING) \
    X(Apply, apply, HANDLING) X(Appoint, appoint, HANDLING) X(Ally, ally, HANDLING) \
    X(Deposit, deposit, HANDLING | SOLVENT) X(Withdraw, withdraw, HANDLING) X(Claim, claim, HANDLING) \
    X(Unload, unload, HANDLING) X(Load, load, HANDLING) X(Besiege, besiege, HANDLING) \
    X(Assault, assault, STORES | AT_EASE) X(Meditate, meditate, HANDLING) \
    X(Invent, invent, HANDLING) X(Study, study, HANDLING) X(StartBrew, start_brew, HANDLING)
// clang-format on

#define DECLARE_RULE(Type, name, needs) \
    Verdict obey_##name(Realm *realm, Resident *resident, const Type *name);
EACH_RULE(DECLARE_RULE)

/* town.c */

void obey_walk(Realm *realm, Resident *resident, const Walk *walk);
bool is_at(const Realm *realm, const Resident *resident, SiteKind kind);
RpVec2 bedside(const Realm *realm);
/* Moves the quest on, if that is what it asks for. */
void quest_note(Realm *realm, Resident *resident, Quest done);
