# reprise_add_game(NAME SOURCES file... [ASSETS folder] [HEADLESS] [SERVICE library])
#
# Builds the program NAME. The assets, by default the folder `assets`, are baked and linked in, and
# the sources can include "assets.h". With HEADLESS it needs no SDL3, and has no window.
# SERVICE is the library that defines what RP_SERVICE names. Web and cross builds leave it out.
# NAME_objects holds the game's own code, and NAME_pack its assets.

if(EMSCRIPTEN)
  include(${CMAKE_CURRENT_LIST_DIR}/RepriseWeb.cmake)
endif()

# Makes `target`, an object that defines SYMBOL_bytes and SYMBOL_size.
function(reprise_embed target symbol file)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${target}.c)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.c.in ${source} @ONLY)
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS ${file})
  add_library(${target} OBJECT ${source})
  # To compilers that have it, #embed is an extension of C17.
  target_compile_options(${target} PRIVATE -w)
endfunction()

# Makes NAME_pack, and NAME_assets, which gives the generated headers to whatever links it.
function(reprise_bake name assets)
  set(out ${CMAKE_CURRENT_BINARY_DIR}/${name}_assets)
  set(headers assets.h assets_sprites.h assets_palettes.h assets_fonts.h assets_sounds.h
              assets_songs.h assets_dialogs.h assets_maps.h)
  list(TRANSFORM headers PREPEND ${out}/)
  add_custom_command(
    OUTPUT ${out}/assets.pack
    BYPRODUCTS ${headers} ${out}/assets_decoders.c
    COMMAND reprise_tool bake ${assets} -o ${out} --depfile ${out}/assets.d
    DEPENDS reprise_tool
    DEPFILE ${out}/assets.d
    COMMENT "Baking the assets of ${name}"
    VERBATIM)
  add_custom_target(${name}_bake DEPENDS ${out}/assets.pack)
  add_library(${name}_assets INTERFACE)
  target_include_directories(${name}_assets INTERFACE ${out})
  add_dependencies(${name}_assets ${name}_bake)
  reprise_embed(${name}_pack rp_pack ${out}/assets.pack)
  target_sources(${name}_pack PRIVATE ${out}/assets_decoders.c)
  target_link_libraries(${name}_pack PRIVATE Reprise::api)
  add_dependencies(${name}_pack ${name}_bake)
endfunction()

# Parses HEADERS once for all of a target's sources, which must still include what they use: the
# linter does without. It pays for a large target whose headers hold many an RP_STRUCT.
function(reprise_precompile target)
  target_precompile_headers(${target} PRIVATE ${ARGN})
  # The engine's headers say this with a pragma, which gcc does not keep in a precompiled one.
  target_compile_options(${target} PRIVATE -Wno-override-init)
endfunction()

# Lists the .c files in and under this folder, but for those that `reprise watch` builds there.
function(reprise_sources variable)
  file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.c)
  list(FILTER sources EXCLUDE REGEX "^build/")
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# What `reprise run`, `test` and `export` need of a project's first game.
function(reprise_tell_tool name assets)
  get_property(told GLOBAL PROPERTY REPRISE_TOLD_TOOL)
  if(told)
    return()
  endif()
  set_property(GLOBAL PROPERTY REPRISE_TOLD_TOOL ON)
  set(lines ${name} $<TARGET_FILE:${name}> ${assets}
            ${CMAKE_CURRENT_BINARY_DIR}/${name}_assets/assets.d ${EMSCRIPTEN_ROOT_PATH})
  list(JOIN lines "\n" lines)
  if(NOT CMAKE_CONFIGURATION_TYPES)
    file(GENERATE OUTPUT ${CMAKE_BINARY_DIR}/reprise-game.txt CONTENT "${lines}\n")
  endif()
  if(REPRISE_EXPORT AND EMSCRIPTEN)
    install(DIRECTORY $<TARGET_FILE_DIR:${name}>/ DESTINATION . COMPONENT export)
  elseif(REPRISE_EXPORT)
    # The older kind of path serves the libraries' own libraries too.
    target_link_options(${name} PRIVATE LINKER:--disable-new-dtags)
    set_target_properties(${name} PROPERTIES INSTALL_RPATH "$ORIGIN/lib")
    install(TARGETS ${name} DESTINATION . COMPONENT export)
  endif()
endfunction()

# Makes NAME_module, the game's code alone, which `reprise watch` builds again after each edit. The
# program then holds the whole engine, since an edit may call any of it.
function(reprise_add_module name)
  set_target_properties(${name}_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${name}_objects PRIVATE -Og -Werror=implicit-function-declaration)
  add_library(${name}_module MODULE $<TARGET_OBJECTS:${name}_objects>)
  target_link_libraries(${name}_module PRIVATE ${ARGN} m)
  set_target_properties(${name} PROPERTIES ENABLE_EXPORTS ON)
  set(engine $<TARGET_FILE:Reprise::sdl>)
  if(APPLE)
    target_link_options(${name}_module PRIVATE LINKER:-undefined,dynamic_lookup)
    target_link_options(${name} PRIVATE LINKER:-force_load,${engine})
  else()
    target_link_options(${name}_module PRIVATE LINKER:-Bsymbolic)
    # The game's own definitions come first, and take the place of the engine's defaults.
    target_link_libraries(${name} PRIVATE -Wl,-z,muldefs -Wl,--whole-archive ${engine}
                                          -Wl,--no-whole-archive)
  endif()
endfunction()

# An export has no developer tools. Any other program has NAME.dev beside it, which tells them
# where its sources are; src/dev/watcher.h lists the lines.
function(reprise_add_tools name assets)
  if(REPRISE_EXPORT)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}_no_tools.c)
    file(CONFIGURE OUTPUT ${source} CONTENT "const struct RpTools *const rp_tools = 0;\n")
    target_sources(${name} PRIVATE ${source})
    return()
  endif()
  set(lines $<TARGET_FILE:reprise_tool> ${assets} ${CMAKE_CURRENT_BINARY_DIR}/${name}_assets
            ${CMAKE_CURRENT_SOURCE_DIR})
  if(REPRISE_WATCH)
    reprise_add_module(${name} ${ARGN})
    list(APPEND lines ${CMAKE_MAKE_PROGRAM} ${CMAKE_BINARY_DIR} ${name}_module
         $<TARGET_FILE:${name}_module>)
  endif()
  list(JOIN lines "\n" lines)
  file(GENERATE OUTPUT $<TARGET_FILE:${name}>.dev CONTENT "${lines}\n")
endfunction()

function(reprise_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 game "HEADLESS" "ASSETS;SERVICE" "SOURCES")
  if(game_UNPARSED_ARGUMENTS OR NOT game_SOURCES)
    message(FATAL_ERROR "Write reprise_add_game(${name} SOURCES file... [ASSETS folder] [HEADLESS])")
  endif()
  if(game_ASSETS)
    get_filename_component(assets ${game_ASSETS} ABSOLUTE)
  elseif(IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/assets)
    set(assets ${CMAKE_CURRENT_SOURCE_DIR}/assets)
  else()
    set(assets ${CMAKE_CURRENT_BINARY_DIR}/no_assets)
    file(MAKE_DIRECTORY ${assets})
  endif()
  reprise_bake(${name} ${assets})
  if(REPRISE_RELAY)
    set(relay ${CMAKE_CURRENT_BINARY_DIR}/${name}_relay.c)
    file(CONFIGURE OUTPUT ${relay} CONTENT "const char rp_built_in_relay[] = \"@REPRISE_RELAY@\";\n" @ONLY)
    target_sources(${name}_pack PRIVATE ${relay})
  endif()

  add_library(${name}_objects OBJECT ${game_SOURCES})
  target_link_libraries(${name}_objects PUBLIC Reprise::api ${name}_assets)
  # A function for another state would crash. One line for each error is easier to read than the
  # macros that led to it.
  target_compile_options(
    ${name}_objects PRIVATE -Wall -Werror=incompatible-pointer-types
                            $<$<C_COMPILER_ID:GNU>:-ftrack-macro-expansion=0>)

  add_executable(${name} $<TARGET_OBJECTS:${name}_objects> $<TARGET_OBJECTS:${name}_pack>)
  if(game_SERVICE AND NOT CMAKE_CROSSCOMPILING)
    target_link_libraries(${name} PRIVATE ${game_SERVICE})
  elseif(game_SERVICE)
    target_compile_definitions(${name}_objects PRIVATE RP_NO_SERVICE)
  endif()
  if(EMSCRIPTEN)
    target_link_libraries(${name} PRIVATE Reprise::web)
    reprise_add_page(${name})
  elseif(game_HEADLESS OR NOT TARGET Reprise::sdl)
    target_link_libraries(${name} PRIVATE Reprise::headless)
  else()
    reprise_add_tools(${name} ${assets} ${game_SERVICE})
    target_link_libraries(${name} PRIVATE Reprise::sdl)
  endif()
  # A game that cannot go online then needs no network library to run.
  target_link_options(${name} PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>
                                      $<$<PLATFORM_ID:Darwin>:LINKER:-dead_strip_dylibs>)
  reprise_tell_tool(${name} ${assets})
  add_custom_command(
    TARGET ${name} POST_BUILD
    COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} "-DOBJECTS=$<TARGET_OBJECTS:${name}_objects>" -P
            ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckImports.cmake
    VERBATIM)
  find_program(REPRISE_AWK awk)
  if(REPRISE_AWK)
    add_custom_command(
      TARGET ${name} POST_BUILD
      COMMAND ${REPRISE_AWK} -v warn=1 -f ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/draws.awk ${game_SOURCES}
      WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
      VERBATIM)
  endif()
  if(NOT CMAKE_CROSSCOMPILING)
    add_custom_command(TARGET ${name} POST_BUILD COMMAND ${name} --check VERBATIM)
  endif()
endfunction()
