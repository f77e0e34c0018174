/* The title, over the outpost and its hangar. */
#include "screens/screens.h"
#include "view/view.h"

#define GROUND 66.0f
#define HANGAR_TOP 64.0f

enum { BAYS_PER_ROW = 6 };

void menu_enter(World *world, RpTick *tick) {
    bool lost = all_lost(&world->campaign, tick->tuning);
    /* The last ship may have been spent by quitting, or in an earlier sitting. */
    if (lost && !world->ending_told) {
        world->ending_told = true;
        rp_event(tick, "ending", .detail = "all_lost");
    }
    rp_music(tick, lost ? SONG_ALL_LOST : SONG_HANGAR, .fade_seconds = 1);
}

void menu_step(World *world, RpTick *tick) {
    if (!confirmed(tick)) {
        return;
    }
    if (all_lost(&world->campaign, tick->tuning)) {
        rp_play(tick, SOUND_DENIED);
        return;
    }
    if (world->campaign.arrived) {
        campaign_begin_anew(&world->campaign, tick);
    }
    rp_play(tick, SOUND_CONFIRM);
    rp_scene_go(tick, SCENE_CAPTION);
}

static void draw_bay(RpCanvas *canvas, int bay, bool occupied, bool next) {
    int row = bay / BAYS_PER_ROW;
    RpRect room = {6 + 20 * (float)(bay % BAYS_PER_ROW), HANGAR_TOP + 3 + 21 * (float)row, 16, 17};
    RpVec2 at = {room.x + 7, room.y + 10};
    if (!occupied) {
        rp_box(canvas, room, INK);
        rp_box(canvas, rp_rect(room.x + 7, room.y, 2, 1), blink(canvas, 2) ? CRIMSON : PLUM);
        rp_text(canvas, rp_format(canvas, "%d", bay + 1), rp_vec2(room.x + 8, room.y + 7), DEEP,
                RP_ALIGN_CENTER, .font = FONT_TINY);
        return;
    }
    rp_box(canvas, rp_rect(room.x + 6, room.y, 4, 1), next ? WHITE : MIST);
    if (next) {
        at.y -= 2 + rp_sin(canvas->seconds * 4);
        rp_box(canvas, rp_rect(room.x - 1, room.y - 1, 18, 19), blink(canvas, 0.8f) ? CYAN : TEAL,
               1);
        rp_sprite(canvas, SPRITE_FLAME, rp_vec2(at.x, at.y + 4), "cruise", canvas->seconds);
    }
    rp_sprite(canvas, SPRITE_SHIP, at);
}

static void draw_choices(const World *world, RpCanvas *canvas) {
    const Campaign *campaign = &world->campaign;
    const char *fire = confirm_key(canvas);
    const char *join = rp_prompt(canvas, WINGMAN, ACTION_FIRE);
    RpColor lit = blink(canvas, 1) ? YELLOW : ORANGE;
    RpVec2 first = {MIDDLE, 111};
    RpVec2 second = {MIDDLE, 120};
    if (all_lost(campaign, canvas->tuning)) {
        draw_label(canvas, "No ships left. To start again:", first, ORANGE, RP_ALIGN_CENTER);
        draw_prompt(canvas, rp_pause_prompt(canvas), "then Reset save", second, WHITE);
        return;
    }
    draw_prompt(canvas, fire,
                campaign->arrived ? "New campaign"
                                  : rp_format(canvas, "Launch ship %d", campaign->launched + 1),
                first, lit);
    /* The foot of the screen takes turns between the things worth knowing. */
    int turn = world->scenes.ticks / 200 % (campaign->has_record ? 3 : 2) - campaign->has_record;
    if (turn < 0) {
        draw_label(canvas,
                   rp_format(canvas, "Record: %d lost   Best: %d", campaign->fewest_lost,
                             campaign->best_score),
                   second, MINT, RP_ALIGN_CENTER);
    } else if (world->wingman_joined) {
        draw_label(canvas, "Wingman ready", second, YELLOW, RP_ALIGN_CENTER);
    } else if (turn == 0 && rp_device(canvas, LEAD) != RP_DEVICE_TOUCH) {
        draw_prompt(canvas, join, "Join as wingman", second, MIST);
    } else {
        draw_prompt(canvas, rp_pause_prompt(canvas), "Options", second, MIST);
    }
}

void menu_draw(const World *world, RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    const Campaign *campaign = &world->campaign;
    int left = ships_left(campaign, tuning);
    rp_background(canvas, INK);
    draw_stars(canvas, GROUND, canvas->seconds * 2);
    draw_siege(canvas, GROUND + 2, all_lost(campaign, tuning));
    rp_sprite(canvas, SPRITE_LOGO, rp_vec2(MIDDLE - 1, 21 + 0.7f * rp_sin(canvas->seconds * 1.5f)));
    rp_sprite(canvas, SPRITE_HANGAR, rp_vec2(MIDDLE, HANGAR_TOP + 22));
    for (int bay = 0; bay < MOST_SHIPS; bay++) {
        int ahead = bay - (MOST_SHIPS - left);
        draw_bay(canvas, bay, ahead >= 0, ahead == 0 && !campaign->arrived);
    }
    draw_choices(world, canvas);
}
