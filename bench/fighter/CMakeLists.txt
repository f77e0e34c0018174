if(TARGET tournament-arc)
  reprise_add_bench(
    fighter
    SOURCES rollback.c $<TARGET_OBJECTS:tournament-arc_objects>
            $<TARGET_OBJECTS:tournament-arc_pack>
    LIBRARIES reprise_host tournament-arc_assets $<TARGET_NAME_IF_EXISTS:arc_hub>)
  target_include_directories(reprise-bench-fighter
                             PRIVATE ${PROJECT_SOURCE_DIR}/games/tournament-arc)
endif()
