#include "server/bots/bot.h"

#include "host/os.h"
#include "net/frames.h"

#include <stdio.h>

/* For one of several servers to answer in. */
enum { DIAL_TICKS = 4 * TICK_RATE };

static void complain(Bot *bot, int *count, const char *what, const char *detail) {
    enum { MOST_PRINTED = 20 };
    if (bot->tally->errors + bot->tally->lost < MOST_PRINTED) {
        fprintf(stderr, "tournament-arc-bots: %s: %s%s\n", bot->name, what, detail);
    }
    ++*count;
}

void bot_ask(Bot *bot, const RpType *type, const void *command) {
    rp_bytes_cut(&bot->unanswered, 0);
    rp_frame_write(bot->avatar.cartridge, type, command, &bot->unanswered);
    wire_send(&bot->avatar.wire, bot->unanswered.data, bot->unanswered.size);
    bot->sent_at = rp_os_seconds();
}

static void sign_in(Bot *bot) {
    RpLogIn credentials = {0};
    rp_text_set(credentials.name, bot->name);
    rp_text_set(credentials.password, bot->password);
    if (bot->token[0]) {
        RpResume resume = {0};
        rp_text_set(resume.token, bot->token);
        AVATAR_SEND(&bot->avatar, RpResume, &resume);
    } else if (bot->name_is_known) {
        AVATAR_SEND(&bot->avatar, RpLogIn, &credentials);
    } else {
        RpRegister request = {0};
        rp_text_set(request.name, bot->name);
        rp_text_set(request.password, bot->password);
        AVATAR_SEND(&bot->avatar, RpRegister, &request);
    }
}

static void hear_refusal(Bot *bot, const RpRefusal *refusal) {
    bot->name_is_known |= refusal->reason == RP_DENIAL_TAKEN;
    if (bot->avatar.redirect.ticket[0]) {
        bot->avatar.redirect.ticket[0] = '\0';
    } else if (refusal->reason == RP_DENIAL_EXPIRED || refusal->reason == RP_DENIAL_WRONG) {
        complain(bot, &bot->tally->lost, "its account or token is gone: ", refusal->text);
        bot->name_is_known = refusal->reason == RP_DENIAL_EXPIRED;
        bot->token[0] = '\0';
    } else if (refusal->reason != RP_DENIAL_TAKEN && refusal->reason != RP_DENIAL_IN_USE &&
               refusal->reason != RP_DENIAL_BUSY) {
        complain(bot, &bot->tally->errors, "", refusal->text);
    }
    bot->avatar.wire.state = WIRE_CLOSED;
}

/* What walking changes is stored a little later. */
static uint64_t hash_of_worth(Hero hero) {
    hero.serial = hero.action = 0;
    hero.action_at = 0;
    hero.area = AREA_LAND;
    hero.at = (RpVec2){0};
    return rp_hash(RP_TYPE(Hero), &hero);
}

/* A later revision is a change that was stored, and whose news never came. */
static void check_nothing_lost(Bot *bot, const Hero *now) {
    const Hero *told = &bot->avatar.self.hero;
    if (told->id &&
        (now->id != told->id || now->revision < told->revision ||
         (now->revision == told->revision && hash_of_worth(*now) != hash_of_worth(*told)))) {
        complain(bot, &bot->tally->lost, "its character is not as it was told", "");
        bot->tally->lost +=
            (int)(told->revision > now->revision ? told->revision - now->revision - 1 : 0);
    }
    bot->checked = true;
    bot->failures = 0;
}

static void hear_no_hero(Bot *bot) {
    check_nothing_lost(bot, &(Hero){0});
    bot->avatar.self = (Self){0};
    Create create = {avatar_serial(&bot->avatar),
                     .class = rp_random_int(&bot->avatar.rng, 0, CLASS_COUNT - 1)};
    rp_text_set(create.name, bot->name);
    bot_ask(bot, RP_TYPE(Create), &create);
}

/* Other refusals are the outcome of races with other players, or with a restart. */
static void hear_answer(Bot *bot, const Answer *answer) {
    if (answer->verdict == VERDICT_MALFORMED || answer->verdict == VERDICT_BAD_AMOUNT ||
        answer->verdict == VERDICT_BAD_NAME || answer->verdict == VERDICT_NAME_TAKEN ||
        answer->verdict == VERDICT_NOT_YOURS) {
        complain(bot, &bot->tally->errors, "refused: ", answer->text);
    }
    if (bot->sent_at > 0) {
        *RP_NEW_ITEM(double, &bot->tally->seconds) = rp_os_seconds() - bot->sent_at;
    }
    rp_bytes_cut(&bot->unanswered, 0);
}

static void hear_redirect(Bot *bot, const RpRedirect *redirect) {
    Tally *tally = bot->tally;
    int index = 0;
    while (index < tally->server_count && strcmp(tally->servers[index].url, redirect->url) != 0) {
        index++;
    }
    if (index == tally->server_count && index < MOST_KNOWN_SERVERS) {
        rp_text_set(tally->servers[index].url, redirect->url);
        tally->server_count++;
    }
    if (redirect->ticket[0]) {
        tally->handovers += bot->avatar.placed;
        bot->checked = false;
        bot->sent_at = 0;
        bot->patience = DIAL_TICKS;
    }
}

static void on_notice(Avatar *avatar, const RpType *type, const AnyNotice *notice) {
    Bot *bot = (Bot *)avatar;
    bot->silent_ticks = 0;
    if (strcmp(type->name, "RpPulse") == 0) {
        bot->patience = notice->as_RpPulse.seconds * TICK_RATE;
    } else if (strcmp(type->name, "RpRedirect") == 0) {
        hear_redirect(bot, &notice->as_RpRedirect);
    } else if (strcmp(type->name, "RpGreeting") == 0 && !avatar->redirect.ticket[0]) {
        RpGreeting own = hub_greeting(avatar->cartridge, false);
        if (strcmp(own.data, notice->as_RpGreeting.data) != 0 && !bot->failures) {
            complain(bot, &bot->tally->errors, "the server is another build of the game", "");
        }
        sign_in(bot);
    } else if (strcmp(type->name, "RpRefusal") == 0) {
        hear_refusal(bot, &notice->as_RpRefusal);
    } else if (strcmp(type->name, "RpWelcome") == 0 && notice->as_RpWelcome.token[0]) {
        rp_text_set(bot->token, notice->as_RpWelcome.token);
    } else if (strcmp(type->name, "NoHero") == 0) {
        hear_no_hero(bot);
    } else if (strcmp(type->name, "Self") == 0 && !bot->checked) {
        check_nothing_lost(bot, &notice->as_Self.hero);
        if (bot->unanswered.size) {
            wire_send(&avatar->wire, bot->unanswered.data, bot->unanswered.size);
        }
    } else if (strcmp(type->name, "Answer") == 0) {
        hear_answer(bot, &notice->as_Answer);
    } else if (strcmp(type->name, "FightEnded") == 0) {
        bot->tally->fights += notice->as_FightEnded.stakes == STAKES_HUNT || !avatar->begins.seat;
    } else if (strcmp(type->name, "Trade") == 0) {
        bot->tally->trade_sides += notice->as_Trade.stage == TRADE_DONE;
    }
}

static void on_message(Wire *wire) {
    avatar_listen((Avatar *)wire);
}

void bot_start(Bot *bot) {
    bot->avatar.on_notice = on_notice;
    bot->avatar.wire.on_message = on_message;
}

static void reconnect(Bot *bot) {
    if (bot->checked) {
        bot->checked = false;
        bot->rest_ticks = 0;
    }
    avatar_hang_up(&bot->avatar);
    if (--bot->rest_ticks < 0) {
        bot->failures = rp_min_int(bot->failures + 1, TICK_RATE);
        bot->rest_ticks = rp_random_int(&bot->avatar.rng, 1, 2 + 2 * bot->failures);
        bot->sent_at = 0;
        bot->silent_ticks = 0;
        bot->patience = bot->tally->server_count ? DIAL_TICKS : 0;
        int index = rp_random_int(&bot->avatar.rng, -1, bot->tally->server_count - 1);
        avatar_dial(&bot->avatar, index < 0 ? NULL : bot->tally->servers[index].url);
    }
}

void bot_tick(Bot *bot) {
    Avatar *avatar = &bot->avatar;
    for (; avatar->faults > 0; avatar->faults--) {
        complain(bot, &bot->tally->errors, "a notice could not be read or followed", "");
    }
    bool is_frozen = bot->patience && ++bot->silent_ticks > bot->patience;
    if ((avatar->wire.state == WIRE_CLOSED && !avatar->is_redirected) || is_frozen) {
        reconnect(bot);
        return;
    }
    avatar_tick(avatar);
    if (avatar->placed && !avatar->follower && !bot->unanswered.size && --bot->rest_ticks < 0) {
        bot->rest_ticks = rp_random_int(&avatar->rng, 6, 18);
        bot_decide(bot);
    }
}

void bot_stop(Bot *bot) {
    avatar_hang_up(&bot->avatar);
    rp_bytes_free(&bot->unanswered);
}

static int shorter_first(const void *first, const void *second) {
    return (*(const double *)first > *(const double *)second) -
           (*(const double *)first < *(const double *)second);
}

double tally_milliseconds(Tally *tally, int percent) {
    int answers = RP_ITEM_COUNT(double, &tally->seconds);
    rp_sort(tally->seconds.data, answers, sizeof(double), shorter_first);
    return answers ? RP_ITEMS(double, &tally->seconds)[(int64_t)answers * percent / 100] * 1000 : 0;
}
