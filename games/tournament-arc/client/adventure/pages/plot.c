/* A plot in the wild: what could be built on it, or the outpost that stands there. */
#include "assets.h"
#include "client/adventure/pages/pages.h"
#include "client/adventure/scenery/scenery.h"

#define VISTA rp_rect(12, 32, 150, 112)

static RpRect plan_rect(OutpostKind kind) {
    return rp_rect(12 + (float)kind * 153, 45, 150, 176);
}

static bool is_open(const View *view, const Holding *holding) {
    return holding->besieger[0] && server_seconds(view->adventure) >= holding->opens_at;
}

static void add_haul(Layout *layout, RpVec2 at, Deed deed, const char *word) {
    int32_t most = deed.how;
    for (int i = 0; i < 2; i++) {
        deed.how = rp_max_int(i ? most : 1, 1);
        Control *button = add_button(layout, rp_rect(at.x + (float)i * 72, at.y, 70, 20), deed, "");
        print_into(button->label, i && most <= 1 ? "%s all" : "%s %d", word, deed.how);
        button->dim = most <= 0;
    }
}

static void add_hauling(const View *view, Layout *layout, const Holding *holding) {
    const Tuning *tuning = view->tuning;
    const OutpostRules *rules = &tuning->outposts.items[holding->kind];
    const Goods *carried = &view->hero->carried;
    int32_t room = (MOST_CARRIED - carried->items.count) *
                   item_stack_size(&tuning->items.items[rules->produces]);
    add_haul(layout, rp_vec2(172, 118),
             (Deed){VERB_UNLOAD, holding->plot,
                    rp_min_int(goods_count(carried, rules->consumes),
                               tuning->life.territory.most_stock - holding->supplies)},
             "Unload");
    if (is_own_guild(&view->adventure->fellows, holding->guild, false)) {
        add_haul(layout, rp_vec2(322, 118),
                 (Deed){VERB_LOAD, holding->plot, rp_min_int(holding->produce, room)}, "Load");
    }
}

static void lay_out_plot(const View *view, Layout *layout) {
    const Fellows *fellows = &view->adventure->fellows;
    SiteRow plot = view->adventure->dealings.site;
    const Holding *holding = holding_at(fellows, plot);
    RpRect action = rp_rect(243, 218, 150, 22);
    bool junior = fellows->membership.rank < RANK_OFFICER;
    add_close(layout);
    if (!holding) {
        for (OutpostKind kind = 0; kind < RP_COUNT(OutpostKind); kind++) {
            Control *build = add_button(layout, rp_rect(plan_rect(kind).x, 223, 150, 21),
                                        (Deed){VERB_CLAIM, kind, plot}, "");
            print_into(build->label, "Build: %s", view->tuning->outposts.items[kind].title);
            build->dim = junior;
            build->caution = junior ? PASSAGE_NONE : PASSAGE_BUILD;
        }
    } else if (is_own_guild(fellows, holding->guild, true)) {
        add_hauling(view, layout, holding);
    } else if (is_own_guild(fellows, holding->besieger, false)) {
        add_button(layout, action, (Deed){VERB_ASSAULT, plot}, "Assault!")->dim =
            !is_open(view, holding);
    } else if (!holding->besieger[0]) {
        Control *siege = add_button(layout, action, (Deed){VERB_BESIEGE, plot}, "");
        print_into(siege->label, "Declare a siege, for %d gold",
                   view->tuning->life.territory.siege_gold);
        siege->dim = junior || holding->truce_until > server_seconds(view->adventure);
        siege->caution = siege->dim ? PASSAGE_NONE : PASSAGE_BESIEGE;
    }
    layout->first = layout->count > 1;
}

const char *holding_news(const View *view, const Holding *holding) {
    RpCanvas *canvas = view->canvas;
    int64_t now = server_seconds(view->adventure);
    if (is_open(view, holding)) {
        return rp_format(canvas, "%s is assaulting it, for %s more. Guards left: %d.",
                         holding->besieger, span_text(canvas, holding->closes_at - now),
                         holding->guards);
    }
    if (holding->besieger[0]) {
        return rp_format(canvas, "%s has declared a siege. Its window opens in %s.",
                         holding->besieger, span_text(canvas, holding->opens_at - now));
    }
    return holding->truce_until > now ? rp_format(canvas, "Under a truce for %s.",
                                                  span_text(canvas, holding->truce_until - now))
                                      : "A rival may declare a siege on it.";
}

static Ring plot_ring(const View *view) {
    RpCell at = view->tuning->sites.items[view->adventure->dealings.site].at;
    return land_tile(&view->country->land, AREA_LAND, at.x, at.y).ring;
}

static void draw_vista(const View *view, RpRect rect, const Holding *holding) {
    const GroundLook *grounds = view->tuning->ground_looks.items;
    rp_clip(view->canvas, rect);
    rp_box(view->canvas, rect, grounds[view->tuning->rings.items[plot_ring(view)].ground].ink);
    rp_box(view->canvas, rp_rect(rect.x, rect.y + rect.height - 30, rect.width, 30),
           grounds[GROUND_ROAD].ink);
    draw_outpost(view, holding,
                 rp_vec2(rect.x + rect.width / 2 + (holding->guild[0] ? 8 : 0),
                         rect.y + rect.height - (holding->guild[0] ? 14 : 0)),
                 0);
    rp_clip(view->canvas, (RpRect){0});
}

/* "1 of this → 3 of that", by their icons. */
static void draw_cycle(const View *view, const OutpostRules *rules, RpVec2 middle) {
    RpCanvas *canvas = view->canvas;
    draw_item_icon(view, rules->consumes, rp_vec2(middle.x - 50, middle.y), 0);
    draw_item_icon(view, rules->produces, rp_vec2(middle.x - 4, middle.y), 0);
    rp_text(canvas, "1", rp_vec2(middle.x - 66, middle.y - 3), ARC_WHITE);
    rp_text(canvas, rp_format(canvas, "→  %d", view->tuning->life.territory.yield[plot_ring(view)]),
            rp_vec2(middle.x - 14, middle.y - 3), ARC_WHITE, RP_ALIGN_RIGHT);
    rp_text(
        canvas,
        rp_format(canvas, "each %s", span_text(canvas, view->tuning->life.territory.cycle_seconds)),
        rp_vec2(middle.x + 10, middle.y - 3), ARC_STEEL);
}

static void draw_plans(const View *view) {
    RpCanvas *canvas = view->canvas;
    draw_label(canvas, view->tuning->passages.items[PASSAGE_FREE_PLOT].text, rp_vec2(14, 33));
    for (OutpostKind kind = 0; kind < RP_COUNT(OutpostKind); kind++) {
        const OutpostRules *rules = &view->tuning->outposts.items[kind];
        RpRect rect = plan_rect(kind);
        rp_box(canvas, rect, ARC_NIGHT);
        draw_vista(view, rp_rect(rect.x, rect.y, rect.width, 72), &(Holding){.kind = kind});
        draw_cycle(view, rules, rp_vec2(rect.x + 80, rect.y + 85));
        rect.y += 100;
        rect.y = draw_needs(view, rect, rules->inputs.items, rules->amounts.items,
                            rules->inputs.count, rules->action);
        draw_need(view, rect, "coin", "Gold", view->hero->carried.gold, rules->gold);
    }
}

static void draw_stock(const View *view, RpRect rect, ItemRow kind, const char *role,
                       int32_t count) {
    RpCanvas *canvas = view->canvas;
    int32_t most = view->tuning->life.territory.most_stock;
    rp_box(canvas, rect, ARC_NIGHT);
    draw_card_head(view, rect, kind, view->tuning->items.items[kind].title, role);
    draw_meter(canvas, rp_rect(rect.x + 4, rect.y + 46, rect.width - 8, 13),
               (float)count / (float)most, ARC_JADE);
    rp_text(canvas, rp_format(canvas, "%d / %d", count, most),
            rp_vec2(rect.x + rect.width / 2, rect.y + 49), ARC_WHITE, RP_ALIGN_CENTER,
            .shadow = ARC_INK);
    rp_text(canvas, rp_format(canvas, "You carry %d", goods_count(&view->hero->carried, kind)),
            rp_vec2(rect.x + rect.width / 2, rect.y + 68), ARC_STEEL, RP_ALIGN_CENTER);
}

static void draw_holding(const View *view, const Holding *holding) {
    RpCanvas *canvas = view->canvas;
    const OutpostRules *rules = &view->tuning->outposts.items[holding->kind];
    const char *work =
        holding_works(view->tuning, holding)
            ? rp_format(canvas, "Next batch in %s",
                        span_text(canvas, holding->cycle_at - server_seconds(view->adventure)))
        : holding->supplies ? "Idle: its store is full"
                            : "Idle: it needs supplies";
    draw_vista(view, VISTA, holding);
    rp_text(canvas, rules->title, rp_vec2(87, 152), ARC_GOLD, RP_ALIGN_CENTER, .font = FONT_ARC);
    rp_text(canvas, rp_format(canvas, "Held by %s", holding->guild), rp_vec2(87, 173),
            guild_color(holding->guild), RP_ALIGN_CENTER);
    draw_cycle(view, rules, rp_vec2(94, 200));
    rp_text(canvas, work, rp_vec2(87, 220),
            holding_works(view->tuning, holding) ? ARC_MINT : ARC_CORAL, RP_ALIGN_CENTER);
    draw_stock(view, rp_rect(169, 32, 148, 112), rules->consumes, "It uses these",
               holding->supplies);
    draw_stock(view, rp_rect(319, 32, 148, 112), rules->produces, "It makes these",
               holding->produce);
    rp_box(canvas, rp_rect(169, 148, 298, 96), holding->besieger[0] ? ARC_WINE : ARC_NIGHT);
    rp_sprite(canvas, SPRITE_BADGES, rp_vec2(184, 165), .animation = "swords", .scale = 2);
    rp_text(canvas, holding_news(view, holding), rp_vec2(200, 156), ARC_WHITE, .wrap = 260);
    rp_text(canvas, view->tuning->passages.items[PASSAGE_SIEGES].text, rp_vec2(176, 183), ARC_STEEL,
            .wrap = 286);
}

static void draw_plot(const View *view) {
    SiteRow plot = view->adventure->dealings.site;
    const Holding *holding = holding_at(&view->adventure->fellows, plot);
    draw_sheet(view, view->tuning->sites.items[plot].title, "Choose");
    if (holding) {
        draw_holding(view, holding);
    } else {
        draw_plans(view);
    }
}

const PageKind plot_page = {false, lay_out_plot, draw_plot};
