/* A file's name as a C constant: "Café au lait.png" is SPRITE_CAFE_AU_LAIT. */
#include "bake/baker.h"

#include "core/utf8.h"

#include <string.h>

enum { FIRST_ACCENTED = 0xc0, LONGEST_STEM = 80 };

/* The plain letter for each code point from FIRST_ACCENTED on. Lower case stands for a pair. */
static const char plain_letters[] =
    "AAAAAAaCEEEEIIIIDNOOOOO_OUUUUYtsAAAAAAaCEEEEIIIIDNOOOOO_OUUUUYtY"
    "AAAAAACCCCCCCCDDDDEEEEEEEEEEGGGGGGGGHHHHIIIIIIIIIIiiJJKKKLLLLLLL"
    "LLLNNNNNNNNNOOOOOOooRRRRRRSSSSSSSSTTTTTTUUUUUUUUUUUUWWYYYZZZZZZS";

static void add_code(RpBytes *name, uint32_t code) {
    bool accented = code >= FIRST_ACCENTED && code < FIRST_ACCENTED + sizeof plain_letters - 1;
    char letter = (char)(accented ? plain_letters[code - FIRST_ACCENTED] : (int)code);
    bool parted = name->data[name->size - 1] == '_';
    if (code >= 0x300 && code < 0x370) {
        return; /* macOS stores an accent as a mark of its own, after the letter */
    }
    if (accented && letter >= 'a') {
        static const char pairs[] = "aAEtTHsSSiIJoOE";
        rp_bytes_add(name, strchr(pairs, letter) + 1, 2);
    } else if (!accented && code > FIRST_ACCENTED) {
        rp_bytes_print(name, "U%04X", (unsigned)code);
    } else if (letter >= 'a' && letter <= 'z') {
        rp_bytes_print(name, "%c", letter - 'a' + 'A');
    } else if ((letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9')) {
        rp_bytes_add(name, &letter, 1);
    } else {
        rp_bytes_add(name, "_", !parted);
    }
}

bool constant_name(const char *prefix, const char *stem, RpName *constant) {
    RpBytes name = {0};
    rp_bytes_print(&name, "%s_", prefix);
    size_t start = name.size;
    for (uint32_t code = 0; (code = rp_utf8_next(&stem));) {
        add_code(&name, code);
    }
    rp_bytes_cut(&name, name.size - (name.data[name.size - 1] == '_'));
    bool usable = name.size > start && name.size <= start + LONGEST_STEM;
    rp_text_set(constant->text, rp_bytes_text(&name));
    rp_bytes_free(&name);
    return usable;
}

char *stem_of(const char *name) {
    const char *slash = strrchr(name, '/');
    char *stem = rp_duplicate(slash ? slash + 1 : name);
    *strrchr(stem, '.') = '\0';
    return stem;
}
