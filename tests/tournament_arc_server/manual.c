/* docs/arc-protocol.md and docs/arc-server.md keep in step with the code. */
#include "core/fields.h"
#include "net/frames.h"
#include "tournament_arc_world/rig.h"

#define TYPE_OF(Type) RP_TYPE(Type),
static const RpType *const messages[] = {EACH_COMMAND(TYPE_OF) EACH_NOTICE(TYPE_OF)};

static const char *shape_of(const RpType *type) {
    if (type->element) {
        return format("%s[%s%d]", shape_of(type->element), type->kind == RP_KIND_LIST ? "≤" : "",
                      type->capacity);
    }
    switch (type->kind) {
    case RP_KIND_TEXT:
        return format("text(%d)", type->capacity - 1);
    case RP_KIND_BOOL:
        return "bool";
    case RP_KIND_INT:
    case RP_KIND_UINT:
        return type->size == sizeof(int64_t) ? "long" : "int";
    default:
        return type->name;
    }
}

/* Each type has a row of a table, which starts with its name and its fields or constants. */
static void check_type(const char *manual, const RpType *type, RpBytes *missing) {
    if (type->element) {
        check_type(manual, type->element, missing);
    }
    /* A row made at run time has the columns of moves.csv. */
    if ((type->kind != RP_KIND_STRUCT && type->kind != RP_KIND_ENUM) ||
        strcmp(type->name, "Move") == 0) {
        return;
    }
    const char *row = format("| `%s` |", type->name);
    for (int i = 0; i < type->count; i++) {
        const RpField *field = type->fields ? &type->fields[i] : NULL;
        row = format("%s%s `%s`%s%s", row, i ? "," : "",
                     field ? field->name : rp_enum_name(type, i).text, field ? " " : "",
                     field ? shape_of(field->type) : "");
        if (field) {
            check_type(manual, field->type, missing);
        }
    }
    row = format("%s |", row);
    if (!strstr(manual, row) && !strstr(rp_bytes_text(missing), row)) {
        rp_bytes_print(missing, "%s\n", row);
    }
}

TEST(the_protocols_page_gives_every_message_field_and_constant) {
    const char *manual = read_text(SOURCE_FOLDER "/docs/arc-protocol.md");
    RpBytes missing = {0};
    for (int i = 0; i < RP_LENGTH(messages); i++) {
        if (strncmp(messages[i]->name, "RpMatch", 7) != 0) {
            check_type(manual, messages[i], &missing);
        }
    }
    fputs(rp_bytes_text(&missing), stderr);
    size_t size = missing.size;
    rp_bytes_free(&missing);
    expect(size == 0, "docs/arc-protocol.md lacks the rows above");
    assert_contains(manual, format("`protocol` is %d", PROTOCOL_VERSION));
}

TEST(every_example_on_the_protocols_page_is_a_sound_message) {
    const RpCartridge *cartridge = &stage_new(ARGUMENTS("world.seed=7"))->settings.cartridge;
    int examples = 0;
    for (const char *at = read_text(SOURCE_FOLDER "/docs/arc-protocol.md");
         (at = strstr(at, "\n{\"")); examples++) {
        RpError error;
        at++;
        RpReader frame = {(const uint8_t *)at, strcspn(at, "\n")};
        expect(rp_frame_read(cartridge, frame, messages, RP_LENGTH(messages),
                             scratch(sizeof(AnyNotice)), &error) >= 0,
               "%.*s: %s", (int)frame.size, at, error.text);
    }
    assert_true(examples >= 8);
}

TEST(the_operators_page_gives_every_limit_with_its_default) {
    const char *manual = read_text(SOURCE_FOLDER "/docs/arc-server.md");
    for (int i = 0; i < RP_TYPE(HubLimits)->count; i++) {
        const RpField *field = &RP_TYPE(HubLimits)->fields[i];
        assert_contains(manual, format("| `server.%s` | %d |", field->name,
                                       *(const int32_t *)rp_field_at(field, &usual_hub_limits)));
    }
}
