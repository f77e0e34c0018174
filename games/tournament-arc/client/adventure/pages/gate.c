/* The way in: waiting for the server, logging in, and making a character. */
#include "assets.h"
#include "client/adventure/pages/pages.h"
#include "client/arena/arena.h"

#include <string.h>

enum { PATIENCE_TICKS = 8 * TICK_RATE, QUIET_TICKS = 20 };

static void lay_out_connecting(const View *view, Layout *layout) {
    bool down = view->adventure->link.stage == LINK_DOWN;
    if (down) {
        add_button(layout, rp_rect(180, 160, 120, 18), (Deed){VERB_RECONNECT}, "Try again");
    }
    /* Buttons that are still being pressed in a fight must not leave the game. */
    if (view->adventure->desk.ticks >
        (view->adventure->journey.placed ? 3 * TICK_RATE : QUIET_TICKS)) {
        add_button(layout, rp_rect(180, 182, 120, 18), (Deed){VERB_LEAVE}, "Title screen");
    }
}

static void draw_connecting(const View *view) {
    const Link *link = &view->adventure->link;
    RpCanvas *canvas = view->canvas;
    const char *title = link->stage == LINK_DOWN          ? "No connection"
                        : view->adventure->journey.placed ? "Reconnecting"
                                                          : "Connecting";
    const char *text = link->text;
    bool in_versus = !rp_is_local(canvas, 0) || !rp_is_local(canvas, 1);
    if (in_versus) {
        title = view->tuning->passages.items[PASSAGE_ONLINE].title;
        text = view->tuning->passages.items[PASSAGE_ONLINE].text;
    } else if (!*text && view->adventure->desk.ticks > PATIENCE_TICKS) {
        text = view->tuning->passages.items[PASSAGE_SILENCE].text;
    }
    draw_veil(canvas, 0.4f);
    draw_panel(canvas, rp_rect(110, 64, 260, 146));
    draw_heading(canvas, title, rp_vec2(240, 76));
    rp_text(canvas, text, rp_vec2(240, 100), ARC_PAPER, RP_ALIGN_CENTER, .wrap = 240);
    for (int i = 0; i < 3 && link->stage != LINK_DOWN && !in_versus; i++) {
        float hop = rp_max(rp_sin(canvas->seconds * 6 - (float)i), 0) * 4;
        rp_sprite(canvas, SPRITE_BADGES, rp_vec2(226 + (float)i * 14, 168 - hop),
                  .animation = "coin");
    }
}

const PageKind connecting_page = {false, lay_out_connecting, draw_connecting};

static Control *add_name(const Form *form, Layout *layout, RpRect rect, Deed deed) {
    Control *name =
        add_control(layout, STYLE_FIELD, rect, deed, form->line[0] ? "" : "Type a name");
    name->lit = form->field == FIELD_NAME;
    name->dim = !form->line[0];
    layout->typing = form->field != FIELD_NONE;
    return name;
}

enum { NAME_CONTROL, PASSWORD_CONTROL, LOG_IN_CONTROL };

static void lay_out_log_in(const View *view, Layout *layout) {
    const Form *form = &view->adventure->form;
    char stars[32] = {0};
    add_name(form, layout, rp_rect(195, 118, 150, 18),
             (Deed){VERB_FIELD, FIELD_NAME, NAME_CONTROL});
    if (form->keyboard) {
        add_keyboard(layout, 142);
        return;
    }
    memset(stars, '*', (size_t)rp_clamp_int(form->password_length, 0, (int)sizeof stars - 1));
    Control *password = add_control(layout, STYLE_FIELD, rp_rect(195, 140, 150, 18),
                                    (Deed){VERB_FIELD, FIELD_PASSWORD, PASSWORD_CONTROL},
                                    *stars ? stars : "8 characters or more");
    password->lit = form->field == FIELD_PASSWORD;
    password->dim = !*stars;
    /* Confirm in a field that has been filled goes on to the next. */
    if (form->field == FIELD_NAME && form->line[0]) {
        layout->controls[NAME_CONTROL].deed = password->deed;
    } else if (password->lit && *stars) {
        password->deed.how = LOG_IN_CONTROL;
    }
    add_button(layout, rp_rect(135, 166, 103, 18), (Deed){VERB_LOG_IN}, "Log in");
    add_button(layout, rp_rect(242, 166, 103, 18), (Deed){VERB_REGISTER}, "New account");
    add_button(layout, rp_rect(135, 188, 103, 18), (Deed){VERB_KEYBOARD}, "On-screen letters");
    add_button(layout, rp_rect(242, 188, 103, 18), (Deed){VERB_LEAVE}, "Title screen");
    layout->first = form->field;
}

static void step_log_in(Adventure *adventure, RpTick *tick) {
    Form *form = &adventure->form;
    Desk *desk = &adventure->desk;
    if (rp_pressed(tick, adventure->seat, ACTION_MENU) && !form->keyboard) {
        form->field = !form->field;
        desk->focus = form->field;
    }
    /* A pointer that drifts over the name must not put a password in it. */
    if (pressed_vertically(tick, adventure->seat) && desk->focus <= PASSWORD_CONTROL) {
        form->field = desk->focus == PASSWORD_CONTROL ? FIELD_PASSWORD : FIELD_NAME;
    }
    form->field = form->keyboard ? FIELD_NAME : form->field;
    step_typing(adventure, tick);
}

static void draw_log_in(const View *view) {
    const Link *link = &view->adventure->link;
    RpCanvas *canvas = view->canvas;
    bool keyboard = view->adventure->form.keyboard;
    draw_veil(canvas, 0.25f);
    rp_sprite(canvas, SPRITE_LOGO, rp_vec2(240, 56));
    draw_panel(canvas, keyboard ? rp_rect(50, 108, 380, 142) : rp_rect(122, 108, 236, 146));
    draw_label(canvas, "Account", rp_vec2(135, 123));
    if (!keyboard) {
        const char *idle = link->stage == LINK_SIGNED_OUT
                               ? "New here? Choose a name and a password, and then New account."
                               : "Signing in…";
        if (link->stage == LINK_SIGNED_OUT &&
            rp_device(canvas, view->adventure->seat) == RP_DEVICE_GAMEPAD) {
            idle = view->tuning->passages.items[PASSAGE_PAD_PASSWORD].text;
        }
        draw_label(canvas, "Password", rp_vec2(135, 145));
        rp_text(canvas, link->text[0] ? link->text : idle, rp_vec2(240, 214),
                link->text[0] ? ARC_CORAL : ARC_STEEL, RP_ALIGN_CENTER, .wrap = 220);
    }
}

const PageKind log_in_page = {false, lay_out_log_in, draw_log_in, step_log_in};

enum { FIRST_CLASS_CONTROL = 2, BEGIN_CONTROL = FIRST_CLASS_CONTROL + CLASS_COUNT };

static void lay_out_create(const View *view, Layout *layout) {
    const Form *form = &view->adventure->form;
    Deed on = {VERB_FIELD, FIELD_NAME,
               form->field == FIELD_NAME ? FIRST_CLASS_CONTROL + form->class : NAME_CONTROL};
    add_name(form, layout, rp_rect(165, 32, 150, 18), form->line[0] ? on : (Deed){VERB_KEYBOARD});
    if (form->keyboard) {
        add_keyboard(layout, 84);
        return;
    }
    add_button(layout, rp_rect(320, 32, 100, 18), (Deed){VERB_KEYBOARD}, "On-screen letters");
    for (Kin kin = 0; kin < CLASS_COUNT; kin++) {
        Deed deed = kin == form->class ? (Deed){VERB_FIELD, form->field, BEGIN_CONTROL}
                                       : (Deed){VERB_CLASS, kin};
        add_control(layout, STYLE_BARE, rp_rect(14 + (float)kin * 152, 56, 148, 166), deed, "")
            ->lit = kin == form->class;
    }
    add_button(layout, rp_rect(166, 227, 148, 18), (Deed){VERB_CREATE, form->class, form->hardcore},
               "")
        ->lit = true;
    print_into(layout->controls[BEGIN_CONTROL].label, "Begin as a %s",
               view->tuning->fight.kin[form->class].title);
    Control *hardcore =
        add_button(layout, rp_rect(14, 227, 148, 18), (Deed){VERB_HARDCORE, !form->hardcore},
                   form->hardcore ? "Hardcore: one life" : "Hardcore: off");
    hardcore->caution = form->hardcore ? PASSAGE_NONE : PASSAGE_HARDCORE;
    hardcore->lit = form->hardcore;
    add_button(layout, rp_rect(318, 227, 148, 18),
               (Deed){view->adventure->link.open ? VERB_LEAVE : VERB_LOG_OUT},
               view->adventure->link.open ? "Title screen" : "Log out");
}

static void draw_class(const View *view, Kin kin, const Control *card) {
    static const char *const names[] = {"Health", "Mana", "Stamina"};
    static const RpColor colors[] = {ARC_SCARLET, ARC_AZURE, ARC_LIME};
    RpCanvas *canvas = view->canvas;
    RpRect rect = card->rect;
    const KinRules *rules = view->tuning->fight.kin;
    float most[3] = {1, 1, 1};
    float own[3] = {(float)rules[kin].health, rules[kin].mana, rules[kin].stamina};
    Loadout loadout;
    loadout_full(&loadout, view->tuning, kin);
    for (int i = 0; i < CLASS_COUNT; i++) {
        most[0] = rp_max(most[0], (float)rules[i].health);
        most[1] = rp_max(most[1], rules[i].mana);
        most[2] = rp_max(most[2], rules[i].stamina);
    }
    rp_box(canvas, rect, card->lit ? ARC_WINE : ARC_NIGHT);
    draw_showcase(view, rp_rect(rect.x, rect.y, rect.width, 108), &loadout, NULL,
                  card->lit ? canvas->seconds * 60 : 0);
    rp_box(canvas, rp_rect(rect.x, rect.y, rect.width, 108), ARC_INK, .fade = card->lit ? 1 : 0.6f);
    rp_text(canvas, rules[kin].title, rp_vec2(rect.x + 5, rect.y + 5),
            card->lit ? ARC_GOLD : ARC_STEEL, .outline = ARC_INK);
    rp_text(canvas, view->tuning->roster.items[kin].style, rp_vec2(rect.x + 5, rect.y + 112),
            card->lit ? ARC_PAPER : ARC_GREY, .wrap = 141);
    for (int i = 0; i < 3; i++) {
        rp_text(canvas, names[i], rp_vec2(rect.x + 5, rect.y + 136 + (float)i * 9), ARC_STEEL);
        draw_meter(canvas, rp_rect(rect.x + 50, rect.y + 137 + (float)i * 9, 92, 6),
                   own[i] / most[i], colors[i]);
    }
    rp_box(canvas, rect,
           card == view->focus ? ARC_CREAM
           : card->lit         ? ARC_ORANGE
                               : ARC_SLATE,
           .thickness = card == view->focus ? 2 : 1);
}

static void draw_create(const View *view) {
    const Form *form = &view->adventure->form;
    RpCanvas *canvas = view->canvas;
    draw_veil(canvas, 0.35f);
    draw_panel(canvas, SHEET);
    draw_heading(canvas,
                 form->fallen[0] ? rp_format(canvas, "Who follows %s?", form->fallen)
                                 : "Who enters the world?",
                 rp_vec2(240, 7));
    draw_label(canvas, "Name", rp_vec2(134, 37));
    for (Kin kin = 0; kin < CLASS_COUNT && !form->keyboard; kin++) {
        draw_class(view, kin, &view->layout->controls[FIRST_CLASS_CONTROL + kin]);
    }
    draw_hints(canvas, view->adventure->seat, rp_vec2(240, 256), HINTS({ACTION_CONFIRM, "Choose"}),
               0);
}

static void step_create(Adventure *adventure, RpTick *tick) {
    int card = adventure->desk.focus - FIRST_CLASS_CONTROL;
    if (!adventure->form.keyboard && card >= 0 && card < CLASS_COUNT &&
        pressed_sideways(tick, adventure->seat)) {
        adventure->form.class = card;
    }
    if (adventure->desk.focus == NAME_CONTROL || adventure->form.keyboard) {
        adventure->form.field = FIELD_NAME;
    }
    step_typing(adventure, tick);
}

const PageKind create_page = {false, lay_out_create, draw_create, step_create};
