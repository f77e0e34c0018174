/* The line being spoken, and the answer as it builds. */
#include "view/view.h"

#define BOX_WIDTH 344.0f
#define BOX_BOTTOM 264.0f
#define WRAP (BOX_WIDTH - 20)
#define ANSWERS_TOP 158.0f

enum { HEAD_AHEAD, HEAD_UP, HEAD_DOWN, HEAD_LEFT, HEAD_RIGHT };

static void draw_frame(RpCanvas *canvas, RpRect rect) {
    rp_box(canvas, rect, INK, .fade = 0.07f);
    rp_box(canvas, rect, UMBER, .thickness = 1);
    for (int i = 0; i < 4; i++) {
        RpVec2 at = {rect.x + (i & 1 ? rect.width : 0), rect.y + (i & 2 ? rect.height : 0)};
        rp_sprite(canvas, SPRITE_CORNER, at, .flip_x = i & 1, .flip_y = i & 2);
    }
}

/* The head shows how it is done, until the player's own takes over. */
static int head_frame(const Shot *shot, RpAnswer answer) {
    const RpGesture *gesture = &shot->world->night.conversation.gesture;
    bool nods = answer == RP_ANSWER_YES;
    int direction = rp_to_int(shot->canvas->seconds * 4) % 2 ? 1 : -1;
    if (gesture->leaning == answer) {
        direction = nods ? gesture->nod.direction : gesture->shake.direction;
    } else if (gesture->leaning) {
        return HEAD_AHEAD;
    }
    return nods ? (direction > 0 ? HEAD_UP : HEAD_DOWN) : (direction > 0 ? HEAD_RIGHT : HEAD_LEFT);
}

static void draw_answer(const Shot *shot, RpAnswer answer, int reversals, float fade) {
    RpCanvas *canvas = shot->canvas;
    bool nods = answer == RP_ANSWER_YES;
    RpVec2 at = {canvas->width / 2 + (nods ? -146.0f : 70.0f), ANSWERS_TOP};
    RpColor color = reversals ? FLAME : BONE;
    rp_box(canvas, rp_rect(at.x, at.y, 76, 27), INK, .fade = rp_max(0.2f, fade));
    rp_box(canvas, rp_rect(at.x, at.y, 76, 27), reversals ? OCHRE : UMBER, .thickness = 1,
           .fade = fade);
    rp_sprite(canvas, SPRITE_HEAD, rp_vec2(at.x + 13, at.y + 13), .frame = head_frame(shot, answer),
              .fade = fade);
    rp_text(canvas, nods ? "Nod: yes" : "Shake: no", rp_vec2(at.x + 26, at.y + 4), color,
            .fade = fade);
    for (int i = 0; i < RP_GESTURE_REVERSALS; i++) {
        rp_circle(canvas, rp_vec2(at.x + 28.5f + 7 * (float)i, at.y + 19.5f), 2.5f,
                  i < reversals ? FLAME : PINE, .fade = fade);
    }
    if (rp_device(canvas, 0) != RP_DEVICE_TOUCH) {
        rp_text(canvas,
                rp_format(canvas, "or %.3s", rp_prompt(canvas, 0, nods ? ACTION_YES : ACTION_NO)),
                rp_vec2(at.x + 73, at.y + 16), MIST, RP_ALIGN_RIGHT, .fade = fade);
    }
}

static void draw_answers(const Shot *shot) {
    static const char *const means[] = {[RP_DEVICE_KEYBOARD] = "Move the mouse",
                                        [RP_DEVICE_GAMEPAD] = "Rock the right stick",
                                        [RP_DEVICE_TOUCH] = "Drag to and fro"};
    const Night *night = &shot->world->night;
    const Conversation *conversation = &night->conversation;
    const RpGesture *gesture = &conversation->gesture;
    if (!shot->world->speech.asking) {
        if (conversation->answer && conversation->since_answer < 0.8f) {
            draw_answer(shot, conversation->answer, RP_GESTURE_REVERSALS,
                        ease(conversation->since_answer, 0.4f, 0.8f));
        }
        return;
    }
    for (RpAnswer answer = RP_ANSWER_YES; answer <= RP_ANSWER_NO; answer++) {
        draw_answer(shot, answer, gesture->leaning == answer ? gesture->reversals : 0, 0);
    }
    if (night->place == PLACE_CHURCH && !shot->world->profile.nights) {
        draw_label(shot->canvas, means[rp_device(shot->canvas, 0)], ANSWERS_TOP + 10, 0);
    }
}

void draw_speech(const Shot *shot) {
    const Speech *speech = &shot->world->speech;
    RpCanvas *canvas = shot->canvas;
    float lead = speech->lead_in[0] ? rp_text_size(canvas, speech->lead_in, .wrap = WRAP).y + 6 : 0;
    float height = rp_max(rp_text_size(canvas, speech->text, .wrap = WRAP).y + lead + 20, 46);
    RpRect box = {(canvas->width - BOX_WIDTH) / 2, BOX_BOTTOM - height, BOX_WIDTH, height};
    if (!speech->open) {
        return;
    }
    draw_frame(canvas, box);
    if (speech->name[0]) {
        float width = rp_text_size(canvas, speech->name).x + 12;
        rp_box(canvas, rp_rect(box.x + 12, box.y - 9, width, 13), UMBER);
        rp_box(canvas, rp_rect(box.x + 12, box.y - 9, width, 13), OCHRE, .thickness = 1);
        rp_text(canvas, speech->name, rp_vec2(box.x + 18, box.y - 6), FLAME);
    }
    RpColor color = !speech->name[0] ? MIST : speech->asking ? FLAME : BONE;
    rp_text(canvas, speech->lead_in, rp_vec2(box.x + 10, box.y + 10), MIST, .wrap = WRAP,
            .fade = 0.2f);
    rp_text(canvas, speech->text, rp_vec2(box.x + 10, box.y + 10 + lead), color, .wrap = WRAP,
            .typewriter = is_typing(speech), .reveal = rp_to_int(speech->typed));
    if (shot->world->scenes.current != SCENE_JUDGEMENT) {
        draw_answers(shot);
    }
    if (speech->rested > 0) {
        rp_text(canvas, prompted(canvas, ACTION_FIRE, "→"),
                rp_vec2(box.x + BOX_WIDTH - 10, BOX_BOTTOM - 11), OCHRE, RP_ALIGN_RIGHT);
    }
}
