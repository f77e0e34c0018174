/* Whole journeys by `demo`, with everything that is said on the way checked against the land. */
#include "of_all_trades/rig.h"

#include "draw/frame.h"
#include "host/bots.h"

enum { SEEDS = 20, MOST_TICKS = 90 * 60 * TICK_RATE };

static const char *const trade_order =
    "peddler hunter trapper woodcutter shepherd farmer healer explorer brewer ropemaker tanner "
    "miner cartographer carpenter blacksmith sailor merchant shipwright cook fisherman weaver "
    "banker leatherworker confectioner tailor ";

static void close_bot(void *bot) {
    rp_bot_close(bot);
}

static RpSeatedBot *seat_demo(const Trip *trip) {
    RpSeatedBot *bot = at_test_end(close_bot, scratch(sizeof *bot));
    assert_true(
        rp_bot_open(bot, &trip->cartridge, "demo", 0, trip->simulation.seed, &(RpError){0}));
    return bot;
}

/* The bot is shown `seen`, which may be a doctored copy of the simulation. */
static void play_tick(Trip *trip, RpSeatedBot *bot, const RpSimulation *seen) {
    RpInputs inputs = {0};
    expect(trip->simulation.clock.tick < MOST_TICKS, "seed %d is stuck at trade %d",
           (int)trip->simulation.seed, (int)trip->journey->trades);
    rp_bot_play(bot, seen, &inputs);
    trip->input = inputs.seats[0];
    run(trip, 1);
}

/* North is the top of the screen, and a direction is an eighth of the compass wide. */
static bool lies_toward(RpCell from, RpCell to, int bearing) {
    double east = to.x - from.x - (to.y - from.y);
    double north = from.x - to.x + from.y - to.y;
    double along = east * sin(bearing * M_PI / 4) + north * cos(bearing * M_PI / 4);
    return along >= hypot(east, north) * cos(M_PI / 8) - 1e-3;
}

/* Some master must fit everything that it says. */
static bool is_true(const Land *land, const Rumour *rumour) {
    for (int i = 0; i < land->person_count; i++) {
        const Person *person = &land->people[i];
        int fiefdom = person->house.y / 200 * 5 + person->house.x / 200;
        double apart =
            hypot(person->house.x - rumour->heard_at.x, person->house.y - rumour->heard_at.y);
        if (person->trade == rumour->trade &&
            lies_toward(rumour->heard_at, person->house, rumour->bearing) &&
            (rumour->fiefdom == NOBODY || rumour->fiefdom == fiefdom) &&
            (!rumour->farthest || (apart > rumour->nearest - 1 && apart < rumour->farthest)) &&
            (rumour->site == NOBODY || rumour->site == person->site) &&
            (rumour->named == NOBODY || rumour->named == i)) {
            return true;
        }
    }
    return false;
}

/* What was said aloud must be what went into the journal. */
static void check_telling(const Trip *trip, const Rumour *rumour) {
    static const char *const ways[] = {"north", "north-east", "east", "south-east",
                                       "south", "south-west", "west", "north-west"};
    const Speech *speech = &trip->world->speech;
    const char *said = speech->pages.items[rp_max_int(speech->pages.count - 1, 0)].text;
    if (rumour->teller == rumour->named && rumour->named != NOBODY) {
        return;
    }
    assert_contains(said, trip->scope.tuning->trades.items[rumour->trade].sought);
    assert_lacks(said, "<");
    if (rumour->precision <= PRECISION_FIEFDOM) {
        assert_contains(said, format("}%s{", ways[rumour->bearing]));
    }
    if (rumour->farthest) {
        assert_contains(said, format("}%d to %d{", rumour->nearest, rumour->farthest));
    }
    if (rumour->precision >= PRECISION_FIEFDOM) {
        assert_contains(said, rumour->named == NOBODY ? fiefdom_name(&trip->scope, rumour->fiefdom)
                                                      : person_name(&trip->scope, rumour->named));
    }
}

/* The map's red area must hold the master, and not the far side of whoever spoke. */
static void check_search(const Trip *trip) {
    Clues clues = clues_for(trip->journey);
    if (clues.count) {
        const Rumour *last = clues.rumours[0];
        RpCell house = trip->land->people[last->about].house;
        assert_true(fits_clues(&clues, house, 1));
        assert_false(fits_clues(
            &clues, rp_cell(2 * last->heard_at.x - house.x, 2 * last->heard_at.y - house.y), 1));
    }
}

static void check_fit(const Trip *trip, RpCanvas *canvas) {
    const Speech *speech = &trip->world->speech;
    for (const Page *page = speech->pages.items; page < speech->pages.items + speech->pages.count;
         page++) {
        RpVec2 size = rp_text_size(canvas, page->text, .wrap = SPEECH_WRAP, .markup = true);
        expect(size.y < SPEECH_BOX.height - 14, "this overflows the box: %s", page->text);
    }
}

static void close_list(void *list) {
    rp_draw_close(list);
}

static RpCanvas *open_canvas(void) {
    RpDrawList *list = at_test_end(close_list, scratch(sizeof *list));
    RpCanvas *canvas = scratch(sizeof *canvas);
    rp_draw_open(list, &open_trip(1, SCENE_TITLE, NULL)->cartridge);
    rp_draw_begin(list, WIDTH, HEIGHT);
    canvas->list_ = list;
    return canvas;
}

static const char *trades_learnt(const Trip *trip) {
    const char *list = "";
    for (const char *at = rp_bytes_text(&trip->events); (at = strstr(at, "\ntrade ")); at++) {
        list = format("%s%.*s ", list, (int)strcspn(at + 7, "\n"), at + 7);
    }
    return list;
}

TEST(demo_wins_on_20_seeds_and_every_rumour_on_the_way_is_true) {
    int told[RP_COUNT(Precision)] = {0};
    void *snapshot = scratch(sizeof(World));
    RpCanvas *canvas = open_canvas();
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Trip *trip = open_trip(seed, SCENE_TITLE, NULL);
        RpSeatedBot *bot = seat_demo(trip);
        while (!trip->world->profile.wins) {
            size_t before = trip->events.size;
            play_tick(trip, bot, &trip->simulation);
            if (trip->events.size == before ||
                !strstr(rp_bytes_text(&trip->events) + before, "rumour")) {
                continue;
            }
            const Rumour *newest = &trip->journey->journal.items[trip->journey->journal.count - 1];
            for (const Rumour *rumour = newest;
                 rumour >= trip->journey->journal.items && rumour >= newest - 1; rumour--) {
                expect(is_true(trip->land, rumour), "seed %d has a false rumour", (int)seed);
            }
            check_telling(trip, newest);
            check_search(trip);
            check_fit(trip, canvas);
            told[newest->precision]++;
            assert_in_range(rp_snapshot_save(RP_TYPE(World), trip->world, snapshot), 1, 65535);
        }
        assert_string_equal(trades_learnt(trip), trade_order);
        assert_int_equal(count_of(trip, "ending lord\n"), 1);
        assert_true(count_of(trip, "fiefdom ") > 5);
        rp_bot_close(bot);
        close_trip(trip);
    }
    for (Precision precision = 0; precision < RP_COUNT(Precision); precision++) {
        assert_true(told[precision] > 5 * SEEDS);
    }
}

/* Copies over the blocks that have been seen, and the heights that the screen could show. */
static void reveal_blocks(Land *shown, const Trip *trip) {
    RpCell at = trip->journey->at;
    for (int y = rp_max_int(at.y - 64, 0); y < rp_min_int(at.y + 64, SIDE); y++) {
        for (int x = rp_max_int(at.x - 64, 0); x < rp_min_int(at.x + 64, SIDE); x++) {
            shown->levels[y][x] = trip->land->levels[y][x];
            if (is_seen(trip->journey, x, y)) {
                shown->grounds[y][x] = trip->land->grounds[y][x];
                shown->gates[y][x] = trip->land->gates[y][x];
            }
        }
    }
}

/* Leaves only the sites that are marked or near, and the people who are named or near. */
static void censor(Land *shown, World *world, const Trip *trip) {
    const Land *land = trip->land;
    RpCell at = trip->journey->at;
    reveal_blocks(shown, trip);
    memcpy(shown->sectors, land->sectors, sizeof land->sectors);
    memset(shown->people, 0, sizeof shown->people);
    shown->site_count = land->site_count;
    shown->home = land->home;
    for (int i = 0; i < land->site_count; i++) {
        const Site *site = &land->sites[i];
        bool near = is_within(site->at, at, 60);
        shown->sites[i] = near || trip->journey->known[i] ? *site : (Site){.at = {-999, -999}};
        memset(shown->sites[i].trades, 0, sizeof site->trades);
        for (int who = site->first_person; near && who < site->first_person + site->people; who++) {
            shown->people[who] = land->people[who];
            shown->people[who].trade =
                shows_sign(&trip->scope, who) ? land->people[who].trade : NOBODY;
        }
    }
    for (int i = 0; i < world->profile.journey.journal.count; i++) {
        Rumour *rumour = &world->profile.journey.journal.items[i];
        rumour->about ^= 0x155;
        if (rumour->precision == PRECISION_HOUSE) {
            shown->people[rumour->named].house = land->people[rumour->named].house;
        }
    }
    world->key.seed = world->profile.journey.seed = 0;
}

TEST(demo_plays_the_same_when_all_that_a_player_has_not_seen_is_erased) {
    Trip *open = open_trip(5, SCENE_TITLE, NULL);
    Trip *blind = open_trip(5, SCENE_TITLE, NULL);
    RpSeatedBot *bots[] = {seat_demo(open), seat_demo(blind)};
    Land *shown = scratch(sizeof *shown);
    World *world = scratch(sizeof *world);
    memset(shown->gates, GATE_SOLID, sizeof shown->gates);
    while (!open->world->profile.wins) {
        const Walk *walk = &blind->world->play.walk;
        RpSimulation seen = blind->simulation;
        seen.derived = shown;
        /* It decides nothing while it walks or reads. */
        if (!walk->bound && !walk->step_ticks && !blind->world->speech.pages.count) {
            *world = *blind->world;
            censor(shown, world, blind);
            seen.state = world;
        }
        play_tick(open, bots[0], &open->simulation);
        play_tick(blind, bots[1], &seen);
        assert_memory_equal(&open->input, &blind->input, sizeof(RpInput));
    }
    assert_int_equal(blind->world->profile.wins, 1);
}

TEST(a_player_who_presses_at_random_learns_next_to_nothing) {
    Trip *trip = set_out(1);
    RpSeatedBot *bot = at_test_end(close_bot, scratch(sizeof *bot));
    assert_true(rp_bot_open(bot, &trip->cartridge, "random", 0, 1, &(RpError){0}));
    for (int tick = 0; tick < 30 * 60 * TICK_RATE; tick++) {
        play_tick(trip, bot, &trip->simulation);
        expect(gate_at(trip->land, trip->journey->at.x, trip->journey->at.y) <=
                   opened_gate(&trip->scope),
               "the hero got through a gate");
    }
    assert_in_range(trip->journey->trades, 0, 3);
    assert_true(trip->journey->tally.steps > 200);
}

/* Software rendering manages about 5,000 sprites a frame. The map's quads are runs of pixels. */
static void check_frame(const Trip *trip, RpDrawList *list) {
    rp_draw_begin(list, WIDTH, HEIGHT);
    rp_draw_game(list, &trip->simulation, (RpCanvas){.fraction = 0.5f});
    expect(rp_draw_finish(list), "%s", list->failure.text);
    assert_in_range(RP_ITEM_COUNT(RpQuad, &list->quads), 100,
                    trip->world->play.mode == MODE_MAP ? 12000 : 4500);
}

TEST(every_screen_draws_within_its_budget_all_through_a_journey_and_at_the_ends_of_the_land) {
    RpDrawList *list = open_canvas()->list_;
    Trip *trip = open_trip(2, SCENE_TITLE, NULL);
    RpSeatedBot *bot = seat_demo(trip);
    while (trip->world->court.ending_ticks < 200) {
        for (int tick = 0; tick < 500; tick++) {
            play_tick(trip, bot, &trip->simulation);
        }
        Mode mode = trip->world->play.mode;
        for (Mode shown = 0; shown < RP_COUNT(Mode); shown++) {
            trip->world->play.mode = shown;
            check_frame(trip, list);
        }
        trip->world->play.mode = mode;
    }
    trip = set_out(2);
    trip->journey->trades = TRADES;
    for (int corner = 0; corner < 4; corner++) {
        stand_at(trip, rp_cell(corner % 2 * (SIDE - 1), corner / 2 * (SIDE - 1)));
        trip->input.held = 1u << corner;
        run(trip, 30);
        check_frame(trip, list);
    }
}
