/* A hub's part in a world that may have other servers: taking zones, passing them on, hearing the
 * others' news, and starting afresh when it finds that it has been replaced. */
#include "server/guests.h"

enum {
    BEAT_TICKS = TICK_RATE,
    PULSE_TICKS = 3 * TICK_RATE,
    PULSE_PROMISE_SECONDS = 10,
};

const Peer *peer_of(const Hub *hub, int64_t run) {
    for (int i = 0; i < hub->known.peer_count; i++) {
        if (hub->known.peers[i].run == run) {
            return &hub->known.peers[i];
        }
    }
    return NULL;
}

bool hub_has_peer_at(const Hub *hub, const char *origin) {
    bool has = false;
    for (int i = 0; strncmp(origin, "http", 4) == 0 && i < hub->known.peer_count; i++) {
        const char *url = hub->known.peers[i].url;
        const char *rest = origin + strlen("http");
        const char *own = url + strlen("ws");
        size_t length = strlen(rest);
        has |= strstr(own, rest) == own && (own[length] == '/' || !own[length]);
    }
    return has;
}

void introduce_peers(Hub *hub, Guest *guest) {
    for (int i = 0; i < hub->known.peer_count; i++) {
        RpRedirect alternative = {0};
        rp_text_set(alternative.url, hub->known.peers[i].url);
        NOTIFY(hub, guest, AT_ONCE, RpRedirect, &alternative);
    }
    if (hub->known.peer_count) {
        NOTIFY(hub, guest, AT_ONCE, RpPulse, &(RpPulse){PULSE_PROMISE_SECONDS});
    }
}

static void make_realm(Hub *hub) {
    hub->realm = realm_new(&(RealmDesc){hub->desc.rules->tuning, hub->desc.cartridge, &hub->outlet,
                                        hub->store_is_shared,
                                        hub->desc.secret + (uint64_t)hub->tick, hub->now});
}

static void log_zones(Hub *hub, const char *verb, ZoneSet zones) {
    RpBytes line = {0};
    rp_bytes_print(&line, "%s zone%s", verb, zones & (zones - 1) ? "s" : "");
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        if (zones >> zone & 1) {
            rp_bytes_print(&line, " %d", zone);
        }
    }
    if (zones && hub->store_is_shared) {
        hub_log(hub, rp_bytes_text(&line));
    }
    rp_bytes_free(&line);
}

/* The zone's players are sent after it once it is stored. */
static void pass_on_zones(Hub *hub) {
    ZoneSet given = 0;
    for (int zone = 0; zone < ZONE_COUNT && !hub->outlet.failing; zone++) {
        if (hub->known.gifts[zone] && realm_has_zone(hub->realm, zone)) {
            hub->known.owners[zone] = hub->pending.gifts[zone] = hub->known.gifts[zone];
            realm_lose_zone(hub->realm, zone);
            given |= 1u << zone;
        }
    }
    log_zones(hub, "passing on", given);
}

static bool has_gift_under_way(const Hub *hub) {
    bool has = false;
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        has |= hub->pending.gifts[zone] || hub->commit.batch.gifts[zone];
    }
    return has;
}

static void take_in(Hub *hub, Survey *beat) {
    bool has_new_peer = beat->peer_count && !peer_of(hub, beat->peers[beat->peer_count - 1].run);
    batch_restore(&beat->news, hub->realm);
    if (beat->gained) {
        realm_gain_zones(hub->realm, beat->gained, beat->block);
        batch_restore(&beat->records, hub->realm);
        realm_open_zones(hub->realm, beat->gained);
        log_zones(hub, "running", beat->gained);
    }
    hub->outlet.elected = beat->elected;
    hub->known = *beat;
    hub->known.news = hub->known.records = (Batch){0};
    for (Guest *guest = hub->guests; has_new_peer && guest; guest = guest->next) {
        if (guest->account) {
            introduce_peers(hub, guest);
        }
    }
    if (!has_gift_under_way(hub)) {
        pass_on_zones(hub);
    }
}

static void work(Job *job) {
    Heartbeat *heart = (Heartbeat *)job;
    Store *store = &heart->hub->store;
    if (heart->starts_afresh) {
        *store = (Store){store->database, store->cartridge, store->run};
    }
    heart->beat = (Survey){0};
    heart->fine = store_beat(store, heart->renews, &heart->beat, &heart->error);
    heart->fenced = store->fenced;
}

static void done(Job *job) {
    Heartbeat *heart = (Heartbeat *)job;
    Hub *hub = heart->hub;
    heart->out = heart->starts_afresh = false;
    hub->status.fenced |= heart->fenced;
    if (heart->fine && !hub->status.fenced) {
        take_in(hub, &heart->beat);
    }
    if (!heart->fine && !heart->has_complained && hub->storage) {
        hub_log(hub, heart->error.text);
    }
    heart->has_complained = !heart->fine;
    hub->outlet.elected &= heart->fine;
    batch_free(&heart->beat.news);
    batch_free(&heart->beat.records);
}

static void on_news(void *context) {
    Hub *hub = context;
    hub->heart.is_called = true;
    if (hub->desc.wake) {
        hub->desc.wake(hub->desc.context);
    }
}

bool heartbeat_open(Hub *hub, RpError *error) {
    Heartbeat *heart = &hub->heart;
    heart->job = (Job){work, done};
    heart->hub = hub;
    heart->renews = true;
    make_realm(hub);
    work(&heart->job);
    done(&heart->job);
    if (heart->fine && hub->store_is_shared && hub->desc.threaded) {
        hub->store.database->watch(hub->store.database, on_news, hub);
    }
    return heart->fine || rp_fail(error, "%s", heart->error.text);
}

/* Nothing that it has not stored was acknowledged, so all of it can go. */
static void start_afresh(Hub *hub) {
    hub_log(hub, "this server was replaced; starting afresh");
    for (Guest *guest = hub->guests; guest; guest = guest->next) {
        guest->resident = NULL;
        guest_sign_out(hub, guest);
        guest_drop(hub, guest);
    }
    realm_free(hub->realm);
    batch_free(&hub->pending);
    batch_free(&hub->commit.batch);
    rp_bytes_cut(&hub->departures, 0);
    hub->status.fenced = hub->outlet.failing = false;
    hub->status.fresh_starts++;
    hub->heart.starts_afresh = true;
    hub->heart.is_called = true;
    make_realm(hub);
}

/* A flood of news is read once a tick at most. */
bool heartbeat_poll(Hub *hub, bool urgent) {
    Heartbeat *heart = &hub->heart;
    if (!hub->store_is_shared || heart->out) {
        return false;
    }
    if (hub->status.fenced && !hub->committing) {
        start_afresh(hub);
    }
    bool renews = hub->tick >= heart->renews_at || heart->starts_afresh;
    if (!renews && !urgent && !(heart->is_called && hub->tick > heart->given_at)) {
        return false;
    }
    heart->is_called = false;
    heart->out = true;
    heart->renews = renews;
    heart->given_at = hub->tick;
    heart->renews_at = renews ? hub->tick + BEAT_TICKS : heart->renews_at;
    worker_give_urgent(hub->storage, &heart->job);
    return true;
}

void heartbeat_tick(Hub *hub) {
    bool is_due = hub->store_is_shared && hub->tick % PULSE_TICKS == 0;
    for (Guest *guest = is_due ? hub->guests : NULL; guest; guest = guest->next) {
        if (guest->account) {
            NOTIFY(hub, guest, AT_ONCE, RpPulse, &(RpPulse){PULSE_PROMISE_SECONDS});
        }
    }
}
