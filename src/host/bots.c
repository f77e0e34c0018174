#include "host/bots.h"

#include "core/input.h"

#include <stdlib.h>
#include <string.h>

/* It holds things for human lengths of time, since a new roll on every tick goes nowhere. It never
 * opens the pause menu. */
static void play_random(const RpCartridge *cartridge, RpBot *bot) {
    RpInput *input = bot->memory;
    RpRng *rng = &bot->rng;
    for (int action = 0; action < cartridge->action_count; action++) {
        bool held = input->held >> action & 1;
        input->held ^= (uint32_t)rp_random_chance(rng, held ? 0.1f : 0.05f) << action;
    }
    if (rp_random_chance(rng, 0.05f)) {
        input->pointer_x = (int16_t)rp_random_int(rng, 0, cartridge->game.width - 1);
        input->pointer_y = (int16_t)rp_random_int(rng, 0, cartridge->game.height - 1);
        input->look_x = (int16_t)rp_random_int(rng, -300, 300);
        input->look_y = (int16_t)rp_random_int(rng, -150, 150);
    }
    bot->input = *input;
}

static void play_idle(const RpCartridge *cartridge, RpBot *bot) {
    (void)cartridge;
    (void)bot;
}

bool rp_bot_open(RpSeatedBot *seated, const RpCartridge *cartridge, const char *name, int seat,
                 uint64_t seed, RpError *error) {
    static const struct {
        const char *name;
        void (*play)(const RpCartridge *, RpBot *);
    } own[] = {{"demo", play_random}, {"random", play_random}, {"idle", play_idle}};
    const RpGame *game = &cartridge->game;
    *seated = (RpSeatedBot){.bot = {.seat = seat,
                                    .seconds = 1 / (float)game->tick_rate,
                                    .tuning = cartridge->tuning,
                                    .rng = rp_rng(rp_rng(seed).state + 1 + (uint64_t)seat)}};
    RpNearest nearest = {.wanted = name};
    bool has_demo = false;
    for (int i = 0; i < cartridge->bot_count; i++) {
        if (strcmp(game->bots[i].name, name) == 0) {
            seated->game_play = game->bots[i].play;
            seated->bot.memory = rp_allocate(game->bots[i].memory_size);
            return true;
        }
        rp_nearest_offer(&nearest, game->bots[i].name);
        has_demo |= strcmp(game->bots[i].name, "demo") == 0;
    }
    for (int i = has_demo; i < RP_LENGTH(own); i++) {
        if (strcmp(own[i].name, name) == 0) {
            seated->host_play = own[i].play;
            seated->bot.memory = rp_allocate(sizeof(RpInput));
            return true;
        }
        rp_nearest_offer(&nearest, own[i].name);
    }
    return rp_fail_unknown(error, "bot", &nearest);
}

bool rp_bot_play(RpSeatedBot *seated, const RpSimulation *simulation, RpInputs *inputs) {
    RpBot *bot = &seated->bot;
    bot->tick = simulation->clock.tick + 1;
    bot->derived = simulation->derived;
    bot->pack_ = simulation->cartridge->pack;
    bot->failure_ = &seated->failure;
    *seated->failure.text = '\0';
    bot->input = (RpInput){.pointer_x = bot->input.pointer_x, .pointer_y = bot->input.pointer_y};
    if (seated->game_play) {
        simulation->cartridge->program->call_bot(seated->game_play, simulation->state, bot);
    } else {
        seated->host_play(simulation->cartridge, bot);
    }
    bot->input.joined = true;
    rp_text_set(bot->input.text, bot->input.text);
    rp_tilt_directions(simulation->cartridge, &bot->input);
    inputs->seats[bot->seat] = bot->input;
    return !*seated->failure.text || rp_fail_within(&seated->failure, "a bot: ");
}

void rp_bot_close(RpSeatedBot *seated) {
    free(seated->bot.memory);
    seated->bot.memory = NULL;
}
