if(NOT TARGET feast-night OR NOT TARGET Reprise::sdl OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

# It is the real game in its real loop. The linker routes a few calls through crowd.c and frames.c.
reprise_add_bench(
  feast-night
  SOURCES crowd.c frames.c ../display.c $<TARGET_OBJECTS:feast-night_objects>
          $<TARGET_OBJECTS:feast-night_pack>
  LIBRARIES Reprise::sdl feast-night_assets)
target_include_directories(reprise-bench-feast-night PRIVATE ${PROJECT_SOURCE_DIR}/games/feast-night)
target_compile_definitions(reprise-bench-feast-night PRIVATE _GNU_SOURCE)
foreach(function main forest_step rp_billboard_ SDL_CreateWindow SDL_GL_SwapWindow SDL_DelayNS)
  target_link_options(reprise-bench-feast-night PRIVATE -Wl,--wrap=${function})
endforeach()
