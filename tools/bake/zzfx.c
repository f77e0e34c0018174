/* ZzFX parameter lists, as its designer copies them: zzfx(...[,,925,.04]); // coin */
#include "bake/baker.h"

#include "audio/synth.h"
#include "core/number.h"

#include <string.h>

static bool take(char **text, const char *expected) {
    char *at = *text + strspn(*text, " \t");
    bool found = strncmp(at, expected, strlen(expected)) == 0;
    *text = found ? at + strlen(expected) : *text;
    return found;
}

static bool parse_item(const char *text, size_t length, int index, RpPackSound *sound,
                       RpError *error) {
    RpName copy;
    rp_text_set_(copy.text, length < sizeof copy.text ? length + 1 : sizeof copy.text, text);
    const char *item = rp_trim(copy.text);
    if (!*item || strcmp(item, "undefined") == 0) {
        return true;
    }
    if (index >= RP_SYNTH_PARAMETERS) {
        return rp_fail(error, "a ZzFX list has %d numbers at most", RP_SYNTH_PARAMETERS);
    }
    return rp_parse_between(item, -1e9, 1e9, &sound->parameters[index], error) ||
           rp_fail_within(error, "number %d of the list: ", index + 1);
}

static bool check_length(const RpPackSound *sound, RpError *error) {
    static const RpSynthParameter times[] = {RP_SYNTH_ATTACK, RP_SYNTH_DECAY, RP_SYNTH_SUSTAIN,
                                             RP_SYNTH_RELEASE, RP_SYNTH_DELAY};
    double seconds = 0;
    for (int i = 0; i < RP_LENGTH(times); i++) {
        if (sound->parameters[times[i]] < 0) {
            return rp_fail(error, "number %d of the list is a time; make it 0 or more",
                           times[i] + 1);
        }
        seconds += sound->parameters[times[i]];
    }
    return seconds <= RP_MAX_SOUND_SECONDS ||
           rp_fail(error, "the sound lasts %.0f seconds, and may last %d; shorten it", seconds,
                   RP_MAX_SOUND_SECONDS);
}

bool zzfx_parse(char *text, RpPackSound *sound, char **rest, RpError *error) {
    *sound = rp_synth_defaults();
    bool called = take(&text, "zzfx") && take(&text, "(");
    take(&text, "...");
    bool bracketed = take(&text, "[");
    for (int index = 0; index == 0 || take(&text, ","); index++) {
        size_t length = strcspn(text, ",]);");
        if (!parse_item(text, length, index, sound, error)) {
            return false;
        }
        text += length;
    }
    if ((bracketed && !take(&text, "]")) || (called && !take(&text, ")"))) {
        return rp_fail(error, "the list's bracket never closes");
    }
    take(&text, ";");
    *rest = rp_trim(text);
    return check_length(sound, error);
}

bool zzfx_read(RpSource *source, RpPackSound *sound, RpError *error) {
    RpBytes list = {0};
    int first_line = 1;
    for (char *line = NULL; (line = rp_source_line(source));) {
        line[strcspn(line, "#/")] = '\0';
        first_line = list.size ? first_line : source->line;
        rp_bytes_print(&list, "%s%s", line, *line ? " " : "");
    }
    source->line = first_line;
    char *rest = "";
    bool fine = list.size ? zzfx_parse((char *)list.data, sound, &rest, error)
                          : rp_fail(error, "there is no list; paste one such as [,,925,.04,.3]");
    if (fine && *rest) {
        fine = rp_fail(error, "'%.40s' follows the list; a file holds one sound", rest);
    }
    rp_bytes_free(&list);
    return fine;
}

bool bake_sound(Baker *baker, Asset *asset, RpSource *source, RpError *error) {
    RpPackClip clip = {0};
    bool fine = zzfx_read(source, &clip.synth, error);
    if (fine) {
        asset->offset = pack_add(baker, &clip, sizeof clip);
    }
    return fine;
}
