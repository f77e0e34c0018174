#include "world.h"

static void draw_fighter(RpCanvas *canvas, const Duel *duel, Side side) {
    const Fighter *fighter = &duel->fighters[side];
    const char *moods[] = {"idle", fighter->health ? "cross" : "beaten"};
    float health = (float)((const Tuning *)canvas->tuning)->health;
    float x = side == SIDE_HERO ? 56 : WIDTH - 56;
    /* Both bob on the beat. */
    rp_sprite(canvas, side == SIDE_HERO ? SPRITE_HERO : SPRITE_TABLE,
              rp_vec2(x + 5 * fighter->shock * rp_sin(canvas->seconds * 60), 150), moods[side],
              canvas->seconds, .scale = side == SIDE_HERO ? 3 : 2,
              .stretch = {1, duel->pulse < 0.2f ? 0.95f : 1}, .flash = fighter->shock);
    rp_box(canvas, rp_rect(x - 42, 158, 84, 10), INK);
    rp_box(canvas, rp_rect(x - 40, 160, 80 * fighter->bar / health, 6), RED);
    const char *guard = fighter->guard ? rp_format(canvas, ", guard %d", fighter->guard) : "";
    draw_words(canvas, rp_format(canvas, "%d health%s", fighter->health, guard), rp_vec2(x, 172),
               10, CREAM);
    if (fighter->news_rise < 1) {
        draw_words(canvas, fighter->news, rp_vec2(x, 82 - 20 * fighter->news_rise), 14, GOLD);
    }
}

static void draw_card(RpCanvas *canvas, const Card *card, const Pose *pose, bool selected) {
    const CardKind *kind = &((const Tuning *)canvas->tuning)->cards.items[card->kind];
    RpVec2 at = {pose->x, pose->y};
    float size = pose->size;
    rp_overlay(canvas, true);
    rp_layer(canvas, selected || card->pile == PILE_SPENT);
    rp_sprite(canvas, SPRITE_CARD, at, .frame = pose->face < 0 ? 2 : selected, .scale = 2 * size,
              .stretch = {fabsf(pose->face), 1}, .angle = pose->tilt);
    if (pose->face < 0.9f || card->pile == PILE_SPENT) {
        return;
    }
    rp_sprite(canvas, SPRITE_EFFECTS, rp_vec2(at.x, at.y - 7 * size), .frame = kind->effect,
              .scale = 2 * size);
    for (int bar = 0; bar < kind->bars; bar++) {
        bool left = card->pile != PILE_CASTING || bar < card->bars_left;
        float x = at.x + ((float)bar - (float)(kind->bars - 1) / 2) * 9 * size;
        rp_circle(canvas, rp_vec2(x, at.y + 33 * size), 3 * size, left ? RED : TAN);
    }
    rp_text(canvas, kind->name, rp_vec2(at.x, at.y - 33 * size), INK, RP_ALIGN_CENTER,
            .font = FONT_SERIF, .size = 8.5f * size);
    rp_text(canvas, kind->text, rp_vec2(at.x, at.y + 10 * size), INK, RP_ALIGN_CENTER,
            .wrap = 54 * size, .font = FONT_SERIF, .size = 7.5f * size);
}

/* The turn: four bars of four beats, lit as they pass. */
static void draw_turn(RpCanvas *canvas, const Duel *duel) {
    int beats = BEATS_PER_BAR * BARS_PER_TURN;
    for (int beat = 0; beat < beats; beat++) {
        int bar = beat / BEATS_PER_BAR;
        int now = duel->beat < 0 ? -1 : duel->beat % beats;
        RpVec2 at = {153 + 10 * (float)beat + 8 * (float)bar, 20};
        rp_circle(canvas, at, beat == now ? 5 - 2 * duel->pulse : 3,
                  beat == now  ? CREAM
                  : beat < now ? GOLD
                               : WOOD);
    }
}

void duel_draw(const World *world, RpCanvas *canvas) {
    static const char *const slots[] = {"Your next", "Casting", "Casting", "Its next"};
    static const float columns[] = {134, 202, 278, 346};
    const Duel *duel = &world->duel;
    rp_sprite(canvas, SPRITE_ROOM, rp_vec2(WIDTH / 2.0f, HEIGHT / 2.0f), .scale = 2,
              .tint = RP_RGB(0x484058));
    draw_turn(canvas, duel);
    for (int i = 0; i < RP_LENGTH(slots); i++) {
        rp_box(canvas, rp_rect_around(rp_vec2(columns[i], 110), rp_vec2(50, 68)), INK,
               .fade = 0.5f);
        draw_words(canvas, slots[i], rp_vec2(columns[i], 157), 9, TAN);
    }
    if (duel->beat < BEATS_PER_BAR * BARS_PER_TURN) {
        const char *how =
            rp_device(canvas, 0) == RP_DEVICE_TOUCH
                ? "a tap"
                : rp_format(canvas, "%s or a click", rp_prompt(canvas, 0, ACTION_CONFIRM));
        draw_words(canvas,
                   rp_format(canvas, "Pick a card with %s. Each dot is a bar to cast it.", how),
                   rp_vec2(WIDTH / 2.0f, 38), 10, CREAM);
    }
    draw_fighter(canvas, duel, SIDE_HERO);
    draw_fighter(canvas, duel, SIDE_TABLE);
    RP_EACH (&duel->cards, entity, card, pose) {
        draw_card(canvas, card, pose,
                  card->side == SIDE_HERO && card->pile == PILE_HAND &&
                      card->place == duel->selected);
    }
}
