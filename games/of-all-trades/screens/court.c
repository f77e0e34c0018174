/* The audience with the Lord, and the end. */
#include "screens/screens.h"
#include "view/view.h"

#include <string.h>

static int count_bits(uint32_t bits) {
    int count = 0;
    for (; bits; bits &= bits - 1) {
        count++;
    }
    return count;
}

/* A menu keeps the line that led to it in the box. */
static void show_line(World *world, RpTick *tick, Page before) {
    RpDialog *dialog = &world->court.dialog;
    Speech *speech = &world->speech;
    memset(speech, 0, sizeof *speech);
    for (int i = 0; i < rp_min_int(rp_dialog_choices(dialog), MOST_CHOICES); i++) {
        RpDialogLine line = rp_dialog_line(tick, dialog, i);
        Choice *choice = rp_list_add(&speech->choices);
        rp_text_set(choice->text, line.text);
    }
    if (speech->choices.count) {
        *add_page(world, 0, "") = before;
    } else if (dialog->talk) {
        RpDialogLine line = rp_dialog_line(tick, dialog, 0);
        add_words(add_page(world, line.speaker ? SPRITE_FACE_LORD : 0, line.name), line.text, NULL);
    }
}

void court_enter(World *world, RpTick *tick) {
    Court *court = &world->court;
    const Journey *journey = &world->profile.journey;
    memset(court, 0, sizeof *court);
    court->earned = journey->trades == TRADES;
    court->tally = journey->tally;
    rp_dialog_set(&court->dialog, "steps", journey->tally.steps);
    rp_dialog_set(&court->dialog, "asked", journey->tally.asked);
    rp_dialog_set(&court->dialog, "wonders", journey->tally.wonders);
    rp_dialog_set(&court->dialog, "fiefdoms", count_bits(journey->tally.fiefdoms));
    rp_dialog_start(tick, &court->dialog, DIALOG_COURT);
    show_line(world, tick, (Page){0});
    rp_music(tick, SONG_COURT, .fade_seconds = 1);
}

/* A visit by --scene is shown everything, but wins nothing. */
static void finish(World *world, RpTick *tick) {
    Profile *profile = &world->profile;
    rp_play(tick, SOUND_LEARNT);
    if (!world->court.earned) {
        return;
    }
    int32_t ticks = world->court.tally.ticks;
    profile->best_ticks = profile->wins++ ? rp_min_int(profile->best_ticks, ticks) : ticks;
    memset(&profile->journey, 0, sizeof profile->journey);
    rp_save(tick);
    rp_event(tick, "ending", .detail = "lord");
}

void court_step(World *world, RpTick *tick) {
    Court *court = &world->court;
    if (!court->dialog.talk) {
        bool pressed = rp_pressed(tick, 0, ACTION_TALK) || rp_pressed(tick, 0, ACTION_CLICK);
        if (++court->ending_ticks > ENDING_PAUSE_TICKS && pressed) {

            rp_scene_go(tick, SCENE_TITLE, .seconds = 1.2f);
        }
        return;
    }
    Page page = world->speech.pages.items[0];
    if (!step_speech(world, tick)) {
        return;
    }
    if (world->speech.choices.count) {
        rp_dialog_choose(tick, &court->dialog, world->speech.chosen);
    } else {
        rp_dialog_next(tick, &court->dialog);
    }
    show_line(world, tick, page);
    if (!court->dialog.talk) {
        finish(world, tick);
    }
}

static void draw_confetti(RpCanvas *canvas, float seconds) {
    static const RpColor colors[] = {YELLOW, RED, WHITE, GOLD, MOSS};
    for (int i = 0; i < 140; i++) {
        uint32_t bits = block_hash(i, 5);
        float fallen = seconds * (float)(40 + (bits >> 24) % 40) - (float)(bits >> 12 & 255);
        float flutter = rp_sin(seconds * 5 + (float)i);
        rp_box(canvas,
               rp_rect((float)(bits % WIDTH) + 4 * flutter, fmodf(fallen, HEIGHT) - 3, 3,
                       flutter > 0 ? 2 : 3),
               colors[i % RP_LENGTH(colors)]);
    }
}

static void draw_ending(const Scope *scope, RpCanvas *canvas) {
    const Court *court = &scope->world->court;
    const Tally *tally = &court->tally;
    float top = 40 - 240 * rp_pow(1 - rp_min((float)court->ending_ticks / 40, 1), 3);
    draw_confetti(canvas, (float)court->ending_ticks / TICK_RATE);
    draw_scroll(canvas, rp_rect(76, top, 328, 176));
    rp_text(canvas, "Jack", rp_vec2(240, top + 12), .color = WINE, .align = RP_ALIGN_CENTER,
            .scale = 2);
    rp_sprite(canvas, SPRITE_LOGO, rp_vec2(240, top + 52));
    for (int i = 0; i < TRADES; i++) {
        float wave = rp_max(rp_sin(canvas->seconds * 4 - (float)i * 0.4f), 0);
        rp_sprite(canvas, scope->tuning->trades.items[i].sign,
                  rp_vec2(96 + 12 * (float)i, top + 92 - 4 * wave));
    }
    rp_text(canvas,
            rp_format(canvas,
                      "%s on the road, and %d paces\n%d people asked the way\n"
                      "%d of 25 fiefdoms entered, and %d curiosities seen",
                      duration_text(canvas, tally->ticks), (int)tally->steps, (int)tally->asked,
                      count_bits(tally->fiefdoms), (int)tally->wonders),
            rp_vec2(240, top + 110), .color = BARK, .align = RP_ALIGN_CENTER);
    rp_text(canvas, "Every journey is in a new land.", rp_vec2(240, top + 154), .color = RED,
            .align = RP_ALIGN_CENTER);
    if (court->ending_ticks > ENDING_PAUSE_TICKS) {
        draw_caption(canvas, press_hint(canvas), rp_vec2(240, 236), 0);
    }
}

void court_draw(const World *world, RpCanvas *canvas) {
    const Scope *scope = SCOPE(world, canvas);
    rp_background(canvas, INK);
    draw_hall(scope, canvas);
    draw_speech(scope, canvas);
    if (!world->court.dialog.talk) {
        draw_ending(scope, canvas);
    }
}
