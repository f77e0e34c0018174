/* The progress line, the score and the banners, in screen pixels. */
#include "flight/flight.h"
#include "view/view.h"

#define LINE_LEFT 12.0f
#define LINE_LENGTH 102.0f
#define LINE_Y 3.0f
#define BANNER_SECONDS 2.6f

static float place_on_line(float share) {
    return LINE_LEFT + floorf(rp_clamp(share, 0, 1) * LINE_LENGTH);
}

static void draw_progress(const World *world, RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    const Flight *flight = &world->flight;
    float flown = flight_seconds(flight) - (flight->outcome ? flight->since_outcome : 0);
    float here = place_on_line(flown / tuning->run.seconds);
    float blockade = place_on_line(blockade_start(tuning) / tuning->run.seconds);
    rp_box(canvas, rp_rect(LINE_LEFT - 2, LINE_Y - 2, LINE_LENGTH + 8, 5), INK);
    rp_box(canvas, rp_rect(LINE_LEFT, LINE_Y, LINE_LENGTH, 1), STEEL);
    rp_box(canvas, rp_rect(blockade, LINE_Y, LINE_LEFT + LINE_LENGTH - blockade, 1), CRIMSON);
    rp_box(canvas, rp_rect(LINE_LEFT, LINE_Y, here - LINE_LEFT, 1), CYAN);
    for (Stretch stretch = 0; stretch <= RP_COUNT(Stretch); stretch++) {
        float x = place_on_line(stretch_start(tuning, stretch) / tuning->run.seconds);
        rp_box(canvas, rp_rect(x, LINE_Y - 1, 1, 3), x <= here ? CYAN : STEEL);
    }
    for (int i = 0; i < world->campaign.falls.count; i++) {
        float x = place_on_line(world->campaign.falls.items[i].progress);
        rp_box(canvas, rp_rect(x, LINE_Y, 1, 2), ORANGE);
    }
    rp_box(canvas, rp_rect(LINE_LEFT + LINE_LENGTH + 1, LINE_Y, 4, 1), WHITE);
    rp_box(canvas, rp_rect(LINE_LEFT + LINE_LENGTH + 1, LINE_Y - 1, 2, 3), MIST);
    rp_sprite(canvas, SPRITE_MARKER, rp_vec2(here, LINE_Y));
}

/* The bar under a chain is the time left to lengthen it. */
static void draw_score(const Score *score, RpCanvas *canvas) {
    const ScoreTuning *tuning = &((const Tuning *)canvas->tuning)->score;
    bool fresh = score->chain && score->since_graze < 0.15f;
    draw_label(canvas, rp_format(canvas, "%d", score->points), rp_vec2(LINE_LEFT, 8),
               fresh ? WHITE : MIST, RP_ALIGN_LEFT);
    if (score->chain > 1) {
        RpColor color = fresh ? WHITE : score->chain == tuning->longest_chain ? YELLOW : CYAN;
        float width = ceilf(15 * (1 - score->since_graze / tuning->chain_seconds));
        rp_text(canvas, rp_format(canvas, "×%d", score->chain), rp_vec2(118, fresh ? 7 : 8), color,
                RP_ALIGN_RIGHT, .outline = INK);
        rp_box(canvas, rp_rect(118 - width, 17, width, 1), color);
    }
}

/* It is typed out, and then taken back the same way. */
static void draw_banner(RpCanvas *canvas, const char *text, float y, float age, RpColor color) {
    if (!text || age < 0 || age > BANNER_SECONDS) {
        return;
    }
    rp_text(canvas, text, rp_vec2(MIDDLE, y), color, RP_ALIGN_CENTER, .outline = INK,
            .typewriter = true, .reveal = rp_to_int(rp_min(age, BANNER_SECONDS - age) * 40));
}

static void draw_banners(const Flight *flight, RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    float seconds = flight_seconds(flight);
    float blockade_age = seconds - blockade_start(tuning);
    draw_banner(canvas, story_line(tuning, PASSAGE_STRETCH, flight->stretch), 22,
                seconds - stretch_start(tuning, flight->stretch) - 0.3f, WHITE);
    draw_banner(canvas, story_line(tuning, PASSAGE_BLOCKADE, 0), 50, blockade_age,
                blink(canvas, 0.4f) ? YELLOW : ORANGE);
    if (flight->is_farthest && flight->since_farthest < BANNER_SECONDS) {
        draw_label(canvas, story_line(tuning, PASSAGE_FARTHEST, 0), rp_vec2(MIDDLE, 35), MINT,
                   RP_ALIGN_CENTER);
    }
    if (blockade_age > 0.4f && blockade_age < BANNER_SECONDS + 0.6f) {
        draw_label(canvas, story_line(tuning, PASSAGE_BLOCKADE, 1), rp_vec2(MIDDLE, 63), WHITE,
                   RP_ALIGN_CENTER);
    }
}

/* A frame closes in for a moment when a ship is hit. */
static void draw_shock(const Things *things, RpCanvas *canvas) {
    RP_EACH (things, entity, ship, hull) {
        float thickness = floorf(4 - hull->since_hit * 12);
        if (thickness > 0 && !canvas->reduce_flashes) {
            rp_box(canvas, rp_rect(0, 0, SCREEN, SCREEN), CRIMSON, thickness);
        }
    }
}

void draw_instruments(const World *world, RpCanvas *canvas) {
    const Flight *flight = &world->flight;
    rp_layer(canvas, LAYER_INSTRUMENTS);
    draw_shock(&flight->things, canvas);
    draw_progress(world, canvas);
    draw_score(&flight->score, canvas);
    /* Banners and hints go under everything that moves, so that they never hide it. */
    rp_layer(canvas, LAYER_WRECKS);
    if (flight->outcome == OUTCOME_FLYING) {
        draw_banners(flight, canvas);
        draw_hints(world, canvas);
        draw_call(flight, canvas);
    }
    draw_radio(world, canvas);
}
