/* Joins a session to the host: the terms, the local player's input, confirmed ticks, and tickets.
 */
#include "host/online.h"

#include "core/save.h"

#include <stdio.h>
#include <string.h>

static const char *const ticket_names[] = {"guest.ticket", "host.ticket"};
static const char terms_name[] = "host.terms";

static bool path_of(const RpHost *host, const char *name, RpBytes *path) {
    rp_bytes_print(path, "%s/%s", rp_bytes_text(&host->save_folder), name);
    return host->save_folder.size;
}

static bool read_kept(const RpHost *host, const char *name, RpBytes *file) {
    RpBytes path = {0};
    RpError missing;
    bool found = path_of(host, name, &path) && rp_os_read(rp_bytes_text(&path), RP_MAX_STREAM_BYTES,
                                                          file, &missing) == RP_READ_OK;
    rp_bytes_free(&path);
    return found;
}

static void write_kept(RpHost *host, const char *name, const RpBytes *file) {
    RpBytes path = {0};
    RpError error;
    if (path_of(host, name, &path) &&
        !rp_os_write(rp_bytes_text(&path), file->data, file->size, &error)) {
        rp_fail_within(&error, "This seat cannot be taken again after a restart. ");
        rp_host_notify(host, error.text);
    }
    rp_bytes_free(&path);
}

RpKeptTicket rp_online_ticket(const RpOnline *online, bool hosts) {
    RpKeptTicket kept = {0};
    RpBytes file = {0};
    bool good =
        read_kept(online->host, ticket_names[hosts], &file) &&
        rp_save_read(&online->host->cartridge, RP_TYPE(RpKeptTicket), &kept, &file) == RP_SAVE_GOOD;
    rp_bytes_free(&file);
    return good ? kept : (RpKeptTicket){0};
}

static void write_ticket(RpOnline *online, RpTicket ticket) {
    RpKeptTicket kept = {ticket};
    RpBytes file = {0};
    rp_text_set(kept.room, online->link.room);
    rp_save_write(&online->host->cartridge, RP_TYPE(RpKeptTicket), &kept, &file);
    write_kept(online->host, ticket_names[online->link.hosts], &file);
    rp_bytes_free(&file);
    online->kept = ticket;
}

/* A host's earlier ticket stays until a match has begun, since that match may be the earlier one.
 */
void rp_online_keep_ticket(RpOnline *online) {
    const RpSession *session = &online->session;
    bool has_place =
        session->desc.hosts ? session->timeline.confirmed != NULL : session->seat != RP_WATCHER;
    if (has_place && (session->ticket.match != online->kept.match ||
                      session->ticket.seat != online->kept.seat)) {
        if (session->desc.hosts) {
            write_kept(online->host, terms_name, &session->terms);
        }
        write_ticket(online, session->ticket);
    }
}

static void send_packet(void *self, int address, const uint8_t *data, size_t size) {
    rp_link_send(&((RpOnline *)self)->link, address, data, size);
}

static void queue_effects(RpOnline *online, const RpEffects *effects, RpEffectKind kind) {
    for (int i = 0; i < rp_effect_count(effects); i++) {
        if (rp_effect_at(effects, i)->kind == (int32_t)kind) {
            rp_bytes_add(&online->session.timeline.heard.items, rp_effect_at(effects, i),
                         sizeof(RpEffect));
        }
    }
}

/* Music waits for its tick to be confirmed, since a song cannot be cut unnoticed. */
void rp_online_play_sounds(RpOnline *online) {
    RpTimeline *timeline = &online->session.timeline;
    if (timeline->confirmed) {
        queue_effects(online, &timeline->predicted.effects, RP_EFFECT_LOOP);
        rp_host_note_wishes(online->host, &timeline->predicted.effects);
        rp_host_play_sounds(online->host, &timeline->heard);
        rp_bytes_cut(&timeline->heard.items, 0);
    }
}

/* The terms are the head of a replay, which says all that a run begins with. */
static RpSimulation *begin(void *self, RpReader terms, RpError *error) {
    RpOnline *online = self;
    RpHost *host = online->host;
    const RpSession *session = &online->session;
    RpPlayback agreed = {.file = {(uint8_t *)terms.data, terms.size}};
    RpStart start;
    host->is_guest = !session->desc.hosts;
    bool fine =
        rp_replay_open_head(&agreed.replay, &agreed.file, error) &&
        rp_host_retune(host, agreed.replay.overrides, agreed.replay.override_count, error) &&
        rp_playback_bind(&agreed, &host->cartridge, rp_host_empty_profile(host), &start, error) &&
        (!agreed.changes.size || rp_fail(error, "%s", rp_bytes_text(&agreed.changes))) &&
        rp_host_begin(host, start, agreed.replay.overrides, agreed.replay.override_count, error);
    rp_bytes_free(&agreed.changes);
    if (!fine) {
        rp_fail_within(error, "Cannot begin as the host asks: ");
        return NULL;
    }
    rp_host_take_seat(host, session->seat);
    memset(online->joined, 0, sizeof online->joined);
    rp_bytes_add(&online->session.timeline.heard.items,
                 &(RpEffect){RP_EFFECT_MUSIC, .fade_seconds = 0.2f}, sizeof(RpEffect));
    queue_effects(online, &host->simulation.effects, RP_EFFECT_MUSIC);
    queue_effects(online, &host->simulation.effects, RP_EFFECT_SOUND);
    host->shown = &session->timeline.predicted;
    online->view = RP_VIEW_MATCH;
    return &host->simulation;
}

static void sample(void *self, int32_t tick, RpInput *input) {
    RpOnline *online = self;
    RpHost *host = online->host;
    RpInputs inputs = {0};
    if (rp_os_has_files && host->options.inputs) {
        rp_script_play(&host->script, tick, &inputs);
        inputs.seats[online->session.seat] = inputs.seats[0];
    } else if (host->options.bot_count) {
        if (!rp_bot_play(&host->bots[0], host->shown, &inputs)) {
            rp_host_fail(host, RP_EXIT_CHECK_FAILED, &host->bots[0].failure);
        }
    } else if (!host->options.headless) {
        rp_seats_sample(&host->seats, &inputs);
    }
    *input = inputs.seats[online->session.seat];
    input->menu = online->menu_entry ? (uint8_t)online->menu_entry : input->menu;
    online->menu_entry = 0;
}

static void announce_seats(RpOnline *online) {
    const RpSimulation *simulation = &online->host->simulation;
    const RpSession *session = &online->session;
    for (int seat = 1; seat < RP_MAX_PLAYERS; seat++) {
        bool joined = simulation->inputs.seats[seat].joined;
        bool is_news =
            simulation->clock.tick > 1 && !session->timeline.silent && seat != session->seat;
        if (joined != online->joined[seat] && is_news) {
            RpError news;
            rp_fail(&news, "Player %d %s", seat + 1, joined ? "joined" : "left");
            rp_host_notify(online->host, news.text);
            online->host->screen.notice_seconds = 4;
        }
        online->joined[seat] = joined;
    }
}

static bool confirm(void *self) {
    RpOnline *online = self;
    RpHost *host = online->host;
    rp_recorder_add_inputs(&host->recorder, &host->simulation.inputs);
    rp_host_finish_tick(host, !host->simulation.failed);
    queue_effects(online, &host->simulation.effects, RP_EFFECT_MUSIC);
    announce_seats(online);
    return !host->stopped;
}

static RpIdentity identity_of(const RpHost *host) {
    const RpCartridge *cartridge = &host->cartridge;
    RpIdentity identity = {.rules = cartridge->game.rules,
                           .layout = cartridge->layout_hash,
                           .data = cartridge->data_hash};
    RpCartridge untuned;
    RpError unusable;
    rp_text_set(identity.game, cartridge->game.id);
    if (rp_cartridge_open(&untuned, cartridge->program, cartridge->pack, NULL, 0, &unusable)) {
        identity.data = untuned.data_hash;
        rp_cartridge_close(&untuned);
    }
    return identity;
}

void rp_online_start_session(RpOnline *online) {
    RpHost *host = online->host;
    bool hosts = online->link.hosts;
    RpRecorder terms = {0};
    RpBytes earlier = {0};
    RpSessionDesc desc = {identity_of(host),
                          host->cartridge.game.players,
                          host->cartridge.game.tick_rate,
                          hosts,
                          online->spectates,
                          rp_online_delay(online),
                          online->prediction,
                          .earlier = rp_online_ticket(online, hosts).ticket,
                          .players = online->players,
                          .self = online,
                          .send = send_packet,
                          .begin = begin,
                          .sample = sample,
                          .confirm = confirm};
    rp_os_random(&desc.nonce, sizeof desc.nonce);
    if (hosts) {
        rp_os_random(&desc.ticket.match, sizeof desc.ticket.match);
        rp_os_random(desc.ticket.tokens, sizeof desc.ticket.tokens);
        rp_recorder_open(&terms, &host->cartridge, rp_host_fresh_start(host),
                         host->options.overrides, host->options.override_count);
        desc.earlier = read_kept(host, terms_name, &earlier) ? desc.earlier : (RpTicket){0};
        desc.terms = (RpReader){terms.bytes.data, terms.bytes.size};
        desc.earlier_terms = (RpReader){earlier.data, earlier.size};
    }
    rp_session_open(&online->session, &desc, rp_os_seconds());
    rp_recorder_close(&terms);
    rp_bytes_free(&earlier);
    online->has_session = true;
    online->kept = (RpTicket){0};
}

void rp_online_end_session(RpOnline *online) {
    if (online->has_session && online->kept.match && online->session.ending != RP_ENDING_LOST) {
        write_ticket(online, (RpTicket){0});
    }
    if (online->has_session) {
        rp_session_close(&online->session);
    }
    online->has_session = false;
    online->host->shown = &online->host->simulation;
}
