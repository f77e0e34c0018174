reprise_add_test(dialog_tool SOURCES table.c errors.c check.c play.c PROGRAMS reprise_tool)

reprise_bake(ferry ${CMAKE_CURRENT_SOURCE_DIR}/assets)
reprise_add_test(dialog_runner SOURCES runner.c $<TARGET_OBJECTS:ferry_pack>
                 LIBRARIES reprise_test_rig ferry_assets)
reprise_add_test(dialog_box SOURCES box.c $<TARGET_OBJECTS:ferry_pack>
                 LIBRARIES reprise_test_rig ferry_assets)
