#include "play/play.h"

#include <string.h>

enum { LETTERS_PER_TICK = 2, AWARD_TICKS = 40 };

/* If there is no room, the last page is written over. */
Page *add_page(World *world, RpSprite picture, const char *title) {
    Speech *speech = &world->speech;
    Page *page = rp_list_add(&speech->pages);
    page = page ? page : memset(&speech->pages.items[MOST_PAGES - 1], 0, sizeof(Page));
    page->picture = picture;
    rp_text_set(page->title, title);
    return page;
}

void add_words(Page *page, const char *line, const Blanks *blanks) {
    append_line(page->text, sizeof page->text, *page->text && *line != '\n' ? " " : "", NULL, NULL);
    append_line(page->text, sizeof page->text, line, blanks, "{#a83a3a}");
}

int trades_shown(const World *world) {
    int shown = world->profile.journey.trades;
    for (int i = 1; i < world->speech.pages.count; i++) {
        shown -= world->speech.pages.items[i].award;
    }
    return shown;
}

int letters_in(const Page *page) {
    int letters = 0;
    bool in_markup = false;
    for (const char *at = page->text; *at; at++) {
        in_markup |= *at == '{';
        letters += !in_markup && ((uint8_t)*at & 0xc0) != 0x80;
        in_markup &= *at != '}';
    }
    return letters;
}

RpRect choice_rect(const Speech *speech, int choice) {
    RpRect box = SPEECH_BOX;
    float top = box.y - 3 - FINGER_PIXELS * (float)(speech->choices.count - choice);
    return rp_rect(box.x + box.width - 250, top, 250, 25);
}

static bool is_dismissed(World *world, RpTick *tick) {
    Speech *speech = &world->speech;
    RpRect rects[MOST_CHOICES];
    for (int i = 0; i < speech->choices.count; i++) {
        rects[i] = choice_rect(speech, i);
    }
    if (speech->choices.count) {
        return step_menu(world, tick, rects, speech->choices.count, &speech->chosen);
    }
    return rp_pressed(tick, 0, ACTION_TALK) || rp_pressed(tick, 0, ACTION_CLICK) ||
           rp_pressed(tick, 0, ACTION_GO) || world->pointer.nudge.x || world->pointer.nudge.y;
}

/* `letters` counts those that are still to be typed. A press finishes them, or turns the page, as
 * starting to walk off does. */
bool step_speech(World *world, RpTick *tick) {
    Speech *speech = &world->speech;
    const Page *page = &speech->pages.items[0];
    if (!speech->ticks++) {
        speech->letters = page->award || speech->choices.count ? 0 : letters_in(page);
        rp_play(tick, page->award ? SOUND_LEARNT : 0);
        return false;
    }
    if (page->lesson && speech->ticks % STROKE_TICKS == 0) {
        const Tuning *tuning = tick->tuning;
        rp_play(tick, tuning->trades.items[trades_shown(world)].work, .volume = 2.2f,
                .pitch = speech->ticks / STROKE_TICKS % 2 ? 1 : 0.9f);
    }
    if (speech->letters) {
        bool skips = rp_pressed(tick, 0, ACTION_TALK) || rp_pressed(tick, 0, ACTION_CLICK);
        speech->letters = skips ? 0 : rp_max_int(speech->letters - LETTERS_PER_TICK, 0);
        float voice = 0.7f + (float)(page->picture % 9) * 0.09f;
        rp_play(tick, speech->ticks % 5 == 2 ? SOUND_VOICE : 0, .pitch = voice);
        return false;
    }
    if ((page->award && speech->ticks < AWARD_TICKS) || !is_dismissed(world, tick)) {
        return false;
    }
    rp_list_remove(&speech->pages, 0);
    speech->ticks = 0;
    rp_play(tick, SOUND_PAGE, .volume = 0.5f);
    return !speech->pages.count;
}
