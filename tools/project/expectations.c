/* "# expect score = 3" and "# with --seed 5". They are comments, so that --inputs plays the same
 * file. docs/shipping.md gives the format. */
#include "project/project.h"

#include "core/number.h"
#include "core/source.h"

#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char *const relations[] = {"==", "!=", "<=", ">=", "=", "<", ">"};

static bool read_expectation(Project *project, char *text, Expectation *one, RpError *error) {
    size_t split = strcspn(text, "=!<>");
    for (int i = 0; !one->relation && i < RP_LENGTH(relations); i++) {
        size_t length = strlen(relations[i]);
        if (strncmp(text + split, relations[i], length) == 0) {
            one->relation = relations[i];
            one->value =
                project_text(project, "%s", rp_trim(rp_strip_comment(text + split + length)));
        }
    }
    text[split] = '\0';
    one->path = project_text(project, "%s", rp_trim(text));
    return (one->relation && *one->path && *one->value && !strchr(one->path, ' ')) ||
           rp_fail(error, "write an expectation like: # expect score = 3");
}

static bool read_comment(Project *project, char *text, int line, Expectations *found,
                         RpError *error) {
    char *word = rp_next_word(&text);
    if (word) {
        word[strcspn(word, ":")] = '\0';
    }
    if (word && rp_names_match(word, "with") && strncmp(rp_trim(text), "--", 2) == 0) {
        for (text = rp_strip_comment(text); (word = rp_next_word(&text));) {
            *RP_NEW_ITEM(const char *, &found->flags) = project_text(project, "%s", word);
        }
    } else if (word && rp_names_match(word, "expect")) {
        Expectation *one = RP_NEW_ITEM(Expectation, &found->lines);
        one->line = line;
        return read_expectation(project, text, one, error);
    }
    return true;
}

bool expectations_read(Project *project, const char *script, Expectations *found, RpError *error) {
    RpBytes file = {0};
    RpSource source = {0};
    bool fine = rp_os_read(script, RP_MAX_SOURCE_BYTES, &file, error) == RP_READ_OK &&
                rp_source_open(&source, script, &file, error);
    for (char *line = NULL; fine && (line = rp_source_line(&source));) {
        char *comment = strchr(line, '#');
        fine = !comment || read_comment(project, comment + 1, source.line, found, error) ||
               rp_source_blame(&source, error);
    }
    rp_source_close(&source);
    rp_bytes_free(&file);
    return fine;
}

/* "ships.0.hull" and "ships[0].hull" are the same path. */
static json_t *follow(json_t *json, const char *path) {
    while (json && *path) {
        char key[128];
        size_t length = strcspn(path, ".[]");
        rp_text_set_(key, length < sizeof key ? length + 1 : sizeof key, path);
        bool is_index = json_is_array(json) && length && !key[strspn(key, "0123456789")];
        json = is_index ? json_array_get(json, strtoul(key, NULL, 10)) : json_object_get(json, key);
        path += length + strspn(path + length, ".[]");
    }
    return json;
}

/* NaN if they differ and have no order. Fractions are equal to six digits, as floats are. */
static double difference(json_t *actual, const char *text, const char *wanted) {
    double number = 0;
    RpError error;
    if (json_is_number(actual) && rp_parse_number(wanted, &number, &error)) {
        double gap = json_number_value(actual) - number;
        return gap != floor(gap) && fabs(gap) <= 1e-6 * fabs(number) ? 0 : gap;
    }
    bool same = strcmp(text, wanted) == 0 ||
                (json_is_string(actual) && strcmp(json_string_value(actual), wanted) == 0);
    return same ? 0 : NAN;
}

static bool holds(const char *relation, double gap) {
    if (relation[0] == '!') {
        return gap != 0;
    }
    return (gap == 0 && strchr(relation, '=')) || (gap < 0 && relation[0] == '<') ||
           (gap > 0 && relation[0] == '>');
}

bool expectations_check(const Expectations *expected, const char *state, const char *summary,
                        RpBytes *report) {
    json_t *sources[] = {json_loads(state, JSON_DECODE_INT_AS_REAL, NULL),
                         json_loads(summary, JSON_DISABLE_EOF_CHECK, NULL)};
    bool met = true;
    for (int i = 0; i < RP_ITEM_COUNT(Expectation, &expected->lines); i++) {
        const Expectation *one = &RP_ITEMS(Expectation, &expected->lines)[i];
        json_t *actual = follow(sources[0], one->path);
        actual = actual ? actual : follow(sources[1], one->path);
        char *text = json_is_number(actual)
                         ? rp_duplicate(rp_number_text(json_number_value(actual), false).text)
                         : json_dumps(actual, JSON_ENCODE_ANY);
        if (!text) {
            rp_bytes_print(report, "line %d: the state has no '%s'; --state shows what it has\n",
                           one->line, one->path);
            met = false;
        } else if (!holds(one->relation, difference(actual, text, one->value))) {
            rp_bytes_print(report, "line %d: expected %s %s %s, and it is %.200s\n", one->line,
                           one->path, one->relation, one->value, text);
            met = false;
        }
        free(text);
    }
    json_decref(sources[0]);
    json_decref(sources[1]);
    return met;
}
