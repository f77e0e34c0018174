/* Sounds from WAV and Ogg files. */
#include "decode/decode.h"

#include <string.h>

/* False, with nothing added, for a cache entry that no decoder would give for this file. */
static bool add_recording(Baker *baker, Asset *asset, RpSoundForm form, RpReader decoded) {
    RpPackClip clip = {0};
    const uint8_t *record = rp_read_bytes(&decoded, sizeof clip.recording);
    if (!record) {
        return false;
    }
    memcpy(&clip.recording, record, sizeof clip.recording);
    RpReader content =
        form == RP_SOUND_OGG ? (RpReader){asset->file.data, asset->file.size} : decoded;
    const uint8_t *bytes = rp_read_bytes(&content, clip.recording.bytes.count);
    if (!bytes || clip.recording.form != form || !rp_pack_recording_valid(&clip.recording)) {
        return false;
    }
    clip.recording.bytes.offset = pack_add(baker, bytes, clip.recording.bytes.count);
    asset->offset = pack_add(baker, &clip, sizeof clip);
    baker->has_ogg |= form == RP_SOUND_OGG;
    return true;
}

static bool bake_recording(Baker *baker, Asset *asset, RpSoundForm form, RpError *error) {
    uint64_t key = cache_key(form == RP_SOUND_OGG ? "ogg" : "wav", &asset->file);
    RpReader entry = cache_find(&baker->cache, key);
    RpBytes decoded = {0};
    bool fine = add_recording(baker, asset, form, entry);
    if (!fine) {
        report_decoding(baker, asset);
        fine = (form == RP_SOUND_OGG ? decode_ogg : decode_wav)(&asset->file, &decoded, error);
        entry = (RpReader){decoded.data, decoded.size};
        fine = fine ? add_recording(baker, asset, form, entry)
                    : rp_fail_within(error, "%s: ", asset->path);
    }
    if (fine) {
        cache_keep(&baker->cache, key, entry.data, entry.size);
    }
    rp_bytes_free(&decoded);
    return fine;
}

bool bake_wav(Baker *baker, Asset *asset, RpError *error) {
    return bake_recording(baker, asset, RP_SOUND_PCM, error);
}

bool bake_ogg(Baker *baker, Asset *asset, RpError *error) {
    return bake_recording(baker, asset, RP_SOUND_OGG, error);
}
