/* People: what they teach, and what they know. */
#include "of_all_trades/rig.h"

static const char *click_on(Trip *trip, Target target) {
    click(trip, rp_vec2_add(target_on_screen(&trip->scope, target), rp_vec2(0, -11)));
    come_to_rest(trip);
    return hear_out(trip);
}

static const char *ask(Trip *trip, int person) {
    stand_by(trip, person);
    return click_on(trip, (Target){TARGET_PERSON, person});
}

/* By the keys, with the master held still. */
static void step_onto(Trip *trip, int master) {
    Person *person = &trip->land->people[master];
    for (int i = 0; i < ROUND_STOPS; i++) {
        person->round[i] = person->round[0];
    }
    stand_by(trip, master);
    int dx = person->round[0].x - trip->journey->at.x;
    int dy = person->round[0].y - trip->journey->at.y;
    trip->input.held = 1u << (dx - dy > 0 ? ACTION_RIGHT : ACTION_LEFT) |
                       1u << (dx + dy > 0 ? ACTION_DOWN : ACTION_UP);
    run(trip, 2);
    trip->input.held = 0;
    come_to_rest(trip);
    assert_true(rp_cell_equal(trip->journey->at, person->round[0]));
}

TEST(stepping_onto_each_master_in_order_teaches_the_trade_and_then_the_lord_receives) {
    Trip *trip = set_out(2);
    for (int trade = 0; trade < TRADES; trade++) {
        const TradeRow *row = &trip->scope.tuning->trades.items[trade];
        step_onto(trip, first_master(trip, trade));
        assert_int_equal(trip->journey->trades, trade + 1);
        assert_int_equal(count_of(trip, format("trade %s\n", row->name)), 1);
        assert_contains(hear_out(trip), row->lesson);
        assert_non_null(lead_for(trip->journey, trade + 1));
    }
    step_onto(trip, first_master(trip, LORD));
    run(trip, 120);
    assert_int_equal(trip->world->scenes.current, SCENE_COURT);
    assert_int_equal(count_of(trip, "ending"), 0);
    hear_out(trip);
    assert_int_equal(count_of(trip, "ending lord\n"), 1);
    assert_false(trip->journey->begun);

    run(trip, 120);
    press(trip, ACTION_TALK);
    run(trip, 120);
    assert_int_equal(trip->world->scenes.current, SCENE_TITLE);
    press(trip, ACTION_TALK);
    run(trip, 60);
    assert_true(trip->journey->begun && trip->journey->seed != 2 && !trip->journey->trades);
}

TEST(a_master_met_out_of_order_teaches_nothing_but_is_remembered) {
    Trip *trip = set_out(2);
    for (int trade = 1; trade < TRADES; trade++) {
        int master = first_master(trip, trade);
        trip->journey->trades = trade - 1;
        if (trip->land->sites[trip->land->people[master].site].behind > opened_gate(&trip->scope)) {
            continue;
        }
        step_onto(trip, master);
        run(trip, 30);
        assert_contains(ask(trip, master), trip->scope.tuning->trades.items[trade - 1].sought);
        assert_int_equal(trip->journey->trades, trade - 1);
        assert_int_equal(lead_for(trip->journey, trade)->named, master);
    }
    trip->journey->trades = 2;
    step_onto(trip, first_master(trip, 0));
    assert_int_equal(trip->journey->trades, 2);
    assert_int_equal(count_of(trip, "trade"), 0);
}

TEST(the_court_wins_nothing_without_all_the_trades) {
    Trip *trip = open_trip(1, SCENE_COURT, NULL);
    hear_out(trip);
    assert_int_equal(count_of(trip, "ending") + trip->world->profile.wins, 0);
}

TEST(talk_asks_whoever_is_beside_the_hero_and_nobody_far_off) {
    Trip *trip = set_out(1);
    stand_in_a_clearing(trip);
    press(trip, ACTION_TALK);
    come_to_rest(trip);
    assert_string_equal(hear_out(trip), "");
    stand_by(trip, trip->land->sites[trip->land->home].first_person);
    press(trip, ACTION_TALK);
    come_to_rest(trip);
    assert_contains(hear_out(trip), "a peddler");
    assert_int_equal(count_of(trip, "rumour peddler\n"), 1);
    assert_int_equal(trip->journey->journal.count, 1);
}

TEST(a_neighbour_points_at_the_house_and_a_stranger_knows_only_a_direction) {
    Trip *trip = set_out(1);
    const Land *land = trip->land;
    int master = first_master(trip, trade_named(trip, "healer"));
    const Site *village = &land->sites[land->people[master].site];
    int counts[RP_COUNT(Precision)] = {0};
    for (int teller = 0; teller < land->person_count; teller++) {
        Precision precision = PRECISION_WAY;
        bool knows = how_well_known(&trip->scope, teller, master, &precision);
        int apart = distance_between(land->people[teller].house, land->people[master].house);
        assert_true(apart > 8 || (knows && precision == PRECISION_HOUSE));
        assert_true(apart < 30 || precision < PRECISION_HOUSE);
        assert_true(apart < 700 || precision == PRECISION_WAY);
        counts[precision] += knows;
    }
    assert_true(counts[PRECISION_WAY] && counts[PRECISION_FIEFDOM] && counts[PRECISION_PLACE]);

    trip->journey->trades = land->people[master].trade;
    ask(trip, village->first_person);
    const Rumour *lead = lead_for(trip->journey, trip->journey->trades);
    assert_int_equal(lead->precision, PRECISION_HOUSE);
    RpVec2 house = on_screen(trip, land->people[master].house);
    assert_int_equal(target_under(&trip->scope, rp_vec2(house.x, house.y - 44)).index, master);
}

TEST(wherever_there_are_people_one_of_them_knows_something_of_every_trade) {
    Trip *trip = set_out(4);
    const Land *land = trip->land;
    for (int i = 0; i < land->site_count * (LORD + 1); i += 7) {
        const Site *site = &land->sites[i / (LORD + 1)];
        int master = master_in_mind(&trip->scope, i / (LORD + 1), i % (LORD + 1));
        assert_int_equal(land->people[master].trade, i % (LORD + 1));
        assert_true(!site->people ||
                    how_well_known(&trip->scope, site->first_person, master, &(Precision){0}));
    }
}

TEST(someone_who_knows_nothing_names_a_neighbour_who_does) {
    Trip *trip = set_out(1);
    const Land *land = trip->land;
    int lord = first_master(trip, LORD);
    trip->journey->trades = TRADES;
    int teller = 0;
    while (how_well_known(&trip->scope, teller, lord, &(Precision){0})) {
        assert_true(++teller < land->person_count);
    }
    int gossip = land->sites[land->people[teller].site].first_person;
    assert_contains(ask(trip, teller), person_name(&trip->scope, gossip));
    assert_int_equal(count_of(trip, "rumour"), 0);
    ask(trip, gossip);
    assert_int_equal(count_of(trip, "rumour Lord\n"), 1);
}

TEST(people_move_about_but_stand_still_to_talk) {
    Trip *trip = set_out(1);
    const Land *land = trip->land;
    int moved = 0;
    for (int i = 0; i < land->person_count; i++) {
        moved += !rp_cell_equal(stride_of(&land->people[i], 0, 0).from,
                                stride_of(&land->people[i], 400, 0).from);
    }
    assert_true(moved > land->person_count / 2);
    stand_by(trip, land->sites[land->home].first_person);
    press(trip, ACTION_TALK);
    come_to_rest(trip);
    int clock = trip->journey->clock;
    run(trip, 200);
    assert_int_equal(trip->journey->clock, clock);
}

TEST(every_curiosity_has_its_lines_and_gives_its_boon) {
    Trip *trip = set_out(1);
    const Tuning *tuning = trip->scope.tuning;
    uint32_t kinds = 0;
    trip->journey->trades = TRADES;
    for (int i = 0; i < trip->land->site_count; i++) {
        const Site *site = &trip->land->sites[i];
        if (site->kind != SITE_CURIOSITY || kinds >> site->curiosity & 1 || site->people) {
            continue;
        }
        const CuriosityRow *row = &tuning->curiosities.items[site->curiosity];
        kinds |= 1u << site->curiosity;
        memset(trip->journey->seen, 0, sizeof trip->journey->seen);
        memset(&trip->journey->journal, 0, sizeof trip->journey->journal);
        trip->journey->haste_ticks = 0;
        stand_at(trip, rp_cell(site->at.x + 1, site->at.y + 1));
        const char *said = click_on(trip, (Target){TARGET_SITE, i});
        assert_contains(said, row->first);
        assert_contains(said, row->second);
        int far = site->at.x + (site->at.x < SIDE / 2 ? 50 : -50);
        assert_int_equal(is_seen(trip->journey, far, site->at.y), row->boon == BOON_VIEW);
        assert_int_equal(trip->journey->haste_ticks > 0, row->boon == BOON_HASTE);
        assert_int_equal(trip->journey->journal.count, row->boon == BOON_OMEN);
    }
    assert_int_equal(kinds, (1u << tuning->curiosities.count) - 1);
    assert_int_equal(trip->journey->tally.wonders, tuning->curiosities.count);
}

TEST(the_second_of_two_curiosities_alike_is_not_described_again) {
    Trip *trip = set_out(1);
    int told = 0;
    trip->journey->trades = TRADES;
    for (int i = 0; i < trip->land->site_count && told < 2; i++) {
        const Site *site = &trip->land->sites[i];
        if (site->kind == SITE_CURIOSITY && site->curiosity == 0 && !site->people) {
            stand_at(trip, rp_cell(site->at.x + 1, site->at.y + 1));
            const char *said = click_on(trip, (Target){TARGET_SITE, i});
            bool described = strstr(said, trip->scope.tuning->curiosities.items[0].first);
            assert_int_equal(described, told++ == 0);
        }
    }
    assert_int_equal(told, 2);
}

/* Someone of the master's own settlement who knows the street, but not the door. */
static int townsman_of(const Trip *trip, int master) {
    const Site *site = &trip->land->sites[trip->land->people[master].site];
    for (int i = site->first_person; i < site->first_person + site->people; i++) {
        Precision precision;
        how_well_known(&trip->scope, i, master, &precision);
        if (precision == PRECISION_PLACE && trip->land->people[i].trade == NOBODY) {
            return i;
        }
    }
    fail_msg("everyone knows the door");
    return NOBODY;
}

TEST(in_the_masters_own_town_the_needle_goes_the_way_that_was_pointed) {
    Trip *trip = set_out(1);
    const Site *city = &trip->land->sites[trip->land->city];
    trip->journey->trades = city->trades[0];
    int master = master_in_mind(&trip->scope, trip->land->city, city->trades[0]);
    int teller = townsman_of(trip, master);
    stand_by(trip, teller);
    assert_false(is_pointed_on(&trip->scope));
    click_on(trip, (Target){TARGET_PERSON, teller});
    assert_true(is_pointed_on(&trip->scope));
    assert_int_equal(trip->world->play.pointing.bearing,
                     bearing_to(trip->journey->at, trip->land->people[master].house));
    stand_in_a_clearing(trip);
    assert_false(is_pointed_on(&trip->scope));
}

TEST(a_full_journal_drops_what_is_done_with_and_keeps_the_lead) {
    Trip *trip = set_out(1);
    int mother = trip->land->sites[trip->land->home].first_person;
    ask(trip, mother);
    while (trip->journey->journal.count < MOST_RUMOURS) {
        *rp_list_add(&trip->journey->journal) = trip->journey->journal.items[0];
    }
    trip->journey->trades = 1;
    ask(trip, mother);
    assert_int_equal(trip->journey->journal.count, MOST_RUMOURS);
    assert_non_null(lead_for(trip->journey, 1));
}

TEST(tables_that_could_not_be_played_are_refused) {
    const RpPack *pack = set_out(1)->cartridge.pack;
    assert_contains(game_error(&rp_program, pack, "sight.usual=0"), "sight");
    assert_contains(game_error(&rp_program, pack, "trades.woodcutter.opens=snow"), "in that order");
    assert_contains(game_error(&rp_program, pack, "trades.hunter.behind=thicket"), "after its own");
}

TEST(a_hunter_sees_signs_from_farther_and_a_brewer_is_told_more) {
    Trip *trip = set_out(1);
    int master = first_master(trip, trade_named(trip, "weaver"));
    RpCell at = target_block(&trip->scope, (Target){TARGET_PERSON, master});
    trip->journey->at = rp_cell(at.x + 7, at.y);
    int placed[2] = {0};
    for (int learnt = 0; learnt < 2; learnt++) {
        trip->journey->trades = trade_named(trip, "hunter") + learnt;
        assert_int_equal(shows_sign(&trip->scope, master), learnt);
        trip->journey->trades = trade_named(trip, "brewer") + learnt;
        for (int teller = 0; teller < trip->land->person_count; teller++) {
            Precision precision = PRECISION_WAY;
            how_well_known(&trip->scope, teller, master, &precision);
            placed[learnt] += precision == PRECISION_PLACE;
        }
    }
    assert_true(placed[1] > placed[0]);
}

TEST(a_fingerpost_names_three_settlements_and_marks_them_on_the_map) {
    Trip *trip = set_out(1);
    int post = trip->land->site_count - 1;
    assert_int_equal(trip->land->sites[post].kind, SITE_WAYPOST);
    stand_at(trip, trip->land->sites[post].landing);
    const char *said = click_on(trip, (Target){TARGET_SITE, post});
    int named = 0;
    for (int i = 0; i < trip->land->site_count; i++) {
        if (strstr(said, format("}%s{", site_name(&trip->scope, i).text))) {
            assert_true(is_settlement(&trip->land->sites[i]) && trip->journey->known[i]);
            named++;
        }
    }
    assert_int_equal(named, 3);
}

TEST(go_walks_all_the_way_to_a_named_place_and_any_order_stops_it) {
    Trip *trip = set_out(1);
    RpCell goal;
    press(trip, ACTION_GO);
    assert_false(trip->world->play.walk.bound);
    ask(trip, trip->land->sites[trip->land->home].first_person);
    assert_true(lead_goal(&trip->scope, &goal));
    assert_true(distance_between(goal, trip->journey->at) > 30);
    press(trip, ACTION_GO);
    run(trip, 30);
    press(trip, ACTION_UP);
    assert_false(trip->world->play.walk.bound);
    click(trip, rp_rect_center(GO_BUTTON));
    assert_int_equal(trip->world->play.mode, MODE_WALK);
    come_to_rest(trip);
    assert_true(is_within(goal, trip->journey->at, 2));
}

TEST(the_screen_keeps_to_the_trade_in_hand_until_its_award) {
    Trip *trip = set_out(2);
    step_onto(trip, first_master(trip, 0));
    assert_true(trip->world->speech.pages.items[0].lesson);
    assert_int_equal(trades_shown(trip->world), 0);
    while (!trip->world->speech.pages.items[0].award) {
        press(trip, ACTION_TALK);
    }
    assert_int_equal(trades_shown(trip->world), 1);
}

/* Whether a choice on the map takes the hero from one settlement to another, on foot. */
static bool walks_by_map(Trip *trip, int from, int to) {
    const Site *site = &trip->land->sites[to];
    stand_at(trip, trip->land->sites[from].landing);
    trip->journey->known[to] = KNOWLEDGE_MARKED;
    press(trip, ACTION_MAP);
    trip->world->play.map_cursor = site->at;
    press(trip, ACTION_TALK);
    for (int ticks = 0; trip->world->play.walk.bound; ticks++) {
        expect(ticks < 20000, "the walk never ends");
        run(trip, 1);
    }
    return is_within(site->at, trip->journey->at, site->radius + 2);
}

TEST(a_place_chosen_on_the_map_is_nearly_always_reached_on_foot) {
    Trip *trip = set_out(1);
    const Site *sites = trip->land->sites;
    int tried = 0;
    int reached = 0;
    for (int pair = 0; tried < 40; pair++) {
        int from = pair % trip->land->site_count;
        int to = (from + 1 + pair / trip->land->site_count) % trip->land->site_count;
        int apart = distance_between(sites[from].at, sites[to].at);
        if (is_settlement(&sites[from]) && is_settlement(&sites[to]) && !sites[from].behind &&
            !sites[to].behind && apart > 50 && apart < 100) {
            hear_out(trip);
            tried++;
            reached += walks_by_map(trip, from, to);
        }
    }
    assert_in_range(reached, 35, 40);
}
