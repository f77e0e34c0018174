if(NOT TARGET feast-night OR NOT TARGET Reprise::sdl OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

reprise_add_bench(
  timeline
  SOURCES timeline.c $<TARGET_OBJECTS:feast-night_objects> $<TARGET_OBJECTS:feast-night_pack>
  LIBRARIES reprise_dev)

reprise_add_bench(reload SOURCES reload.c ../display.c LIBRARIES reprise_os)
target_compile_definitions(reprise-bench-reload PRIVATE _GNU_SOURCE
                                                        TOOL="$<TARGET_FILE:reprise_tool>")
add_dependencies(reprise-bench-reload reprise_tool reprise_whole)
