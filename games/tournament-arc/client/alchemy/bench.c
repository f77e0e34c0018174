/* The parts of the screen, in order, and what the pointer presses. */
#include "client/alchemy/bench.h"

#include "assets.h"

enum { JAR_WIDTH = 79 };

RpRect bench_jar(int jar) {
    return rp_rect(4 + (float)jar * JAR_WIDTH, 209, JAR_WIDTH - 2, 58);
}

uint32_t bench_pointed(const RpTick *tick, int seat) {
    RpVec2 pointer = rp_pointer(tick, seat);
    uint32_t held = (uint32_t)rp_overlap_point_rect(pointer, BENCH_FAN) << ACTION_UP |
                    (uint32_t)rp_overlap_point_rect(pointer, BENCH_DAMP) << ACTION_DOWN;
    for (int jar = 0; jar < MOST_JARS; jar++) {
        held |= (uint32_t)rp_overlap_point_rect(pointer, bench_jar(jar)) << jar_action(jar);
    }
    return rp_held(tick, seat, ACTION_CLICK) ? held : 0;
}

/* The jar under the pointer, or else the one that a good brewer would take. */
static int hinted_jar(const Brew *brew, const Tuning *tuning, RpVec2 pointer) {
    for (int jar = 0; jar < MOST_JARS; jar++) {
        if (rp_overlap_point_rect(pointer, bench_jar(jar)) && brew_can_drop(brew, tuning, jar)) {
            return jar;
        }
    }
    return brew_best_jar(brew, tuning);
}

static void draw_counsel(RpCanvas *canvas, const Brew *brew) {
    const Tuning *tuning = canvas->tuning;
    Counsel counsel = counsel_for(brew, tuning);
    bool urgent = counsel >= COUNSEL_HOT && counsel <= COUNSEL_THIN;
    rp_box(canvas, rp_rect(0, 0, SCREEN_WIDTH, 20), urgent ? ARC_WINE : ARC_INK);
    rp_box(canvas, rp_rect(0, 20, SCREEN_WIDTH, 1), ARC_BRONZE);
    const Recipe *recipe = brew_recipe(brew, tuning);
    const char *text = counsel >= COUNSEL_STRAYED    ? recipe->note
                       : counsel >= COUNSEL_FLAWLESS ? tuning->items.items[recipe->pill].note
                                                     : tuning->counsels.items[counsel].text;
    rp_text(canvas, text, rp_vec2(SCREEN_WIDTH / 2.0f, 7), urgent ? ARC_CREAM : ARC_PAPER,
            RP_ALIGN_CENTER);
}

/* A bar of quality, which is marked where the pot spoils, and a bead for each pill. */
static void draw_prospects(RpCanvas *canvas, const Brew *brew, RpVec2 at) {
    const Tuning *tuning = canvas->tuning;
    const Recipe *recipe = brew_recipe(brew, tuning);
    float quality = brew_result(brew, tuning).quality;
    RpRect bar = {at.x + 38, at.y - 1, 52, 9};
    float made = (brew->pot.mass - tuning->alchemy.pot.water_mass) / recipe->pill_mass;
    int most = pot_pills(tuning, recipe, (Pot){.mass = tuning->alchemy.pot.most_mass});
    rp_text(canvas, "Quality", at, ARC_STEEL);
    draw_meter(canvas, bar, quality,
               quality > 0.85f  ? ARC_JADE
               : quality > 0.6f ? ARC_GOLD
                                : ARC_RED);
    rp_box(canvas, rp_rect(bar.x + 1 + 50 * tuning->alchemy.least_quality, bar.y, 1, 9), ARC_INK);
    rp_text(canvas, rp_format(canvas, "%d%%", rp_round(quality * 100)), rp_vec2(at.x + 93, at.y),
            ARC_WHITE);
    rp_text(canvas, "Pills", rp_vec2(at.x + 126, at.y), ARC_STEEL);
    for (int pill = 0; pill < rp_min_int(most, 10); pill++) {
        RpVec2 middle = {at.x + 154 + (float)pill * 9, at.y + 3};
        float filled = rp_clamp(made - (float)pill, 0, 1);
        rp_circle(canvas, middle, 4, filled < 1 ? ARC_SLATE : ARC_WHITE);
        rp_circle(canvas, middle, 3, ARC_INK);
        rp_circle(canvas, middle, 3 * filled,
                  filled < 1 ? ARC_GREY : recipe->colours.items[recipe->colours.count - 1]);
    }
}

static const char *timing_text(RpCanvas *canvas, const Brew *brew) {
    const Tuning *tuning = canvas->tuning;
    Target target = recipe_target(tuning, brew_recipe(brew, tuning), brew->clock);
    int32_t wait = tuning->alchemy.pot.wait_seconds * TICK_RATE - brew->age;
    int seconds = ((brew->clock ? target.ticks_left : wait) + TICK_RATE - 1) / TICK_RATE;
    return brew->done ? ""
                      : rp_format(canvas, "%s %d s",
                                  !brew->clock     ? "Starts in"
                                  : target.holding ? "Hold for"
                                                   : "Get there in",
                                  seconds);
}

void bench_draw(RpCanvas *canvas, const Brew *brew, int seat, RpVec2 pointer) {
    const Tuning *tuning = canvas->tuning;
    RpRect panel = BENCH_GRAPH;
    /* A finger that has lifted points at nothing. */
    bool hovers = rp_device(canvas, seat) != RP_DEVICE_TOUCH;
    int hinted = hinted_jar(brew, tuning, hovers ? pointer : rp_vec2(0, 0));
    room_draw_wall(canvas);
    shelf_draw(canvas, brew, seat, hinted);
    room_draw(canvas, brew);
    gauge_draw(canvas, brew, seat);
    draw_panel(canvas, panel);
    rp_text(canvas, tuning->items.items[brew_recipe(brew, tuning)->pill].title,
            rp_vec2(panel.x + 8, panel.y + 6), ARC_GOLD);
    /* A phone's pause button may lie over the corner. */
    rp_text(canvas, timing_text(canvas, brew),
            rp_vec2(panel.x + panel.width - (hovers ? 8 : 36), panel.y + 6), ARC_WHITE,
            RP_ALIGN_RIGHT);
    graph_draw(canvas, brew, rp_rect(panel.x + 7, panel.y + 18, panel.width - 14, 143), hinted);
    draw_prospects(canvas, brew, rp_vec2(panel.x + 8, panel.y + panel.height - 13));
    draw_counsel(canvas, brew);
}

void bench_draw_result(RpCanvas *canvas, const Brew *brew, BrewResult result) {
    const Tuning *tuning = canvas->tuning;
    ItemRow pill = brew_recipe(brew, tuning)->pill;
    RpRect shelf = BENCH_SHELF;
    const char *heading =
        result.pills ? rp_format(canvas, "%d %s", result.pills, result.pills > 1 ? "pills" : "pill")
                     : "Spoiled";
    rp_box(canvas, shelf, ARC_INK);
    draw_panel(canvas, shelf);
    rp_sprite(canvas, SPRITE_WARES, rp_vec2(30, shelf.y + 32), .scale = 2,
              .animation = tuning->items.items[pill].name,
              .silhouette = result.pills ? 0 : ARC_SLATE);
    rp_text(canvas, heading, rp_vec2(56, shelf.y + 11), result.pills ? ARC_GOLD : ARC_CORAL,
            .font = FONT_ARC, .outline = ARC_INK);
    if (result.pills) {
        rp_text(canvas, rp_format(canvas, "of quality %d%%", rp_round(result.quality * 100)),
                rp_vec2(64 + rp_text_size(canvas, heading, .font = FONT_ARC).x, shelf.y + 18),
                ARC_WHITE);
    }
    rp_text(canvas, tuning->counsels.items[counsel_for(brew, tuning)].text,
            rp_vec2(56, shelf.y + 34), ARC_PAPER, .wrap = 290);
}
