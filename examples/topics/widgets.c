/* Widgets and saves: a form that edits the profile, which is still there on the next run. */
#include <reprise/reprise.h>

#include "assets.h"

RP_STRUCT(Profile, (RP_TEXT(16), name), (float, size), (int32_t, home));
RP_STRUCT(World, (RpUi, ui), (Profile, profile), (bool, saved));

static const char *const homes[] = {"the Pond", "the Ditch", "the Well", "the Fen", "a Boot"};

/* A profile that has never been saved is all zeroes. */
static void start(World *world, RpTick *tick) {
    (void)tick;
    if (world->profile.size == 0) {
        world->profile = (Profile){"Hopkins", .size = 3};
    }
}

static void step(World *world, RpTick *tick) {
    RpUi *ui = &world->ui;
    Profile *frog = &world->profile;
    rp_ui_begin(tick, ui, 0);
    bool changed = rp_text_field(tick, ui, rp_rect(12, 24, 140, 18), frog->name);
    changed |= rp_slider(tick, ui, rp_rect(12, 48, 140, 18), "Size", &frog->size, .low = 1,
                         .high = 6, .step = 1);
    changed |=
        rp_list_box(tick, ui, rp_rect(12, 72, 140, 54), 18, homes, RP_LENGTH(homes), &frog->home);
    world->saved &= !changed;
    if (rp_button(tick, ui, rp_rect(12, 132, 140, 18), world->saved ? "Saved" : "Save")) {
        world->saved = true;
        rp_save(tick);
    }
}

static void draw(const World *world, RpCanvas *canvas) {
    const Profile *frog = &world->profile;
    const char *home = homes[rp_clamp_int(frog->home, 0, RP_LENGTH(homes) - 1)];
    rp_background(canvas, RP_PALETTE(2));
    rp_ui_draw(canvas, &world->ui, NULL);
    rp_sprite(canvas, SPRITE_FROG, rp_vec2(236, 80), "idle", canvas->seconds, .scale = frog->size);
    rp_text(canvas, rp_format(canvas, "%s of %s", frog->name, home), rp_vec2(236, 136),
            .align = RP_ALIGN_CENTER, .wrap = 140);
}

RP_GAME(World, .id = "topic-widgets", .profile = RP_TYPE(Profile), .palette = PALETTE_POND,
        .start = start, .step = step, .draw = draw);
