#include "trial.h"

#include <stdio.h>

enum { MESSAGES_PER_TICK = 50 };

/* It signs in, and then asks for long answers that it never reads. */
static void be_deaf(Bot *bot) {
    if (!bot->avatar.placed || bot->avatar.wire.state != WIRE_OPEN) {
        bot_tick(bot);
        return;
    }
    wire_stop_reading(&bot->avatar.wire);
    Mute mute = {avatar_serial(&bot->avatar), "Somebody"};
    mute.muted = mute.serial % 2;
    if (mute.serial % 6 < 2) {
        AVATAR_SEND(&bot->avatar, Mute, &mute);
    }
}

/* Each costs the server a full Argon2id hash. */
static void register_again(Bot *bot) {
    Avatar *avatar = &bot->avatar;
    RpRegister request = {.password = "correct horse"};
    avatar->on_notice = NULL;
    snprintf(request.name, sizeof request.name, "Pest %u", rp_random_bits(&avatar->rng));
    if (avatar->wire.state == WIRE_CLOSED || rp_random_chance(&avatar->rng, 0.01f)) {
        avatar_dial(avatar, NULL);
    }
    AVATAR_SEND(avatar, RpRegister, &request);
}

/* It is thrown out, and comes straight back. */
static void babble(Bot *bot) {
    bot_tick(bot);
    for (int i = 0; bot->avatar.placed && i < MESSAGES_PER_TICK; i++) {
        AVATAR_SEND(&bot->avatar, Say, &(Say){avatar_serial(&bot->avatar), CHANNEL_NEAR, "Hey"});
    }
}

void pest_tick(Bot *bot, Pest pest) {
    (pest == DEAF_CLIENTS ? be_deaf : pest == LOGIN_FLOOD ? register_again : babble)(bot);
}
