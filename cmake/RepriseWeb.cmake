# The part of reprise_add_game that builds with Emscripten. A game gives web/NAME/index.html, and
# node/NAME.js, which takes the headless flags. Both go under REPRISE_WEB_OUTPUT.

set(REPRISE_WEB_OUTPUT ${CMAKE_BINARY_DIR} CACHE PATH "Where web/ and node/ are written")

function(reprise_add_page name)
  set(node ${REPRISE_WEB_OUTPUT}/node)
  set(page ${REPRISE_WEB_OUTPUT}/web/${name})
  add_executable(${name}_node $<TARGET_OBJECTS:${name}_objects> $<TARGET_OBJECTS:${name}_pack>)
  # Nobody downloads the runner, so it is linked for a quick build. Only here does the flag come last.
  target_link_libraries(${name}_node PRIVATE Reprise::headless -O1)
  set_target_properties(${name}_node PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${node})
  # Node reads a .js file as a module if any folder above it says so.
  file(CONFIGURE OUTPUT ${node}/package.json CONTENT "{\"type\": \"commonjs\"}\n")

  add_dependencies(${name} ${name}_node)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${page})
  add_custom_command(
    TARGET ${name} POST_BUILD
    COMMAND ${CMAKE_COMMAND} -Dname=${name} -Dfolder=${page} "-Dnode=${CMAKE_CROSSCOMPILING_EMULATOR}"
            -Drelay=${REPRISE_RELAY} -Drunner=$<TARGET_FILE:${name}_node>
            -Dpack=${CMAKE_CURRENT_BINARY_DIR}/${name}_assets/assets.pack -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WritePage.cmake
    VERBATIM)
endfunction()
