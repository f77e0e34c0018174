/* Calls on the radio, and a lost pilot's last words. */
#include "view/view.h"

#define DELAY_SECONDS 0.7f
#define LETTERS_PER_SECOND 26.0f
#define CALL_SECONDS 5.0f
#define ASIDE_SECONDS 3.0f
#define CALL_Y 114.0f

static void draw_static(RpCanvas *canvas, RpRect over, int lines) {
    RpRng rng = rp_rng((uint64_t)rp_to_int(canvas->seconds * 15));
    for (int i = 0; i < lines; i++) {
        RpVec2 at =
            rp_random_in_rect(&rng, rp_rect(over.x, over.y, over.width - 8, over.height - 1));
        rp_box(canvas, rp_rect(at.x, at.y, 8, 1), i % 3 ? DEEP : STEEL);
    }
}

/* How far this ship got, and whether that beats all before it. */
static void draw_distance(const Campaign *campaign, RpCanvas *canvas) {
    int count = campaign->falls.count;
    float flown = count ? campaign->falls.items[count - 1].progress : 0;
    bool farthest = count > 1;
    for (int i = 0; i + 1 < count; i++) {
        farthest &= flown > campaign->falls.items[i].progress;
    }
    const char *text = rp_format(canvas, "%d%% of the way%s", rp_to_int(flown * 100),
                                 farthest ? ". Farthest yet" : "");
    draw_label(canvas, text, rp_vec2(MIDDLE, 90), farthest ? MINT : MIST, RP_ALIGN_CENTER);
    draw_label(canvas, score_text(canvas, campaign), rp_vec2(MIDDLE, 98), YELLOW, RP_ALIGN_CENTER);
}

/* Words at the foot of the screen cover only enemies and rocks that have been passed. For a ship
 * that comes down among them, they go underneath. */
static int layer_for_words(const Things *things) {
    RP_EACH (things, entity, ship, position) {
        if (position->y > CALL_Y - 4) {
            return LAYER_WRECKS;
        }
    }
    return LAYER_CALLS;
}

bool is_call_shown(const Flight *flight) {
    return flight->has_call && flight->since_call <= CALL_SECONDS && !flight->lead_lost;
}

void draw_call(const Flight *flight, RpCanvas *canvas) {
    const Call *call = &((const Tuning *)canvas->tuning)->calls.items[flight->call];
    if (!is_call_shown(flight)) {
        return;
    }
    rp_layer(canvas, layer_for_words(&flight->things));
    rp_text(canvas, rp_format(canvas, "{#2fc6d0}%s:{} %s", call->caller, call->text),
            rp_vec2(3, CALL_Y), MIST, .wrap = 124, .font = FONT_TINY, .outline = INK,
            .markup = true, .typewriter = true,
            .reveal = rp_to_int(flight->since_call * 2 * LETTERS_PER_SECOND));
}

/* With a wingman still flying, the words are small, and where a call would be. */
void draw_radio(const World *world, RpCanvas *canvas) {
    const Flight *flight = &world->flight;
    const Pilot *pilot = pilot_of(canvas->tuning, flight->ship);
    bool over = flight->outcome == OUTCOME_LOST;
    float age = (over ? flight->since_outcome : flight->since_lead_lost) - DELAY_SECONDS;
    if (!flight->lead_lost || age < 0) {
        return;
    }
    if (!over) {
        if (age < ASIDE_SECONDS) {
            rp_layer(canvas, layer_for_words(&flight->things));
            draw_label(canvas, pilot->name, rp_vec2(MIDDLE, CALL_Y - 7), CYAN, RP_ALIGN_CENTER);
            rp_text(canvas, pilot->last_words, rp_vec2(MIDDLE, CALL_Y), WHITE, RP_ALIGN_CENTER,
                    .wrap = 124, .font = FONT_TINY, .outline = INK);
        }
        return;
    }
    int typed = rp_to_int(age * LETTERS_PER_SECOND);
    bool speaking = typed < rp_text_length(pilot->last_words) + 6;
    rp_layer(canvas, LAYER_RADIO);
    draw_panel(canvas, rp_rect(3, 42, 122, 44), speaking ? TEAL : DEEP);
    draw_portrait(canvas, flight->ship, rp_vec2(20, 64), speaking, speaking ? 0 : PALETTE_UNLIT);
    draw_static(canvas, rp_rect(7, 51, 26, 26), speaking ? 3 : 14);
    draw_label(canvas, pilot->name, rp_vec2(37, 46), speaking ? CYAN : STEEL, RP_ALIGN_LEFT);
    rp_text(canvas, pilot->last_words, rp_vec2(37, 54), WHITE, .wrap = 85, .typewriter = true,
            .reveal = typed);
    draw_distance(&world->campaign, canvas);
}
