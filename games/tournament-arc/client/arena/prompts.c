/* A grapple's three buttons and its closing window. It reads neither button that was pressed. */
#include "assets.h"
#include "client/arena/arena.h"
#include "client/arena/shot.h"

#define PANEL_WIDTH 132.0f
#define PANEL_TOP 64.0f

static void draw_key(RpCanvas *canvas, RpVec2 at, const char *name, RpColor color) {
    float width = rp_max(rp_text_size(canvas, name).x + 6, 13);
    rp_box(canvas, rp_rect(at.x - 1, at.y - 3, width + 2, 13), ARC_INK);
    rp_box(canvas, rp_rect(at.x, at.y - 2, width, 11), color);
    rp_text(canvas, name, rp_vec2(at.x + width / 2, at.y), ARC_INK, RP_ALIGN_CENTER);
}

/* Both see where each button leads, since the victim must guess which the holder wants. */
static void draw_prompt(RpCanvas *canvas, const Fight *fight, int holder, int seat, int controls) {
    static const RpColor colors[] = {ARC_SKY, ARC_GOLD, ARC_CORAL};
    const Tuning *tuning = canvas->tuning;
    const Loadout *loadout = &fight->loadouts[holder];
    /* A touch screen's buttons take the right side. */
    bool on_right = seat && rp_device(canvas, controls) != RP_DEVICE_TOUCH;
    float left = on_right ? canvas->width - PANEL_WIDTH - 6 : 6;
    float top = PANEL_TOP + 36;
    float indent = 13;
    for (int i = 0; i < RP_LENGTH(colors); i++) {
        indent = rp_max(indent,
                        rp_text_size(canvas, rp_prompt(canvas, controls, ACTION_LIGHT + i)).x + 6);
    }
    rp_box(canvas, rp_rect(left, top, PANEL_WIDTH, 60), ARC_INK, .fade = 0.25f);
    rp_text(canvas, seat == holder ? "Choose a hold" : "Guess it to escape",
            rp_vec2(left + PANEL_WIDTH / 2, top + 4), ARC_CREAM, RP_ALIGN_CENTER);
    for (int i = 0; i < RP_LENGTH(colors); i++) {
        int32_t next =
            grapple_next(tuning, loadout, fight->fighters[holder].move, BUTTON_LIGHT + i);
        RpVec2 at = {left + 5, top + 19 + 14 * (float)i};
        draw_key(canvas, at, rp_prompt(canvas, controls, ACTION_LIGHT + i), colors[i]);
        rp_text(canvas, next == NO_MOVE ? "Let go" : move_of(tuning, loadout, next)->title,
                rp_vec2(at.x + indent + 5, at.y), ARC_WHITE);
    }
}

/* Grey while the holder may still choose, and then gold as the chance to guess runs out. */
static void draw_window(RpCanvas *canvas, const Fight *fight, int holder) {
    const Tuning *tuning = canvas->tuning;
    const Fighter *fighter = &fight->fighters[holder];
    bool closing = fight->grapple.window > 0;
    float left =
        closing ? (float)fight->grapple.window / (float)(tuning->fight.grapple.window_ticks + 1)
                : 1 - (float)fighter->ticks / (float)rp_max_int(fighter->length, 1);
    RpVec2 at = {canvas->width / 2, PANEL_TOP + 8};
    if (!closing && fighter->stance != STANCE_HOLDING) {
        return;
    }
    left = rp_clamp(left, 0, 1);
    rp_box(canvas, rp_rect_around(at, rp_vec2(126, 12)), ARC_INK);
    rp_box(canvas, rp_rect_around(at, rp_vec2(124, 10)), ARC_BRASS, .thickness = 1);
    rp_box(canvas, rp_rect_around(at, rp_vec2(120 * left, 6)), closing ? ARC_GOLD : ARC_GREY);
    if (closing) {
        rp_text(canvas, "Guess!", rp_vec2(at.x, at.y - 24), ARC_GOLD, RP_ALIGN_CENTER,
                .font = FONT_ARC, .outline = ARC_INK);
    }
}

void grapple_prompts_draw(RpCanvas *canvas, const Fight *fight, const int seats[2]) {
    for (int holder = 0; holder < 2; holder++) {
        const Move *stage = fighter_move(fight, canvas->tuning, holder);
        if (fight->fighters[!holder].stance != STANCE_HELD || !stage ||
            stage->kind == MOVE_FINISH) {
            continue;
        }
        draw_window(canvas, fight, holder);
        for (int seat = 0; seat < 2; seat++) {
            if (seats[seat] >= 0) {
                draw_prompt(canvas, fight, holder, seat, seats[seat]);
            }
        }
    }
}
