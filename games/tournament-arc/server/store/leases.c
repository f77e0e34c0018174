#include "server/store/leases.h"

#include "server/store/schema.h"

/* A town has more to do than a wilderness. */
enum { TOWN_WEIGHT = 3, LATE_SECONDS = 2, NEWS_SECONDS = 600 };

/* The time that the database was down for does not
 * count, since nobody could renew then. A time of 0 has been given up. */
#define AGE(column)                                                                      \
    "(CASE WHEN " column " = 0 THEN 1000000 ELSE " SHARED_NOW " - GREATEST(" column ", " \
    "floor(extract(epoch FROM pg_postmaster_start_time()))::bigint) END)"

static bool add_run(Database *database, const char *url, int64_t now, int64_t *id, RpError *error) {
    return RUN_SQL(database, error,
                   "INSERT INTO runs (started_at, batch, url) VALUES ($1, 0, $2) RETURNING id",
                   WITH(NUMBER(now), TEXT(url)), .first = id);
}

static bool retire(Database *database, const char *url, RpError *error) {
    return RUN_SQL(
               database, error,
               "UPDATE zones SET renewed_at = 0 WHERE run IN (SELECT id FROM runs WHERE url = $1)",
               WITH(TEXT(url))) &&
           RUN_SQL(database, error, "UPDATE runs SET seen_at = 0, url = '' WHERE url = $1",
                   WITH(TEXT(url)));
}

/* One that had the same URL must have stopped, so its leases need not run out. */
bool store_begin_run(Store *store, const char *url, int64_t now, RpError *error) {
    Database *database = store->database;
    if (!schema_migrate(database, error)) {
        return false;
    }
    bool fine = database->begin(database, true, error) &&
                (!database->shared || retire(database, url, error)) &&
                add_run(database, database->shared ? url : "", now, &store->run, error);
    for (int zone = 0; fine && zone < ZONE_COUNT; zone++) {
        fine = RUN_SQL(database, error,
                       "INSERT INTO zones VALUES ($1, 0, 0, 0) ON CONFLICT DO NOTHING",
                       WITH(NUMBER(zone)));
    }
    fine = fine && (database->shared ||
                    RUN_SQL(database, error,
                            "UPDATE zones SET run = $1, epoch = epoch + 1, renewed_at = $2",
                            WITH(NUMBER(store->run), NUMBER(now))));
    return database_end(database, fine, error);
}

bool store_end_run(Store *store, RpError *error) {
    Database *database = store->database;
    if (!database->shared) {
        return true;
    }
    bool fine = database->begin(database, true, error) &&
                RUN_SQL(database, error, "UPDATE runs SET seen_at = 0 WHERE id = $1",
                        WITH(NUMBER(store->run))) &&
                RUN_SQL(database, error, "UPDATE zones SET renewed_at = 0 WHERE run = $1",
                        WITH(NUMBER(store->run))) &&
                RUN_SQL(database, error, "NOTIFY arc");
    return database_end(database, fine, error);
}

bool store_has_server(Database *database, RpError *error) {
    int64_t found = 0;
    if (!database->shared) {
        return !database->claim(database, error);
    }
    return RUN_SQL(database, error,
                   "SELECT 1 FROM runs WHERE seen_at > 0 AND " AGE("seen_at") " <= $1",
                   WITH(NUMBER(LEASE_SECONDS)), .first = &found) &&
           found;
}

static int load_of(const Survey *beat, int64_t run) {
    int load = 0;
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        int64_t owner = beat->gifts[zone] ? beat->gifts[zone] : beat->owners[zone];
        load += owner != run ? 0 : zone == TOWN_ZONE ? TOWN_WEIGHT : 1;
    }
    return load;
}

static int64_t least_loaded(const Survey *beat, int64_t self) {
    int64_t least = self;
    for (int i = 0; i < beat->peer_count; i++) {
        const Peer *peer = &beat->peers[i];
        least =
            peer->is_prompt && load_of(beat, peer->run) < load_of(beat, least) ? peer->run : least;
    }
    return least;
}

/* The town goes first, and is never passed on, since most players would have to move. */
void share_out_zones(Survey *beat, int64_t self) {
    for (int i = 0; i < ZONE_COUNT; i++) {
        int64_t *owner = &beat->owners[(TOWN_ZONE + i) % ZONE_COUNT];
        *owner = *owner ? *owner : least_loaded(beat, self);
    }
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        int64_t least = least_loaded(beat, self);
        if (zone != TOWN_ZONE && beat->owners[zone] == self &&
            load_of(beat, self) - load_of(beat, least) >= 2) {
            beat->gifts[zone] = least;
        }
    }
}

typedef struct Leases {
    Survey *beat;
    int64_t epochs[ZONE_COUNT];
    bool lapsed[ZONE_COUNT];
} Leases;

static bool take_peer(void *context, const Cell *row, RpError *error) {
    (void)error;
    Survey *beat = context;
    Peer *peer = &beat->peers[beat->peer_count++];
    *peer = (Peer){row[0].number, .is_prompt = row[2].number <= LATE_SECONDS};
    rp_text_set(peer->url, row[1].text);
    return true;
}

static bool take_lease(void *context, const Cell *row, RpError *error) {
    Leases *leases = context;
    int64_t zone = row[0].number;
    if (zone < 0 || zone >= ZONE_COUNT) {
        return rp_fail(error, "the table of zones has one that this server does not know");
    }
    leases->beat->owners[zone] = row[1].number;
    leases->epochs[zone] = row[2].number;
    leases->lapsed[zone] = row[3].number > LEASE_SECONDS;
    return true;
}

static bool read_leases(Database *database, Leases *leases, RpError *error) {
    return RUN_SQL(database, error,
                   database->shared ? "SELECT id, run, epoch, " AGE("renewed_at") " FROM zones"
                                    : "SELECT id, run, epoch, 0 FROM zones",
                   .visit = take_lease, .context = leases);
}

/* Two servers may both try, and only the first finds the epoch unchanged. */
static bool replace_lapsed(Store *store, Leases *leases, RpError *error) {
    Database *database = store->database;
    Survey plan = *leases->beat;
    bool fine = true;
    bool any = false;
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        plan.owners[zone] = leases->lapsed[zone] ? 0 : plan.owners[zone];
    }
    share_out_zones(&plan, store->run);
    for (int zone = 0; fine && zone < ZONE_COUNT; zone++) {
        any |= leases->lapsed[zone];
        fine = !leases->lapsed[zone] ||
               RUN_SQL(database, error,
                       "UPDATE zones SET run = $2, epoch = epoch + 1, renewed_at = " SHARED_NOW
                       " WHERE id = $1 AND epoch = $3 AND " AGE("renewed_at") " > $4",
                       WITH(NUMBER(zone), NUMBER(plan.owners[zone]), NUMBER(leases->epochs[zone]),
                            NUMBER(LEASE_SECONDS)));
    }
    if (!any) {
        memcpy(leases->beat->gifts, plan.gifts, sizeof plan.gifts);
    }
    return fine && (!any || (RUN_SQL(database, error, "NOTIFY arc") &&
                             read_leases(database, leases, error)));
}

static bool renew(Store *store, RpError *error) {
    Database *database = store->database;
    return RUN_SQL(database, error, "UPDATE runs SET seen_at = " SHARED_NOW " WHERE id = $1",
                   WITH(NUMBER(store->run))) &&
           RUN_SQL(database, error, "UPDATE zones SET renewed_at = " SHARED_NOW " WHERE run = $1",
                   WITH(NUMBER(store->run))) &&
           (!store->epochs[TOWN_ZONE] ||
            (RUN_SQL(database, error, "DELETE FROM news WHERE made_at < " SHARED_NOW " - $1",
                     WITH(NUMBER(NEWS_SECONDS))) &&
             RUN_SQL(database, error, "DELETE FROM tickets WHERE expires_at < " SHARED_NOW " - $1",
                     WITH(NUMBER(NEWS_SECONDS)))));
}

static bool look_round(Store *store, bool renews, Leases *leases, RpError *error) {
    Database *database = store->database;
    if (!database->shared) {
        return read_leases(database, leases, error);
    }
    return (!renews || renew(store, error)) &&
           RUN_SQL(database, error,
                   "SELECT id, url, " SHARED_NOW " - seen_at FROM runs WHERE seen_at > 0 AND " AGE(
                       "seen_at") " <= $1 ORDER BY id LIMIT $2",
                   WITH(NUMBER(LEASE_SECONDS), NUMBER(MOST_SERVERS)), .visit = take_peer,
                   .context = leases->beat) &&
           read_leases(database, leases, error) && replace_lapsed(store, leases, error);
}

static bool compare_leases(Store *store, const Leases *leases, RpError *error) {
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        bool is_ours = leases->beat->owners[zone] == store->run;
        if (!store->epochs[zone]) {
            leases->beat->gained |= (ZoneSet)is_ours << zone;
        } else if (!(store->giving >> zone & 1) &&
                   (!is_ours || leases->epochs[zone] != store->epochs[zone])) {
            store->fenced = true;
            return rp_fail(error, "another server has taken over zone %d", zone);
        }
    }
    return true;
}

/* The leases are read first, so the news has all that a zone's last owner wrote. */
bool store_beat(Store *store, bool renews, Survey *beat, RpError *error) {
    Database *database = store->database;
    Leases leases = {beat};
    int64_t heard = store->heard;
    beat->block = store->run;
    beat->elected = true;
    bool fine =
        database->begin(database, true, error) && look_round(store, renews, &leases, error) &&
        compare_leases(store, &leases, error) && read_news(store, &heard, &beat->news, error) &&
        read_zones(store, beat->gained, &beat->records, error);
    if (fine && database->shared) {
        fine =
            (!beat->gained || add_run(database, "", 0, &beat->block, error)) &&
            database->elect(database, beat->owners[TOWN_ZONE] == store->run, &beat->elected, error);
    }
    if (!database_end(database, fine, error)) {
        return false;
    }
    store->heard = heard;
    store->has_copies = true;
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        store->epochs[zone] = beat->gained >> zone & 1 ? leases.epochs[zone] : store->epochs[zone];
    }
    return true;
}
