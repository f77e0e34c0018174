/* What the server says, taken into the adventure. */
#include "assets.h"
#include "client/adventure/ambitions.h"
#include "client/adventure/pursuits.h"

#include <string.h>

static bool is_outside(const Adventure *adventure) {
    return adventure->desk.page < PAGE_WORLD;
}

static void hear_no_hero(Adventure *adventure, RpTick *tick, const NoHero *none) {
    adventure->journey.placed = false;
    rp_text_set(adventure->form.fallen, none->fallen);
    if (adventure->desk.page != PAGE_RESULT) {
        open_page(adventure, PAGE_CREATE);
    }
    resend_orders(adventure, tick);
}

static void hear_self(Adventure *adventure, RpTick *tick, const Self *self) {
    const Hero *before = &adventure->self.hero;
    const Hero *hero = &self->hero;
    char detail[16];
    if (before->id == hero->id && hero->quest > before->quest) {
        static const char *const steps[RP_COUNT(Quest)] = {"meet", "fight",  "learn",
                                                           "rest", "report", "done"};
        adventure->journey.goal_at = adventure->now;
        rp_event(tick, "quest", .detail = steps[hero->quest]);
        rp_play(tick, SOUND_CHIME);
        if (hero->quest == QUEST_DONE) {
            toast(adventure, false, "Quest complete! You gain %d gold, and food for the road.",
                  hero->carried.gold - before->carried.gold);
        }
    }
    if (before->id == hero->id && hero->level > before->level) {
        print_into(detail, "%d", hero->level);
        rp_event(tick, "level", .detail = detail);
    }
    if (is_ordered(adventure, VERB_LOOT) && adventure->desk.page == PAGE_WORLD) {
        show_loot(adventure, tick->tuning, &hero->carried);
    }
    if (before->id != hero->id) {
        print_into(detail, "%d", hero->level);
        rp_event(tick, "arrived", .detail = detail);
    }
    ambitions_hear(adventure, tick, self);
    adventure->clock_at = adventure->now;
}

static void hear_placed(Adventure *adventure, RpTick *tick, const Placed *placed) {
    Journey *journey = &adventure->journey;
    if (!journey->placed || placed->area != journey->walker.area) {
        memset(&journey->surroundings, 0, sizeof journey->surroundings);
        journey->walker.heading =
            journey->placed && placed->area == AREA_HOUSE ? HEADING_N : HEADING_S;
        journey->placed_at = adventure->now;
    }
    journey->placed = true;
    walker_place(&journey->walker, placed);
    if (is_outside(adventure)) {
        open_page(adventure, PAGE_WORLD);
    }
    resend_orders(adventure, tick);
}

static void hear_sight(Adventure *adventure, RpTick *tick, const Sight *sight) {
    for (int i = 0; i < sight->seen.count; i++) {
        const Figure *figure = &sight->seen.items[i];
        const Neighbour *known = surroundings_find(&adventure->journey.surroundings, figure->id);
        if (figure->chasing && known && !known->figure.chasing) {
            rp_play(tick, SOUND_SNARL, .volume = 0.6f, .pitch = figure->kin == KIN_WOLF ? 1 : 0.6f);
        }
    }
    surroundings_hear(&adventure->journey.surroundings, sight);
}

static void hear_remark(Adventure *adventure, RpTick *tick, const Heard *heard) {
    if (adventure->remarks.count == MOST_REMARKS) {
        rp_list_remove(&adventure->remarks, 0);
    }
    adventure->remarks.items[adventure->remarks.count++] = (Remark){*heard, adventure->now};
    rp_play(tick, SOUND_MURMUR);
    rp_event(tick, "heard", .detail = heard->text);
}

static void hear_invited(Adventure *adventure, RpTick *tick, const Invited *invited) {
    adventure->dealings.invited = *invited;
    adventure->dealings.invited_until = adventure->now + INVITE_SECONDS * TICK_RATE;
    toast(adventure, false, "%s asks you to %s.", invited->name, proposal_word(invited->proposal));
    rp_play(tick, SOUND_CHIME);
    rp_event(tick, "invited", .detail = invited->name);
}

static void hear_declined(Adventure *adventure, RpTick *tick, const Declined *declined) {
    toast(adventure, true, "%s declines.", declined->name);
    rp_play(tick, SOUND_REFUSED);
}

static bool is_same_offer(const TradeSide *one, const TradeSide *other) {
    bool same = one->gold == other->gold && one->items.count == other->items.count;
    for (int i = 0; same && i < one->items.count; i++) {
        same = one->items.items[i].id == other->items.items[i].id &&
               one->items.items[i].count == other->items.items[i].count;
    }
    return same;
}

static void hear_trade(Adventure *adventure, RpTick *tick, const Trade *trade) {
    Dealings *dealings = &adventure->dealings;
    bool shown = adventure->desk.page == PAGE_TRADE;
    if (!is_same_offer(&dealings->trade.theirs, &trade->theirs)) {
        dealings->trade_at = adventure->now;
    }
    dealings->trade = *trade;
    if (trade->stage == TRADE_OPEN && !shown) {
        open_page(adventure, PAGE_TRADE);
        take_offer_from_trade(adventure);
        rp_event(tick, "trading", .detail = trade->theirs.name);
    } else if (trade->stage == TRADE_DONE) {
        toast(adventure, false, "The trade with %s is done.", trade->theirs.name);
        rp_play(tick, SOUND_COINS);
        rp_event(tick, "traded", .detail = trade->theirs.name);
    } else if (trade->stage == TRADE_CANCELLED) {
        toast(adventure, true, "The trade is off. Nothing has changed hands.");
    }
    if (trade->stage != TRADE_OPEN && shown) {
        open_page(adventure, PAGE_WORLD);
    }
}

static void hear_fight_begins(Adventure *adventure, RpTick *tick, const FightBegins *begins) {
    static const char *const stakes[RP_COUNT(Stakes)] = {"hunt", "ambush", "duel", "tournament",
                                                         "siege"};
    const Tuning *tuning = tick->tuning;
    Engaged *engaged = &adventure->engaged;
    bool mending = engaged->mending && engaged->clash.match.id == begins->match;
    Clash first;
    memset(engaged, 0, sizeof *engaged);
    clash_start(&first, tuning, begins);
    rp_match_start(&engaged->clash, &first, begins->match, begins->seat);
    engaged->mending = mending;
    engaged->stakes = begins->stakes;
    engaged->backdrop = tuning->moods.items[begins->ring].backdrop;
    open_page(adventure, PAGE_FIGHT);
    rp_play(tick, SOUND_ENCOUNTER);
    rp_event(tick, begins->seat == RP_NO_SEAT ? "watching" : "fight",
             .detail = stakes[begins->stakes]);
}

static void hear_fight_ended(Adventure *adventure, RpTick *tick, const FightEnded *ended) {
    static const char *const fates[RP_COUNT(Fate)] = {"won",    "lost",      "drawn", "fled",
                                                      "absent", "abandoned", "void",  "watched"};
    Engaged *engaged = &adventure->engaged;
    if (ended->fate == FATE_WATCHED &&
        (adventure->desk.page != PAGE_FIGHT || ended->match != engaged->clash.match.id)) {
        return;
    }
    engaged->ended = *ended;
    if (ended->fate != FATE_WATCHED) {
        adventure->journey.peace_until =
            adventure->now + rp_clamp_int(ended->peace_seconds, 0, 3600) * TICK_RATE;
    }
    open_page(adventure, PAGE_RESULT);
    rp_event(tick, fates[ended->fate], .detail = ended->opponent);
    if (ended->died) {
        rp_event(tick, "died", .detail = ended->opponent);
    }
}

static void hear_bracket(Adventure *adventure, RpTick *tick, const Bracket *bracket) {
    (void)tick;
    adventure->dealings.bracket = *bracket;
    adventure->self.now = bracket->now;
    adventure->clock_at = adventure->now;
}

static void hear_of_hero(Adventure *adventure, RpTick *tick, int i) {
    HEAR(Answer, hear_answer);
    HEAR(NoHero, hear_no_hero);
    HEAR(Self, hear_self);
    HEAR(Placed, hear_placed);
    HEAR(FightBegins, hear_fight_begins);
    HEAR(FightEnded, hear_fight_ended);
    KEEP(FightPaused, adventure->engaged.paused);
    KEEP(Trouble, adventure->link.trouble);
}

static void hear_of_others(Adventure *adventure, RpTick *tick, int i) {
    HEAR(Sight, hear_sight);
    HEAR(Heard, hear_remark);
    HEAR(Invited, hear_invited);
    HEAR(Declined, hear_declined);
    HEAR(Trade, hear_trade);
    HEAR(Bracket, hear_bracket);
    KEEP(Bounties, adventure->dealings.bounties);
    KEEP(Champions, adventure->dealings.champions);
}

void hear_notices(Adventure *adventure, RpTick *tick) {
    for (int i = 0; link_is_up(&adventure->link) && i < rp_message_count(tick); i++) {
        EACH_PURSUIT(hear, adventure, tick, i)
        hear_of_hero(adventure, tick, i);
        hear_of_others(adventure, tick, i);
    }
}
