/* The two endings: a staged picture under each page, and then the roll of the fallen. */
#include "screens/screens.h"
#include "view/view.h"

#define PICTURE_BOTTOM 84.0f
#define DOCKING_SECONDS 3.0f

enum { PAGE_OF_THE_TURN = 2, ESCORTS = 5 };

static void draw_docking(RpCanvas *canvas, RpVec2 bay, float seconds) {
    float left = 1 - rp_min(seconds / DOCKING_SECONDS, 1);
    RpVec2 at = {bay.x - 30 * left * left * left, bay.y + 50 * left * left};
    if (left > 0.12f) {
        rp_particles(canvas, at, seconds, 1, .count = 14, .seconds = 0.7f, .speed = 30, .angle = 2,
                     .spread = 0.5f, .stream = true, .colors = {YELLOW, ORANGE, STEEL, DEEP});
        rp_sprite(canvas, SPRITE_SHIP, at, .scale = left > 0.3f ? 1 : 0.5f);
    } else {
        rp_box(canvas, rp_rect(bay.x - 1, bay.y, 3, 1), WHITE);
    }
}

/* The ship docks. On the last page the engines light, the stars begin to move, and escorts form up.
 */
static void draw_mothership(const Caption *caption, RpCanvas *canvas) {
    float under_way = caption->page < PAGE_OF_THE_TURN ? 0 : caption->page_seconds;
    under_way += caption->page > PAGE_OF_THE_TURN ? 5 : 0;
    float burn = rp_min(under_way, 2);
    RpVec2 at = {MIDDLE + 1 + burn * 4, 44 + rp_sin(canvas->seconds * 0.8f)};
    draw_stars(canvas, PICTURE_BOTTOM, caption->seconds + burn * under_way * 30);
    rp_sprite(canvas, SPRITE_PLANET, rp_vec2(100 - burn * under_way * 4, 22));
    for (int engine = 0; under_way > 0 && engine < 3; engine++) {
        RpVec2 nozzle = {at.x - 62, at.y - 4 + 6 * (float)engine};
        rp_particles(canvas, nozzle, under_way, (uint32_t)engine, .count = 16, .seconds = 0.35f,
                     .speed = 70, .angle = RP_PI, .spread = 0.25f, .stream = true, .size = 3,
                     .colors = {WHITE, CYAN, CYAN, TEAL});
    }
    rp_sprite(canvas, SPRITE_MOTHERSHIP, at);
    draw_docking(canvas, rp_vec2(at.x + 11, at.y + 7), caption->seconds);
    for (int i = 0; under_way > 0 && i < ESCORTS; i++) {
        float late = rp_max(1 - (under_way - 0.3f * (float)i) / 2, 0);
        RpVec2 escort = {100 - 19 * (float)i - 130 * late * late,
                         (i % 2 ? 12 : 74) + 1.5f * rp_sin(canvas->seconds * 2 + (float)i)};
        rp_sprite(canvas, SPRITE_FLAME, rp_vec2(escort.x - 4, escort.y), "boost", canvas->seconds,
                  .angle = RP_PI / 2);
        rp_sprite(canvas, SPRITE_SHIP, escort, .angle = RP_PI / 2);
    }
}

/* The lights go out on the second page, and frost drifts down throughout. */
static void draw_last_night(const Caption *caption, RpCanvas *canvas) {
    bool fallen = caption->page > 1 || (caption->page == 1 && caption->page_seconds > 1.5f);
    draw_stars(canvas, PICTURE_BOTTOM, 0);
    rp_sprite(canvas, SPRITE_PLANET, rp_vec2(36, 24));
    draw_siege(canvas, PICTURE_BOTTOM + 2, fallen);
    rp_particles(canvas, rp_vec2(80, -70), canvas->seconds + 30, 3, .count = 110, .seconds = 16,
                 .speed = 20, .angle = 1.8f, .spread = 0.7f, .radius = 70, .stream = true,
                 .colors = {MIST});
}

static void draw_roll(const World *world, RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    const Campaign *campaign = &world->campaign;
    int lost =
        rp_clamp_int(campaign->arrived ? campaign->lost_before_arrival : tuning->campaign.ships, 0,
                     tuning->campaign.ships);
    int rows = lost > 3 ? (lost + 1) / 2 : lost;
    float top = 92 - 7 * (float)rp_max_int(rows, 1) - (campaign->arrived ? 16 : 0);
    const char *headline = "Nobody got through";
    if (campaign->arrived) {
        headline =
            lost == campaign->launched
                ? "The wingman got through"
                : rp_format(canvas, "%s got through", pilot_of(tuning, campaign->launched)->name);
    }
    draw_panel(canvas, rp_rect(2, top - 8, 124, 121 - top), STEEL);
    rp_text(canvas, headline, rp_vec2(MIDDLE, top - 3), campaign->arrived ? YELLOW : ORANGE,
            RP_ALIGN_CENTER);
    draw_label(canvas, lost ? "Left in the trench:" : "Nobody was left behind",
               rp_vec2(MIDDLE, top + 9), STEEL, RP_ALIGN_CENTER);
    for (int i = 0; i < lost && (float)i < world->caption.page_seconds * 5; i++) {
        int column = i / rows;
        float x = lost > 3 ? 36 + 56 * (float)column : MIDDLE;
        draw_label(canvas, pilot_of(tuning, i + 1)->name,
                   rp_vec2(x, top + 18 + 7 * (float)(i % rows)), MIST, RP_ALIGN_CENTER);
    }
    if (campaign->arrived) {
        draw_label(canvas, rp_format(canvas, "Lost: %d    Record: %d", lost, campaign->fewest_lost),
                   rp_vec2(MIDDLE, 97), MINT, RP_ALIGN_CENTER);
        draw_label(canvas, score_text(canvas, campaign), rp_vec2(MIDDLE, 105), YELLOW,
                   RP_ALIGN_CENTER);
    }
    draw_prompt(canvas, confirm_key(canvas), "Back to the hangar", rp_vec2(MIDDLE, 118),
                blink(canvas, 1) ? YELLOW : ORANGE);
}

void outro_draw(const World *world, RpCanvas *canvas) {
    const char *text = caption_text(world, canvas->tuning);
    rp_background(canvas, INK);
    rp_clip(canvas, rp_rect(0, 0, SCREEN, PICTURE_BOTTOM));
    if (world->caption.kind == CAPTION_ARRIVED) {
        draw_mothership(&world->caption, canvas);
    } else {
        draw_last_night(&world->caption, canvas);
    }
    rp_clip(canvas, (RpRect){0});
    if (text) {
        rp_text(canvas, text, rp_vec2(MIDDLE, PICTURE_BOTTOM + 7), WHITE, RP_ALIGN_CENTER,
                .wrap = 120, .typewriter = true, .reveal = rp_to_int(world->caption.typed));
    } else {
        draw_roll(world, canvas);
    }
}
