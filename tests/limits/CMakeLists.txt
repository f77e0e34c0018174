add_library(limits_rig STATIC limits.c)
target_link_libraries(limits_rig PUBLIC aseprite_writer)
if(REPRISE_SANITIZE)
  target_compile_definitions(limits_rig PRIVATE SANITIZED)
endif()

reprise_add_test(limits SOURCES assets.c game.c LIBRARIES limits_rig)
reprise_add_test(large_limits SOURCES large.c LIBRARIES limits_rig LABELS wide)
