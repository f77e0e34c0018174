/* The run itself: a tick, its effects, and when to stop. run.c begins and ends it. */
#include "host/netplay.h"

#include "core/inspect.h"

#include <stdio.h>
#include <string.h>

/* A bot that never reaches an ending must not hang a script. This is 4.6 hours at 60 Hz. */
enum { MOST_UNBOUNDED_TICKS = 1000000, NOTICE_SECONDS = 10 };

bool rp_host_fail(RpHost *host, RpExit exit, const RpError *error) {
    fprintf(stderr, "%s: %s\n", host->name, error->text);
    host->exit = host->exit ? host->exit : exit;
    host->stopped = true;
    return false;
}

void rp_host_notify(RpHost *host, const char *text) {
    fprintf(stderr, "%s: %s\n", host->name, text);
    rp_text_set(host->screen.notice, text);
    host->screen.notice_seconds = NOTICE_SECONDS;
}

void rp_host_lock_audio(const RpHost *host, bool locked) {
    if (host->platform->lock_audio) {
        host->platform->lock_audio(host->platform->self, locked);
    }
}

RpName rp_host_label(const RpHost *host, int control) {
    const RpBackend *platform = host->platform;
    const char *printed = platform->control_label && !host->options.headless
                              ? platform->control_label(platform->self, control)
                              : NULL;
    RpName label = rp_control_label(control);
    printed = printed ? printed : label.text;
    /* At the end of a prompt, these two would pass for punctuation. */
    printed = strcmp(printed, ".") == 0 ? "Period" : strcmp(printed, ",") == 0 ? "Comma" : printed;
    rp_text_set(label.text, printed);
    return label;
}

void rp_host_update_prompts(RpHost *host) {
    RpPrompts *prompts = &host->screen.prompts;
    for (int seat = 0; seat < host->cartridge.game.players; seat++) {
        bool pad = host->seats.seats[seat].device >= RP_FIRST_PAD;
        bool touch = host->seats.by_touch && seat == rp_seats_keyboard_seat(&host->seats);
        prompts->devices[seat] = pad ? RP_DEVICE_GAMEPAD : RP_DEVICE_KEYBOARD;
        prompts->devices[seat] = touch ? RP_DEVICE_TOUCH : prompts->devices[seat];
        for (int action = 0; action < host->cartridge.action_count; action++) {
            int control = rp_seats_control_for(&host->seats, seat, action);
            RpName label =
                touch ? rp_touch_label(&host->cartridge, action) : rp_host_label(host, control);
            rp_text_set(prompts->actions[seat][action], label.text);
        }
    }
    int pause = prompts->devices[0] == RP_DEVICE_GAMEPAD ? RP_PAD_START : RP_KEY_ESCAPE;
    rp_text_set(prompts->pause, host->seats.by_touch ? "II" : rp_host_label(host, pause).text);
}

static void note_event(RpHost *host, const RpEffect *event) {
    const RpEffects *effects = &host->simulation.effects;
    if (!host->has_ending && strcmp(rp_effect_text(effects, event->name), "ending") == 0) {
        host->has_ending = true;
        rp_text_set(host->ending, rp_effect_text(effects, event->detail));
    }
}

static void save_profile(RpHost *host) {
    RpError notice;
    if (!host->is_guest &&
        !rp_keeper_store(&host->profile_keeper,
                         rp_field_at(host->cartridge.profile, host->simulation.state), &notice)) {
        rp_host_notify(host, notice.text);
    }
}

void rp_host_save_on_leaving(RpHost *host) {
    if (host->cartridge.game.save_on_quit && host->cartridge.profile && host->started &&
        !host->exit) {
        save_profile(host);
    }
}

void rp_host_note_wishes(RpHost *host, const RpEffects *effects) {
    host->wants_typing = false;
    host->wants_mouse = false;
    host->hidden_touches = 0;
    if (!host->is_online) {
        host->clock_rate = host->options.replay ? 1 : rp_effects_clock_rate(effects);
    }
    rp_text_set(host->quit_question, NULL);
    for (int i = 0; i < rp_effect_count(effects); i++) {
        const RpEffect *effect = rp_effect_at(effects, i);
        host->wants_typing |= effect->kind == RP_EFFECT_TYPING;
        host->wants_mouse |= effect->kind == RP_EFFECT_CAPTURE_MOUSE;
        host->hidden_touches |= effect->kind == RP_EFFECT_HIDE_TOUCH ? (uint32_t)effect->asset : 0;
        if (effect->kind == RP_EFFECT_QUIT_QUESTION) {
            rp_text_set(host->quit_question, rp_effect_text(effects, effect->detail));
        }
    }
    host->has_wanted_mouse |= host->wants_mouse;
}

void rp_host_play_sounds(RpHost *host, const RpEffects *effects) {
    if (host->speaker) {
        rp_host_lock_audio(host, true);
        rp_speaker_play(host->speaker, effects);
        rp_host_lock_audio(host, false);
    }
}

/* Online, sounds and wishes follow the prediction instead. */
static void carry_out_effects(RpHost *host) {
    const RpEffects *effects = &host->simulation.effects;
    bool saves = false;
    for (int i = 0; i < rp_effect_count(effects); i++) {
        const RpEffect *effect = rp_effect_at(effects, i);
        saves |= effect->kind == RP_EFFECT_SAVE;
        host->stopped |= effect->kind == RP_EFFECT_QUIT;
        if (effect->kind == RP_EFFECT_EVENT) {
            note_event(host, effect);
        } else if (effect->kind == RP_EFFECT_PRINT) {
            fprintf(stderr, "%s\n", rp_effect_text(effects, effect->detail));
        }
    }
    if (saves) {
        save_profile(host);
    }
    if (!host->is_online) {
        rp_host_note_wishes(host, effects);
        rp_host_play_sounds(host, effects);
    }
}

void rp_host_warn_of_full_store(RpHost *host) {
    RpError warning;
    if (!host->warned_of_full_store &&
        !rp_check_stores(host->cartridge.program->state, host->simulation.state, &warning)) {
        host->warned_of_full_store = true;
        fprintf(stderr, "%s: warning: %s\n", host->name, warning.text);
    }
}

/* A replay always plays to its end, past any ending, so that all of it is verified. */
static bool has_reached_end(const RpHost *host) {
    const RpOptions *options = &host->options;
    int32_t tick = host->simulation.clock.tick;
    if (options->replay && tick >= host->playback.replay.ticks) {
        return true;
    }
    if (options->has_ticks || !options->headless || options->replay) {
        return tick >= (options->has_ticks ? options->ticks : INT32_MAX - 1);
    }
    if (host->has_ending || options->inputs) {
        return host->has_ending || tick >= host->script.last_tick;
    }
    if (tick == MOST_UNBOUNDED_TICKS) {
        fprintf(stderr, "%s: stopped after %d ticks with no ending; give --ticks to go further\n",
                host->name, MOST_UNBOUNDED_TICKS);
    }
    return tick == MOST_UNBOUNDED_TICKS;
}

void rp_host_finish_tick(RpHost *host, bool stepped) {
    RpSimulation *simulation = &host->simulation;
    int32_t tick = simulation->clock.tick;
    RpError error;
    if (!stepped) {
        rp_host_fail(host, RP_EXIT_CHECK_FAILED, &simulation->failure);
        return;
    }
    if ((rp_os_has_files && host->options.sync_test && tick > host->sync_test.first_tick &&
         !rp_sync_test_check(&host->sync_test, simulation, &error)) ||
        (rp_os_has_files && host->options.draw_test &&
         !rp_screen_rehearse(&host->screen, simulation, &error)) ||
        (rp_host_replays(host) && !rp_playback_verify(&host->playback, simulation, &error))) {
        rp_host_fail(host, RP_EXIT_CHECK_FAILED, &error);
        return;
    }
    if (tick % host->cartridge.game.tick_rate == 0) {
        rp_recorder_add_hash(&host->recorder, rp_simulation_hash(simulation), false);
        rp_host_warn_of_full_store(host);
    }
    carry_out_effects(host);
    if (rp_os_has_files &&
        !rp_outputs_add_tick(&host->outputs, simulation, &host->recorder, &host->screen, &error)) {
        rp_host_fail(host, RP_EXIT_CHECK_FAILED, &error);
    }
    host->screen.notice_seconds -= 1 / (float)host->cartridge.game.tick_rate;
    host->stopped |= host->outputs.broken || has_reached_end(host) || rp_os_interrupted();
}

void rp_host_tick(RpHost *host, int menu_entry) {
    RpSimulation *simulation = &host->simulation;
    RpInputs inputs = {0};
    if (host->is_online) {
        host->netplay->tick(host, menu_entry);
        return;
    }
    if (rp_host_replays(host)) {
        rp_playback_play(&host->playback, &inputs);
    } else {
        if (rp_os_has_files) {
            rp_script_play(&host->script, simulation->clock.tick + 1, &inputs);
        }
        for (int i = 0; i < host->options.bot_count; i++) {
            if (!rp_bot_play(&host->bots[i], simulation, &inputs)) {
                rp_host_fail(host, RP_EXIT_CHECK_FAILED, &host->bots[i].failure);
                return;
            }
        }
        if (!host->options.headless) {
            rp_seats_sample(&host->seats, &inputs);
        }
        inputs.seats[0].menu = menu_entry ? (uint8_t)menu_entry : inputs.seats[0].menu;
    }
    RpError error;
    if (!rp_service_exchange(&host->service, simulation, &inputs, &error)) {
        rp_host_fail(host, RP_EXIT_CHECK_FAILED, &error);
        return;
    }
    rp_recorder_add_inputs(&host->recorder, &inputs);
    rp_host_finish_tick(host, rp_simulation_step(simulation, &inputs));
}

static void show_progress(const RpHost *host) {
    int32_t total = host->options.has_ticks ? host->options.ticks : host->playback.replay.ticks;
    fprintf(stderr, "tick %d", (int)host->simulation.clock.tick);
    if (total) {
        fprintf(stderr, " of %d", (int)total);
    }
    fputc('\r', stderr);
}

void rp_host_run_headless(RpHost *host) {
    bool interactive = rp_os_interactive();
    double next_report = host->start_seconds + 1;
    if (host->is_online) {
        host->netplay->run_headless(host);
    }
    while (!host->stopped) {
        rp_host_tick(host, 0);
        if (interactive && host->simulation.clock.tick % 64 == 0 && rp_os_seconds() > next_report) {
            next_report += 0.25;
            show_progress(host);
        }
    }
    if (next_report > host->start_seconds + 1) {
        fprintf(stderr, "%32s\r", "");
    }
}
