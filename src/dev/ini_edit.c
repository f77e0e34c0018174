/* Finds a value in an INI file by the baker's rules, and replaces it. */
#include "dev/reload.h"

#include "core/source.h"

#include <stdlib.h>
#include <string.h>

typedef struct Span {
    size_t start;
    size_t end;
} Span;

/* Where the value is, with its quotes, in the text from an '=' to the end of its line. */
static Span value_span(const char *equals, size_t length) {
    char *line = memcpy(rp_allocate(length + 1), equals, length);
    size_t start = 1 + strspn(line + 1, " \t");
    const char *close = line[start] == '"' ? strchr(line + start + 1, '"') : NULL;
    size_t end = close ? (size_t)(close + 1 - line) : strlen(rp_strip_comment(line));
    for (size_t at = start; !close && at < end; at++) {
        if (line[at] == ';' && (at == start || line[at - 1] == ' ' || line[at - 1] == '\t')) {
            end = at;
        }
    }
    while (end > start && (line[end - 1] == ' ' || line[end - 1] == '\t')) {
        end--;
    }
    free(line);
    return (Span){start, end > start ? end : start};
}

static bool is_named(const RpBytes *section, char *key, const char *name) {
    RpBytes whole = {0};
    rp_bytes_print(&whole, "%s%s%s", rp_bytes_text(section), section->size ? "." : "",
                   rp_trim(key));
    bool same = rp_names_match(rp_bytes_text(&whole), name);
    rp_bytes_free(&whole);
    return same;
}

/* Its end is 0 if no line sets the name. */
static Span find_value(const char *text, const char *name) {
    RpBytes section = {0};
    Span found = {0};
    for (size_t at = strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0; text[at] && !found.end;) {
        at += strspn(text + at, " \t\r\n");
        size_t length = strcspn(text + at, "\r\n");
        char *line = memcpy(rp_allocate(length + 1), text + at, length);
        size_t equals = strcspn(line, "=");
        if (line[0] == '[') {
            line[strcspn(line, "]")] = '\0';
            rp_bytes_cut(&section, 0);
            rp_bytes_print(&section, "%s", rp_trim(line + 1));
        } else if (line[equals] && !strchr("#;", line[0])) {
            Span span = value_span(line + equals, length - equals);
            line[equals] = '\0';
            if (is_named(&section, line, name)) {
                found = (Span){at + equals + span.start, at + equals + span.end};
            }
        }
        free(line);
        at += length;
    }
    rp_bytes_free(&section);
    return found;
}

static bool reads_back(const RpBytes *setting) {
    return value_span(rp_bytes_text(setting), setting->size).end == setting->size;
}

bool rp_ini_replace(const RpBytes *file, const char *name, const char *value, RpBytes *out,
                    RpError *error) {
    const char *text = rp_bytes_text(file);
    if (strlen(text) != file->size) {
        return rp_fail(error, "it is in UTF-16; save it as UTF-8");
    }
    Span old = find_value(text, name);
    if (!old.end) {
        return rp_fail(error, "it has no line for %s; add one", name);
    }
    if (strpbrk(value, "\"\r\n")) {
        return rp_fail(error, "a value with a quote or a line break has to be written by hand");
    }
    RpBytes setting = {0};
    rp_bytes_print(&setting, "= %s", value);
    if (!*value || text[old.start] == '"' || !reads_back(&setting)) {
        rp_bytes_cut(&setting, 0);
        rp_bytes_print(&setting, "= \"%s\"", value);
    }
    int growth = (int)(setting.size - 2) - (int)(old.end - old.start);
    int gap = (int)strspn(text + old.end, " ");
    const char *rest = text + old.end + gap;
    /* A comment keeps its column where there is room. */
    gap = *rest == '#' || *rest == ';' ? rp_max_int(gap - growth, 1) : gap;
    rp_bytes_add(out, text, old.start);
    rp_bytes_print(out, "%s%*s%s", rp_bytes_text(&setting) + 2, gap, "", rest);
    rp_bytes_free(&setting);
    return true;
}
