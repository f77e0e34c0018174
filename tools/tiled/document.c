#include "tiled/tiled.h"

#include "core/number.h"
#include "host/os.h"

#include <expat.h>
#include <stdio.h>
#include <string.h>

enum { MOST_DEPTH = 64 };

/* No XML attribute can have this name. */
#define LINE_KEY " line"

typedef struct Builder {
    XML_Parser parser;
    json_t *open[MOST_DEPTH]; /* the first holds the root element */
    int depth;
    RpBytes text;
    bool too_deep;
} Builder;

/* The list in its parent that an element joins, and the type that JSON gives it. */
static const struct {
    const char *element;
    const char *list;
    const char *type;
} listed[] = {
    {"layer", "layers", "tilelayer"},
    {"objectgroup", "layers", "objectgroup"},
    {"imagelayer", "layers", "imagelayer"},
    {"group", "layers", "group"},
    {"tileset", "tilesets"},
    {"tile", "tiles"},
    {"object", "objects"},
    {"property", "properties"},
    {"frame", "animation"},
};

static void attach(json_t *parent, const char *element, json_t *node) {
    for (int i = 0; i < RP_LENGTH(listed); i++) {
        if (strcmp(element, listed[i].element) != 0) {
            continue;
        }
        if (!json_is_array(json_object_get(parent, listed[i].list))) {
            json_object_set_new(parent, listed[i].list, json_array());
        }
        json_array_append(json_object_get(parent, listed[i].list), node);
        if (listed[i].type) {
            json_object_set_new(node, "type", json_string(listed[i].type));
        }
        return;
    }
    json_object_set(parent, element, node);
}

static void open_element(void *context, const char *element, const char **attributes) {
    Builder *builder = context;
    if (builder->too_deep || builder->depth + 1 == MOST_DEPTH) {
        builder->too_deep = true;
        XML_StopParser(builder->parser, XML_FALSE);
        return;
    }
    json_t *parent = builder->open[builder->depth];
    /* In JSON, what these hold belongs to their parent. */
    bool merges = strcmp(element, "properties") == 0 || strcmp(element, "animation") == 0 ||
                  strcmp(element, "data") == 0 || strcmp(element, "image") == 0;
    merges = merges && builder->depth;
    json_t *node = merges ? json_incref(parent) : json_object();
    for (; *attributes; attributes += 2) {
        bool renamed = strcmp(element, "image") == 0 && strcmp(attributes[0], "source") == 0;
        json_object_set_new(node, renamed ? "image" : attributes[0], json_string(attributes[1]));
    }
    if (!merges) {
        json_object_set_new(node, LINE_KEY,
                            json_integer((json_int_t)XML_GetCurrentLineNumber(builder->parser)));
        if (builder->depth) {
            attach(parent, element, node);
        } else {
            json_object_set(parent, "root", node);
        }
    }
    builder->open[++builder->depth] = node;
    rp_bytes_cut(&builder->text, 0);
}

static void close_element(void *context, const char *element) {
    Builder *builder = context;
    if (builder->too_deep) {
        return;
    }
    json_t *node = builder->open[builder->depth--];
    bool is_value = strcmp(element, "property") == 0 && !json_object_get(node, "value");
    if (is_value || strcmp(element, "data") == 0) {
        json_object_set_new(node, is_value ? "value" : "data",
                            json_string(rp_bytes_text(&builder->text)));
    }
    json_decref(node);
}

static void add_text(void *context, const char *text, int length) {
    rp_bytes_add(&((Builder *)context)->text, text, (size_t)length);
}

static json_t *parse_xml(const RpSource *source, RpError *error) {
    Builder builder = {XML_ParserCreate("UTF-8"), {json_object()}};
    json_t *root = NULL;
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, open_element, close_element);
    XML_SetCharacterDataHandler(builder.parser, add_text);
    if (XML_Parse(builder.parser, rp_bytes_text(&source->text), (int)source->text.size, 1)) {
        root = json_incref(json_object_get(builder.open[0], "root"));
    }
    if (!root) {
        rp_fail(error, "%s:%d: this is not Tiled's XML (%s); save it from Tiled again",
                source->name, (int)XML_GetCurrentLineNumber(builder.parser),
                builder.too_deep ? "it nests too deep"
                                 : XML_ErrorString(XML_GetErrorCode(builder.parser)));
    }
    for (; builder.depth >= 0; builder.depth--) {
        json_decref(builder.open[builder.depth]);
    }
    XML_ParserFree(builder.parser);
    rp_bytes_free(&builder.text);
    return root;
}

static json_t *parse_json(const RpSource *source, RpError *error) {
    json_error_t fault;
    json_t *root = json_loads(rp_bytes_text(&source->text), 0, &fault);
    if (!root) {
        rp_fail(error, "%s:%d: this is not Tiled's JSON (%s); save it from Tiled again",
                source->name, rp_max_int(fault.line, 1), fault.text);
    }
    return root;
}

json_t *tiled_load(const char *path, RpError *error) {
    RpBytes file = {0};
    RpSource source = {0};
    json_t *root = NULL;
    if (rp_os_read(path, RP_MAX_SOURCE_BYTES, &file, error) == RP_READ_OK &&
        rp_source_open(&source, path, &file, error)) {
        bool is_xml = strchr("xX", path[strlen(path) - 1]);
        root = (is_xml ? parse_xml : parse_json)(&source, error);
    }
    rp_source_close(&source);
    rp_bytes_free(&file);
    return root;
}

bool tiled_blame(const char *path, const json_t *node, RpError *error) {
    int line = (int)json_integer_value(json_object_get(node, LINE_KEY));
    const char *name = tiled_text(node, "name", "");
    if (*name) {
        rp_fail_within(error, "in '%.80s': ", name);
    }
    return line ? rp_fail_within(error, "%s:%d: ", path, line)
                : rp_fail_within(error, "%s: ", path);
}

const char *tiled_text(const json_t *node, const char *key, const char *otherwise) {
    const char *text = json_string_value(json_object_get(node, key));
    return text ? text : otherwise;
}

const char *tiled_scalar(const json_t *value, RpName *spare) {
    if (json_is_boolean(value)) {
        return json_is_true(value) ? "true" : "false";
    }
    if (json_is_integer(value)) {
        snprintf(spare->text, sizeof spare->text, "%lld", (long long)json_integer_value(value));
    } else if (json_is_real(value)) {
        RpNumberText number = rp_number_text(json_real_value(value), false);
        rp_text_set(spare->text, number.text);
    }
    return json_is_number(value) ? spare->text : json_string_value(value);
}

/* XML writes a boolean as 0 or 1. */
static const char *number_text(const json_t *value, RpName *spare) {
    if (json_is_boolean(value)) {
        return json_is_true(value) ? "1" : "0";
    }
    const char *text = tiled_scalar(value, spare);
    return text ? text : "";
}

bool tiled_number(const json_t *node, const char *key, double low, double high, float *number,
                  RpError *error) {
    const json_t *value = json_object_get(node, key);
    RpName spare;
    double parsed = *number;
    bool fine = !value || rp_parse_between(number_text(value, &spare), low, high, &parsed, error);
    *number = fine ? (float)parsed : *number;
    return fine || rp_fail_within(error, "%s: ", key);
}

bool tiled_integer(const json_t *node, const char *key, int low, int high, int *number,
                   RpError *error) {
    const json_t *value = json_object_get(node, key);
    RpName spare;
    int64_t parsed = *number;
    bool fine = !value || rp_parse_integer(number_text(value, &spare), low, high, &parsed, error);
    *number = fine ? (int)parsed : *number;
    return fine || rp_fail_within(error, "%s: ", key);
}

bool tiled_refuse(const json_t *node, const Unsupported *features, int count, RpError *error) {
    for (int i = 0; i < count; i++) {
        const json_t *value = json_object_get(node, features[i].key);
        RpName spare;
        if (value &&
            (!features[i].usual || strcmp(number_text(value, &spare), features[i].usual) != 0)) {
            return rp_fail(error, "%s is not supported; %s", features[i].feature,
                           features[i].remedy);
        }
    }
    return true;
}
