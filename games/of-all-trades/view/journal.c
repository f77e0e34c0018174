/* The journal: the apprenticeships on the left page, and the rumours on the right. */
#include "view/view.h"

enum { ROWS = 13, ROW_HEIGHT = 16, NOTE_HEIGHT = 34 };

static void draw_trades(const Scope *scope, RpCanvas *canvas) {
    int learnt = scope->journey->trades;
    rp_text(canvas, rp_format(canvas, "Apprenticeships: %d of 25", learnt), rp_vec2(124, 15),
            .color = WINE, .align = RP_ALIGN_CENTER);
    for (int i = 0; i <= LORD; i++) {
        const TradeRow *trade = &scope->tuning->trades.items[i];
        RpVec2 at = {i < ROWS ? 32 : 136, 39 + (float)(i % ROWS * ROW_HEIGHT)};
        if (i == learnt) {
            rp_box(canvas, rp_rect(at.x - 9, at.y - 8, 102, ROW_HEIGHT), YELLOW);
        }
        rp_sprite(canvas, trade->sign, at, .silhouette = i > learnt ? TAN : 0);
        rp_text(canvas, capitalised(canvas, trade->name), rp_vec2(at.x + 11, at.y - 3),
                .color = i == learnt  ? RED
                         : i < learnt ? BARK
                                      : CLAY);
        rp_sprite(canvas, i < learnt ? SPRITE_TICK : 0, rp_vec2(at.x + 5, at.y + 4));
    }
}

/* Those about the next master come first, then those for later, and the newest first in each. */
static int sorted_notes(const Journey *journey, const Rumour **notes) {
    int count = 0;
    for (int group = 0; group < 3; group++) {
        for (int i = journey->journal.count - 1; i >= 0; i--) {
            int ahead = journey->journal.items[i].trade - journey->trades;
            if (group == (ahead == 0 ? 0 : ahead > 0 ? 1 : 2)) {
                notes[count++] = &journey->journal.items[i];
            }
        }
    }
    return count;
}

static void draw_note(const Scope *scope, RpCanvas *canvas, const Rumour *rumour, float top) {
    const TradeRow *trade = &scope->tuning->trades.items[rumour->trade];
    bool done = rumour->trade < scope->journey->trades;
    const char *source = rumour->teller == NOBODY ? "an omen"
                         : rumour->teller == rumour->named
                             ? "met in person"
                             : rp_format(canvas, "says %s", person_name(scope, rumour->teller));
    rp_sprite(canvas, trade->sign, rp_vec2(258, top + 7), .silhouette = done ? TAN : 0);
    rp_text(canvas, rp_format(canvas, "%s{#a87848}, %s", capitalised(canvas, trade->name), source),
            rp_vec2(270, top), .color = done ? CLAY : RED, .markup = true);
    rp_text(canvas, note_text(scope, canvas, rumour), rp_vec2(270, top + 10),
            .color = done ? CLAY : BARK, .wrap = 190);
}

void draw_journal(const Scope *scope, RpCanvas *canvas) {
    const Rumour *notes[MOST_RUMOURS];
    int count = sorted_notes(scope->journey, notes);
    int first = scope->world->play.first_note;
    rp_box(canvas, rp_rect(6, 8, WIDTH - 12, 250), WINE);
    draw_scroll(canvas, rp_rect(10, 5, 231, 248));
    draw_scroll(canvas, rp_rect(240, 5, 230, 248));
    draw_trades(scope, canvas);
    rp_text(canvas, "Rumours", rp_vec2(270, 15), .color = WINE);
    for (int i = first; i < rp_min_int(count, first + NOTES_SHOWN); i++) {
        draw_note(scope, canvas, notes[i], (float)(36 + (i - first) * NOTE_HEIGHT));
    }
    if (!count) {
        rp_text(canvas, "The page is blank. Whatever people tell you of a master goes here.",
                rp_vec2(270, 40), .color = CLAY, .wrap = 170);
    }
    if (count > NOTES_SHOWN) {
        draw_button(canvas, NOTES_UP, "↑", first > 0);
        draw_button(canvas, NOTES_DOWN, "↓", first + NOTES_SHOWN < count);
    }
    draw_close_button(scope, canvas, ACTION_JOURNAL);
}
