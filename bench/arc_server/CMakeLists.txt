if(TARGET arc_network AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  reprise_add_bench(arc-server SOURCES main.c pests.c trial.c LIBRARIES arc_network)
  target_compile_definitions(reprise-bench-arc-server
                             PRIVATE _GNU_SOURCE SERVER="$<TARGET_FILE:tournament-arc-server>")
  target_include_directories(reprise-bench-arc-server PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  add_dependencies(reprise-bench-arc-server tournament-arc-server)
endif()
