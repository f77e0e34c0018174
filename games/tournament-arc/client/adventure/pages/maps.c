/* The minimap, and the map of the whole land. */
#include "assets.h"
#include "client/adventure/bearings.h"
#include "client/adventure/goal.h"
#include "client/adventure/pages/pages.h"
#include "client/adventure/scenery/scenery.h"

#define CHART rp_rect(12, 32, 212, 212)

enum { ON_LANDMARK, ON_PLOT };

static RpColor ink_of(const View *view, int x, int y, bool with_trees) {
    Tile tile = land_tile(&view->country->land, AREA_LAND, x, y);
    const PropLook *prop = &view->tuning->prop_looks.items[tile.prop];
    bool is_solid = tile.prop != PROP_FOOTPRINT || !tile.open;
    if (prop->ink && is_solid && (with_trees || prop->life != PROP_LIFE_SCATTERED)) {
        return prop->ink;
    }
    return view->tuning->ground_looks.items[tile.ground].ink;
}

/* A box for each run of one colour. `scale` is tiles to a pixel. */
static void draw_chart(const View *view, RpRect rect, RpCell corner, float scale) {
    for (int y = 0; y < (int)rect.height; y++) {
        RpColor run = 0;
        int start = 0;
        for (int x = 0; x <= (int)rect.width; x++) {
            RpColor ink = x < (int)rect.width
                              ? ink_of(view, corner.x + (int)((float)x * scale),
                                       corner.y + (int)((float)y * scale), scale <= 1)
                              : 0;
            if (ink != run && run) {
                rp_box(view->canvas,
                       rp_rect(rect.x + (float)start, rect.y + (float)y, (float)(x - start), 1),
                       run);
            }
            start = ink == run ? start : x;
            run = ink;
        }
    }
}

static void draw_dot(RpCanvas *canvas, RpRect within, RpVec2 at, RpColor color) {
    at = rp_vec2(floorf(at.x), floorf(at.y));
    if (rp_overlap_point_rect(at, within)) {
        rp_box(canvas, rp_rect(at.x - 2, at.y - 2, 4, 4), ARC_INK);
        rp_box(canvas, rp_rect(at.x - 1, at.y - 1, 2, 2), color);
    }
}

void draw_minimap(const View *view, RpRect rect) {
    const Journey *journey = &view->adventure->journey;
    RpCanvas *canvas = view->canvas;
    RpCell own = tile_of(journey->walker.at);
    RpCell corner = rp_cell(own.x - (int)rect.width / 2, own.y - (int)rect.height / 2);
    RpVec2 origin = {rect.x - (float)corner.x, rect.y - (float)corner.y};
    Goal goal = goal_of(view->adventure, view->country, view->tuning);
    draw_panel(canvas, rp_rect(rect.x - 4, rect.y - 4, rect.width + 8, rect.height + 8));
    draw_chart(view, rect, corner, 1);
    for (int i = 0; i < view->tuning->sites.count; i++) {
        const Site *site = &view->tuning->sites.items[i];
        if (site->area == AREA_LAND && site->kind != SITE_FOLK) {
            draw_dot(canvas, rect, rp_vec2_add(origin, rp_vec2(site->at.x, site->at.y)),
                     site->kind == SITE_DOOR ? ARC_MINT : ARC_BRASS);
        }
    }
    for (int i = 0; i < journey->surroundings.near.count; i++) {
        const Neighbour *one = &journey->surroundings.near.items[i];
        RpColor color = one->figure.kind == FIGURE_MONSTER
                            ? danger_color(view->hero, one->figure.level)
                        : one->figure.kind == FIGURE_PILE                         ? ARC_GOLD
                        : is_companion(&view->adventure->fellows, one->figure.id) ? ARC_MINT
                                                                                  : ARC_SKY;
        RpVec2 at = rp_vec2_advance(origin, one->at, 1.0f / TILE_SIZE);
        if (one->figure.kind != FIGURE_NODE) {
            draw_dot(canvas, rect, at, color);
        } else if (!one->figure.spent && rp_overlap_point_rect(at, rect)) {
            rp_box(canvas, rp_rect(floorf(at.x) - 1, floorf(at.y) - 1, 2, 2), ARC_CREAM);
        }
    }
    if (goal.placed) {
        RpVec2 at = rp_rect_clamp(rp_rect(rect.x + 2, rect.y + 2, rect.width - 4, rect.height - 4),
                                  rp_vec2_advance(origin, goal.at, 1.0f / TILE_SIZE));
        rp_sprite(canvas, SPRITE_BADGES, at, .animation = "star");
    }
    draw_dot(canvas, rect, rp_vec2_add(origin, rp_vec2(own.x, own.y)), ARC_WHITE);
}

static RpVec2 on_chart(RpCell tile) {
    return rp_vec2_advance(rp_vec2(CHART.x, CHART.y), rp_vec2(tile.x, tile.y),
                           CHART.width / LAND_SIDE);
}

/* A first tap on a place only reads of it. */
static void add_place(const View *view, Layout *layout, RpCell at, Deed deed, const char *title) {
    deed.verb = view->adventure->desk.focus == layout->count ? VERB_HEAD_FOR : VERB_NONE;
    add_control(layout, STYLE_BARE, rp_rect_around(on_chart(at), rp_vec2(12, 12)), deed, title);
}

static void lay_out_map(const View *view, Layout *layout) {
    add_journal_tabs(view, layout);
    for (int i = 0; i < view->tuning->landmarks.count; i++) {
        const Landmark *landmark = &view->tuning->landmarks.items[i];
        add_place(view, layout, landmark->at, (Deed){.what = i}, landmark->title);
    }
    for (SiteRow row = 0; row < view->tuning->sites.count; row++) {
        const Site *site = &view->tuning->sites.items[row];
        if (site->kind == SITE_PLOT) {
            add_place(view, layout, site->at, (Deed){.what = row, .how = ON_PLOT}, site->title);
        }
    }
}

static void draw_legend(const View *view) {
    RpCanvas *canvas = view->canvas;
    const Tuning *tuning = view->tuning;
    draw_label(canvas, "From the town outward", rp_vec2(234, 112));
    for (Ring ring = RING_MEADOW; ring < RP_COUNT(Ring); ring++) {
        const RingRules *rules = &tuning->rings.items[ring];
        float y = 100 + (float)ring * 28;
        Kin kin = rules->monsters.items[0];
        rp_box(canvas, rp_rect(234, y - 2, 36, 26), tuning->ground_looks.items[rules->ground].ink);
        rp_clip(canvas, rp_rect(234, y - 2, 36, 26));
        draw_walker(
            view, kin, (Outfit){0},
            (Pace){rp_vec2(kin == KIN_DRAGON ? 236 : 252, y + (kin == KIN_DRAGON ? 36 : 22)),
                   HEADING_E});
        rp_clip(canvas, (RpRect){0});
        rp_text(canvas, rules->title, rp_vec2(276, y + 1), ARC_WHITE);
        rp_text(canvas,
                rp_format(canvas, "%s, levels %d to %d", tuning->creatures.items[kin].title,
                          rules->lowest, rules->highest),
                rp_vec2(276, y + 13),
                danger_color(view->hero,
                             rp_clamp_int(view->hero->level, rules->lowest, rules->highest)));
    }
}

/* A free plot's flag is white, and a besieged one's has swords over it. */
static void draw_plots(const View *view) {
    RpCanvas *canvas = view->canvas;
    for (SiteRow row = 0; row < view->tuning->sites.count; row++) {
        const Holding *holding = holding_at(&view->adventure->fellows, row);
        RpVec2 at = on_chart(view->tuning->sites.items[row].at);
        if (view->tuning->sites.items[row].kind == SITE_PLOT) {
            rp_sprite(canvas, SPRITE_BADGES, at, .animation = "flag",
                      .tint = holding ? guild_color(holding->guild) : ARC_WHITE);
        }
        if (holding && holding->besieger[0]) {
            rp_sprite(canvas, SPRITE_BADGES, rp_vec2(at.x, at.y - 9 + rp_sin(canvas->seconds * 8)),
                      .animation = "swords");
        }
    }
}

static const char *note_on(const View *view, const Control *place) {
    const Holding *holding = holding_at(&view->adventure->fellows, place->deed.what);
    if (place->deed.how == ON_LANDMARK) {
        return view->tuning->landmarks.items[place->deed.what].note;
    }
    return holding ? rp_format(view->canvas, "%s, held by %s.\n%s",
                               view->tuning->outposts.items[holding->kind].title, holding->guild,
                               holding_news(view, holding))
                   : view->tuning->passages.items[PASSAGE_FREE_PLOT].text;
}

static void draw_map(const View *view) {
    RpCanvas *canvas = view->canvas;
    const Walker *walker = &view->adventure->journey.walker;
    const Landmark *landmarks = view->tuning->landmarks.items;
    const Control *chosen = view->focus->style == STYLE_BARE ? view->focus : NULL;
    RpVec2 own = on_chart(walker->area == AREA_LAND ? tile_of(walker->at) : landmarks->at);
    draw_sheet(view, NULL, chosen ? "Head there" : NULL);
    draw_chart(view, CHART, rp_cell(0, 0), LAND_SIDE / CHART.width);
    rp_box(canvas, CHART, ARC_BRASS, .thickness = 1);
    for (int i = 0; i < view->tuning->landmarks.count; i++) {
        rp_sprite(canvas, SPRITE_BADGES, on_chart(landmarks[i].at), .animation = "landmark");
    }
    draw_plots(view);
    if (chosen) {
        rp_circle(canvas, rp_rect_center(chosen->rect), 9, ARC_WHITE, .thickness = 2);
    }
    rp_sprite(canvas, SPRITE_BADGES, rp_vec2(own.x, own.y - 6 + rp_sin(canvas->seconds * 6)),
              .animation = "goal");
    rp_text(canvas, "You", rp_vec2(own.x, own.y - 21), ARC_WHITE, RP_ALIGN_CENTER,
            .outline = ARC_INK);
    const char *title = chosen ? chosen->label : view->adventure->journey.place;
    rp_text(canvas, title, rp_vec2(234, 36), ARC_GOLD, .font = FONT_ARC, .wrap = 234);
    rp_text(canvas,
            chosen ? note_on(view, chosen)
                   : "Choose a landmark or a flag, and the gold arrow leads you there.",
            rp_vec2(234, 42 + rp_text_size(canvas, title, .font = FONT_ARC, .wrap = 234).y),
            ARC_PAPER, .wrap = 230);
    draw_legend(view);
}

static void step_map(Adventure *adventure, RpTick *tick) {
    if (rp_pressed(tick, adventure->seat, ACTION_MAP)) {
        open_page(adventure, PAGE_WORLD);
    }
}

const PageKind map_page = {false, lay_out_map, draw_map, step_map};
