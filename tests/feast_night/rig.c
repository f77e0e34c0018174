#include "feast_night/rig.h"

#include "host/host.h"

const RpPack *game_pack(void) {
    RpError error;
    const RpPack *pack = rp_pack_open(rp_pack_bytes, rp_pack_size, &error);
    expect(pack, "%s", error.text);
    return pack;
}

static void log_events(Play *play) {
    const RpEffects *effects = &play->simulation->effects;
    for (int i = 0; i < rp_effect_count(effects); i++) {
        RpEffect effect = *rp_effect_at(effects, i);
        if (effect.kind == RP_EFFECT_SAVE) {
            rp_bytes_print(play->log, "<save>");
        } else if (effect.kind == RP_EFFECT_EVENT) {
            rp_bytes_print(play->log, "<%s %s>", rp_effect_text(effects, effect.name),
                           rp_effect_text(effects, effect.detail));
        }
    }
}

static void finish(void *play) {
    rp_simulation_close(((Play *)play)->simulation);
}

Play *begin(RpScene scene, uint64_t seed, const Profile *profile, const char *override) {
    RpCartridge *cartridge = open_game(&rp_program, game_pack(), override);
    Play *play = scratch(sizeof *play);
    play->simulation = scratch(sizeof *play->simulation);
    play->log = new_bytes();
    at_test_end(finish, play);
    assert_true(rp_simulation_open(play->simulation, cartridge, (RpStart){seed, profile, scene}));
    play->world = play->simulation->state;
    play->night = &play->world->night;
    play->tuning = cartridge->tuning;
    play->bot = (RpBot){.tuning = play->tuning, .memory = &play->memory, .rng = rp_rng(seed)};
    log_events(play);
    return play;
}

void give(Play *play, RpInput input, int ticks) {
    for (int i = 0; i < ticks; i++) {
        expect(rp_simulation_step(play->simulation, &(RpInputs){{input}}), "%s",
               play->simulation->failure.text);
        log_events(play);
    }
}

void press(Play *play, int action) {
    give(play, (RpInput){1u << action}, 1);
    give(play, (RpInput){0}, 1);
}

void gesture(Play *play, RpAnswer answer) {
    for (int stroke = 0; stroke < 4; stroke++) {
        int16_t look = stroke % 2 ? 100 : -100;
        give(play, answer == RP_ANSWER_YES ? (RpInput){.look_y = look} : (RpInput){.look_x = look},
             7);
    }
}

static RpBot *ready_bot(Play *play) {
    play->bot.tick = play->simulation->clock.tick + 1;
    play->bot.input = (RpInput){0};
    return &play->bot;
}

void let_bot(Play *play, void (*bot)(const World *, RpBot *)) {
    bot(play->world, ready_bot(play));
    give(play, play->bot.input, 1);
}

void let_pilgrim(Play *play, Conduct conduct) {
    make_pilgrimage(play->world, ready_bot(play), conduct);
    give(play, play->bot.input, 1);
}

bool reach_question(Play *play) {
    UNTIL(play->world->speech.asking || !play->world->speech.open, press(play, ACTION_FIRE));
    return play->world->speech.asking;
}

void stand_before(Play *play, RpVec3 point, float distance) {
    play->night->cleric.eye =
        (RpEye){{point.x, play->tuning->cleric.eye_height, point.z - distance}};
    give(play, (RpInput){0}, 1);
}

int logged(const Play *play, const char *part) {
    int count = 0;
    for (const char *at = rp_bytes_text(play->log); (at = strstr(at, part)); at++) {
        count++;
    }
    return count;
}
