/* The map of one fiefdom, at a pixel for each block. */
#include "view/view.h"

static void draw_border(RpCanvas *canvas, Chart chart) {
    RpVec2 top = chart.top;
    float side = (float)chart.side;
    RpVec2 corners[] = {{top.x, top.y - 1},
                        {top.x + side + 1, top.y + side / 2},
                        {top.x, top.y + side},
                        {top.x - side - 1, top.y + side / 2}};
    static const RpVec2 letters[] = {{1, -10}, {9, -3}, {1, 4}, {-8, -3}};
    for (int i = 0; i < 4; i++) {
        rp_line(canvas, corners[i], corners[(i + 1) % 4], BARK, .thickness = 2);
        rp_text(canvas, rp_format(canvas, "%c", "NESW"[i]), rp_vec2_add(corners[i], letters[i]),
                .color = RED, .align = RP_ALIGN_CENTER);
    }
}

static void draw_sites(const Scope *scope, RpCanvas *canvas, Chart chart, int chosen) {
    const Journey *journey = scope->journey;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < scope->land->site_count; i++) {
            const Site *site = &scope->land->sites[i];
            if (!journey->known[i] || !is_on_chart(chart, site->at)) {
                continue;
            }
            RpVec2 at = chart_point(chart, site->at);
            bool large = site->kind >= SITE_VILLAGE && site->kind <= SITE_KEEP;
            if (!pass) {
                rp_sprite(canvas, SPRITE_MARK, at, .frame = site->kind,
                          .fade = journey->known[i] == KNOWLEDGE_VISITED ? 0 : 0.4f);
            } else if (large || i == chosen) {
                rp_text(canvas, capitalised(canvas, site_name(scope, i).text),
                        rp_vec2(at.x, at.y + 6), .color = i == chosen ? YELLOW : WHITE,
                        .align = RP_ALIGN_CENTER, .outline = INK);
            }
        }
    }
}

/* The sign of each master who is still wanted and has been placed. */
static void draw_signs(const Scope *scope, RpCanvas *canvas, Chart chart) {
    const Journey *journey = scope->journey;
    for (int trade = LORD; trade >= journey->trades; trade--) {
        const Rumour *lead = lead_for(journey, trade);
        if (lead && lead->site != NOBODY && is_on_chart(chart, scope->land->sites[lead->site].at)) {
            RpVec2 at = chart_point(chart, scope->land->sites[lead->site].at);
            rp_sprite(canvas, scope->tuning->trades.items[trade].sign,
                      rp_vec2(at.x + (trade == journey->trades ? 0 : 11), at.y - 12));
        }
    }
}

/* Edged with white, to show on forest and on the red stipple alike. */
static void draw_cursor(RpCanvas *canvas, RpVec2 at, RpColor color) {
    rp_sprite(canvas, SPRITE_CURSOR, rp_vec2(at.x, at.y - 1), .tint = WHITE);
    rp_sprite(canvas, SPRITE_CURSOR, rp_vec2(at.x, at.y + 1), .tint = WHITE);
    rp_sprite(canvas, SPRITE_CURSOR, at, .tint = color);
}

static const char *advice_for(const Scope *scope, RpCanvas *canvas, int site) {
    RpDevice device = rp_device(canvas, 0);
    RpCell goal;
    if (map_goal(scope, &goal)) {
        const char *how = can_travel_to(scope, site) ? "travel" : "walk";
        if (device == RP_DEVICE_TOUCH) {
            return rp_format(canvas, "Tap the marker\nto %s there", how);
        }
        return device == RP_DEVICE_GAMEPAD || !scope->world->pointer.shown
                   ? rp_format(canvas, "%s: %s there", rp_prompt(canvas, 0, ACTION_TALK), how)
                   : rp_format(canvas, "Click to %s there", how);
    }
    if (has_perk(scope, PERK_TRAVEL)) {
        return can_set_out(scope) ? "Choose a settlement that you have visited, to travel there."
                                  : "You can travel by map from any settlement.";
    }
    return device == RP_DEVICE_GAMEPAD
               ? "Move past an edge to see the next fiefdom."
               : "Choose any spot to walk there, or a fiefdom from the grid.";
}

static void draw_margins(const Scope *scope, RpCanvas *canvas, int shown, int site) {
    const Rumour *lead = lead_for(scope->journey, scope->journey->trades);
    const TradeRow *trade = &scope->tuning->trades.items[scope->journey->trades];
    draw_fiefdoms(scope, canvas, country_chart(), shown);
    draw_leads(scope, canvas, country_chart());
    draw_cursor(canvas, chart_point(country_chart(), fiefdom_middle(shown)), INK);
    draw_you(scope, canvas, country_chart());
    rp_text(canvas, "The fiefdom of", rp_vec2(366, 18), .color = EARTH, .align = RP_ALIGN_CENTER);
    rp_text(canvas, fiefdom_name(scope, shown), rp_vec2(366, 30), .color = WINE,
            .align = RP_ALIGN_CENTER, .scale = 2);
    if (site != NOBODY) {
        const char *label = scope->tuning->sites.items[scope->land->sites[site].kind].label;
        bool visited = scope->journey->known[site] == KNOWLEDGE_VISITED;
        rp_text(canvas,
                rp_format(canvas, "%s, %s", *label ? capitalised(canvas, label) : "Curiosity",
                          visited ? "visited" : "not yet visited"),
                rp_vec2(466, 56), .color = BARK, .align = RP_ALIGN_RIGHT);
    }
    rp_sprite(canvas, trade->sign, rp_vec2(21, 192));
    rp_text(canvas, capitalised(canvas, trade->name), rp_vec2(31, 189), .color = RED);
    rp_text(canvas, lead ? note_text(scope, canvas, lead) : "No word yet. Ask anyone.",
            rp_vec2(14, 204), .color = BARK, .wrap = 140);
    rp_text(canvas, advice_for(scope, canvas, site), rp_vec2(466, 188), .color = EARTH,
            .align = RP_ALIGN_RIGHT, .wrap = 112);
}

void draw_map(const Scope *scope, RpCanvas *canvas) {
    RpCell cursor = scope->world->play.map_cursor;
    Chart chart = fiefdom_chart(fiefdom_of(cursor));
    int site = site_at_cursor(scope);
    draw_scroll(canvas, rp_rect(4, 4, WIDTH - 8, HEIGHT - 12));
    draw_terrain(scope, canvas, chart);
    draw_border(canvas, chart);
    draw_leads(scope, canvas, chart);
    draw_sites(scope, canvas, chart, site);
    draw_signs(scope, canvas, chart);
    if (is_on_chart(chart, scope->journey->at)) {
        RpVec2 at = chart_point(chart, scope->journey->at);
        rp_sprite(canvas, SPRITE_HEAD_HERO, at);
        rp_sprite(canvas, SPRITE_HAT, rp_vec2(at.x, at.y - 9));
    }
    draw_cursor(canvas, chart_point(chart, site == NOBODY ? cursor : scope->land->sites[site].at),
                can_travel_to(scope, site) ? RED : INK);
    draw_margins(scope, canvas, fiefdom_of(cursor), site);
    draw_close_button(scope, canvas, ACTION_MAP);
}
