/* Meeting people: asking the way, and being taught. */
#include "play/play.h"

#include <stdio.h>

static Page *page_for(World *world, const Scope *scope, int index) {
    const Person *person = &scope->land->people[index];
    const Tuning *tuning = scope->tuning;
    Page *page = add_page(world, tuning->faces.items[person->face].portrait, "");
    snprintf(page->title, sizeof page->title, "%s%s%s, %d, %s", person_name(scope, index),
             person->trade == NOBODY ? "" : " the ",
             person->trade == NOBODY ? "" : tuning->trades.items[person->trade].name, person->age,
             tuning->traits.items[person->trait].name);
    return page;
}

void tell_rumour(World *world, RpTick *tick, Page *page, Rumour rumour, Topic topic) {
    Blanks blanks = blanks_of(SCOPE(world, tick), &rumour);
    add_words(page, next_line(world, tick, topic), &blanks);
    if (rumour.farthest) {
        add_words(page, next_line(world, tick, TOPIC_PACES), &blanks);
    }
    if (topic == TOPIC_HERE) {
        world->play.pointing = (Pointing){rumour.about + 1, rumour.bearing, rumour.heard_at};
    }
    note_rumour(world, tick, rumour);
    Journey *journey = &world->profile.journey;
    if (!journey->shown_clues && clues_for(journey).count) {
        journey->shown_clues = true;
        notify(world, next_line(world, tick, TOPIC_NARROWED), SPRITE_SIGN_CARTOGRAPHER);
    }
}

void note_master(World *world, RpTick *tick, int master) {
    const Scope *scope = SCOPE(world, tick);
    int site = scope->land->people[master].site;
    bool roams = scope->land->sites[site].kind == SITE_CURIOSITY;
    note_rumour(world, tick,
                rumour_of(scope, master, site, master, roams ? PRECISION_PLACE : PRECISION_HOUSE));
}

/* Someone with nothing new about the next master may know where a later one lives. */
static bool tell_aside(World *world, RpTick *tick, Page *page, int teller) {
    const Scope *scope = SCOPE(world, tick);
    int site = scope->land->people[teller].site;
    for (int trade = scope->journey->trades + 1;
         trade < rp_min_int(scope->journey->trades + 6, TRADES); trade++) {
        int master = master_in_mind(scope, site, trade);
        Precision precision = PRECISION_WAY;
        if (master == teller || !how_well_known(scope, teller, master, &precision) ||
            precision < PRECISION_PLACE) {
            continue;
        }
        Rumour rumour = rumour_of(scope, teller, site, master, PRECISION_PLACE);
        if (is_news(scope->journey, &rumour)) {
            tell_rumour(world, tick, page, rumour, TOPIC_ASIDE);
            return true;
        }
    }
    return false;
}

static void tell_the_way(World *world, RpTick *tick, Page *page, int teller, bool may_digress) {
    const Scope *scope = SCOPE(world, tick);
    Journey *journey = &world->profile.journey;
    int site = scope->land->people[teller].site;
    int master = master_in_mind(scope, site, journey->trades);
    Precision precision = PRECISION_WAY;
    bool knows = how_well_known(scope, teller, master, &precision);
    Rumour rumour = rumour_of(scope, teller, site, master, precision);
    journey->tally.asked += !was_asked(journey, teller);
    journey->asked[teller / 32] |= 1u << teller % 32;
    world->play.unsaved = true;
    if (may_digress && !is_news(journey, &rumour) && topic_of(scope, &rumour) != TOPIC_HERE &&
        tell_aside(world, tick, page, teller)) {
        return;
    }
    if (knows) {
        tell_rumour(world, tick, page, rumour, topic_of(scope, &rumour));
        return;
    }
    Blanks blanks = {scope->tuning->trades.items[journey->trades].sought,
                     .who = person_name(scope, scope->land->sites[site].first_person)};
    add_words(page, next_line(world, tick, TOPIC_NO_IDEA), &blanks);
}

static void learn(World *world, RpTick *tick, int master) {
    const Scope *scope = SCOPE(world, tick);
    Journey *journey = &world->profile.journey;
    const TradeRow *trade = &scope->tuning->trades.items[journey->trades++];
    for (int i = 0; i < RP_LENGTH(journey->asked); i++) {
        journey->asked[i] = 0;
    }
    rp_event(tick, "trade", .detail = trade->name);
    Page *lesson = page_for(world, scope, master);
    lesson->lesson = true;
    add_words(lesson, trade->lesson, NULL);
    Page *award = add_page(world, trade->badge, trade->name);
    award->award = true;
    add_words(award, trade->gain, NULL);
    Page *parting = page_for(world, scope, master);
    add_words(parting, trade->parting, NULL);
    tell_the_way(world, tick, parting, master, false);
    survey(world, tick, sight_of(scope));
    save_journey(world, tick);
}

void meet(World *world, RpTick *tick, int index) {
    const Scope *scope = SCOPE(world, tick);
    Journey *journey = &world->profile.journey;
    const Person *person = &scope->land->people[index];
    const TradeRow *trades = scope->tuning->trades.items;
    if (person->trade == journey->trades && person->trade == LORD) {
        rp_scene_go(tick, SCENE_COURT, .seconds = 1.6f);
        return;
    }
    if (person->trade == journey->trades) {
        learn(world, tick, index);
        return;
    }
    if (person->trade == LORD) {
        add_words(add_page(world, SPRITE_FACE_LORD, "The Lord"), trades[LORD].shop_talk, NULL);
        return;
    }
    Page *page = page_for(world, scope, index);
    if (person->trade == NOBODY || world->play.shop_talk >> person->trade & 1) {
        int turn = journey->chatted[person->trait]++;
        add_words(page, line_of(scope->tuning, TOPIC_CHATTER, person->trait, turn), NULL);
    } else {
        world->play.shop_talk |= 1u << person->trade;
        add_words(page, trades[person->trade].shop_talk, NULL);
    }
    if (person->trade > journey->trades) {
        add_words(page, next_line(world, tick, TOPIC_TOO_SOON),
                  &(Blanks){trades[journey->trades].sought});
        note_master(world, tick, index);
        page = page_for(world, scope, index);
    }
    tell_the_way(world, tick, page, index, true);
}
