/* What players say. None of it is ever drawn as markup. */
#include "client/adventure/pages/pages.h"

#include <string.h>

enum {
    RECENT_TICKS = 10 * TICK_RATE,
    RECENT_LINES = 4,
    ROW_LETTERS = 64,
    LOG_TOP = 40,
    LOG_BOTTOM = 218
};

static RpColor channel_color(Channel channel) {
    static const RpColor colors[RP_COUNT(Channel)] = {ARC_WHITE, ARC_SKY, ARC_GOLD, ARC_LILAC,
                                                      ARC_MINT};
    return colors[channel];
}

static const char *channel_title(Channel channel) {
    static const char *const titles[RP_COUNT(Channel)] = {"Near", "World", "", "Guild", "Party"};
    return titles[channel];
}

/* The next that the player can speak on. */
static Channel channel_after(const Adventure *adventure, Channel channel) {
    const bool open[RP_COUNT(Channel)] = {true, true, false,
                                          adventure->fellows.membership.rank >= RANK_RECRUIT,
                                          adventure->fellows.party.members.count > 0};
    do {
        channel = (channel + 1) % RP_COUNT(Channel);
    } while (!open[channel]);
    return channel;
}

static const char *line_of(RpCanvas *canvas, const Heard *heard) {
    if (heard->channel > CHANNEL_HERALD) {
        return rp_format(canvas, "[%s] %s: %s", channel_title(heard->channel), heard->name,
                         heard->text);
    }
    return heard->channel == CHANNEL_HERALD ? heard->text
                                            : rp_format(canvas, "%s: %s", heard->name, heard->text);
}

void draw_recent_chat(const View *view) {
    const Adventure *adventure = view->adventure;
    RpCanvas *canvas = view->canvas;
    float y = 264;
    for (int i = adventure->remarks.count - 1;
         i >= rp_max_int(adventure->remarks.count - RECENT_LINES, 0); i--) {
        const Remark *remark = &adventure->remarks.items[i];
        const char *line = line_of(canvas, &remark->heard);
        float fade = rp_clamp((float)(adventure->now - remark->at - RECENT_TICKS) / 30, 0, 1);
        y -= rp_text_size(canvas, line, .wrap = 134).y + 3;
        if (fade < 1 && y > 130) {
            rp_text(canvas, line, rp_vec2(5, y), channel_color(remark->heard.channel), .wrap = 134,
                    .outline = ARC_INK, .fade = fade);
        }
    }
}

static void add_log(const View *view, Layout *layout) {
    const Adventure *adventure = view->adventure;
    float y = LOG_BOTTOM;
    for (int i = adventure->remarks.count - 1; i >= 0; i--) {
        const Heard *heard = &adventure->remarks.items[i].heard;
        int rows = (rp_text_length(heard->text) + rp_text_length(heard->name) +
                    (heard->channel > CHANNEL_HERALD ? 8 : 0)) /
                       ROW_LETTERS +
                   1;
        bool is_other =
            heard->channel != CHANNEL_HERALD && strcmp(heard->name, view->hero->name) != 0;
        Deed deed = {is_other ? VERB_SPEAKER : VERB_NONE, i};
        rp_text_set(deed.name, heard->name);
        y -= (float)rows * 11 + 3;
        if (y < LOG_TOP) {
            return;
        }
        add_control(layout, STYLE_BARE, rp_rect(50, y, 380, (float)rows * 11 + 2), deed, "");
    }
}

static void lay_out_chat(const View *view, Layout *layout) {
    const Form *form = &view->adventure->form;
    add_control(layout, STYLE_FIELD, rp_rect(104, 222, 280, 18), (Deed){VERB_SAY, form->channel},
                "")
        ->lit = true;
    if (form->keyboard) {
        add_keyboard(layout, 116);
        return;
    }
    layout->typing = true;
    add_button(layout, rp_rect(50, 222, 50, 18),
               (Deed){VERB_CHANNEL, channel_after(view->adventure, form->channel)},
               channel_title(form->channel));
    add_button(layout, rp_rect(388, 222, 42, 18), layout->controls[0].deed, "Send");
    add_button(layout, rp_rect(50, 16, 100, 18), (Deed){VERB_KEYBOARD}, "On-screen letters");
    add_button(layout, rp_rect(154, 16, 84, 18), (Deed){VERB_MUTED}, "Muted players");
    layout->back = (Deed){VERB_OPEN, PAGE_WORLD};
    add_button(layout, rp_rect(374, 16, 56, 18), layout->back, "Close");
    add_log(view, layout);
}

static void step_chat(Adventure *adventure, RpTick *tick) {
    if (rp_pressed(tick, adventure->seat, ACTION_MENU)) {
        adventure->form.channel = channel_after(adventure, adventure->form.channel);
    }
    step_typing(adventure, tick);
}

static void draw_chat(const View *view) {
    RpCanvas *canvas = view->canvas;
    draw_panel(canvas, rp_rect(42, 9, 396, 238));
    for (int i = 0; i < view->layout->count; i++) {
        const Control *row = &view->layout->controls[i];
        if (row->style == STYLE_BARE) {
            const Heard *heard = &view->adventure->remarks.items[row->deed.what].heard;
            rp_box(canvas, row->rect, ARC_SLATE, .fade = row == view->focus ? 0 : 1);
            rp_clip(canvas, row->rect);
            rp_text(canvas, line_of(canvas, heard), rp_vec2(row->rect.x + 3, row->rect.y + 3),
                    channel_color(heard->channel), .wrap = row->rect.width - 6);
            rp_clip(canvas, (RpRect){0});
        }
    }
    if (!view->adventure->remarks.count && !view->adventure->form.keyboard) {
        rp_text(canvas, "Nobody has spoken yet.", rp_vec2(240, 120), ARC_GREY, RP_ALIGN_CENTER);
    }
    draw_hints(canvas, view->adventure->seat, rp_vec2(240, 256),
               HINTS({ACTION_CONFIRM, "Send, or close"}, {ACTION_MENU, "Channel"}), 0);
}

const PageKind chat_page = {false, lay_out_chat, draw_chat, step_chat};
