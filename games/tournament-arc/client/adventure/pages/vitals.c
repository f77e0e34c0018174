/* The hero's own corner of the screen, and their companions'. */
#include "assets.h"
#include "client/adventure/pages/pages.h"
#include "client/arena/arena.h"

static void draw_action(const View *view) {
    RpCanvas *canvas = view->canvas;
    const ActionRules *rules = &view->tuning->world.action;
    int32_t points = action_points(view->adventure, view->tuning);
    int64_t waited =
        (server_seconds(view->adventure) - view->hero->action_at) % rules->seconds_each;
    int64_t seconds = (int64_t)(points ? rules->most - points : 1) * rules->seconds_each - waited;
    bool low = points < rules->fight;
    draw_meter(canvas, rp_rect(17, 46, 130, 11), (float)points / (float)rules->most, ARC_BLUE);
    rp_sprite(canvas, SPRITE_BADGES, rp_vec2(12, 52), .animation = "action");
    rp_text(canvas, rp_format(canvas, "%d", points), rp_vec2(21, 48), low ? ARC_CORAL : ARC_WHITE,
            .shadow = ARC_MIDNIGHT);
    rp_text(canvas,
            points == rules->most ? "Action points"
                                  : rp_format(canvas, "%s in %s", points ? "Full" : "One more",
                                              span_text(canvas, seconds)),
            rp_vec2(144, 48), ARC_FROST, RP_ALIGN_RIGHT, .shadow = ARC_MIDNIGHT);
}

void draw_vitals(const View *view) {
    RpCanvas *canvas = view->canvas;
    const Hero *hero = view->hero;
    int32_t most = hero_most_health(view->tuning, hero);
    int32_t needed = xp_to_leave(view->tuning, hero->level);
    Loadout loadout;
    hero_loadout(&loadout, view->tuning, hero);
    draw_panel(canvas, rp_rect(3, 3, 150, 58));
    rp_box(canvas, rp_rect(8, 10, 32, 32), hero->hardcore ? ARC_WINE : ARC_DUSK);
    arena_portrait(canvas, &loadout, rp_vec2(24, 26), 1);
    rp_box(canvas, rp_rect(7, 9, 34, 34), ARC_BRASS, .thickness = 1);
    rp_clip(canvas, rp_rect(44, 4, 78, 14));
    rp_text(canvas, hero->name, rp_vec2(45, 8), hero->bounty ? ARC_SCARLET : ARC_WHITE);
    rp_clip(canvas, (RpRect){0});
    rp_text(canvas, rp_format(canvas, "Lv %d", hero->level), rp_vec2(146, 8), ARC_GOLD,
            RP_ALIGN_RIGHT);
    draw_meter(canvas, rp_rect(44, 18, 103, 11), (float)hero->health / (float)most, ARC_RED);
    rp_text(canvas, rp_format(canvas, "%d / %d", hero->health, most), rp_vec2(95, 20), ARC_WHITE,
            RP_ALIGN_CENTER, .shadow = ARC_WINE);
    draw_meter(canvas, rp_rect(44, 29, 103, 5), needed ? (float)hero->xp / (float)needed : 1,
               ARC_JADE);
    draw_gold(canvas, rp_vec2(45, 36), hero->carried.gold, ARC_GOLD);
    for (int i = 0; i < hero->boons.count; i++) {
        rp_clip(canvas, rp_rect(100, 34, 48, 12));
        draw_item_icon(view, hero->boons.items[i].pill, rp_vec2(141 - (float)i * 11, 41), 0);
        rp_clip(canvas, (RpRect){0});
    }
    draw_action(view);
}

/* One who is out of sight is grey. */
void draw_companions(const View *view) {
    const Adventure *adventure = view->adventure;
    RpCanvas *canvas = view->canvas;
    float y = 79;
    for (int i = 0; i < adventure->fellows.party.members.count; i++) {
        const Companion *one = &adventure->fellows.party.members.items[i];
        const Neighbour *near = surroundings_find(&adventure->journey.surroundings, one->figure);
        const char *text = rp_format(canvas, "%s  %d", one->name, one->level);
        float left = rp_min(401, 458 - rp_text_size(canvas, text).x);
        if (one->figure != adventure->self.figure) {
            rp_box(canvas, rp_rect(left, y, 476 - left, 13), ARC_INK, .fade = 0.25f);
            rp_box(canvas, rp_rect(475, y, 2, 13), ARC_MINT);
            rp_text(canvas, text, rp_vec2(471, y + 3), near ? ARC_MINT : ARC_GREY, RP_ALIGN_RIGHT);
            if (near && near->figure.match) {
                rp_sprite(canvas, SPRITE_BADGES, rp_vec2(left + 6, y + 7), .animation = "swords");
            }
            y += 14;
        }
    }
}
