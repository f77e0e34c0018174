/* What libFuzzer calls. The seeds are written into the folder that REPRISE_FUZZ_CORPUS names. */
#include "fuzz/fuzz.h"

#include "host/os.h"

#include <stdlib.h>

int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void write_seed(const RpBytes *seed) {
    static int count;
    RpBytes path = {0};
    RpError error;
    rp_bytes_print(&path, "%s/seed-%d", getenv("REPRISE_FUZZ_CORPUS"), count++);
    REQUIRE(rp_os_write(rp_bytes_text(&path), seed->data, seed->size, &error));
    rp_bytes_free(&path);
}

int LLVMFuzzerInitialize(int *count, char ***arguments) {
    (void)count, (void)arguments;
    if (getenv("REPRISE_FUZZ_CORPUS")) {
        fuzz_seeds(write_seed);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_one(data, size);
    return 0;
}
