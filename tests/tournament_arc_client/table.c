#include "tournament_arc_client/table.h"

#include "core/messages.h"
#include "host/host.h"

/* A Monday. */
enum { FIRST_SECOND = 1767571200 };

void tell(Client *client, const RpType *type, const void *notice) {
    RpError error;
    expect(rp_message_write(client->table->cartridge, type, notice, client->inbox, &error), "%s",
           error.text);
}

static void deliver(void *context, void *line, const RpType *type, const void *notice) {
    Client *client = line;
    (void)context;
    if (strcmp(type->name, "RpWelcome") == 0 && ((const RpWelcome *)notice)->token[0]) {
        rp_text_set(client->token, ((const RpWelcome *)notice)->token);
    }
    if (!client->deaf) {
        tell(client, type, notice);
    }
}

static void hang_up(void *context, void *line) {
    (void)context;
    ((Client *)line)->mute = true;
}

static void close_table(void *thing) {
    Table *table = thing;
    RpError error;
    if (table->hub) {
        hub_close(table->hub, &error);
    }
    for (int i = 0; i < table->count; i++) {
        rp_simulation_close(table->clients[i].simulation);
        rp_bot_close(&table->clients[i].bot);
        rp_bytes_free(table->clients[i].inbox);
        rp_bytes_free(table->clients[i].events);
        free(table->clients[i].simulation);
        free(table->clients[i].inbox);
        free(table->clients[i].events);
    }
    rp_draw_close(&table->list);
}

Table *open_table(void) {
    Table *table = scratch(sizeof *table);
    RpError error;
    const RpPack *pack = rp_pack_open(rp_pack_bytes, rp_pack_size, &error);
    expect(pack, "%s", error.text);
    table->cartridge = open_game(&rp_program, pack, NULL);
    table->tuning = table->cartridge->tuning;
    table->first_second = FIRST_SECOND;
    rp_draw_open(&table->list, table->cartridge);
    return at_test_end(close_table, table);
}

static void disconnect(Client *client) {
    if (client->guest) {
        hub_disconnect(client->table->hub, client->guest);
    }
    client->guest = NULL;
}

void drop_line(Client *client) {
    disconnect(client);
    tell(client, RP_TYPE(RpDisconnected), &(RpDisconnected){true, "The connection was lost."});
}

void restore_line(Client *client) {
    RpGreeting greeting = hub_greeting(client->table->cartridge, false);
    disconnect(client);
    client->deaf = client->mute = false;
    client->guest = hub_connect(client->table->hub, client,
                                (Address){{(uint8_t)(client - client->table->clients)}});
    tell(client, RP_TYPE(RpGreeting), &greeting);
}

static void pass_on(Client *client, const RpType *type, AnyCommand *command) {
    if (strcmp(type->name, "RpRegister") == 0) {
        rp_text_set(command->as_RpRegister.password, client->password);
    } else if (strcmp(type->name, "RpLogIn") == 0) {
        rp_text_set(command->as_RpLogIn.password, client->password);
    } else if (strcmp(type->name, "RpLogOut") == 0) {
        client->token[0] = 0;
    } else if (strcmp(type->name, "RpResume") == 0) {
        rp_text_set(command->as_RpResume.token, client->token);
        if (!client->token[0]) {
            tell(client, RP_TYPE(RpRefusal), &(RpRefusal){RP_DENIAL_EXPIRED});
            return;
        }
    }
    hub_hear(client->table->hub, client->guest, type, command);
}

static void carry(Client *client, RpReader row) {
    const RpCartridge *cartridge = client->table->cartridge;
    RpMessage message;
    RpError error;
    RpConnect request;
    AnyCommand command;
    assert_true(rp_message_next(&row, &message));
    if (strcmp(message.type, "RpConnect") == 0) {
        assert_true(rp_message_read(cartridge, message, RP_TYPE(RpConnect), &request, &error));
        (request.wanted ? restore_line : disconnect)(client);
    }
    for (int i = 0; i < command_count && client->guest && !client->mute; i++) {
        if (strcmp(message.type, command_types[i]->name) == 0) {
            assert_true(rp_message_read(cartridge, message, command_types[i], &command, &error));
            pass_on(client, command_types[i], &command);
        }
    }
}

static void obey_effects(Client *client) {
    const RpEffects *effects = &client->simulation->effects;
    client->typing_secret = false;
    for (int i = 0; i < rp_effect_count(effects); i++) {
        const RpEffect *effect = rp_effect_at(effects, i);
        const char *name = rp_effect_text(effects, effect->name);
        if (effect->kind == RP_EFFECT_SEND) {
            carry(client, (RpReader){(const uint8_t *)name, effect->detail - effect->name});
        } else if (effect->kind == RP_EFFECT_EVENT) {
            rp_bytes_print(client->events, "%s:%s\n", name,
                           rp_effect_text(effects, effect->detail));
        } else if (effect->kind == RP_EFFECT_SECRET) {
            client->typing_secret = true;
            memset(client->password + effect->asset, 0,
                   sizeof client->password - (size_t)effect->asset);
        }
    }
}

static void step_client(Client *client) {
    RpBytes arrived = *client->inbox;
    RpInputs inputs = {{client->input}, arrived.data, arrived.size};
    *client->inbox = (RpBytes){0};
    if (client->automatic) {
        rp_bot_play(&client->bot, client->simulation, &inputs);
    }
    for (char *letter = inputs.seats[0].text; *letter && client->typing_secret; letter++) {
        client->password[strlen(client->password)] = *letter;
        *letter = '*';
    }
    bool stepped = rp_simulation_step(client->simulation, &inputs);
    rp_bytes_free(&arrived);
    expect(stepped, "%s", client->simulation->failure.text);
    memset(client->input.text, 0, sizeof client->input.text);
    obey_effects(client);
}

void pass_ticks(Table *table, int ticks) {
    for (int i = 0; i < ticks; i++) {
        for (int seat = 0; seat < table->count; seat++) {
            step_client(&table->clients[seat]);
        }
        hub_tick(table->hub, table->first_second + ++table->ticks / TICK_RATE);
    }
}

Client *sit_down(Table *table) {
    RpError error;
    if (!table->hub) {
        table->hub = hub_open(&(HubDesc){.cartridge = table->cartridge,
                                         .rules = table->cartridge,
                                         .limits = usual_hub_limits,
                                         .cheap_hashes = true,
                                         .secret = 1,
                                         .now = table->first_second,
                                         .deliver = deliver,
                                         .hang_up = hang_up},
                              &error);
        expect(table->hub, "%s", error.text);
    }
    Client *client = &table->clients[table->count++];
    *client =
        (Client){table, rp_allocate(sizeof(RpSimulation)), .inbox = rp_allocate(sizeof(RpBytes)),
                 .events = rp_allocate(sizeof(RpBytes))};
    assert_true(rp_simulation_open(client->simulation, table->cartridge,
                                   (RpStart){(uint64_t)table->count, .scene = SCENE_ADVENTURE}));
    client->adventure = ((const State *)client->simulation->state)->adventure.items;
    client->hero = &client->adventure->self.hero;
    rp_bytes_print(client->events, "\n");
    obey_effects(client);
    PLAY_UNTIL(table, client->adventure->desk.page == PAGE_LOG_IN);
    pass_ticks(table, 1);
    return client;
}

int count_of(const Client *client, const char *event) {
    const char *wanted = format("\n%s", event);
    int count = 0;
    for (const char *at = rp_bytes_text(client->events); (at = strstr(at, wanted)); at++) {
        count++;
    }
    return count;
}

void hand_to_bot(Client *client, const char *bot) {
    RpError error;
    rp_bot_close(&client->bot);
    expect(rp_bot_open(&client->bot, client->table->cartridge, bot, 0, client->simulation->seed,
                       &error),
           "%s", error.text);
    client->automatic = true;
}

uint64_t picture_of(Client *client, const State *state) {
    RpDrawList *list = &client->table->list;
    RpCanvas canvas = {SCREEN_WIDTH,
                       SCREEN_HEIGHT,
                       .seconds = 3,
                       .tuning = client->table->tuning,
                       .derived = client->simulation->derived,
                       .list_ = list};
    uint64_t hash = 0;
    rp_draw_begin(list, SCREEN_WIDTH, SCREEN_HEIGHT);
    adventure_draw(state, &canvas);
    expect(rp_draw_finish(list), "%s", list->failure.text);
    for (int i = 0; i < RP_ITEM_COUNT(RpQuad, &list->quads); i++) {
        const RpQuad *quad = &RP_ITEMS(RpQuad, &list->quads)[i];
        hash = (hash ^ quad->tint ^ quad->texels[0] ^ (uint64_t)quad->texels[1] << 16 ^
                (uint64_t)(uint32_t)rp_round(quad->corner.x + 512 * quad->corner.y) << 32) *
                   0x100000001b3 +
               1;
    }
    return hash;
}
