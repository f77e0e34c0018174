#include "support/support.h"

static void release(void *json) {
    json_decref(json);
}

json_t *parse_json(const char *text) {
    json_error_t error;
    /* As reals, since a 64-bit generator's state is past what jansson's integers hold. */
    json_t *json = json_loads(text, JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES, &error);
    expect(json, "this is not JSON (%s):\n%.2000s", error.text, text);
    return at_test_end(release, json);
}

json_t *summary_of(Result result) {
    expect(*result.out, "there is no summary; it exited with %d:\n%s", result.exit, result.err);
    return parse_json(result.out);
}

json_t *load_json(const char *path) {
    return parse_json(read_file(path).data);
}

json_t *load_events(const char *path) {
    json_t *events = at_test_end(release, json_array());
    const char *line = read_text(path);
    for (const char *end = NULL; (end = strchr(line, '\n')); line = end + 1) {
        json_array_append(events, parse_json(format("%.*s", (int)(end - line), line)));
    }
    return events;
}

static bool is_event(json_t *event, const char *name, const char *detail) {
    return strcmp(text_at(event, "name"), name) == 0 &&
           (!detail || strcmp(text_at(event, "detail"), detail) == 0);
}

int count_events(json_t *events, const char *name, const char *detail) {
    int count = 0;
    for (size_t i = 0; i < json_array_size(events); i++) {
        count += is_event(json_array_get(events, i), name, detail);
    }
    return count;
}

json_t *find_event(json_t *events, const char *name, const char *detail) {
    for (size_t i = 0; i < json_array_size(events); i++) {
        if (is_event(json_array_get(events, i), name, detail)) {
            return json_array_get(events, i);
        }
    }
    return NULL;
}

json_t *json_at(json_t *json, const char *path) {
    for (const char *word = path; *word; word += *word == '.') {
        size_t length = strcspn(word, ".");
        json = json_is_array(json) ? json_array_get(json, strtoul(word, NULL, 10))
                                   : json_object_getn(json, word, length);
        word += length;
    }
    expect(json, "the JSON has no %s", path);
    return json;
}

double number_at(json_t *json, const char *path) {
    json = json_at(json, path);
    expect(json_is_number(json) || json_is_boolean(json), "%s is not a number", path);
    return json_is_true(json) ? 1 : json_number_value(json);
}

const char *text_at(json_t *json, const char *path) {
    const char *text = json_string_value(json_at(json, path));
    expect(text, "%s is not a string", path);
    return text;
}
