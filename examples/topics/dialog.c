/* Dialog: assets/heron.dialog in the dialog box. The talk and the game share its variables. */
#include <reprise/reprise.h>

#include "assets.h"

RP_STRUCT(World, (RpDialog, dialog), (RpDialogBox, box));

static void start(World *world, RpTick *tick) {
    rp_dialog_start(tick, &world->dialog, DIALOG_HERON);
}

static void step(World *world, RpTick *tick) {
    RpDialog *dialog = &world->dialog;
    if (rp_dialog_box(tick, &world->box, dialog, rp_rect(10, 126, 300, 48), .voice = SOUND_PLOP)) {
        return;
    }
    if (rp_pressed(tick, 0, RP_BUTTON_B)) {
        rp_dialog_set(dialog, "flies", rp_dialog_get(dialog, "flies") + 1);
    } else if (rp_pressed(tick, 0, RP_BUTTON_A)) {
        start(world, tick);
    }
}

static void draw(const World *world, RpCanvas *canvas) {
    const RpDialog *dialog = &world->dialog;
    rp_background(canvas, RP_PALETTE(2));
    rp_sprite(canvas, SPRITE_FROG, rp_vec2(50, 60), "idle", canvas->seconds, .scale = 3);
    for (int i = 0; i < rp_min_int(rp_dialog_get(dialog, "flies"), 12); i++) {
        rp_sprite(canvas, SPRITE_FLY, rp_vec2(100 + 18 * (float)i, 50), .frame = i, .scale = 2);
    }
    rp_text(canvas, rp_format(canvas, "Tolls paid: %d", rp_dialog_get(dialog, "tolls")),
            rp_vec2(8, 8));
    if (!dialog->talk) {
        rp_text(canvas,
                rp_format(canvas, "%s catches a fly. %s calls the heron.",
                          rp_prompt(canvas, 0, RP_BUTTON_B), rp_prompt(canvas, 0, RP_BUTTON_A)),
                rp_vec2(8, 165));
    }
    rp_dialog_box_draw(canvas, &world->box, world->box.speaker == SPEAKER_FROG ? SPRITE_FROG : 0,
                       NULL);
}

RP_GAME(World, .id = "topic-dialog", .palette = PALETTE_POND, .start = start, .step = step,
        .draw = draw);
