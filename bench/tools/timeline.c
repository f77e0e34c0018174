/* An hour of Feast Night on the developer tools' timeline: what it keeps, and how long a seek
 * takes. Every seek is checked against the hash that its tick had. */
#include "dev/reel.h"
#include "usage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TICKS = 60 * 60 * 60, SEEKS = 2000 };

#define TARGET_MEGABYTES 100.0
#define TARGET_MILLISECONDS 100.0

static uint64_t hashes[TICKS + 1];

/* A night lasts minutes, and the screens after it cost nothing. So whenever one is over, the state
 * is put back to the forest's edge, as an edit would be. Returns how many nights that made. */
static int play_an_hour(RpReel *reel) {
    RpSimulation *simulation = &reel->host->simulation;
    RpScene forest = rp_simulation_scenes(simulation)->current;
    void *dusk = rp_allocate(rp_simulation_size(simulation));
    int nights = 1;
    rp_simulation_save(simulation, dusk);
    hashes[0] = rp_simulation_hash(simulation);
    for (int32_t tick = 1; tick <= TICKS; tick++) {
        rp_reel_advance(reel, 0);
        if (rp_simulation_scenes(simulation)->current != forest) {
            RpClock clock = simulation->clock;
            rp_simulation_restore(simulation, dusk);
            simulation->clock = clock;
            rp_host_seat_bots(reel->host, 0, (uint64_t)nights++, &(RpError){""});
            rp_reel_note_edit(reel);
        }
        hashes[tick] = rp_simulation_hash(simulation);
    }
    free(dusk);
    return nights;
}

static bool report_seeks(RpReel *reel) {
    RpRng rng = rp_rng(1);
    double total = 0;
    double slowest = 0;
    for (int i = 0; i < SEEKS; i++) {
        int32_t tick = (int32_t)(rp_random_bits(&rng) % (TICKS + 1));
        double start = rp_os_seconds();
        rp_reel_seek(reel, tick);
        double milliseconds = (rp_os_seconds() - start) * 1000;
        total += milliseconds;
        slowest = fmax(slowest, milliseconds);
        if (rp_simulation_hash(&reel->host->simulation) != hashes[tick]) {
            fprintf(stderr, "timeline: a seek to tick %d gave another hash\n", (int)tick);
            return false;
        }
    }
    printf("  seek: mean %.1f ms, slowest of %d %.1f ms (target %.0f%s)\n", total / SEEKS, SEEKS,
           slowest, TARGET_MILLISECONDS, slowest < TARGET_MILLISECONDS ? "" : ", MISSED");
    return true;
}

static bool measure(const char *bot) {
    static const RpBackend platform;
    static RpHost host;
    const char *const arguments[] = {"feast-night",    "--headless", "--ticks=2000000",
                                     "--scene=forest", "--bot",      bot};
    RpReel reel = {0};
    memset(&host, 0, sizeof host);
    bool fine = rp_host_open(&host, &platform, &rp_program, rp_pack_bytes, rp_pack_size,
                             RP_LENGTH(arguments), arguments);
    if (fine) {
        rp_reel_open(&reel, &host);
        int nights = play_an_hour(&reel);
        double megabytes = (double)rp_history_size(&reel.history) / 1e6;
        printf("timeline: an hour of Feast Night's forest under %s, in %d nights\n", bot, nights);
        printf("  history: %.1f MB (target %.0f%s)\n", megabytes, TARGET_MEGABYTES,
               megabytes < TARGET_MEGABYTES ? "" : ", MISSED");
        fine = report_seeks(&reel);
    }
    host.started = false; /* it has no summary to print */
    rp_host_close(&host);
    rp_reel_close(&reel);
    return fine;
}

int main(int count, char **arguments) {
    check_usage(count, arguments, 0, "timeline\n\nMeasures an hour's history, and seeks in it.");
    return !(measure("demo") && measure("slayer"));
}
