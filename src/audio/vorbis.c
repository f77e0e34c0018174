#include "audio/recording.h"

#include "core/bytes.h"

#include <stdlib.h>

#define STB_VORBIS_HEADER_ONLY
#include "stb_vorbis.h"

/* The library works in one block, which bounds its memory. Its tables take about 200 KiB, and it
 * copies the file's comments, which may hold a cover picture. */
enum { TABLE_BYTES = 4 << 20 };

static int32_t read_frames(stb_vorbis *vorbis, int channels, int16_t *samples, int32_t frames) {
    int32_t done = 0;
    float **levels = NULL;
    for (int count = 0;
         done < frames && (count = stb_vorbis_get_frame_float(vorbis, NULL, &levels));) {
        count = rp_min_int(count, frames - done);
        for (int i = 0; samples && i < count; i++) {
            for (int channel = 0; channel < channels; channel++) {
                *samples++ = rp_sample_of(levels[channel][i]);
            }
        }
        done += count;
    }
    return stb_vorbis_get_error(vorbis) ? -1 : done;
}

int32_t rp_vorbis_decode(const uint8_t *file, uint32_t size, int channels, int16_t *samples,
                         int32_t frames) {
    int block_size = TABLE_BYTES + rp_min_int((int)size, RP_MAX_OGG_COMMENT_BYTES);
    stb_vorbis_alloc block = {rp_allocate((size_t)block_size), block_size};
    stb_vorbis *vorbis = stb_vorbis_open_memory(file, (int)size, NULL, &block);
    int32_t done = vorbis && stb_vorbis_get_info(vorbis).channels == channels
                       ? read_frames(vorbis, channels, samples, frames)
                       : -1;
    stb_vorbis_close(vorbis);
    free(block.alloc_buffer);
    return done;
}
