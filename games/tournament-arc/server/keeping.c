/* The realm's changes on their way to the database, and an operator's orders on their way back.
 * One batch is with the worker while the next fills. One that fails is kept, and tried again each
 * second. Until it succeeds the realm refuses changes, and none of the batch's is acknowledged. */
#include "server/guests.h"

#include "host/os.h"

enum { RETRY_TICKS = TICK_RATE, STALLED_TICKS = 5 * TICK_RATE, POST_TICKS = TICK_RATE / 2 };

static void keep(void *hub, const Record *record) {
    batch_keep(&((Hub *)hub)->pending, record);
}

static void enter(void *hub, const Movement *movement) {
    batch_enter(&((Hub *)hub)->pending, movement);
}

static void append(void *hub, const Record *engagement, size_t offset, const uint8_t *journal,
                   size_t size) {
    batch_append(&((Hub *)hub)->pending, engagement, offset, journal, size);
}

void tell_trouble(Hub *hub, Guest *guest) {
    const Tuning *tuning = hub->desc.rules->tuning;
    Trouble trouble = {hub->outlet.failing};
    rp_text_set(trouble.text, trouble.failing ? tuning->verdicts.items[VERDICT_STORAGE].text : "");
    NOTIFY(hub, guest, AT_ONCE, Trouble, &trouble);
}

/* `cause` is NULL when all is well. */
static void set_trouble(Hub *hub, const char *cause) {
    if (cause) {
        rp_fail(&hub->trouble, "cannot store: %.900s", cause);
    }
    if (hub->outlet.failing == (cause != NULL)) {
        return;
    }
    hub->outlet.failing = cause;
    hub_log(hub, cause ? hub->trouble.text : "storing again; nothing was lost");
    for (Guest *guest = hub->guests; guest; guest = guest->next) {
        if (guest->account) {
            tell_trouble(hub, guest);
        }
    }
}

static void write_batch(Job *job) {
    Commit *commit = (Commit *)job;
    double start = rp_os_seconds();
    commit->stored = store_commit(&commit->hub->store, &commit->batch, &commit->error);
    commit->fenced = commit->hub->store.fenced;
    commit->seconds = rp_os_seconds() - start;
}

static void batch_written(Job *job) {
    Commit *commit = (Commit *)job;
    Hub *hub = commit->hub;
    hub->committing = false;
    hub->status.commits++;
    hub->status.failed_commits += !commit->stored;
    hub->status.commit_seconds += commit->seconds;
    hub->status.fenced |= commit->fenced;
    set_trouble(hub, commit->stored ? NULL : commit->error.text);
    if (commit->stored) {
        hub->outlet.stored_batch = commit->batch.number;
        batch_clear(&commit->batch);
        forget_departures(hub);
        release_held(hub);
    } else {
        hub->commit_at = hub->tick + RETRY_TICKS;
    }
}

/* A notice may wait for a batch that turns out to be empty. That is stored as soon as the one
 * before it is. */
bool keeping_flush(Hub *hub) {
    Batch *batch = &hub->commit.batch;
    if (hub->committing || hub->heart.starts_afresh ||
        (batch->number && hub->tick < hub->commit_at)) {
        return false;
    }
    if (!batch->number && batch_is_empty(&hub->pending)) {
        hub->outlet.stored_batch = hub->outlet.open_batch++;
        release_held(hub);
        return false;
    }
    if (!batch->number) {
        Batch spare = *batch;
        *batch = hub->pending;
        batch->number = hub->outlet.open_batch++;
        batch->now = hub->now;
        hub->pending = spare;
    }
    hub->committing = true;
    hub->commit_at = hub->tick;
    worker_give_urgent(hub->storage, &hub->commit.job);
    return true;
}

static void read_orders(Job *job) {
    Post *post = (Post *)job;
    RpError ignored;
    orders_after(post->hub->store.database, post->last, &post->orders, &ignored);
}

static void sanction(Hub *hub, const Order *order) {
    for (Guest *guest = hub->guests; guest; guest = guest->next) {
        if (guest->account != order->account) {
            continue;
        }
        if (order->kind == ORDER_MUTE) {
            guest->muted_until = order->until;
        } else if (order->kind == ORDER_SIGN_OUT) {
            guest_dismiss(hub, guest, RP_DENIAL_EXPIRED,
                          "An operator has given this account a new password.");
        } else if (order->until > hub->now) {
            dismiss_banned(hub, guest, order->until);
        }
        if (guest->resident) {
            realm_silence(guest->resident, guest->muted_until);
        }
    }
}

static void obey_orders(Job *job) {
    Post *post = (Post *)job;
    for (int i = 0; i < RP_ITEM_COUNT(Order, &post->orders); i++) {
        const Order *order = &RP_ITEMS(Order, &post->orders)[i];
        post->last = order->id;
        if (order->kind == ORDER_ANNOUNCE) {
            realm_announce(post->hub->realm, order->words);
        } else if (order->kind == ORDER_TOURNAMENT) {
            realm_start_tournament(post->hub->realm);
        } else if (order->account) {
            sanction(post->hub, order);
        }
    }
    rp_bytes_cut(&post->orders, 0);
    post->out = false;
}

void keeping_open(Hub *hub) {
    hub->outlet = (Outlet){hub, guest_notify, keep, enter, append, hand_over_hero, .open_batch = 1};
    hub->commit = (Commit){{write_batch, batch_written}, hub};
    batch_clear(&hub->pending);
    batch_clear(&hub->commit.batch);
    hub->post = (Post){{read_orders, obey_orders}, hub};
}

void keeping_tick(Hub *hub) {
    if (hub->committing && !hub->outlet.failing && hub->tick > hub->commit_at + STALLED_TICKS) {
        set_trouble(hub, "the database has not answered for 5 seconds");
    }
    if (hub->tick % POST_TICKS == 0 && !hub->post.out && hub->desc.database) {
        hub->post.out = true;
        worker_give(hub->storage, &hub->post.job);
    }
}
