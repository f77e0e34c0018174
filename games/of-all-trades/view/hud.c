/* What is always on screen in the land: the minimap, the grid of fiefdoms, the trades and the
 * lead. The other three corners are left to a touch screen's buttons. */
#include "view/view.h"

enum { SLIDE_TICKS = 14, GUIDED_TRADES = 3 };

static const char *key_for(RpCanvas *canvas, int action) {
    return rp_device(canvas, 0) == RP_DEVICE_TOUCH ? "" : rp_prompt(canvas, 0, action);
}

static void draw_minimap(const Scope *scope, RpCanvas *canvas) {
    RpRect panel = MINIMAP_PANEL;
    int fiefdom = fiefdom_of(scope->journey->at);
    Chart chart = fiefdom_chart(fiefdom);
    chart.top = rp_vec2(panel.x + panel.width / 2, panel.y + 4);
    chart.scale = 1.0f / CELL_SIDE;
    draw_scroll(canvas, panel);
    draw_terrain(scope, canvas, chart);
    for (int i = 0; i < scope->land->site_count; i++) {
        const Site *site = &scope->land->sites[i];
        if (scope->journey->known[i] && site->kind <= SITE_KEEP && is_on_chart(chart, site->at)) {
            float size = site->kind >= SITE_VILLAGE ? 3 : 2;
            rp_box(canvas, rp_rect_around(chart_point(chart, site->at), rp_vec2(size, size)), WINE);
        }
    }
    draw_leads(scope, canvas, chart);
    draw_you(scope, canvas, chart);
    draw_fiefdoms(scope, canvas, (Chart){{panel.x + 25, panel.y + 46}, 0.02f, {0, 0}, SIDE},
                  fiefdom);
    rp_text(canvas, fiefdom_name(scope, fiefdom), rp_vec2(panel.x + panel.width - 5, panel.y + 68),
            .color = WINE, .align = RP_ALIGN_RIGHT);
    rp_text(canvas, "N↑", rp_vec2(panel.x + 6, panel.y + 6), .color = RED);
    rp_text(canvas, key_for(canvas, ACTION_MAP), rp_vec2(panel.x + panel.width - 6, panel.y + 6),
            .color = CLAY, .align = RP_ALIGN_RIGHT);
}

/* A line that is too long loses the distance, and then the trade. The journal has both. */
static const char *lead_text(const Scope *scope, RpCanvas *canvas, float width) {
    int shown = trades_shown(scope->world);
    const Rumour *lead = lead_for(scope->journey, shown);
    const char *trade = capitalised(canvas, scope->tuning->trades.items[shown].name);
    if (shown < scope->journey->trades) {
        return rp_format(canvas, "{#a83a3a}%s:{} found! Pay attention.", trade);
    }
    if (!lead) {
        return rp_format(canvas, "{#a83a3a}%s:{} no word yet. Ask anyone.", trade);
    }
    Rumour brief = *lead;
    for (int try = 0; try < 2; try++, brief.farthest = 0) {
        const char *text =
            rp_format(canvas, "{#a83a3a}%s:{} %s", trade, note_text(scope, canvas, &brief));
        if (rp_text_size(canvas, text, .markup = true).x <= width) {
            return text;
        }
    }
    return note_text(scope, canvas, &brief);
}

static void draw_trades(const Scope *scope, RpCanvas *canvas) {
    RpRect panel = TRADES_PANEL;
    int learnt = trades_shown(scope->world);
    bool goes = can_go(scope) && !scope->world->speech.pages.count;
    float room = panel.width - (goes ? 58 : 20);
    const TradeRow *trades = scope->tuning->trades.items;

    draw_scroll(canvas, panel);
    rp_box(canvas, rp_rect(panel.x + 2 + 12 * (float)learnt, panel.y + 2, 14, 16), GOLD);
    for (int i = LORD; i >= 0; i--) {
        RpVec2 at = {panel.x + 9 + 12 * (float)i, panel.y + 10};
        if (i > learnt && i < LORD) {
            rp_box(canvas, rp_rect_around(at, rp_vec2(4, 4)), trades[i].opens ? CLAY : SAND);
        } else {
            rp_sprite(canvas, trades[i].sign, at, .silhouette = i > learnt ? TAN : 0);
        }
    }
    if (scope->world->play.rumour_ticks / 15 % 2) {
        rp_box(canvas, rp_rect(panel.x + 2, panel.y + 19, panel.width - 4, 12), YELLOW);
    }
    rp_clip(canvas, rp_rect(panel.x, panel.y, room + 8, panel.height));
    rp_text(canvas, lead_text(scope, canvas, room), rp_vec2(panel.x + 6, panel.y + 21),
            .color = BARK, .markup = true);
    rp_clip(canvas, (RpRect){0});
    if (goes) {
        const char *key = key_for(canvas, ACTION_GO);
        draw_button(canvas, GO_BUTTON, *key ? rp_format(canvas, "%.2s: go", key) : "Go", true);
    }
    rp_text(canvas, key_for(canvas, ACTION_JOURNAL),
            rp_vec2(panel.x + panel.width - 5, panel.y + 21), .color = CLAY,
            .align = RP_ALIGN_RIGHT);
}

static void draw_banner(RpCanvas *canvas, const char *label, const char *name, const char *motto,
                        float top, int ticks) {
    float fade = 1 - rp_min((float)ticks / (2 * SLIDE_TICKS), 1);
    top -= 8 * rp_max(1 - (float)(BANNER_TICKS - ticks) / SLIDE_TICKS, 0);
    float width = rp_max(rp_text_size(canvas, name, .scale = 2).x, rp_text_size(canvas, motto).x);
    float first = *label ? top - 4 : top + 8;
    for (int i = 0; i < 3; i++) {
        float reach = rp_max(width, 70) / 2 + 6 + 5 * (float)i;
        rp_box(canvas, rp_rect(HERO_X - reach, first, 2 * reach, top + (*motto ? 46 : 34) - first),
               INK, .fade = 0.78f + 0.22f * fade);
    }
    rp_text(canvas, label, rp_vec2(HERO_X, top), .color = PARCHMENT, .align = RP_ALIGN_CENTER,
            .outline = INK, .fade = fade);
    rp_text(canvas, name, rp_vec2(HERO_X, top + 13), .color = YELLOW, .align = RP_ALIGN_CENTER,
            .outline = INK, .scale = 2, .fade = fade);
    rp_text(canvas, motto, rp_vec2(HERO_X, top + 34), .color = PARCHMENT, .align = RP_ALIGN_CENTER,
            .outline = INK, .fade = fade);
}

static const char *first_hint(RpCanvas *canvas) {
    if (rp_device(canvas, 0) == RP_DEVICE_TOUCH) {
        return "Tap the ground to walk. Tap a person to ask the way.";
    }
    const char *key = rp_prompt(canvas, 0, ACTION_TALK);
    return rp_device(canvas, 0) == RP_DEVICE_GAMEPAD
               ? rp_format(canvas, "Walk up to a person and press {#fbe072}%s{} to ask the way.",
                           key)
               : rp_format(canvas,
                           "Click a person to ask the way, or walk up and press {#fbe072}%s{}.",
                           key);
}

/* With only a direction there is far to go, so each halt tells of another way to go it. */
static const char *searching_hint(const Journey *journey, RpCanvas *canvas) {
    RpDevice device = rp_device(canvas, 0);
    int turn = journey->tally.steps % 3;
    if (turn == 1 && device != RP_DEVICE_GAMEPAD) {
        return device == RP_DEVICE_TOUCH ? "Hold a finger on the land to keep walking."
                                         : "Hold a click on the land to keep walking.";
    }
    return turn == 2 ? "Choose a spot in the red on your map, to walk all the way."
                     : "Follow the needle, and ask again as you go.";
}

/* The first few searches are talked through, whenever the hero stands still. */
static const char *hint_for(const Scope *scope, RpCanvas *canvas) {
    const Journey *journey = scope->journey;
    const Rumour *lead = lead_for(journey, journey->trades);
    if (!journey->tally.asked) {
        return first_hint(canvas);
    }
    if (is_trail_cold(scope)) {
        return line_of(scope->tuning, TOPIC_COLD, 0, 0);
    }
    if (!lead || journey->trades >= GUIDED_TRADES || scope->world->play.walk.step_ticks) {
        return "";
    }
    if (can_go(scope)) {
        return rp_format(canvas, "Follow the needle, or %s {#fbe072}%s{} to walk all the way.",
                         rp_device(canvas, 0) == RP_DEVICE_TOUCH ? "tap" : "press",
                         rp_prompt(canvas, 0, ACTION_GO));
    }
    return lead->precision == PRECISION_HOUSE
               ? "Walk up to the master, who is under the yellow sign."
           : lead->precision == PRECISION_PLACE
               ? "This is the place. Look about, and ask anyone who is here."
               : searching_hint(journey, canvas);
}

void draw_hud(const Scope *scope, RpCanvas *canvas) {
    const Play *play = &scope->world->play;
    rp_view(canvas, NULL);
    rp_layer(canvas, LAYER_HUD);
    draw_minimap(scope, canvas);
    draw_trades(scope, canvas);
    if (scope->world->speech.pages.count) {
        return;
    }
    if (play->fiefdom_ticks) {
        const NameRow *names =
            &scope->tuning->names.items[scope->land->fiefdom_names[play->banner_fiefdom]];
        draw_banner(canvas, "The fiefdom of", names->fiefdom, names->motto, 46,
                    play->fiefdom_ticks);
    } else if (play->site_ticks) {
        SiteKind kind = scope->land->sites[play->banner_site].kind;
        bool large = kind >= SITE_VILLAGE && kind <= SITE_CITY;
        draw_banner(
            canvas,
            large ? rp_format(canvas, "The %s of", scope->tuning->sites.items[kind].label) : "",
            site_name(scope, play->banner_site).text, "", large ? 46 : 35, play->site_ticks);
    }
    RpVec2 foot = {HERO_X, rp_device(canvas, 0) == RP_DEVICE_TOUCH ? 206 : 250};
    const char *hint = hint_for(scope, canvas);
    if (play->notice_ticks) {
        draw_caption(canvas, play->notice, foot, play->notice_sign);
    } else if (*hint) {
        draw_caption(canvas, hint, foot, 0);
    }
}
