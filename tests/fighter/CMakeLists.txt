if(NOT TARGET tournament-arc)
  return()
endif()

add_library(fighter_rig STATIC rig.c spar.c)
target_sources(fighter_rig INTERFACE $<TARGET_OBJECTS:tournament-arc_objects>
                                     $<TARGET_OBJECTS:tournament-arc_pack>)
add_dependencies(fighter_rig tournament-arc_objects tournament-arc_pack)
target_include_directories(fighter_rig PUBLIC ${PROJECT_SOURCE_DIR}/games/tournament-arc)
target_link_libraries(fighter_rig PUBLIC reprise_test_rig tournament-arc_assets
                                        $<TARGET_NAME_IF_EXISTS:arc_hub>)


reprise_add_test(
  fighter_rules
  SOURCES attacks.c bars.c bows.c charms.c combos.c commands.c grapples.c lessons.c modes.c movement.c
          opponents.c practice.c specials.c techniques.c
  LIBRARIES fighter_rig)
reprise_add_test(fighter_combo_bots SOURCES search.c LIBRARIES fighter_rig LABELS wide)
reprise_add_test(fighter_balance_bots SOURCES balance.c LIBRARIES fighter_rig)
reprise_add_test(fighter_program_bots SOURCES programs.c PROGRAMS tournament-arc LABELS wide)
if(REPRISE_NETWORK)
  reprise_add_test(fighter_online_bots SOURCES online.c PROGRAMS tournament-arc reprise_tool)
endif()
if(REPRISE_WINDOW)
  reprise_add_test(fighter_window SOURCES window.c PROGRAMS tournament-arc)
endif()
reprise_precompile(test_fighter_rules rig.h)
