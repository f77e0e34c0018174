/* protocol.h: all that a client and the server say to each other, with the messages of the headers
 * that it includes, reprise/login.h and reprise/match.h. docs/arc-protocol.md gives their form on
 * the wire.
 *
 * After RpWelcome comes either NoHero, or Self and Placed. Then come FightBegins, if a fight was
 * under way, Bracket, Membership and Territory. A new connection has no party, trade, invitation or
 * spectator's seat. */
#pragma once

#include "world/brewing.h"
#include "world/commerce.h"
#include "world/cultivation.h"
#include "world/fellowship.h"
#include "world/land.h"
#include "world/work.h"

enum {
    PROTOCOL_VERSION = 1,
    MOST_STEPS = 30,   /* in one Walk */
    MOST_FIGURES = 80, /* in sight at once */
    SIGHT_TICKS = 6,   /* between one Sight and the next */
    MOST_MOVED = 3 * MOST_FIGURES,
    CHAT_BYTES = 200,
    MOST_OFFERED = 8,
    MOST_ENTRANTS = 64,
    MOST_LISTED = 20,
};

/* Commands. Each but Walk has a `serial`, higher than the one before and than Self's `hero.serial`,
 * and gets one Answer. One that had no answer can be sent again after a reconnection, and acts
 * once. What a command changed is told before its Answer, and is stored by then. */

RP_STRUCT(Create, (int32_t, serial), (RP_TEXT(NAME_BYTES), name), (Kin, class), (bool, hardcore));

/* A land_step each. `warp` is that of the last Placed, and `from` is where the steps begin. If the
 * server agrees it says nothing, and if not it sends Placed. walker.h does all this. */
RP_STRUCT(Walk, (int32_t, warp), (RpVec2, from), (RP_LIST(Heading, MOST_STEPS), steps));

RP_ENUM(Channel, CHANNEL_NEAR, CHANNEL_WORLD, CHANNEL_HERALD, /* the server's own */
        CHANNEL_GUILD, CHANNEL_PARTY);
RP_STRUCT(Say, (int32_t, serial), (Channel, channel), (RP_TEXT(CHAT_BYTES), text));
/* Nothing that a muted player says, and none of their invitations, comes through. */
RP_STRUCT(Mute, (int32_t, serial), (RP_TEXT(NAME_BYTES), name), (bool, muted));

/* The door and the exit answer with Placed, a shop with Stock, the board with Bounties, the
 * herald with Bracket and Champions, the market with Market, a plot with Territory, and the guild
 * hall with Guilds and Territory. The bed restores health. The teacher moves the quest on. */
RP_STRUCT(Visit, (int32_t, serial), (SiteRow, site));

/* These four work anywhere. `item` is the id of one that is carried. The bag takes it off. Eat
 * takes food or a pill. */
RP_STRUCT(Learn, (int32_t, serial), (MoveRow, move));
RP_STRUCT(Equip, (int32_t, serial), (int32_t, item), (Slot, slot));
RP_STRUCT(Eat, (int32_t, serial), (int32_t, item));
RP_STRUCT(Discard, (int32_t, serial), (int32_t, item), (int32_t, count));

/* Into the chest and out of it, within its reach. `item` is 0 for gold. */
RP_STRUCT(Stow, (int32_t, serial), (int32_t, item), (int32_t, count));
RP_STRUCT(Fetch, (int32_t, serial), (int32_t, item), (int32_t, count));

/* Takes as much of a pile as fits. */
RP_STRUCT(Loot, (int32_t, serial), (int32_t, figure));
/* At the board, from what is carried. */
RP_STRUCT(PayDebt, (int32_t, serial), (int32_t, gold));

RP_ENUM(Proposal, PROPOSAL_TRADE, PROPOSAL_DUEL, PROPOSAL_PARTY);
/* To a player within INVITE_REACH, who gets Invited. */
RP_STRUCT(Invite, (int32_t, serial), (int32_t, figure), (Proposal, proposal));
RP_STRUCT(Reply, (int32_t, serial), (int32_t, figure), (Proposal, proposal), (bool, accept));
RP_STRUCT(Attack, (int32_t, serial), (int32_t, figure));
enum { INVITE_REACH = 96, INVITE_SECONDS = 20 };

/* Offer replaces the whole offer. Confirm names the `version` of the Trade that was seen. */
RP_STRUCT(Lot, (int32_t, item), (int32_t, count));
RP_STRUCT(Offer, (int32_t, serial), (int32_t, gold), (RP_LIST(Lot, MOST_OFFERED), lots));
RP_STRUCT(Confirm, (int32_t, serial), (int32_t, version));
RP_STRUCT(CancelTrade, (int32_t, serial));

/* At the herald. To enter, `accept_death` must be set: ask the player first. */
RP_STRUCT(Enlist, (int32_t, serial), (bool, enter), (bool, accept_death));
/* A duel or a tournament's fight, by the `match` of a Figure or a Pairing; 0 stops watching. */
RP_STRUCT(Watch, (int32_t, serial), (uint32_t, match));

/* Notices. */

RP_STRUCT(Answer, (int32_t, serial), (Verdict, verdict), (RP_TEXT(96), text));
/* The account has no living character: send Create. `fallen` names one who has died for good. */
RP_STRUCT(NoHero, (RP_TEXT(NAME_BYTES), fallen));
/* After every change. `now` is the server's clock, in seconds from 1970. */
RP_STRUCT(Self, (Hero, hero), (int32_t, figure), (int64_t, now));
/* Where the player is, whatever the client thought. */
RP_STRUCT(Placed, (int32_t, warp), (Area, area), (RpVec2, at));

RP_ENUM(FigureKind, FIGURE_PLAYER, FIGURE_MONSTER, FIGURE_PILE, FIGURE_NODE);
/* Someone or something in sight. `match` is 0 unless it is fighting. */
RP_STRUCT(Figure, (int32_t, id), (FigureKind, kind), (RP_TEXT(NAME_BYTES), name), (Kin, kin),
          (int32_t, level), (Outfit, outfit), (int32_t, x), (int32_t, y), (uint32_t, match),
          (bool, watchable), (bool, wanted), /* has a bounty */
          (bool, shielded),                  /* by a low level, or the peace after a fight */
          (bool, chasing), (RP_TEXT(NAME_BYTES), guild), (bool, hauling),
          (ItemRow, item), /* that a node gives */
          (bool, spent));
/* What has changed nearby, the player aside. `moved` is runs of id, x and y. With `fresh`, all that
 * was known is forgotten first. surroundings.h keeps track. */
RP_STRUCT(Sight, (bool, fresh), (RP_LIST(int32_t, MOST_FIGURES), gone), (RP_LIST(Figure, 24), seen),
          (RP_LIST(int32_t, MOST_MOVED), moved));

/* `text` is whatever a player typed: draw it as plain text, never as markup. */
RP_STRUCT(Heard, (Channel, channel), (RP_TEXT(NAME_BYTES), name), (int32_t, figure),
          (RP_TEXT(CHAT_BYTES), text));

/* The largest first. */
RP_STRUCT(Poster, (RP_TEXT(NAME_BYTES), name), (Kin, class), (int32_t, level), (int32_t, gold));
RP_STRUCT(Bounties, (RP_LIST(Poster, MOST_LISTED), posters));

RP_STRUCT(Invited, (int32_t, figure), (RP_TEXT(NAME_BYTES), name), (Proposal, proposal));
RP_STRUCT(Declined, (RP_TEXT(NAME_BYTES), name), (Proposal, proposal));

RP_ENUM(TradeStage, TRADE_OPEN, TRADE_DONE, TRADE_CANCELLED);
RP_STRUCT(TradeSide, (RP_TEXT(NAME_BYTES), name), (int32_t, gold),
          (RP_LIST(Item, MOST_OFFERED), items), (bool, confirmed));
/* Walking out of reach, a fight or a disconnection cancels it. */
RP_STRUCT(Trade, (TradeStage, stage), (int32_t, version), (TradeSide, mine), (TradeSide, theirs));

RP_ENUM(Stakes, STAKES_HUNT, STAKES_AMBUSH, STAKES_DUEL, STAKES_TOURNAMENT, STAKES_SIEGE);
/* Give it to clash_start, and then to rp_match_start. `seat` is RP_NO_SEAT for one who watches.
 * It comes again after a reconnection, and the match then starts again from its first news. */
RP_STRUCT(FightBegins, (uint32_t, match), (int32_t, seat), (Stakes, stakes), (Ring, ring),
          (Loadout, loadouts, 2), (int32_t, seconds), (int32_t, ready_ticks),
          (int32_t, flee_ticks)); /* 0 if seat 0 may not flee */
/* Each second of a pause, and with `seconds` 0 when the fight goes on. */
RP_STRUCT(FightPaused, (uint32_t, match), (bool, absent, 2), (int32_t, seconds));

RP_ENUM(Fate, FATE_WON, FATE_LOST, FATE_DRAWN, /* both walk away */
        FATE_FLED, FATE_ABSENT,                /* was away for too long */
        FATE_ABANDONED,                        /* the other was */
        FATE_VOID, FATE_WATCHED);
/* The fight is settled and stored. Self and Placed follow, or NoHero. One who was away gets it on
 * their return. */
RP_STRUCT(FightEnded, (uint32_t, match), (Stakes, stakes), (Fate, fate), (RP_TEXT(32), opponent),
          (RP_TEXT(32), winner), (int32_t, xp),
          (int32_t, gold),   /* gained, or lost if it is negative */
          (int32_t, levels), /* likewise */
          (int32_t, bounty), /* newly on this player's head */
          (bool, died), (RP_LIST(MoveRow, 8), forgotten), (int32_t, peace_seconds), (int32_t, chi),
          (RP_LIST(ItemRow, 1), found));

RP_ENUM(TournamentStage, TOURNAMENT_OPEN, /* to entrants, until `at` */
        TOURNAMENT_CALLING,               /* be in town and free by `at`, or lose */
        TOURNAMENT_FIGHTING);
RP_STRUCT(Contender, (RP_TEXT(NAME_BYTES), name), (Kin, class), (int32_t, level), (bool, computer),
          (bool, out));
/* `sides` and `winner` are indices of contenders, or -1 for nobody: a bye, or no winner. Rounds
 * count from 1. `match` is not 0 while it can be watched. */
RP_STRUCT(Pairing, (int32_t, round), (int32_t, sides, 2), (bool, decided), (int32_t, winner),
          (uint32_t, match));
/* Everyone gets it as a tournament goes on. `champion` won the last one. Times are as in Self. */
RP_STRUCT(Bracket, (int32_t, number), (TournamentStage, stage), (int32_t, round), (int64_t, at),
          (int64_t, now), (int32_t, prize), (RP_LIST(Contender, MOST_ENTRANTS), contenders),
          (RP_LIST(Pairing, MOST_ENTRANTS), pairings), (RP_TEXT(NAME_BYTES), champion));
/* Most titles first. */
RP_STRUCT(Champion, (RP_TEXT(NAME_BYTES), name), (Kin, class), (int32_t, level), (int32_t, titles),
          (int32_t, last_number));
RP_STRUCT(Champions, (RP_LIST(Champion, MOST_LISTED), champions));

/* While `failing`, the server cannot store: changes are refused and fights wait. Nothing is lost.
 */
RP_STRUCT(Trouble, (bool, failing), (RP_TEXT(96), text));

// clang-format off
#define EACH_COMMAND(X) \
    X(Create) X(Walk) X(Say) X(Mute) X(Visit) X(Learn) X(Equip) X(Eat) X(Discard) X(Buy) X(Sell) \
    X(Repair) X(Stow) X(Fetch) X(Loot) X(PayDebt) X(Invite) X(Reply) X(Attack) X(Offer) X(Confirm) \
    X(CancelTrade) X(Enlist) X(Watch) X(Gather) X(Make) X(Browse) X(PostBuy) X(PostSell) X(Fill) \
    X(Collect) X(LeaveParty) X(Found) X(Apply) X(Appoint) X(Ally) X(Deposit) X(Withdraw) X(Claim) \
    X(Unload) X(Load) X(Besiege) X(Assault) X(Meditate) X(Invent) X(Study) X(StartBrew) \
    X(RpMatchPlay) X(RpRegister) X(RpLogIn) X(RpResume) X(RpLogOut) X(RpRedeem)
#define EACH_NOTICE(X) \
    X(Answer) X(NoHero) X(Self) X(Placed) X(Sight) X(Heard) X(Stock) X(Bounties) X(Invited) \
    X(Declined) X(Trade) X(FightBegins) X(FightPaused) X(FightEnded) X(Bracket) X(Champions) \
    X(Trouble) X(Gained) X(Vigour) X(Market) X(Book) X(Filled) X(Party) X(Membership) X(Guilds) \
    X(Territory) X(Meditated) X(BrewBegins) X(BrewEnded) \
    X(RpMatchNews) X(RpGreeting) X(RpWelcome) X(RpRefusal) X(RpRedirect) X(RpPulse)
// clang-format on
