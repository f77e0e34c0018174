/* Types a talk out line by line. Lines pass by themselves, and a question waits. */
#include "night/night.h"

#include <string.h>

enum { LETTERS_PER_SYLLABLE = 4 };

/* A question keeps the line before it, since that is where its answer lies. */
void show_line(World *world, RpTick *tick) {
    Speech last = world->speech;
    world->speech = (Speech){world->dialog.talk, world->dialog.row};
    if (world->speech.open) {
        RpDialogLine line = rp_dialog_line(tick, &world->dialog, 0);
        const char *mark = strrchr(line.text, '?');
        rp_text_set(world->speech.name, line.name);
        rp_text_set(world->speech.text, line.text);
        if (mark && !mark[1] && !last.asking && world->scenes.current == SCENE_FOREST) {
            rp_text_set(world->speech.lead_in, last.text);
        }
    }
}

void begin_speech(World *world, RpTick *tick, RpTalk talk) {
    rp_dialog_start(tick, &world->dialog, talk);
    show_line(world, tick);
}

/* Every menu is yes, then no. */
void answer_speech(World *world, RpTick *tick, RpAnswer answer) {
    rp_dialog_choose(tick, &world->dialog, answer == RP_ANSWER_NO);
    show_line(world, tick);
}

bool is_typing(const Speech *speech) {
    return speech->open && speech->typed >= 0;
}

/* The words themselves pick each syllable's pitch, so a line has a tune of its own. */
static void type_on(Speech *speech, RpTick *tick, float voice, bool hurried) {
    const Tuning *tuning = tick->tuning;
    int before = rp_to_int(speech->typed) / LETTERS_PER_SYLLABLE;
    speech->typed += tuning->talk.letters_per_second * tick->seconds;
    int letter = rp_to_int(speech->typed);
    if (hurried || letter >= rp_text_length(speech->text)) {
        speech->typed = -1;
    } else if (letter / LETTERS_PER_SYLLABLE > before && speech->name[0]) {
        rp_play(tick, SOUND_VOICE,
                .pitch = voice * (0.9f + 0.04f * (float)((uint8_t)speech->text[letter] % 7)));
    }
}

void step_speech(World *world, RpTick *tick, float voice) {
    const TalkTuning *talk = &((const Tuning *)tick->tuning)->talk;
    Speech *speech = &world->speech;
    bool hurried = rp_pressed(tick, 0, ACTION_FIRE);
    if (!speech->open || speech->asking) {
        return;
    }
    if (is_typing(speech)) {
        type_on(speech, tick, voice, hurried);
        return;
    }
    if (!speech->run_ahead) {
        speech->run_ahead = true;
        rp_dialog_next(tick, &world->dialog);
    }
    if (rp_dialog_choices(&world->dialog)) {
        speech->asking = true;
        rp_event(tick, "question", .detail = speech->name);
        rp_play(tick, SOUND_ASK);
        return;
    }
    speech->rested += tick->seconds;
    float rest = talk->rest_seconds + talk->rest_per_letter * (float)rp_text_length(speech->text);
    if (hurried || speech->rested >= rest) {
        show_line(world, tick);
    }
}
