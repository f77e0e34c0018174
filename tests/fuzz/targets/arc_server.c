/* The Tournament Arc's server, with two players who send whatever they like. The world lives on
 * from one input to the next, since building one takes as long as thousands of messages. */
#include "fuzz/fuzz.h"

#include "net/frames.h"
#include "server/net/settings.h"

#include <stdlib.h>

enum { PLAYERS = 2 };
enum { SAY, WAIT, ACTION_COUNT };

typedef struct Seat {
    Guest *guest;
    int32_t serial;
    int32_t figure;
} Seat;

static Settings settings;
static Hub *hub;
static Seat seats[PLAYERS];
static int64_t ticks;

/* Whatever the server says must reach a game whole. */
static void deliver(void *context, void *line, const RpType *type, const void *notice) {
    (void)context;
    RpBytes frame = {0};
    RpBytes row = {0};
    RpError error;
    RpMessage message;
    AnyNotice copy;
    rp_frame_write(&settings.rules, type, notice, &frame);
    REQUIRE(rp_frame_to_message((RpReader){frame.data, frame.size}, &row, &error));
    REQUIRE(rp_message_find((RpReader){row.data, row.size}, 0, type, &message));
    REQUIRE(rp_message_read(&settings.rules, message, type, &copy, &error));
    if (strcmp(type->name, "Self") == 0) {
        const Hero *hero = &copy.as_Self.hero;
        REQUIRE(hero->carried.gold >= 0 && hero->chest.gold >= 0 && hero->health > 0);
        REQUIRE(hero->carried.items.count <= MOST_CARRIED);
        REQUIRE(hero_points(settings.rules.tuning, hero) >= 0);
        ((Seat *)line)->figure = copy.as_Self.figure;
        ((Seat *)line)->serial = hero->serial;
    }
    rp_bytes_free(&frame);
    rp_bytes_free(&row);
}

static void hang_up(void *context, void *line) {
    (void)context, (void)line;
}

/* '#' stands for the next serial, and '@' for the other player's figure. */
static void say(Seat *seat, const uint8_t *data, size_t size) {
    RpBytes frame = {0};
    RpBytes row = {0};
    RpError error;
    for (size_t i = 0; i < size; i++) {
        if (data[i] == '#' || data[i] == '@') {
            rp_bytes_print(&frame, "%d",
                           data[i] == '#' ? ++seat->serial : seats[seat == seats].figure);
        } else {
            rp_bytes_add(&frame, &data[i], 1);
        }
    }
    hub_hear_frame(hub, seat->guest, (RpReader){frame.data, frame.size});
    hub_poll(hub);
    if (rp_frame_to_message((RpReader){data, size}, &row, &error)) {
        REQUIRE(rp_messages_in((RpReader){row.data, row.size}) == 1);
    }
    rp_bytes_free(&frame);
    rp_bytes_free(&row);
}

static void close_world(void) {
    RpError error;
    REQUIRE(hub_close(hub, &error));
    settings_close(&settings);
}

static void open_world(void) {
    RpError error;
    HubDesc desc = {NULL, &settings.cartridge, &settings.rules,   usual_hub_limits,
                    true, .deliver = deliver,  .hang_up = hang_up};
    desc.limits.logins_per_minute = 1 << 30;
    REQUIRE(settings_open(&settings, NULL, 0, &error));
    /* So that the street is one command away from the bed. */
    Tuning *tuning = settings.rules.tuning;
    tuning->sites.items[site_of_kind(tuning, SITE_EXIT)].at = rp_cell(4, 6);
    /* And every trade is within reach of the door. */
    for (int i = 0; i < tuning->sites.count; i++) {
        Site *site = &tuning->sites.items[i];
        site->at = site->kind >= SITE_PLOT ? tuning->sites.items[0].at : site->at;
    }
    tuning->world.wealth.first_gold = 100000;
    REQUIRE((hub = hub_open(&desc, &error)));
    atexit(close_world);
}

void fuzz_one(const uint8_t *data, size_t size) {
    if (!hub) {
        open_world();
    }
    for (int i = 0; i < PLAYERS; i++) {
        seats[i].guest = hub_connect(hub, &seats[i], (Address){0});
        hub_hear(hub, seats[i].guest, RP_TYPE(RpLogIn), i ? &(RpLogIn){"bob"} : &(RpLogIn){"ada"});
        hub_poll(hub);
    }
    RpReader input = {data, size};
    for (FuzzStep step = {0}; fuzz_next_step(&input, &step);) {
        if (step.what % ACTION_COUNT == SAY) {
            say(&seats[step.whom % PLAYERS], step.data, step.size);
        }
        for (int i = 0; step.what % ACTION_COUNT == WAIT && i < step.whom % 16; i++) {
            hub_tick(hub, ++ticks / TICK_RATE);
        }
    }
    for (int i = 0; i < PLAYERS; i++) {
        hub_disconnect(hub, seats[i].guest);
    }
    REQUIRE(!hub_status(hub).trouble);
}

/* A short input runs many times as often as the long one. Each has a command with every field. */
static void add_blank_commands(FuzzAdd *add, const char *first) {
    if (!hub) {
        open_world();
    }
    for (int i = 0; i < command_count; i++) {
        RpBytes frame = {0};
        RpBytes seed = {0};
        void *blank = rp_allocate(command_types[i]->size);
        rp_frame_write(&settings.rules, command_types[i], blank, &frame);
        char *serial = strstr((char *)frame.data, "\"serial\":0");
        if (serial) {
            *strchr(serial, '0') = '#';
        }
        fuzz_add_step(&seed, SAY, 0, first, strlen(first));
        fuzz_add_step(&seed, SAY, 0, frame.data, frame.size);
        add(&seed);
        free(blank);
        rp_bytes_free(&frame);
        rp_bytes_free(&seed);
    }
}

void fuzz_seeds(FuzzAdd *add) {
    static const char *const lines[] = {
        "{\"Create\":{\"serial\":#,\"name\":\"Hero @\",\"class\":\"thief\"}}",
        "{\"Walk\":{\"warp\":1,\"from\":{\"x\":72,\"y\":88},\"steps\":[\"se\",\"e\"]}}",
        "{\"Visit\":{\"serial\":#,\"site\":\"bed\"}}",
        "{\"Learn\":{\"serial\":#,\"move\":\"dash\"}}",
        "{\"Equip\":{\"serial\":#,\"item\":1,\"slot\":\"bag\"}}",
        "{\"Stow\":{\"serial\":#,\"item\":1,\"count\":1}}",
        "{\"Visit\":{\"serial\":#,\"site\":\"exit\"}}",
        "{\"Say\":{\"serial\":#,\"channel\":\"world\",\"text\":\"\\u00e9\\ud83e\\udd67\"}}",
        "{\"Invite\":{\"serial\":#,\"figure\":@,\"proposal\":\"trade\"}}",
        "{\"Reply\":{\"serial\":#,\"figure\":@,\"proposal\":\"trade\",\"accept\":true}}",
        "{\"Offer\":{\"serial\":#,\"gold\":0,\"lots\":[{\"item\":1,\"count\":1}]}}",
        "{\"Confirm\":{\"serial\":#,\"version\":3}}",
        "{\"CancelTrade\":{\"serial\":#}}",
        "{\"Buy\":{\"serial\":#,\"kind\":\"pine_wood\",\"count\":25}}",
        "{\"Make\":{\"serial\":#,\"pattern\":\"wooden_helmet\"}}",
        "{\"PostSell\":{\"serial\":#,\"item\":4,\"count\":2,\"price\":5}}",
        "{\"PostBuy\":{\"serial\":#,\"kind\":\"pine_wood\",\"count\":3,\"price\":6}}",
        "{\"Collect\":{\"serial\":#,\"posting\":1000000005,\"withdraw\":true}}",
        "{\"Found\":{\"serial\":#,\"name\":\"Guild @\"}}",
        "{\"Deposit\":{\"serial\":#,\"item\":0,\"count\":5}}",
        "{\"Claim\":{\"serial\":#,\"plot\":\"east_plot\",\"kind\":\"farm\"}}",
        "{\"Besiege\":{\"serial\":#,\"plot\":\"east_plot\"}}",
        "{\"Appoint\":{\"serial\":#,\"name\":\"Hero @\",\"rank\":\"none\"}}",
        "{\"Invent\":{\"serial\":#,\"technique\":{\"name\":\"Hi\",\"points\":[1,2]}}}",
        "{\"StartBrew\":{\"serial\":#,\"jars\":[{\"kind\":\"jade_fern\",\"count\":1}]}}",
        "{\"Invite\":{\"serial\":#,\"figure\":@,\"proposal\":\"duel\"}}",
        "{\"Reply\":{\"serial\":#,\"figure\":@,\"proposal\":\"duel\",\"accept\":true}}",
        "\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1",
        "{\"RpLogOut\":{\"everywhere\":true}}",
    };
    RpBytes seed = {0};
    for (int i = 0; i < RP_LENGTH(lines); i++) {
        fuzz_add_step(&seed, SAY, 0, lines[i], strlen(lines[i]));
        fuzz_add_step(&seed, SAY, 1, lines[i], strlen(lines[i]));
        fuzz_add_step(&seed, WAIT, 15, NULL, 0);
    }
    add(&seed);
    rp_bytes_free(&seed);
    add_blank_commands(add, lines[0]);
}
