/* What one server process on one core can hold. */
#include "host/os.h"
#include "server/net/settings.h"
#include "trial.h"
#include "usage.h"

#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

enum { MEASURED_SECONDS = 8, MOST_WARMING_SECONDS = 25, SOAKERS = 500 };

static const Workload loads[] = {
    {"200 idle", .idlers = 200},
    {"2,000 idle", .idlers = 2000},
    {"200 walking", .walkers = 200},
    {"2,000 walking", .walkers = 2000},
    {"20 fights", .fighters = 20},
    {"200 fights", .fighters = 200},
    {"a tenth: 200 walking, 20 fights", .walkers = 200, .fighters = 20},
    {"the whole: 2,000 walking, 200 fights", .walkers = 2000, .fighters = 200},
    {"the whole, all walking in town", .walkers = 2000, .fighters = 200, .in_town = true},
    {"a tenth, and 40 that never read", .walkers = 200, .fighters = 20, .pest = DEAF_CLIENTS},
    {"a tenth, and 40 flooding logins", .walkers = 200, .fighters = 20, .pest = LOGIN_FLOOD},
    {"a tenth, and 40 flooding messages", .walkers = 200, .fighters = 20, .pest = MESSAGE_FLOOD},
};

static bool is_under_way(const Trial *trial) {
    bool is = true;
    for (int i = 0; i < trial->count; i++) {
        const Avatar *avatar = &trial->bots[i].avatar;
        is &= avatar->placed && (i >= trial->load.fighters || avatar->follower);
    }
    return is;
}

/* Fighters ask too, so that a load of fights alone has answers to time. */
static void play_and_ask(Trial *trial) {
    for (int turn = 0; turn < MEASURED_SECONDS * 10; turn++) {
        for (int i = turn % 20; i < trial->load.fighters; i += 20) {
            if (!trial->bots[i].unanswered.size) {
                BOT_ASK(&trial->bots[i], Mute, "Somebody", turn / 20 % 2 == 0);
            }
        }
        trial_play(trial, 0.1);
    }
}

static void measure(Trial *trial) {
    for (int second = 0; second < 2 || (second < MOST_WARMING_SECONDS && !is_under_way(trial));
         second++) {
        trial_play(trial, 1);
    }
    double dropped = trial_metric(trial, "ticks_dropped_total");
    double sent = trial_metric(trial, "sent_bytes_total");
    trial_play(trial, 1);
    rp_bytes_cut(&trial->tally.seconds, 0);
    double cpu = trial_cpu_seconds(trial);
    double start = rp_os_seconds();
    play_and_ask(trial);
    double seconds = rp_os_seconds() - start;
    printf("%-38s %7.0f %6.0f %5.0f%% %7.1f %7.1f %6.0f %6.1f %7.0f\n", trial->load.name,
           trial_metric(trial, "players"),
           trial_metric(trial, "fights") - trial_metric(trial, "fights_paused"),
           100 * (trial_cpu_seconds(trial) - cpu) / seconds, tally_milliseconds(&trial->tally, 50),
           tally_milliseconds(&trial->tally, 99), trial_metric(trial, "memory_bytes") / 1e6,
           (trial_metric(trial, "sent_bytes_total") - sent) / 1e6 / (seconds + 1),
           trial_metric(trial, "ticks_dropped_total") - dropped);
}

/* Each player stays for 20 seconds on average, and then away for up to 10. */
static void soak(Trial *trial, int minutes) {
    RpRng rng = rp_rng(2);
    printf("minute  players  sign-ins  MB\n");
    for (int second = 1; second <= minutes * 60; second++) {
        for (int i = 0; i < trial->count; i++) {
            Bot *bot = &trial->bots[i];
            if (bot->avatar.placed && rp_random_chance(&rng, 0.05f)) {
                avatar_hang_up(&bot->avatar);
                bot->checked = false;
                bot->rest_ticks = rp_random_int(&rng, 1, 10 * TICK_RATE);
            }
        }
        rp_bytes_cut(&trial->tally.seconds, 0);
        trial_play(trial, 1);
        if (second % 60 == 0) {
            printf("%6d %8.0f %9.0f %5.1f\n", second / 60, trial_metric(trial, "players"),
                   trial_metric(trial, "logins_total"), trial_metric(trial, "memory_bytes") / 1e6);
        }
    }
}

int main(int count, char **arguments) {
    check_usage(count, arguments, 2,
                "arc-server [PART OF A LOAD'S NAME | soak [MINUTES]]\n\nMeasures what one server "
                "holds on one core.");
    static Land land;
    static Settings settings;
    const char *wanted = count > 1 ? arguments[1] : "";
    RpError error = {"libsodium does not start"};
    if (sodium_init() < 0 || !settings_open(&settings, NULL, 0, &error)) {
        fprintf(stderr, "reprise-bench-arc-server: %s\n", error.text);
        return 2;
    }
    signal(SIGPIPE, SIG_IGN);
    setvbuf(stdout, NULL, _IOLBF, 0);
    land_build(&land, settings.cartridge.tuning);
    if (strcmp(wanted, "soak") == 0) {
        Trial trial = {{.walkers = SOAKERS, .fighters = SOAKERS / 10}};
        trial_start(&trial, &settings.cartridge, &land);
        soak(&trial, count > 2 ? (int)strtol(arguments[2], NULL, 10) : 10);
        trial_stop(&trial);
        return trial.tally.lost || trial.tally.errors;
    }
    printf("%-38s %7s %6s %6s %7s %7s %6s %6s %7s\n", "The Tournament Arc's server", "players",
           "fights", "core", "p50 ms", "p99 ms", "MB", "MB/s", "dropped");
    int faults = 0;
    for (int i = 0; i < RP_LENGTH(loads); i++) {
        Trial trial = {loads[i]};
        if (strstr(loads[i].name, wanted)) {
            trial_start(&trial, &settings.cartridge, &land);
            measure(&trial);
            trial_stop(&trial);
            faults += trial.tally.lost + trial.tally.errors;
        }
    }
    return faults > 0;
}
