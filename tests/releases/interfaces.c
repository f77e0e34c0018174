/* What scripts and other people's clients were written against: flags, metrics and messages. */
#include "core/fields.h"
#include "releases/kept.h"
#include "tournament_arc_server/program.h"
#include "world/protocol.h"

#define TYPE_OF(Type) RP_TYPE(Type),

static json_t *released(const char *part) {
    return json_at(load_json(SOURCE_FOLDER "/tests/releases/version_1/interfaces.json"), part);
}

static void assert_help_has(const char *program, json_t *words) {
    const char *help = RUN(program, "--help").out;
    assert_true(json_array_size(words) > 0);
    for (size_t i = 0; i < json_array_size(words); i++) {
        const char *word = json_string_value(json_array_get(words, i));
        const char *at = help;
        while ((at = strstr(at + 1, word)) &&
               !(strchr(" [|", at[-1]) && strchr(" \n]|,", at[strlen(word)]))) {
        }
        expect(at, "%s has lost %s", program, word);
    }
}

TEST(the_programs_keep_the_commands_and_flags_of_version_1) {
    assert_help_has(PROGRAM_TOURNAMENT_ARC, released("game"));
    assert_help_has(PROGRAM_REPRISE_TOOL, released("tool"));
    assert_help_has(PROGRAM_TOURNAMENT_ARC_SERVER, released("server"));
    assert_help_has(PROGRAM_TOURNAMENT_ARC_BOTS, released("bots"));
}

TEST(the_server_keeps_the_metrics_of_version_1) {
    Served server = SERVE(temp_path("world.db"), 0, NULL);
    json_t *names = released("metrics");
    assert_true(json_array_size(names) > 0);
    for (size_t i = 0; i < json_array_size(names); i++) {
        assert_true(metric(server, json_string_value(json_array_get(names, i))) >= 0);
    }
}

/* Adds its fields or constants to `types`, and returns its name. A capacity is left out, since it
 * may grow. An enum's first constant is what an absent field means. */
static const char *describe(const RpType *type, json_t *types) {
    if (type->kind == RP_KIND_TEXT || type->kind == RP_KIND_BOOL) {
        return type->kind == RP_KIND_TEXT ? "text" : "bool";
    }
    if (type->element) {
        return format("%s[]", describe(type->element, types));
    }
    if (type->kind == RP_KIND_STRUCT || type->kind == RP_KIND_ENUM) {
        json_t *parts = json_object();
        for (int i = 0; i < type->count; i++) {
            if (type->fields) {
                const char *shape = describe(type->fields[i].type, types);
                json_object_set_new(parts, type->fields[i].name, json_string(shape));
            } else {
                json_object_set_new(parts, rp_enum_name(type, i).text, json_boolean(i == 0));
            }
        }
        json_object_set_new(types, type->name, parts);
    }
    return type->name;
}

TEST(the_protocol_keeps_the_messages_of_version_1) {
    static const RpType *const messages[] = {EACH_COMMAND(TYPE_OF) EACH_NOTICE(TYPE_OF)};
    json_t *types = parse_json("{}");
    for (int i = 0; i < RP_LENGTH(messages); i++) {
        describe(messages[i], types);
    }
    assert_kept(released("messages"), types, "messages");
}
