#include "view/view.h"

static void draw_more(RpCanvas *canvas, RpVec2 at) {
    rp_sprite(canvas, SPRITE_POINTER,
              rp_vec2(at.x, at.y + (float)(rp_to_int(canvas->seconds * 3) % 2)));
}

/* The hero has a go at it: the tool is raised, and comes down with a puff. */
static void draw_lesson(const Scope *scope, RpCanvas *canvas) {
    const TradeRow *trade = &scope->tuning->trades.items[trades_shown(scope->world)];
    int ticks = scope->world->speech.ticks;
    float stroke = ((float)(ticks % STROKE_TICKS) + canvas->fraction) / STROKE_TICKS;
    float raised = stroke < 0.8f ? rp_sin(stroke / 0.8f * RP_PI / 2) : (1 - stroke) * 5;
    float grown = rp_curve(RP_CURVE_BACK, rp_min((float)ticks / 15, 1), 1.7f);
    RpVec2 at = {HERO_X, HERO_Y - 62};
    for (int i = 0; i < 2; i++) {
        RpVec2 thought = {at.x - 4 + 3 * (float)i, at.y + 33 - 5 * (float)i};
        rp_circle(canvas, thought, 3 + (float)i, INK);
        rp_circle(canvas, thought, 2 + (float)i, PARCHMENT);
    }
    rp_circle(canvas, at, 27 * grown, INK);
    rp_circle(canvas, at, 26 * grown, PARCHMENT);
    rp_sprite(canvas, trade->badge, rp_vec2(at.x, at.y + 4 - 8 * raised),
              .angle = 0.15f - 0.5f * raised, .scale = rp_clamp(grown, 0.1f, 1));
    if (ticks >= STROKE_TICKS) {
        rp_particles(canvas, rp_vec2(at.x + 4, at.y + 16), stroke * STROKE_TICKS / TICK_RATE,
                     (uint32_t)(ticks / STROKE_TICKS), .count = 16, .speed = 130,
                     .angle = -RP_PI / 2, .spread = 2.6f, .gravity = {0, 420}, .size = 4,
                     .colors = {trade->dust});
    }
}

static void draw_award(const Scope *scope, RpCanvas *canvas, const Page *page) {
    float age = ((float)scope->world->speech.ticks + canvas->fraction) / TICK_RATE;
    float drop = 40 * rp_exp(-9 * age) * rp_cos(age * 16);
    RpVec2 badge = {HERO_X, 90 - drop};
    rp_box(canvas, rp_rect(0, 0, WIDTH, HEIGHT), INK, .fade = 1 - rp_min(age * 3, 0.5f));
    for (int i = 0; i < 12; i++) {
        float angle = (float)i * RP_TAU / 12 + age * 0.5f;
        rp_line(canvas, rp_vec2_add(badge, rp_vec2_polar(angle, 30)),
                rp_vec2_add(badge, rp_vec2_polar(angle, rp_min(age * 200, i % 2 ? 44 : 54))), GOLD,
                .thickness = 2);
    }
    draw_scroll(canvas, rp_rect(116, 106, 248, 92));
    rp_circle(canvas, badge, 27, INK);
    rp_circle(canvas, badge, 26, GOLD);
    rp_circle(canvas, badge, 23, WHITE);
    rp_sprite(canvas, page->picture, badge);
    rp_particles(canvas, badge, .age = age, .count = 50, .speed = 170, .seconds = 1.3f, .drag = 2,
                 .gravity = {0, 90}, .size = 3, .colors = {WHITE, YELLOW, GOLD, RED});
    rp_text(canvas, rp_format(canvas, "Trade %d of 25", (int)scope->journey->trades),
            rp_vec2(HERO_X, 125), .color = EARTH, .align = RP_ALIGN_CENTER);
    rp_text(canvas, capitalised(canvas, page->title), rp_vec2(HERO_X, 138), .color = WINE,
            .align = RP_ALIGN_CENTER, .scale = 2);
    rp_text(canvas, page->text, rp_vec2(HERO_X, 163), .color = BARK, .align = RP_ALIGN_CENTER,
            .wrap = 224);
    draw_more(canvas, rp_vec2(352, 191));
}

static void draw_portrait(RpCanvas *canvas, RpSprite picture, RpRect frame, bool speaking) {
    RpVec2 size = rp_sprite_size(canvas, picture);
    bool face = size.x == 40 && size.y == 40;
    bool centred = face || picture == SPRITE_BADGE_CARTOGRAPHER;
    float scale = size.y < 26 ? 2 : 1;
    float nod = face && speaking ? (float)(rp_to_int(canvas->seconds * 8) % 2) : 0;
    rp_box(canvas, frame, RP_PALETTE(face ? 18 : 12));
    rp_clip(canvas, frame);
    rp_sprite(
        canvas, picture,
        rp_vec2(frame.x + frame.width / 2, frame.y + frame.height / 2 + nod +
                                               (centred ? 0 : rp_min(size.y * scale * 0.36f, 20))),
        .scale = scale);
    rp_clip(canvas, (RpRect){0});
    rp_box(canvas, frame, EARTH, .thickness = 1);
}

void draw_speech(const Scope *scope, RpCanvas *canvas) {
    const Speech *speech = &scope->world->speech;
    const Page *page = &speech->pages.items[0];
    RpRect box = SPEECH_BOX;
    rp_view(canvas, NULL);
    rp_layer(canvas, LAYER_HUD);
    if (!speech->pages.count) {
        return;
    }
    if (page->award) {
        draw_award(scope, canvas, page);
        return;
    }
    if (page->lesson) {
        draw_lesson(scope, canvas);
    }
    float left = box.x + (page->picture ? 62 : 12);
    draw_scroll(canvas, box);
    if (page->picture) {
        draw_portrait(canvas, page->picture, rp_rect(box.x + 7, box.y + 9, 48, 50),
                      speech->letters);
    }
    if (*page->title) {
        draw_button(canvas,
                    rp_rect(left - 4, box.y - 8, rp_text_size(canvas, page->title).x + 14, 15),
                    page->title, true);
    }
    bool whole = speech->choices.count;
    rp_text(canvas, page->text, rp_vec2(left, box.y + 11), .color = page->picture ? INK : EARTH,
            .wrap = page->picture ? SPEECH_WRAP : box.width - 24, .markup = true,
            .typewriter = !whole, .reveal = speech->ticks ? letters_in(page) - speech->letters : 0);
    for (int i = 0; i < speech->choices.count; i++) {
        draw_button(canvas, choice_rect(speech, i), speech->choices.items[i].text,
                    i == speech->chosen);
    }
    if (speech->ticks && !speech->letters && !whole) {
        draw_more(canvas, rp_vec2(box.x + box.width - 11, box.y + box.height - 6));
    }
}
