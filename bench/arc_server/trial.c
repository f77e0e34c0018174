#include "trial.h"

#include "host/os.h"
#include "host/sockets.h"
#include "server/guests.h"
#include "tournament_arc_server/scrape.h"

#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Only the meadows have monsters, and a fight with one never ends. The limits on one address are
 * lifted, since it stands for everyone's. */
static const char *const settings[] = {"rings.1.tiles_per_monster=20",
                                       "rings.2.tiles_per_monster=99999999",
                                       "rings.3.tiles_per_monster=99999999",
                                       "rings.4.tiles_per_monster=99999999",
                                       "creatures.3.health=1000",
                                       "creatures.4.health=1000",
                                       "creatures.3.power=0",
                                       "creatures.4.power=0",
                                       "world.clash.seconds=3600",
                                       "server.players_per_address=4000",
                                       "server.logins_per_minute=1000000"};

static void require(bool fine, const RpError *error) {
    if (!fine) {
        fprintf(stderr, "reprise-bench-arc-server: %s\n", error->text);
        exit(2);
    }
}

static void keep_to_core(int core) {
    cpu_set_t cores;
    CPU_ZERO(&cores);
    CPU_SET(core, &cores);
    sched_setaffinity(0, sizeof cores, &cores);
}

static RpVec2 place_for(const Land *land, RpRng *rng, Ring nearest, Ring farthest) {
    for (;;) {
        int x = rp_random_int(rng, 0, LAND_SIDE - 1);
        int y = rp_random_int(rng, 0, LAND_SIDE - 1);
        Tile tile = land->tiles[y][x];
        if (tile.open && tile.ring >= nearest && tile.ring <= farthest &&
            (nearest < RING_BAMBOO || tile.way > 100)) {
            return tile_middle(rp_cell(x, y));
        }
    }
}

static void enrol(Store *store, Batch *batch, Bot *bot, RpVec2 at) {
    const Tuning *tuning = store->cartridge->tuning;
    RpError error;
    Account account = {0};
    char hash[RP_TOKEN_BYTES];
    rp_text_set(account.name, bot->name);
    make_secret(bot->token);
    hash_secret(bot->token, hash);
    require(account_add(store->database, &account, 0, &error) &&
                token_keep(store->database, account.id, hash, 0, INT64_MAX, &error),
            &error);
    Hero hero = {account.id,          .class = (Kin)(account.id % CLASS_COUNT),
                 .level = 3,          .action_at = 1,
                 .quest = QUEST_DONE, .at = at};
    int zone = land_zone(AREA_LAND, at);
    rp_text_set(hero.name, bot->name);
    hero.health = hero_most_health(tuning, &hero);
    for (ItemRow row = 0; row < 8; row++) {
        *rp_list_add(&hero.carried.items) = (Item){++hero.carried.last_id, row, 1};
    }
    batch_keep(batch,
               &(Record){RECORD_HERO, hero.id, zone, &hero, account.id, .former_zone = zone});
}

static void make_world(Trial *trial, const char *path, const RpCartridge *cartridge,
                       const Land *land) {
    const Workload *load = &trial->load;
    RpError error;
    RpRng rng = rp_rng(1);
    Store store = {sqlite_open(path, true, &error), cartridge};
    Batch batch = {1};
    require(store.database && store_begin_run(&store, "", 0, &error) &&
                store.database->begin(store.database, true, &error),
            &error);
    for (int i = 0; i < trial->count + PESTS; i++) {
        Bot *bot = &trial->bots[i];
        bool fights = i < load->fighters;
        bool walks = i < load->fighters + load->walkers;
        *bot = (Bot){
            {.cartridge = cartridge, .land = land, .rng = rp_rng((uint64_t)i), .blind = !fights},
            &trial->tally,
            fights  ? SCENARIO_HUNT
            : walks ? SCENARIO_WALK
                    : SCENARIO_IDLE,
            .rest_ticks = i / 10};
        snprintf(bot->name, sizeof bot->name, "Bot %d", i);
        bot_start(bot);
        enrol(&store, &batch, bot,
              fights          ? place_for(land, &rng, RING_MEADOW, RING_MEADOW)
              : load->in_town ? place_for(land, &rng, RING_TOWN, RING_TOWN)
                              : place_for(land, &rng, RING_BAMBOO, RING_PEAKS));
    }
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        store.epochs[zone] = 1;
    }
    require(database_end(store.database, true, &error) && store_commit(&store, &batch, &error),
            &error);
    batch_free(&batch);
    store.database->close(store.database);
}

static void launch(Trial *trial, const char *path) {
    const char *arguments[64] = {SERVER,        "--db",    path,         "--listen",
                                 "127.0.0.1:0", "--serve", trial->folder};
    for (int i = 0; i < RP_LENGTH(settings); i++) {
        arguments[7 + 2 * i] = "--set";
        arguments[8 + 2 * i] = settings[i];
    }
    int ends[2];
    require(pipe(ends) == 0, &(RpError){"there is no pipe to be had"});
    if ((trial->server = fork()) == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        keep_to_core(0);
        dup2(ends[1], STDOUT_FILENO);
        execv(SERVER, (char *const *)arguments);
        _exit(127);
    }
    close(ends[1]);
    require(read(ends[0], trial->url, sizeof trial->url - 1) > 0,
            &(RpError){"the server did not start"});
    close(ends[0]);
    trial->url[strcspn(trial->url, "\n")] = '\0';
}

void trial_start(Trial *trial, const RpCartridge *cartridge, const Land *land) {
    RpError error = {"cannot make a folder in /tmp"};
    char path[64];
    rp_text_set(trial->folder, "/tmp/reprise-bench-XXXXXX");
    require(mkdtemp(trial->folder), &error);
    snprintf(path, sizeof path, "%s/world.db", trial->folder);
    trial->count = trial->load.idlers + trial->load.walkers + trial->load.fighters;
    trial->bots = rp_allocate((size_t)(trial->count + PESTS) * sizeof(Bot));
    make_world(trial, path, cartridge, land);
    launch(trial, path);
    keep_to_core(1);
    require((trial->dialer = dialer_new(trial->url, trial->count + PESTS, &error)), &error);
    for (int i = 0; i < trial->count + PESTS; i++) {
        trial->bots[i].avatar.dialer = trial->dialer;
    }
    trial->next_tick = rp_os_seconds();
}

/* Each bot has its own moment in a tick, as players do, and the sockets are read in between. */
static void tick_bots(Trial *trial) {
    for (int i = 0; i < trial->count; i++) {
        bot_tick(&trial->bots[i]);
        if (i % 256 == 255) {
            dialer_pump(trial->dialer);
        }
    }
    static Tally ignored;
    for (int i = trial->count; trial->load.pest && i < trial->count + PESTS; i++) {
        ignored.errors = ignored.lost = 1000; /* so that they print nothing */
        rp_bytes_cut(&ignored.seconds, 0);
        trial->bots[i].tally = &ignored;
        pest_tick(&trial->bots[i], trial->load.pest);
    }
}

void trial_play(Trial *trial, double seconds) {
    for (double end = rp_os_seconds() + seconds; rp_os_seconds() < end;) {
        if (rp_os_seconds() >= trial->next_tick) {
            trial->next_tick = fmax(trial->next_tick + 1.0 / TICK_RATE, rp_os_seconds() - 0.25);
            tick_bots(trial);
        }
        dialer_pump(trial->dialer);
        rp_os_sleep(fmin(fmax(trial->next_tick - rp_os_seconds(), 0), 0.001));
    }
}

double trial_metric(const Trial *trial, const char *name) {
    return scrape_metric((int)strtol(strrchr(trial->url, ':') + 1, NULL, 10), name);
}

double trial_cpu_seconds(const Trial *trial) {
    clockid_t clock = 0;
    struct timespec used = {0};
    if (clock_getcpuclockid(trial->server, &clock) == 0) {
        clock_gettime(clock, &used);
    }
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

void trial_stop(Trial *trial) {
    kill(trial->server, SIGKILL);
    waitpid(trial->server, NULL, 0);
    for (int i = 0; i < trial->count + PESTS; i++) {
        bot_stop(&trial->bots[i]);
    }
    dialer_free(trial->dialer);
    for (const char *const *end = (const char *const[]){"", "-wal", "-shm", "-lock", NULL}; *end;
         end++) {
        char path[64];
        snprintf(path, sizeof path, "%s/world.db%s", trial->folder, *end);
        unlink(path);
    }
    rmdir(trial->folder);
    rp_bytes_free(&trial->tally.seconds);
    free(trial->bots);
}
