#include "host/outputs.h"

#include "core/json.h"
#include "host/wav.h"

#include <stdlib.h>

enum { GIF_FRAMES_PER_SECOND = 30 };

/* Writes the scratch bytes to a file, and empties them. */
static void send(RpOutputs *outputs, RpOutputKind kind) {
    outputs->broken |=
        !rp_output_write(outputs->files[kind], outputs->scratch.data, outputs->scratch.size);
    rp_bytes_cut(&outputs->scratch, 0);
}

static RpImage new_image(int width, int height) {
    return (RpImage){width, height, rp_allocate((size_t)width * (size_t)height * 4)};
}

bool rp_outputs_open(RpOutputs *outputs, const RpOptions *options, const RpCartridge *cartridge,
                     const RpSettings *settings, RpError *error) {
    const RpGame *game = &cartridge->game;
    const char *const paths[RP_OUTPUT_COUNT] = {options->record, options->events,
                                                options->state,  options->screenshot,
                                                options->gif,    options->wav};
    for (int kind = 0; kind < RP_OUTPUT_COUNT; kind++) {
        outputs->files[kind] = paths[kind] ? rp_output_open(paths[kind], error) : NULL;
        if (paths[kind] && !outputs->files[kind]) {
            return false;
        }
    }
    for (int kind = RP_OUTPUT_REPLAY; kind <= RP_OUTPUT_EVENTS; kind++) {
        if (outputs->files[kind]) {
            rp_output_publish(outputs->files[kind]);
        }
    }
    if (options->gif) {
        int scale = rp_max_int(rp_min_int(960 / game->width, 540 / game->height), 1);
        outputs->gif_frame = new_image(game->width * scale, game->height * scale);
        rp_gif_open(&outputs->gif, game->width * scale, game->height * scale, &outputs->scratch);
        send(outputs, RP_OUTPUT_GIF);
    }
    if (options->wav) {
        outputs->speaker = rp_speaker_open(cartridge->pack, settings);
        rp_wav_header(2, UINT64_MAX, &outputs->scratch);
        send(outputs, RP_OUTPUT_WAV);
    }
    return true;
}

static void add_events(RpOutputs *outputs, const RpSimulation *simulation) {
    const RpEffects *effects = &simulation->effects;
    RpBytes *line = &outputs->scratch;
    for (int i = 0; i < rp_effect_count(effects); i++) {
        const RpEffect *effect = rp_effect_at(effects, i);
        if (effect->kind == RP_EFFECT_EVENT) {
            rp_bytes_print(line, "{\"tick\":%d,\"name\":", (int)simulation->clock.tick);
            rp_json_write_text(rp_effect_text(effects, effect->name), line);
            rp_bytes_print(line, ",\"detail\":");
            rp_json_write_text(rp_effect_text(effects, effect->detail), line);
            rp_bytes_print(line, ",\"player\":%d}\n", (int)effect->player);
        }
    }
    send(outputs, RP_OUTPUT_EVENTS);
}

static void add_replay(RpOutputs *outputs, const RpRecorder *recorder, size_t end) {
    rp_bytes_add(&outputs->scratch, recorder->bytes.data + outputs->replay_written,
                 end - outputs->replay_written);
    outputs->replay_written = end;
    send(outputs, RP_OUTPUT_REPLAY);
}

/* A tick's sounds start where that tick does. */
static void add_sound(RpOutputs *outputs, const RpSimulation *simulation) {
    uint64_t due = (uint64_t)simulation->clock.tick * RP_SAMPLE_RATE /
                   (uint64_t)simulation->cartridge->game.tick_rate;
    rp_speaker_play(outputs->speaker, &simulation->effects);
    for (; outputs->wav_frames < due; outputs->wav_frames++) {
        RpStereo frame;
        rp_mixer_render(&outputs->speaker->mixer, &frame, 1);
        rp_wav_add(frame.left, &outputs->scratch);
        rp_wav_add(frame.right, &outputs->scratch);
    }
    send(outputs, RP_OUTPUT_WAV);
}

/* GIF counts in hundredths of a second, so the delays vary to keep the total right. */
static bool add_picture(RpOutputs *outputs, const RpSimulation *simulation, RpScreen *screen,
                        RpError *error) {
    int64_t rate = simulation->cartridge->game.tick_rate;
    int64_t stride = (rate + GIF_FRAMES_PER_SECOND - 1) / GIF_FRAMES_PER_SECOND;
    int64_t tick = simulation->clock.tick;
    if (tick % stride) {
        return true;
    }
    if (!rp_screen_draw(screen, simulation, &outputs->gif_frame, error)) {
        return false;
    }
    int hundredths = (int)((tick + stride) * 100 / rate - tick * 100 / rate);
    rp_gif_add(&outputs->gif, &outputs->gif_frame, hundredths, &outputs->scratch);
    send(outputs, RP_OUTPUT_GIF);
    return true;
}

bool rp_outputs_add_tick(RpOutputs *outputs, const RpSimulation *simulation,
                         const RpRecorder *recorder, RpScreen *screen, RpError *error) {
    if (outputs->files[RP_OUTPUT_REPLAY]) {
        add_replay(outputs, recorder, recorder->settled);
    }
    if (outputs->files[RP_OUTPUT_EVENTS]) {
        add_events(outputs, simulation);
    }
    if (outputs->files[RP_OUTPUT_WAV]) {
        add_sound(outputs, simulation);
    }
    return !outputs->files[RP_OUTPUT_GIF] || add_picture(outputs, simulation, screen, error);
}

static bool add_screenshot(RpOutputs *outputs, const RpSimulation *simulation, RpScreen *screen,
                           const RpBackend *platform, RpError *error) {
    RpImage image = new_image(screen->width, screen->height);
    bool taken = rp_screen_draw(screen, simulation, &image, error) &&
                 platform->encode_png(&image, &outputs->scratch, error);
    free(image.rgba);
    send(outputs, RP_OUTPUT_SCREENSHOT);
    if (!taken) {
        rp_output_discard(outputs->files[RP_OUTPUT_SCREENSHOT]);
        outputs->files[RP_OUTPUT_SCREENSHOT] = NULL;
    }
    return taken;
}

bool rp_outputs_finish(RpOutputs *outputs, const RpSimulation *simulation,
                       const RpRecorder *recorder, RpScreen *screen, const RpBackend *platform,
                       RpError *error) {
    const RpCartridge *cartridge = simulation->cartridge;
    RpBytes *scratch = &outputs->scratch;
    if (outputs->files[RP_OUTPUT_REPLAY]) {
        add_replay(outputs, recorder, recorder->bytes.size);
    }
    if (outputs->files[RP_OUTPUT_STATE]) {
        rp_json_write(cartridge, cartridge->program->state, simulation->state, scratch);
        rp_bytes_add(scratch, "\n", 1);
        send(outputs, RP_OUTPUT_STATE);
    }
    if (outputs->files[RP_OUTPUT_GIF]) {
        rp_gif_close(&outputs->gif, scratch);
        send(outputs, RP_OUTPUT_GIF);
    }
    if (outputs->files[RP_OUTPUT_WAV]) {
        rp_wav_header(2, outputs->wav_frames, scratch);
        rp_output_patch(outputs->files[RP_OUTPUT_WAV], scratch->data, scratch->size);
        rp_bytes_cut(scratch, 0);
    }
    bool fine = !outputs->files[RP_OUTPUT_SCREENSHOT] ||
                add_screenshot(outputs, simulation, screen, platform, error);
    for (int kind = 0; kind < RP_OUTPUT_COUNT; kind++) {
        RpError later;
        fine &= rp_output_finish(outputs->files[kind], fine ? error : &later);
        outputs->files[kind] = NULL;
    }
    return fine;
}

void rp_outputs_close(RpOutputs *outputs) {
    for (int kind = 0; kind < RP_OUTPUT_COUNT; kind++) {
        rp_output_discard(outputs->files[kind]);
    }
    rp_gif_close(&outputs->gif, &outputs->scratch);
    rp_speaker_close(outputs->speaker);
    free(outputs->gif_frame.rgba);
    rp_bytes_free(&outputs->scratch);
}
