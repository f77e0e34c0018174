/* Lines of settings: INI files, and the "key: value" lines of the other text formats. */
#include "bake/baker.h"

#include <string.h>

/* Each setting keeps a copy of its section's name, so both are bounded. */
enum { MAX_SECTION_BYTES = 255, MAX_SETTINGS = 65536 };

bool split_setting(char *line, char **key, char **value) {
    char *colon = strchr(line, ':');
    if (!colon || colon == line) {
        return false;
    }
    *colon = '\0';
    *key = rp_trim(line);
    *value = rp_trim(colon + 1);
    return true;
}

bool fail_unknown_setting(const char *key, const char *const *known, int count, RpError *error) {
    RpNearest nearest = {.wanted = key};
    for (int i = 0; i < count; i++) {
        rp_nearest_offer(&nearest, known[i]);
    }
    return rp_fail_unknown(error, "setting", &nearest);
}

/* Quotes keep a '#' or a ';' in a value, and the spaces at its ends. */
static char *clean_value(char *value) {
    char *close = *value == '"' ? strchr(value + 1, '"') : NULL;
    if (close && strchr("#;", *rp_trim(close + 1))) {
        *close = '\0';
        return value + 1;
    }
    for (char *at = strchr(value, ';'); at; at = strchr(at + 1, ';')) {
        if (at == value || at[-1] == ' ' || at[-1] == '\t') {
            *at = '\0';
            break;
        }
    }
    return value;
}

static bool read_line(char *line, int number, RpBytes *section, IniVisitor *visit, void *context,
                      RpError *error) {
    if (*line == '[') {
        char *close = strchr(line, ']');
        if (!close || !strchr("#;", *rp_trim(close + 1))) {
            return rp_fail(error, "a section's name stands alone between [ and ]");
        }
        *close = '\0';
        rp_bytes_cut(section, 0);
        rp_bytes_print(section, "%s", rp_trim(line + 1));
        return section->size <= MAX_SECTION_BYTES ||
               rp_fail(error, "a section's name may be %d bytes; shorten it", MAX_SECTION_BYTES);
    }
    char *equals = strchr(line, '=');
    if (!equals || equals == line) {
        return rp_fail(error, "'%.80s' is not a setting; write name = value", line);
    }
    bool quoted = equals[1 + strspn(equals + 1, " \t")] == '"';
    if (!quoted) {
        rp_strip_comment(equals);
    }
    *equals = '\0';
    char *value = clean_value(rp_trim(equals + 1));
    return visit(context, rp_bytes_text(section), rp_trim(line), quoted ? value : rp_trim(value),
                 number, error);
}

bool ini_read(RpSource *source, IniVisitor *visit, void *context, RpError *error) {
    RpBytes section = {0};
    int settings = 0;
    bool fine = true;
    for (char *line = NULL; fine && (line = rp_source_line(source));) {
        settings += !strchr("#;[", *line);
        if (settings > MAX_SETTINGS) {
            fine = rp_fail(error, "a file may have %d settings; use fewer", MAX_SETTINGS);
        } else if (!strchr("#;", *line)) {
            fine = read_line(line, source->line, &section, visit, context, error);
        }
    }
    rp_bytes_free(&section);
    return fine;
}
