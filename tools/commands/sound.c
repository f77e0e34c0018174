/* `reprise sound`: a ZzFX list as a WAV file. */
#include "commands/commands.h"

#include "audio/synth.h"
#include "bake/baker.h"
#include "host/os.h"
#include "host/wav.h"

#include <stdlib.h>
#include <string.h>

static bool read_sound(const char *argument, RpPackSound *sound, RpError *error) {
    const char *ending = strrchr(argument, '.');
    bool is_file = rp_os_exists(argument) || (ending && rp_names_match(ending, ".zzfx"));
    RpBytes text = {0};
    RpSource source = {0};
    rp_bytes_print(&text, "%s", argument);
    bool fine =
        (!is_file || rp_os_read(argument, RP_MAX_SOURCE_BYTES, &text, error) == RP_READ_OK) &&
        rp_source_open(&source, argument, &text, error);
    if (fine && !zzfx_read(&source, sound, error)) {
        fine = is_file ? rp_source_blame(&source, error)
                       : rp_fail_within(error, "'%.80s' is no file, and no ZzFX list: ", argument);
    }
    rp_source_close(&source);
    rp_bytes_free(&text);
    return fine;
}

bool command_sound(const Call *call, RpError *error) {
    const char *list = NULL;
    const char *path = NULL;
    const Parameter parameters[] = {{"PARAMS", &list}, {"-o", &path}};
    RpPackSound sound;
    if (!read_arguments(call, parameters, RP_LENGTH(parameters), error) ||
        !read_sound(list, &sound, error)) {
        return false;
    }
    int32_t length = 0;
    float *samples = rp_synth_render_all(&sound, &length);
    RpBytes wav = {0};
    rp_wav_header(1, (uint64_t)length, &wav);
    for (int32_t i = 0; i < length; i++) {
        rp_wav_add(samples[i], &wav);
    }
    bool written = rp_os_write(path, wav.data, wav.size, error);
    rp_bytes_free(&wav);
    free(samples);
    return written;
}
