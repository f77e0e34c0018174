/* An ending plays out as a staged talk, and then its verdict waits for a press. */
#include "calendar.h"
#include "night/night.h"
#include "screens/screens.h"

enum { HUSH_TICKS = 150 };

bool spoke_to_nobody(const World *world, RpTick *tick) {
    (void)tick;
    return !world->night.has_spoken;
}

void open_gate(World *world, RpTick *tick) {
    world->judgement.cued = true;
    toll_bell(tick, 1, 1);
}

void take_throne(World *world, RpTick *tick) {
    world->judgement.cued = true;
    rp_play(tick, SOUND_ROAR, .pitch = 0.5f);
}

static void tell(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    world->judgement.told = true;
    rp_event(tick, "ending", .detail = tuning->verdicts.items[world->judgement.ending].name);
}

void judgement_enter(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Ending ending =
        world->profile.forsaken ? ENDING_PURGATORY : verdict_on(&world->night, &tuning->rules);
    world->judgement = (Judgement){ending};
    world->speech = (Speech){0};
    rp_dialog_set(&world->dialog, "saved", world->night.saved);
    rp_dialog_set(&world->dialog, "kills", world->night.kills);
    rp_music(tick, tuning->verdicts.items[ending].song, .fade_seconds = 2);
    if (ending == ENDING_PURGATORY) {
        record_ending(world, tick, ending);
        tell(world, tick);
    }
}

void judgement_step(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Judgement *judgement = &world->judgement;
    const Verdict *verdict = &tuning->verdicts.items[judgement->ending];
    if (judgement->ending == ENDING_PURGATORY) {
        return;
    }
    rp_capture_mouse(tick);
    judgement->since_cue += judgement->cued ? tick->seconds : 0;
    if (world->scenes.ticks == HUSH_TICKS) {
        begin_speech(world, tick, verdict->talk);
    } else if (world->speech.open) {
        step_speech(world, tick, verdict->voice);
    } else if (world->scenes.ticks > HUSH_TICKS) {
        if (judgement->since_talk == 0) {
            toll_bell(tick, 1, judgement->ending == ENDING_HEAVEN ? 1 : 0.5f);
        }
        judgement->since_talk += tick->seconds;
        if (!judgement->told && judgement->since_talk >= VERDICT_SECONDS) {
            tell(world, tick);
        } else if (judgement->told && rp_pressed(tick, 0, ACTION_FIRE)) {
            begin_night(world, tick);
        }
    }
}
