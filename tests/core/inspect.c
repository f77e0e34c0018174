/* Naming the field at fault. */
#include "support/rig.h"

#include "core/inspect.h"

RP_ENUM(Side, SIDE_LEFT, SIDE_RIGHT);
RP_ENTITIES(Swarm, 70, (RpVec2, position), (double, mass));
RP_STRUCT(Field, (float, grid, 2, 3), (RP_PER(Side, RpVec2), goals), (RP_LIST(RpVec2, 4), route),
          (RP_TEXT(4), name), (Side, side), (Swarm, swarm));

static Field *new_field(void) {
    Field *field = scratch(sizeof *field);
    field->route.count = 2;
    for (int i = 0; i < 70; i++) {
        rp_spawn(&field->swarm, (position, {1, 2}), (mass, 3));
    }
    return field;
}

static const char *fault_in(const Field *field) {
    RpError error;
    return format("%s", rp_check_value(RP_TYPE(Field), field, &error) ? "none" : error.text);
}

TEST(a_nan_is_named_by_its_field) {
    Field *field = new_field();
    field->swarm.mass[69] = NAN;
    assert_contains(fault_in(field), "swarm[69].mass is NaN");
    field->swarm.position[3].y = -NAN;
    assert_contains(fault_in(field), "swarm[3].position.y is NaN");
    field->route.items[1].x = NAN;
    assert_contains(fault_in(field), "route[1].x is NaN");
    field->goals[SIDE_RIGHT].y = NAN;
    assert_contains(fault_in(field), "goals.right.y is NaN");
    field->grid[1][2] = NAN;
    assert_contains(fault_in(field), "grid[1][2] is NaN");
}

TEST(infinity_and_what_is_not_in_use_are_no_fault) {
    Field *field = new_field();
    field->grid[0][0] = INFINITY;
    field->route.items[2].x = NAN;
    rp_destroy(&field->swarm, ((RpEntity){5, 6}));
    field->swarm.position[5].x = NAN;
    assert_string_equal(fault_in(field), "none");
}

TEST(a_broken_list_or_text_is_named) {
    Field *field = new_field();
    memcpy(field->name, (char[]){'f', 'u', 'l', 'l'}, 4);
    assert_contains(fault_in(field), "name is text with no end");
    field->route.count = 5;
    assert_contains(fault_in(field), "route.count is 5, and the list holds 0 to 4");
}

static const char *difference(const Field *second) {
    RpError error;
    bool equal = rp_check_equal(NULL, RP_TYPE(Field), new_field(), second, &error);
    return format("%s", equal ? "none" : error.text);
}

TEST(the_first_difference_is_named_with_both_values) {
    Field *field = new_field();
    field->route.items[3].x = 1;
    assert_string_equal(difference(field), "none");
    field->swarm.position[66].x = 5;
    assert_string_equal(difference(field), "swarm[66].position.x is 1, then 5");
    rp_remove(&field->swarm, ((RpEntity){4, 5}), mass);
    assert_string_equal(difference(field), "swarm[4].mass is present, then absent");
    field->side = SIDE_RIGHT;
    assert_string_equal(difference(field), "side is \"left\", then \"right\"");
    rp_text_set(field->name, "x");
    assert_string_equal(difference(field), "name is \"\", then \"x\"");
    field->route.count = 3;
    assert_string_equal(difference(field), "route.count is 2, then 3");
}
