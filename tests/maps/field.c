#include "maps/field.h"

RP_STRUCT(Field, (int32_t, unused));

static void step(Field *field, RpTick *tick) {
    field->unused = tick->number;
}

RP_PROGRAM_(field_program, Field, .id = "field", .step = step);

RpTick *open_assets(const char *folder) {
    RpTick *tick = scratch(sizeof *tick);
    *tick = (RpTick){.seconds = 1, .simulation_ = start_game(&field_program, bake(folder))};
    return tick;
}

RpTick *open_field(const char *rows) {
    return open_assets(ASSETS("level.map", format(LEGEND "%s", rows)));
}

const char *misuse_of(const RpTick *tick) {
    assert_true(tick->simulation_->failed);
    return tick->simulation_->failure.text;
}
