/* The limits on a recorded sound, whatever its format. */
#include "decode/decode.h"

bool check_recording(int channels, uint32_t rate, int64_t frames, RpError *error) {
    if (channels > 2) {
        return rp_fail(error, "it has %d channels; export it as mono or stereo", channels);
    }
    if (frames > (int64_t)rate * RP_MAX_SOUND_SECONDS) {
        return rp_fail(error, "it lasts over %d minutes; shorten it", RP_MAX_SOUND_SECONDS / 60);
    }
    return frames || rp_fail(error, "it has no samples; export it again");
}
