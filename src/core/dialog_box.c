/* Pages are counted in code points and never measured, since fonts differ between machines. */
#include "core/utf8.h"
#include "core/widgets.h"

#include <reprise/sound.h>

#include <string.h>

enum { USUAL_PAGE = 200, LONGEST_PAGE = 250, LETTERS_PER_BLIP = 3 };

#define GAP 4.0f

/* Takes a page from `start`: the rest if it fits, else up to the last space that does. */
static void turn_page(RpDialogBox *box, const char *text, size_t start, int letters) {
    const char *from = text + (start < strlen(text) ? start : 0);
    const char *end = from;
    const char *space = NULL;
    for (int i = 0; i < letters && *end; i++) {
        rp_utf8_next(&end);
        space = *end == ' ' ? end : space;
    }
    end = *end && space ? space : end;
    memset(box->page, 0, sizeof box->page);
    rp_text_set_(box->page, (size_t)(end - from) + 1, from);
    end += strspn(end, " ");
    box->next_page = *end ? (int32_t)(end - text) : 0;
    box->typed = 0;
}

static int page_letters(const RpDialogBoxDesc *desc) {
    return rp_clamp_int(desc->page_letters ? desc->page_letters : USUAL_PAGE, 1, LONGEST_PAGE);
}

/* On a menu, the line that led to it stays in the box. */
static void catch_up(RpTick *tick, RpDialogBox *box, const RpDialog *dialog,
                     const RpDialogBoxDesc *desc) {
    if (dialog->talk != box->talk) {
        memset(box, 0, sizeof *box);
    }
    memset(&box->choices, 0, sizeof box->choices);
    box->rect = desc->rect;
    box->talk = dialog->talk;
    box->row = dialog->row;
    box->selected = 0;
    if (dialog->talk && !rp_dialog_choices(dialog)) {
        RpDialogLine line = rp_dialog_line(tick, dialog, 0);
        box->speaker = line.speaker;
        rp_text_set(box->name, line.name);
        turn_page(box, line.text, 0, page_letters(desc));
    }
}

static bool offer(RpTick *tick, RpDialogBox *box, const RpDialog *dialog,
                  const RpDialogBoxDesc *desc) {
    char texts[RP_MAX_CHOICES][sizeof box->choices.widgets.items[0].text];
    const char *items[RP_MAX_CHOICES];
    int count = rp_dialog_choices(dialog);
    for (int i = 0; i < count; i++) {
        RpDialogLine line = rp_dialog_line(tick, dialog, i);
        rp_text_set(texts[i], line.text);
        items[i] = texts[i];
    }
    float each = desc->choice_height > 0 ? desc->choice_height : 16;
    float height = each * (float)rp_clamp_int(rp_to_int((desc->rect.y - 2 * GAP) / each), 1, count);
    RpRect rect = rp_rect(desc->rect.x + desc->rect.width * 0.3f,
                          rp_max(desc->rect.y - GAP - height, 0), desc->rect.width * 0.7f, height);
    rp_ui_begin(tick, &box->choices, desc->seat);
    return rp_list_box(tick, &box->choices, rect, each, items, count, &box->selected);
}

static void type_on(RpTick *tick, RpDialogBox *box, const RpDialogBoxDesc *desc, float length) {
    int blips = rp_to_int(ceilf(box->typed / LETTERS_PER_BLIP));
    float speed = desc->letters_per_second > 0 ? desc->letters_per_second : 50;
    box->typed = rp_min(box->typed + speed * tick->seconds, length);
    if (box->speaker && rp_to_int(ceilf(box->typed / LETTERS_PER_BLIP)) > blips) {
        rp_play(tick, desc->voice, .pitch = 0.6f + 0.1f * (float)(box->speaker % 11));
    }
}

/* A press finishes the typing, or turns the page, or goes on. */
static bool read_on(RpTick *tick, RpDialogBox *box, const RpDialog *dialog,
                    const RpDialogBoxDesc *desc) {
    bool pressed = rp_confirm_pressed(tick, desc->seat) || rp_click_pressed(tick, desc->seat);
    float length = (float)rp_text_length(box->page);
    if (box->typed < length) {
        type_on(tick, box, desc, length);
        box->typed = pressed ? length : box->typed;
        return false;
    }
    if (pressed && box->next_page) {
        RpDialogLine line = rp_dialog_line(tick, dialog, 0);
        turn_page(box, line.text, (size_t)box->next_page, page_letters(desc));
        return false;
    }
    return pressed;
}

/* The press that opened a talk is never also taken as an answer to it. */
bool rp_dialog_box_(RpTick *tick, RpDialogBox *box, RpDialog *dialog, const RpDialogBoxDesc *desc) {
    if (dialog->talk != box->talk || dialog->row != box->row) {
        catch_up(tick, box, dialog, desc);
        return dialog->talk;
    }
    if (!dialog->talk) {
        return false;
    }
    if (rp_dialog_choices(dialog) ? offer(tick, box, dialog, desc)
                                  : read_on(tick, box, dialog, desc)) {
        if (rp_dialog_choices(dialog)) {
            rp_dialog_choose(tick, dialog, box->selected);
        } else {
            rp_dialog_next(tick, dialog);
        }
        catch_up(tick, box, dialog, desc);
    }
    return true;
}
