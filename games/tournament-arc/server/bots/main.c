/* tournament-arc-bots */
#include "core/fields.h"
#include "host/os.h"
#include "server/bots/bot.h"
#include "server/net/flags.h"
#include "server/net/settings.h"

#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <uv.h>

static const char usage[] =
    "Usage: tournament-arc-bots --server URL [--players N] [--seconds S] [--scenario NAME]\n"
    "\n"
    "Plays The Tournament Arc with many clients at once, each on a new account. It prints one "
    "line\n"
    "of JSON when the time is up or it is interrupted, and exits 1 if anything was lost or wrong.\n"
    "\n"
    "  --server URL      ws:// or wss://\n"
    "  --players N       default: 10. For more than 50, run the server with --load-test.\n"
    "  --seconds S       default: 10\n"
    "  --scenario NAME   walk, hunt, trade, craft, town, roam, idle or mixed, which is the "
    "default\n";

enum { SERVER, PLAYERS, SECONDS, SCENARIO, WORDS };
/* At the end, those who are cut off get this long to come back and check their characters. */
enum { GRACE_SECONDS = 3, ARRIVALS_PER_TICK = 10 };

typedef struct Crowd {
    Bot *bots;
    int count;
    Tally tally;
    double started_at;
    double ends_at;
    int64_t ticks;
    uv_timer_t ticker;
    uv_signal_t signals[2];
} Crowd;

static int count_connected(const Crowd *crowd) {
    int connected = 0;
    for (int i = 0; i < crowd->count; i++) {
        connected += crowd->bots[i].avatar.placed && crowd->bots[i].avatar.wire.state == WIRE_OPEN;
    }
    return connected;
}

static void on_ticker(uv_timer_t *ticker) {
    Crowd *crowd = ticker->data;
    double now = rp_os_seconds();
    int64_t due = (int64_t)((now - crowd->started_at) * TICK_RATE);
    if (crowd->ticks >= due) {
        return;
    }
    crowd->ticks = due - crowd->ticks > TICK_RATE / 4 ? due : crowd->ticks + 1;
    for (int i = 0; i < crowd->count; i++) {
        bot_tick(&crowd->bots[i]);
    }
    if (now >= crowd->ends_at &&
        (count_connected(crowd) == crowd->count || now >= crowd->ends_at + GRACE_SECONDS)) {
        uv_stop(ticker->loop);
    }
}

static void on_signal(uv_signal_t *handle, int number) {
    (void)number;
    ((Crowd *)handle->data)->ends_at = rp_os_seconds();
}

static void gather(Crowd *crowd, const Avatar *model, Scenario scenario) {
    static const Scenario mix[] = {SCENARIO_HUNT, SCENARIO_TRADE, SCENARIO_TRADE, SCENARIO_HUNT,
                                   SCENARIO_WALK, SCENARIO_TOWN,  SCENARIO_CRAFT, SCENARIO_TOWN,
                                   SCENARIO_ROAM, SCENARIO_ROAM};
    uint32_t run = randombytes_random();
    for (int i = 0; i < crowd->count; i++) {
        Bot *bot = &crowd->bots[i];
        uint8_t secret[16];
        *bot = (Bot){*model, &crowd->tally,
                     scenario == SCENARIO_MIXED ? mix[i % RP_LENGTH(mix)] : scenario,
                     .rest_ticks = i / ARRIVALS_PER_TICK};
        bot->avatar.rng = rp_rng((uint64_t)run << 16 | (uint64_t)i);
        snprintf(bot->name, sizeof bot->name, "Bot%06x %d", (unsigned)run >> 8, i + 1);
        randombytes_buf(secret, sizeof secret);
        sodium_bin2hex(bot->password, sizeof bot->password, secret, sizeof secret);
        bot->avatar.blind = bot->habit == SCENARIO_WALK || bot->habit == SCENARIO_IDLE;
        bot_start(bot);
    }
}

static int report(Crowd *crowd, const char *url) {
    Tally *tally = &crowd->tally;
    int connected = count_connected(crowd);
    printf(
        "{\"connected\":%d,\"fights\":%d,\"trades\":%d,\"p99_ms\":%.1f,\"lost\":%d,\"errors\":%d,"
        "\"handovers\":%d}\n",
        connected, tally->fights, (tally->trade_sides + 1) / 2, tally_milliseconds(tally, 99),
        tally->lost, tally->errors, tally->handovers);
    if (connected < crowd->count) {
        fprintf(stderr,
                "tournament-arc-bots: %d could not get in; check that a server is at %s, "
                "and that its limits admit them\n",
                crowd->count - connected, url);
    }
    return tally->lost || tally->errors || !connected;
}

static void play(Crowd *crowd, uv_loop_t *loop, double seconds) {
    crowd->started_at = rp_os_seconds();
    crowd->ends_at = crowd->started_at + seconds;
    uv_timer_init(loop, &crowd->ticker);
    crowd->ticker.data = crowd;
    uv_timer_start(&crowd->ticker, on_ticker, 0, 2);
    for (int i = 0; i < RP_LENGTH(crowd->signals); i++) {
        uv_signal_init(loop, &crowd->signals[i]);
        crowd->signals[i].data = crowd;
        uv_signal_start_oneshot(&crowd->signals[i], on_signal, i ? SIGTERM : SIGINT);
    }
    uv_run(loop, UV_RUN_DEFAULT);
    uv_close((uv_handle_t *)&crowd->ticker, NULL);
    for (int i = 0; i < RP_LENGTH(crowd->signals); i++) {
        uv_close((uv_handle_t *)&crowd->signals[i], NULL);
    }
}

static int run(const Flag *flags, const RpCartridge *cartridge, RpError *error) {
    double players = 10;
    double seconds = 10;
    Scenario scenario = rp_enum_find(RP_TYPE(Scenario), flag_text(&flags[SCENARIO], "mixed"));
    const char *url = flag_text(&flags[SERVER], NULL);
    bool fine =
        (!flags[WORDS].count || rp_fail(error, "it takes only flags; see --help")) &&
        (url || rp_fail(error, "--server URL is missing; see --help")) &&
        (scenario >= 0 ||
         rp_fail(error, "--scenario is walk, hunt, trade, craft, town, roam, idle or mixed")) &&
        flag_number(&flags[PLAYERS], 1, 20000, &players, error) &&
        flag_number(&flags[SECONDS], 0, 1e7, &seconds, error) &&
        (sodium_init() >= 0 || rp_fail(error, "libsodium does not start"));
    Dialer *dialer = fine ? dialer_new(url, (int)players, error) : NULL;
    if (!dialer) {
        return 2;
    }
    Land *land = rp_allocate(sizeof *land);
    land_build(land, cartridge->tuning);
    Crowd crowd = {rp_allocate((size_t)players * sizeof(Bot)), (int)players};
    gather(&crowd, &(Avatar){.cartridge = cartridge, .land = land, .dialer = dialer}, scenario);
    play(&crowd, dialer_loop(dialer), seconds);
    int code = report(&crowd, url);
    for (int i = 0; i < crowd.count; i++) {
        bot_stop(&crowd.bots[i]);
    }
    dialer_free(dialer);
    rp_bytes_free(&crowd.tally.seconds);
    free(crowd.bots);
    free(land);
    return code;
}

int main(int count, char **arguments) {
    Flag flags[] = {
        {"--server", true}, {"--players", true}, {"--seconds", true}, {"--scenario", true}, {NULL}};
    int code = flags_read(flags, "tournament-arc-bots", usage, count, arguments);
    if (code >= 0) {
        return code;
    }
    signal(SIGPIPE, SIG_IGN);
    RpError error;
    Settings settings = {0};
    code = 2;
    if (settings_open(&settings, NULL, 0, &error)) {
        code = run(flags, &settings.cartridge, &error);
        settings_close(&settings);
    }
    if (code == 2) {
        fprintf(stderr, "tournament-arc-bots: %s\n", error.text);
    }
    return code;
}
