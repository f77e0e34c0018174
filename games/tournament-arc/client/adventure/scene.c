#include "client/adventure/scene.h"

#include "assets.h"
#include "client/adventure/pages/pages.h"
#include "client/adventure/pursuits.h"
#include "client/adventure/scenery/scenery.h"
#include "client/arena/arena.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { TOAST_TICKS = 4 * TICK_RATE, SETTLING_TICKS = 20 };

static const PageKind *const pages[RP_COUNT(Page)] = {
    [PAGE_CONNECTING] = &connecting_page,
    [PAGE_LOG_IN] = &log_in_page,
    [PAGE_CREATE] = &create_page,
    [PAGE_WORLD] = &world_page,
    [PAGE_TALK] = &talk_page,
    [PAGE_STATS] = &stats_page,
    [PAGE_BAG] = &bag_page,
    [PAGE_MOVES] = &moves_page,
    [PAGE_MAP] = &map_page,
    [PAGE_GOALS] = &goals_page,
    [PAGE_SKILLS] = &skills_page,
    [PAGE_PARTY] = &party_page,
    [PAGE_WORKSHOP] = &workshop_page,
    [PAGE_MARKET] = &market_page,
    [PAGE_BOOK] = &book_page,
    [PAGE_POSTING] = &posting_page,
    [PAGE_GUILD] = &guild_page,
    [PAGE_FOUNDING] = &founding_page,
    [PAGE_PLOT] = &plot_page,
    [PAGE_SHOP] = &shop_page,
    [PAGE_CHEST] = &chest_page,
    [PAGE_BOARD] = &board_page,
    [PAGE_HERALD] = &herald_page,
    [PAGE_TRADE] = &trade_page,
    [PAGE_CHAT] = &chat_page,
    [PAGE_SLEEP] = &sleep_page,
    [PAGE_CAULDRON] = &cauldron_page,
    [PAGE_BREW] = &brew_page,
    [PAGE_MAT] = &mat_page,
    [PAGE_TECHNIQUE] = &technique_page,
    [PAGE_NAMING] = &naming_page,
    [PAGE_FIGHT] = &fight_page,
    [PAGE_RESULT] = &result_page,
};

void print_into_(char *field, size_t capacity, const char *format, ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    rp_text_set_(field, capacity, text);
}

void toast(Adventure *adventure, bool bad, const char *format, ...) {
    Toast fresh = {.bad = bad, .at = adventure->now};
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    rp_text_set(fresh.text, text);
    for (int i = adventure->toasts.count - 1; i >= 0; i--) {
        bool is_full = adventure->toasts.count == RP_LENGTH(adventure->toasts.items);
        if (strcmp(adventure->toasts.items[i].text, fresh.text) == 0 || (i == 0 && is_full)) {
            rp_list_remove(&adventure->toasts, i);
        }
    }
    adventure->toasts.items[adventure->toasts.count++] = fresh;
}

int64_t server_seconds(const Adventure *adventure) {
    return adventure->self.now + (adventure->now - adventure->clock_at) / TICK_RATE;
}

int32_t action_points(const Adventure *adventure, const Tuning *tuning) {
    return hero_action(tuning, &adventure->self.hero, server_seconds(adventure));
}

void open_page(Adventure *adventure, Page page) {
    Form *form = &adventure->form;
    page = page == PAGE_WORLD && !adventure->journey.placed ? PAGE_CREATE : page;
    adventure->desk = (Desk){page, .focus = NO_FOCUS, .pointer = adventure->desk.pointer};
    if (page == PAGE_TRADE || page == PAGE_SLEEP) {
        memset(&adventure->toasts, 0, sizeof adventure->toasts);
    }
    rp_dialog_stop(&adventure->dialog);
    memset(&adventure->box, 0, sizeof adventure->box);
    form->keyboard = false;
    form->field = FIELD_NAME;
    bool offers_account = page == PAGE_CREATE && !adventure->link.open && !form->fallen[0] &&
                          name_is_fit(adventure->link.account);
    rp_text_set(form->line, offers_account ? adventure->link.account : "");
    if (page == PAGE_MARKET) {
        adventure->desk.tab = adventure->exchange.tab;
    } else if (page == PAGE_MOVES) {
        static const Tree own[RP_COUNT(Kin)] = {TREE_STRIKES, TREE_MAGIC, TREE_GRAPPLES};
        adventure->desk.tab = own[adventure->self.hero.class];
    }
}

void lay_out_foremost(const View *view, Layout *layout) {
    const Desk *desk = &view->adventure->desk;
    if (desk->question.options.count) {
        lay_out_question(&desk->question, layout);
    } else {
        pages[desk->page]->lay_out(view, layout);
    }
}

void adventure_enter(State *state, RpTick *tick) {
    memset(&state->adventure, 0, sizeof state->adventure);
    state->adventure.count = 1;
    state->country.wanted = true;
    link_call(state->adventure.items, tick);
}

void adventure_leave(State *state, RpTick *tick) {
    memset(&state->adventure, 0, sizeof state->adventure);
    rp_send(tick, RpConnect, &(RpConnect){false});
}

/* One person plays, with whichever device they last touched. */
static void follow_seat(Adventure *adventure, const RpTick *tick) {
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (rp_pressed(tick, !adventure->seat, action)) {
            adventure->seat = !adventure->seat;
            return;
        }
    }
}

static void choose(Adventure *adventure, RpTick *tick, const Control *control) {
    memset(&adventure->desk.question, 0, sizeof adventure->desk.question);
    if (control->caution) {
        ask_caution(adventure, tick->tuning, control);
    } else {
        do_deed(adventure, tick, control->deed);
    }
}

/* Backspace both erases and cancels, so while there is typing it cancels only an empty line. */
static bool backs_out(const Adventure *adventure, const RpTick *tick, const Layout *layout) {
    const Form *form = &adventure->form;
    if (layout->typing) {
        return rp_pressed(tick, adventure->seat, ACTION_CANCEL) && !form->line[0] &&
               adventure->now > form->typed_at + SETTLING_TICKS;
    }
    return cancelled(tick, adventure->seat) || rp_pressed(tick, adventure->seat, ACTION_MENU);
}

/* True if the player's input has been used up. */
static bool step_foremost(Adventure *adventure, RpTick *tick) {
    View view = {adventure, &adventure->self.hero, tick->tuning, tick->derived};
    Desk *desk = &adventure->desk;
    bool asking = desk->question.options.count;
    Layout layout = {0};
    lay_out_foremost(&view, &layout);
    const Control *chosen =
        step_controls(adventure, tick, &layout, asking ? &desk->question.focus : &desk->focus);
    Control back = asking ? layout.controls[layout.count - 1] : (Control){.deed = layout.back};
    if (chosen) {
        choose(adventure, tick, chosen);
    } else if ((asking || back.deed.verb) && backs_out(adventure, tick, &layout)) {
        rp_play(tick, SOUND_MENU_BACK);
        choose(adventure, tick, &back);
    } else if (layout.next_tab.verb && rp_pressed(tick, adventure->seat, ACTION_MAGIC)) {
        rp_play(tick, SOUND_MENU_MOVE);
        do_deed(adventure, tick, layout.next_tab);
    } else {
        return asking;
    }
    return true;
}

static RpSong song_for(const Adventure *adventure, const Tuning *tuning) {
    const FightEnded *ended = &adventure->engaged.ended;
    const Journey *journey = &adventure->journey;
    if (adventure->desk.page == PAGE_FIGHT) {
        return arena_song(adventure->engaged.backdrop);
    }
    if (adventure->desk.page == PAGE_CAULDRON || adventure->desk.page == PAGE_BREW) {
        return SONG_SIMMER;
    }
    if (adventure->desk.page == PAGE_RESULT) {
        return ended->fate == FATE_WON ? SONG_VICTORY : ended->died ? SONG_FALLEN : SONG_HEARTH;
    }
    return !journey->placed                     ? SONG_TITLE
           : journey->walker.area == AREA_HOUSE ? SONG_HEARTH
                                                : tuning->moods.items[journey->ring].song;
}

/* A page's own controls are tapped, so nothing lies over them. */
static void clear_the_screen(const Adventure *adventure, RpTick *tick) {
    Page page = adventure->desk.page;
    bool fights = page == PAGE_FIGHT && adventure->engaged.clash.match.seat != RP_NO_SEAT;
    int first = page == PAGE_WORLD && !adventure->desk.question.options.count ? ACTION_LIGHT : 0;
    for (int action = first; action <= ACTION_PRIME && !fights; action++) {
        rp_hide_touch(tick, action);
    }
}

void adventure_step(State *state, RpTick *tick) {
    Adventure *adventure = state->adventure.items;
    adventure->now++;
    adventure->desk.ticks++;
    follow_seat(adventure, tick);
    link_step(adventure, tick);
    hear_notices(adventure, tick);
    Page page = adventure->desk.page;
    bool used = step_foremost(adventure, tick);
    if (pages[page]->step && adventure->desk.page == page && (!used || page == PAGE_FIGHT)) {
        pages[page]->step(adventure, tick);
    }
    step_journey(adventure, tick);
    EACH_PURSUIT(step, adventure, tick)
    clear_the_screen(adventure, tick);
    if (adventure->toasts.count && adventure->now > adventure->toasts.items[0].at + TOAST_TICKS) {
        rp_list_remove(&adventure->toasts, 0);
    }
    rp_music(tick, song_for(adventure, tick->tuning),
             .fade_seconds = page == PAGE_FIGHT ? 0.3f : 1.5f);
}

static void draw_notice(RpCanvas *canvas, const char *text, float y, bool bad, float fade) {
    RpRect rect =
        rp_rect_around(rp_vec2(240, y + 4), rp_vec2(rp_text_size(canvas, text).x + 14, 16));
    rp_box(canvas, rect, bad ? ARC_WINE : ARC_DEEP, .fade = fade);
    rp_box(canvas, rect, bad ? ARC_SCARLET : ARC_JADE, .thickness = 1, .fade = fade);
    rp_text(canvas, text, rp_vec2(240, y), ARC_WHITE, RP_ALIGN_CENTER, .fade = fade);
}

static void draw_toasts(const Adventure *adventure, RpCanvas *canvas) {
    float y = adventure->desk.page == PAGE_WORLD ? 208 : 256;
    if (adventure->link.trouble.failing) {
        draw_notice(canvas, adventure->link.trouble.text, 90, true, 0);
    }
    /* Over a page there is room for the latest only. */
    int oldest =
        adventure->desk.page == PAGE_WORLD ? 0 : rp_max_int(adventure->toasts.count - 1, 0);
    if (adventure->desk.page == PAGE_FIGHT || adventure->desk.page == PAGE_BREW ||
        adventure->desk.page == PAGE_TALK) {
        return;
    }
    if (adventure->toasts.count && adventure->desk.page != PAGE_WORLD) {
        rp_box(canvas, rp_rect(0, 251, SCREEN_WIDTH, 19), ARC_INK);
    }
    for (int i = adventure->toasts.count - 1; i >= oldest; i--) {
        const Toast *one = &adventure->toasts.items[i];
        float age = (float)(adventure->now - one->at);
        draw_notice(canvas, one->text, y + rp_max(5 - age, 0), one->bad,
                    rp_clamp((age - TOAST_TICKS + 20) / 20, 0, 1));
        y -= 18;
    }
}

void adventure_draw(const State *state, RpCanvas *canvas) {
    const Adventure *adventure = state->adventure.items;
    if (!state->adventure.count) {
        return;
    }
    const PageKind *page = pages[adventure->desk.page];
    Layout layout = {0};
    View view = {adventure, &adventure->self.hero, canvas->tuning, canvas->derived, canvas,
                 &layout};
    page->lay_out(&view, &layout);
    view.focus = &layout.controls[focus_in(&layout, adventure->desk.focus)];
    if (!page->opaque && adventure->journey.placed) {
        draw_world(&view);
    } else if (!page->opaque) {
        arena_backdrop(canvas, BACKDROP_COURTYARD, 40 * rp_sin(canvas->seconds * 0.1f));
    }
    if (!page->opaque) {
        draw_veil(canvas, 0);
    }
    page->draw(&view);
    draw_controls(&view);
    if (page->draw_over) {
        page->draw_over(&view);
    }
    if (adventure->desk.question.options.count) {
        draw_question(&view);
    }
    draw_toasts(adventure, canvas);
}
