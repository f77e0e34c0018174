#include "world.h"

static void draw_fighter(RpCanvas *canvas, const Duel *duel, Side side) {
    const Fighter *fighter = &duel->fighters[side];
    const char *moods[] = {"idle", fighter->health ? "cross" : "beaten"};
    float health = (float)((const Tuning *)canvas->tuning)->health;
    float inward = side == SIDE_HERO ? 1 : -1;
    float x = WIDTH / 2.0f - 184 * inward;
    float sway = 5 * fighter->shock * rp_sin(canvas->seconds * 60) + 26 * inward * fighter->lunge;
    bool fallen = side == SIDE_HERO && !fighter->health;
    /* Both bob on the beat. */
    rp_sprite(
        canvas, side == SIDE_HERO ? SPRITE_HERO : SPRITE_TABLE,
        rp_vec2(x + sway + (fallen ? 28 : 0), fallen ? 138 : 150), moods[side], canvas->seconds,
        .scale = side == SIDE_HERO ? 3 : 2, .stretch = {1, duel->pulse < 0.2f ? 0.95f : 1},
        .angle = fallen ? -RP_PI / 2 : 0.3f * inward * fighter->lunge, .flash = fighter->shock);
    if (fighter->change) {
        rp_particles(canvas, rp_vec2(x, 120), 1.2f * fighter->news_rise, (uint32_t)fighter->health,
                     .count = 24, .seconds = 0.8f, .speed = 120, .size = 4,
                     .gravity = {0, fighter->change < 0 ? 300 : -200},
                     .colors = {CREAM, fighter->change < 0 ? TAN : GREEN, WOOD});
    }
    rp_box(canvas, rp_rect(x - 42, 158, 84, 10), INK);
    rp_box(canvas, rp_rect(x - 40, 160, 80 * fighter->bar / health, 6), RED);
    draw_words(canvas, rp_format(canvas, "%d health", fighter->health), rp_vec2(x, 172), 11, CREAM);
    if (fighter->guard) {
        rp_sprite(canvas, SPRITE_EFFECTS, rp_vec2(x + 36 * inward, 142), .frame = EFFECT_GUARD,
                  .scale = 3);
        draw_words(canvas, rp_format(canvas, "%d", fighter->guard), rp_vec2(x + 36 * inward, 134),
                   13, CREAM);
    }
    if (fighter->news_rise < 1) {
        const char *change = fighter->change ? rp_format(canvas, " %+d", fighter->change) : "";
        draw_words(canvas, rp_format(canvas, "%s%s", fighter->news, change),
                   rp_vec2(x, 78 - 16 * fighter->news_rise), 17,
                   fighter->change < 0 ? ORANGE : GOLD);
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
    float beside = kind->power ? 10 * size : 0;
    rp_sprite(canvas, SPRITE_EFFECTS, rp_vec2(at.x - beside, at.y - 7 * size),
              .frame = kind->effect, .scale = 2 * size);
    rp_text(canvas, kind->power ? rp_format(canvas, "%d", kind->power) : "",
            rp_vec2(at.x + beside, at.y - 15 * size), INK, RP_ALIGN_CENTER, .font = FONT_SERIF,
            .size = 22 * size);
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
        RpVec2 at = {153 + 10 * (float)beat + 8 * (float)bar, 15};
        rp_circle(canvas, at, beat == now ? 5 - 2 * duel->pulse : 3,
                  beat == now  ? CREAM
                  : beat < now ? GOLD
                               : WOOD);
    }
}

/* It fills as the card is cast, and is full on the beat that it lands. */
static void draw_fuse(RpCanvas *canvas, const Duel *duel, const Card *card, float x) {
    int bars = ((const Tuning *)canvas->tuning)->cards.items[card->kind].bars;
    float into_bar = fmodf((float)(duel->beat + 1) + duel->pulse, BEATS_PER_BAR);
    float left =
        ((float)(card->bars_left * BEATS_PER_BAR) - into_bar) / (float)(bars * BEATS_PER_BAR);
    rp_box(canvas, rp_rect(x - 31, 156, 62, 8), INK);
    rp_box(canvas, rp_rect(x - 30, 157, 60 * (1 - left), 6), card->side == SIDE_HERO ? GOLD : RED);
}

static void draw_slots(RpCanvas *canvas, const Duel *duel) {
    static const char *const labels[] = {"Your next", "You cast", "It casts", "Its next"};
    static const float columns[] = {134, 202, 278, 346};
    bool casting[RP_LENGTH(labels)] = {0};
    RP_EACH (&duel->cards, entity, card) {
        if (card->pile == PILE_CASTING) {
            casting[1 + card->side] = true;
            draw_fuse(canvas, duel, card, columns[1 + card->side]);
        }
    }
    for (int i = 0; i < RP_LENGTH(labels); i++) {
        rp_box(canvas, rp_rect_around(rp_vec2(columns[i], 110), rp_vec2(50, 68)), INK,
               .fade = 0.4f);
        draw_words(canvas, casting[i] ? "" : labels[i], rp_vec2(columns[i], 157), 10, TAN);
    }
    if (duel->beat < 0 && duel->beat >= -BEATS_PER_BAR) {
        draw_words(canvas, rp_format(canvas, "%d", -duel->beat), rp_vec2(WIDTH / 2.0f, 90),
                   56 - 12 * duel->pulse, GOLD);
    }
}

/* What to do just now, if anything. */
static const char *advice(RpCanvas *canvas, const Duel *duel) {
    int beats = BEATS_PER_BAR * BARS_PER_TURN;
    bool holds[RP_COUNT(Pile)] = {0};
    RP_EACH (&duel->cards, entity, card) {
        holds[card->pile] |= card->side == SIDE_HERO;
    }
    if (duel->beats_since_end || (holds[PILE_NEXT] && holds[PILE_HAND])) {
        return "";
    }
    if (!holds[PILE_HAND]) {
        return rp_format(canvas, "New cards in %d", beats - (duel->beat + beats) % beats);
    }
    const char *which = holds[PILE_CASTING] ? "your next card" : "a card";
    return rp_device(canvas, 0) == RP_DEVICE_TOUCH
               ? rp_format(canvas, "Tap %s", which)
               : rp_format(canvas, "Pick %s: %s, or click", which,
                           rp_prompt(canvas, 0, ACTION_CONFIRM));
}

void duel_draw(const World *world, RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    const Duel *duel = &world->duel;
    const char *remark = "";
    for (int i = 0; i < tuning->remarks.count; i++) {
        bool fits = duel->fighters[SIDE_TABLE].health <= tuning->remarks.items[i].health;
        remark = fits ? tuning->remarks.items[i].text : remark;
    }
    rp_background(canvas, INK);
    rp_view(canvas, &duel->camera);
    draw_parlour(canvas, true);
    rp_box(canvas, rp_rect(104, 6, 272, 56), INK, .fade = 0.2f);
    draw_turn(canvas, duel);
    draw_slots(canvas, duel);
    draw_words(canvas, rp_format(canvas, "“%s”", remark), rp_vec2(WIDTH / 2.0f, 28), 11, TAN);
    draw_words(canvas, advice(canvas, duel), rp_vec2(WIDTH / 2.0f, 45), 14,
               duel->pulse < 0.5f ? CREAM : GOLD);
    draw_fighter(canvas, duel, SIDE_HERO);
    draw_fighter(canvas, duel, SIDE_TABLE);
    rp_view(canvas, NULL);
    RP_EACH (&duel->cards, entity, card, pose) {
        draw_card(canvas, card, pose,
                  card->side == SIDE_HERO && card->pile == PILE_HAND &&
                      card->place == duel->selected);
    }
}
