/* The server inside the game, driven as the host drives it. */
#include "host/service.h"
#include "core/messages.h"
#include "tournament_arc_server/program.h"
#include "tournament_arc_world/rig.h"

typedef struct Session {
    RpServiceRun run;
    RpSimulation simulation;
    RpInputs inputs;
} Session;

static void close_session(void *context) {
    Session *session = context;
    rp_service_close(&session->run, &session->simulation);
    rp_effects_free(&session->simulation.effects);
    session->simulation.effects = (RpEffects){0};
}

static void exchange(Session *session) {
    RpError error;
    expect(rp_service_exchange(&session->run, &session->simulation, &session->inputs, &error), "%s",
           error.text);
    session->simulation.clock.tick++;
    rp_effects_free(&session->simulation.effects);
    session->simulation.effects = (RpEffects){0};
}

static void await_type(Session *session, const RpType *type, void *notice) {
    RpError error;
    for (double limit = deadline();; nap()) {
        expect(seconds_now() < limit, "no %s came", type->name);
        exchange(session);
        RpReader row = {session->inputs.messages, session->inputs.messages_size};
        for (RpMessage message; rp_message_next(&row, &message);) {
            if (strcmp(message.type, type->name) == 0) {
                assert_true(
                    rp_message_read(session->simulation.cartridge, message, type, notice, &error));
                return;
            }
        }
    }
}

#define SEND(session, Type, ...) \
    rp_send(&(RpTick){.simulation_ = &(session)->simulation}, Type, &(Type){__VA_ARGS__})

static Session *open_session(const char *folder) {
    RpError error;
    const RpCartridge *cartridge = &stage_new(ARGUMENTS("world.seed=7"))->settings.cartridge;
    Session *session = at_test_end(close_session, scratch(sizeof *session));
    session->simulation.cartridge = cartridge;
    assert_true(rp_service_open(
        &session->run, cartridge,
        &(RpServiceDesc){.seed = 1, .save_folder = folder, .headless = !folder}, &error));
    SEND(session, RpConnect, true);
    return session;
}

static Session *sign_in(const char *folder) {
    RpGreeting greeting;
    Session *session = open_session(folder);
    await_type(session, RP_TYPE(RpGreeting), &greeting);
    assert_true(greeting.open);
    SEND(session, RpLogIn, "me");
    return session;
}

TEST(the_embedded_world_needs_no_password_and_is_kept_in_the_save_folder) {
    const char *folder = temp_path("saves/arc");
    Session *session = sign_in(folder);
    Self self;
    await_type(session, RP_TYPE(NoHero), &(NoHero){0});
    SEND(session, Create, 1, "Ada", KIN_THIEF);
    await_type(session, RP_TYPE(Self), &self);

    RpDisconnected refusal;
    await_type(open_session(folder), RP_TYPE(RpDisconnected), &refusal);
    assert_contains(refusal.text, "in use");

    Heard heard;
    const char *world = format("%s/world.db", folder);
    assert_exit(RUN(PROGRAM_TOURNAMENT_ARC_SERVER, "announce", "Supper", "--db", world), 0);
    await_type(session, RP_TYPE(Heard), &heard);
    assert_string_equal(heard.text, "Supper");

    SEND(session, Equip, 2, hero_wearing(&self.hero, SLOT_WEAPON)->id, SLOT_BAG);
    SEND(session, RpConnect, false);
    exchange(session);
    await_type(sign_in(folder), RP_TYPE(Self), &self);
    assert_string_equal(self.hero.name, "Ada");
    assert_null(hero_wearing(&self.hero, SLOT_WEAPON));
    assert_int_equal(audit_cleanly(world), 1);
}

TEST(with_no_folder_it_is_in_memory_and_the_same_in_every_run) {
    uint64_t hashes[2];
    for (int i = 0; i < 2; i++) {
        Self self;
        Session *session = sign_in(NULL);
        await_type(session, RP_TYPE(NoHero), &(NoHero){0});
        SEND(session, Create, 1, "Ada", KIN_THIEF);
        await_type(session, RP_TYPE(Self), &self);
        hashes[i] = rp_hash(RP_TYPE(Self), &self) ^ (uint64_t)session->simulation.clock.tick;
    }
    assert_int_equal(hashes[0], hashes[1]);
}
