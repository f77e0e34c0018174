/* tool.h: runs `reprise dialog` on some text. */
#pragma once

#include "support/support.h"

#define FERRY SOURCE_FOLDER "/tests/dialog/assets/ferry.dialog"

static inline const char *talk_file(const char *text) {
    return write_text(temp_path("a.dialog"), text);
}

static inline Result dialog(const char *verb, const char *text) {
    return RUN(PROGRAM_REPRISE_TOOL, "dialog", verb, talk_file(text));
}

static inline int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++) {
        count++;
    }
    return count;
}
