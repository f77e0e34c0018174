/* What a match shows over the game: its ping and rollback, and why it is not moving. */
#include "host/online.h"

#include "host/theme.h"

#define NOTICED_SECONDS 0.3
#define DEPTH_SECONDS 1.0

static const char *trouble(RpCanvas *canvas, const RpOnline *online) {
    const RpSession *session = &online->session;
    if (session->phase == RP_PHASE_DISPUTING) {
        return "The games differ. Finding out where…";
    }
    if (session->phase > RP_PHASE_DISPUTING) {
        return "Leaving…";
    }
    if (session->news.lost_seat) {
        const char *who = session->news.lost_seat == 1
                              ? "the host"
                              : rp_format(canvas, "player %d", session->news.lost_seat);
        return rp_format(canvas, "Connection lost to %s\n%s in %d", who,
                         session->news.lost_seat == 1 ? "Giving up" : "Going on without them",
                         session->news.lost_seconds);
    }
    if (session->catching_up) {
        int32_t goal =
            session->desc.hosts ? session->timeline.logs[0].length : session->peers[0].tick;
        return rp_format(
            canvas, "Catching up: %d%%",
            (int)(rp_present_tick(&session->timeline) * INT64_C(100) / rp_max_int(goal, 1)));
    }
    bool waits =
        online->waiting_since > 0 && rp_os_seconds() > online->waiting_since + NOTICED_SECONDS;
    return waits || session->phase == RP_PHASE_RECOVERING ? "Waiting for the others…" : NULL;
}

/* The depth that shows is the deepest of the last second, so that it can be read. */
static void draw_figures(RpCanvas *canvas, RpOnline *online) {
    RpSession *session = &online->session;
    if (session->timeline.depth >= online->shown_depth ||
        rp_os_seconds() > online->shown_at + DEPTH_SECONDS) {
        online->shown_depth = session->timeline.depth;
        online->shown_at = rp_os_seconds();
    }
    session->timeline.depth = 0;
    double round_trip = rp_session_round_trip(session);
    const char *who = session->seat == RP_WATCHER
                          ? "Watching"
                          : rp_format(canvas, "Player %d", session->seat + 1);
    const char *line = round_trip > 0
                           ? rp_format(canvas, "%s   Ping %d ms   Rollback %d", who,
                                       (int)(round_trip * 1000 + 0.5), online->shown_depth)
                           : rp_format(canvas, "%s   Nobody else is here", who);
    RpVec2 size = rp_text_size(canvas, line);
    rp_box(canvas, rp_rect(0, canvas->height - 12, size.x + 8, 12), RP_THEME_SHADE, .fade = 0.4f);
    rp_text(canvas, line, rp_vec2(4, canvas->height - 10),
            round_trip > 0.2 ? RP_THEME_ACCENT : RP_THEME_DIM);
}

void rp_online_draw(RpHost *host, RpDrawList *list) {
    RpOnline *online = host->online;
    if (online->view != RP_VIEW_MATCH || !online->has_session) {
        return;
    }
    RpCanvas canvas = rp_window_canvas(list, rp_vec2(260, 360));
    draw_figures(&canvas, online);
    canvas = rp_window_canvas(list, rp_vec2(192, 232));
    const char *text = trouble(&canvas, online);
    if (text) {
        RpVec2 size = rp_text_size(&canvas, text);
        RpVec2 at = rp_snap_point(rp_vec2(canvas.width / 2, canvas.height / 3));
        rp_theme_panel(&canvas,
                       rp_rect(floorf(at.x - size.x / 2) - 9, at.y - 8, size.x + 18, size.y + 17));
        rp_text(&canvas, text, at, RP_THEME_TEXT, RP_ALIGN_CENTER);
    }
}
