#include "screens/screens.h"
#include "view/view.h"

#define SECONDS_TO_READ 2.6f

void caption_enter(World *world, RpTick *tick) {
    Campaign *campaign = &world->campaign;
    world->caption = (Caption){CAPTION_BRIEFING};
    if (campaign->arrived) {
        world->caption.kind = CAPTION_ARRIVED;
    } else if (all_lost(campaign, tick->tuning)) {
        world->caption.kind = CAPTION_ALL_LOST;
        campaign->mourned = true;
        rp_save(tick);
    }
    static const RpSong songs[] = {SONG_HANGAR, SONG_ARRIVED, SONG_ALL_LOST};
    rp_music(tick, songs[world->caption.kind]);
}

const char *caption_text(const World *world, const Tuning *tuning) {
    const Caption *caption = &world->caption;
    if (caption->kind == CAPTION_BRIEFING) {
        return pilot_of(tuning, world->campaign.launched + 1)->parting;
    }
    return story_line(tuning, caption->kind == CAPTION_ARRIVED ? PASSAGE_ARRIVED : PASSAGE_ALL_LOST,
                      caption->page);
}

/* Each pilot's voice has a pitch of its own. */
static void type_on(World *world, RpTick *tick, float length) {
    Caption *caption = &world->caption;
    int before = rp_to_int(caption->typed / 2);
    caption->typed = rp_min(caption->typed + LETTERS_PER_SECOND * tick->seconds, length);
    if (rp_to_int(caption->typed / 2) > before) {
        int voice = caption->kind == CAPTION_BRIEFING ? (world->campaign.launched * 5 + 2) % 7 : 0;
        rp_play(tick, SOUND_TYPE, .pitch = 0.7f + 0.12f * (float)voice);
    }
}

/* A press finishes the typing, or if that is done goes on. The outro's pages also turn alone. */
void caption_step(World *world, RpTick *tick) {
    Caption *caption = &world->caption;
    const char *text = caption_text(world, tick->tuning);
    float length = (float)rp_text_length(text);
    caption->seconds += tick->seconds;
    caption->page_seconds += tick->seconds;
    if (caption->typed < length) {
        type_on(world, tick, length);
        caption->typed = confirmed(tick) ? length : caption->typed;
    } else if (caption->kind != CAPTION_BRIEFING && text) {
        if (confirmed(tick) ||
            caption->page_seconds > length / LETTERS_PER_SECOND + SECONDS_TO_READ) {
            *caption = (Caption){caption->kind, caption->page + 1, caption->seconds};
        }
    } else if (confirmed(tick) && (text || caption->page_seconds > 1)) {
        rp_play(tick, SOUND_CONFIRM);
        rp_scene_go(tick, text ? SCENE_FLIGHT : SCENE_MENU);
    }
}

static void draw_fleet(RpCanvas *canvas, int left) {
    for (int i = 0; i < MOST_SHIPS; i++) {
        int ahead = i - (MOST_SHIPS - left);
        RpColor color = ahead < 0 ? PLUM : ahead == 0 ? WHITE : TEAL;
        RpVec2 at = {42 + 6 * (float)i, 33};
        rp_box(canvas, rp_rect(at.x + 1, at.y, 1, 3), color);
        rp_box(canvas, rp_rect(at.x, at.y + 2, 3, 2), color);
    }
}

/* The ship waits at the mouth of the trench, below the pilot's words. */
static void draw_briefing(const World *world, RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    int ship = world->campaign.launched + 1;
    const Pilot *pilot = pilot_of(tuning, ship);
    bool speaking = rp_to_int(world->caption.typed) < rp_text_length(pilot->parting);
    draw_trench(canvas, world->caption.seconds * 0.05f);
    draw_panel(canvas, rp_rect(3, 6, 122, 86), STEEL);
    rp_box(canvas, rp_rect(8, 11, 28, 28), DEEP);
    draw_portrait(canvas, ship, rp_vec2(22, 25), speaking, 0);
    rp_text(canvas, pilot->name, rp_vec2(42, 12), YELLOW);
    draw_label(canvas, rp_format(canvas, "Ship %d of %d", ship, tuning->campaign.ships),
               rp_vec2(42, 24), MIST, RP_ALIGN_LEFT);
    draw_fleet(canvas, ships_left(&world->campaign, tuning));
    rp_text(canvas, pilot->parting, rp_vec2(8, 45), WHITE, .wrap = 113, .typewriter = true,
            .reveal = rp_to_int(world->caption.typed));
    for (int seat = 0; seat <= world->wingman_joined; seat++) {
        RpVec2 at = {MIDDLE + 20 * (float)seat, 103 + rp_sin(canvas->seconds * 3 + (float)seat)};
        RpPalette paint = seat ? PALETTE_WINGMAN : 0;
        rp_sprite(canvas, SPRITE_FLAME, rp_vec2(at.x, at.y + 4), "cruise", canvas->seconds,
                  .palette = paint);
        rp_sprite(canvas, SPRITE_SHIP, at, .palette = paint);
    }
    draw_prompt(canvas, confirm_key(canvas), speaking ? "Skip" : "Launch", rp_vec2(MIDDLE, 118),
                speaking           ? MIST
                : blink(canvas, 1) ? YELLOW
                                   : ORANGE);
}

void caption_draw(const World *world, RpCanvas *canvas) {
    if (world->caption.kind == CAPTION_BRIEFING) {
        draw_briefing(world, canvas);
    } else {
        outro_draw(world, canvas);
    }
}
