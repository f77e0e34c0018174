/* samples.h: files that other programs made, and the real tool run over a folder. */
#pragma once

#include "support/rig.h"

/* Skips the test where the samples are absent. */
static inline const char *sample_folder(const char *name) {
    const char *formats = getenv("REPRISE_TEST_FORMATS");
    const char *folder =
        format("%s/%s", formats ? formats : SOURCE_FOLDER "/../shared/formats", name);
    if (!file_exists(folder)) {
        print_message("There is no %s; set REPRISE_TEST_FORMATS\n", folder);
        skip();
    }
    return folder;
}

/* Returns the folder of pictures. */
static inline const char *bake_and_unpack(const char *assets) {
    const char *out = temp_folder();
    const char *pictures = format("%s/pictures", out);
    assert_exit(RUN(PROGRAM_REPRISE_TOOL, "bake", assets, "-o", out), 0);
    assert_exit(RUN(PROGRAM_REPRISE_TOOL, "unpack", format("%s/assets.pack", out), "-o", pictures),
                0);
    return pictures;
}
