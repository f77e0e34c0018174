# What `make install` and `make package` deliver. The build folder gets the same lib/ and share/, so
# that the tool works from there too.

include(CMakePackageConfigHelpers)
set(kit ${PROJECT_BINARY_DIR})
set(staged ${PROJECT_BINARY_DIR}/for-install)

# The library: every layer in one archive. The other holds only a `main` that needs no SDL3.
set(layers core draw audio net os sockets host)
if(REPRISE_WINDOW)
  list(APPEND layers dev window sdl)
endif()
list(TRANSFORM layers REPLACE ".+" "$<TARGET_OBJECTS:reprise_\\0>" OUTPUT_VARIABLE objects)
add_library(reprise_whole STATIC ${objects})
set_target_properties(reprise_whole PROPERTIES OUTPUT_NAME reprise LINKER_LANGUAGE C)
set_target_properties(reprise_headless PROPERTIES OUTPUT_NAME reprise-headless)
set_target_properties(reprise_whole reprise_headless PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${kit}/lib)
# Whoever builds the games can go on to make one, or to install.
if(TARGET games)
  add_dependencies(games reprise_whole reprise_headless)
endif()
install(TARGETS reprise_whole reprise_headless DESTINATION lib)
install(DIRECTORY include/reprise DESTINATION include)

install(CODE "set(staged \"${staged}\")")

# The tool, and the games that are more than examples.
file(GLOB shipped RELATIVE ${PROJECT_SOURCE_DIR}/games games/*)
list(APPEND shipped table-talk)
install(TARGETS reprise_tool DESTINATION bin)
foreach(game IN LISTS shipped)
  if(TARGET ${game})
    set_target_properties(${game} PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/reprise")
    install(TARGETS ${game} DESTINATION bin)
    install(CODE "set(game \"$<TARGET_FILE:${game}>\")\nset(name ${game})")
    install(SCRIPT cmake/WriteLauncher.cmake)
    install(FILES ${staged}/reprise-${game}.desktop DESTINATION share/applications)
  endif()
endforeach()

# The Tournament Arc's server, with the browser client if `make web` has built it.
set(server_packages "")
if(TARGET tournament-arc-server)
  install(TARGETS tournament-arc-server tournament-arc-bots DESTINATION bin)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/web/tournament-arc DESTINATION share/reprise/web OPTIONAL)
  set(server_packages ", libsqlite3-0, libpq5")
endif()

# An SDL3 that is not the system's comes along, with what lies beside it.
set(png "")
set(sdl "")
set(installed_sdl "")
set(pc_libraries -lreprise-headless -lreprise)
set(sdl_package "")
if(REPRISE_WINDOW)
  get_target_property(sdl_target SDL3::SDL3 ALIASED_TARGET)
  set(sdl "$<TARGET_SONAME_FILE:${sdl_target}>")
  # By its full name, so that an author needs none of libpng's development files.
  set(png "$<IF:$<PLATFORM_ID:Linux>,-l:libpng16.so.16,png>")
  if(SDL3_DIR MATCHES "^/(usr/)?lib")
    set(installed_sdl -l:libSDL3.so.0)
    set(pc_libraries -lreprise ${installed_sdl} ${png})
    set(sdl_package ", libsdl3-0")
  else()
    set(installed_sdl "\${reprise_prefix}/lib/reprise/$<TARGET_SONAME_FILE_NAME:${sdl_target}>")
    set(pc_libraries -lreprise "-L\${libdir}/reprise" "-Wl,-rpath,\${libdir}/reprise"
                     -l:libSDL3.so.0 ${png})
    install(CODE "set(sdl \"${sdl}\")\nset(licence \"${PROJECT_SOURCE_DIR}/scripts/licence\")")
    install(SCRIPT cmake/BundleSdl.cmake)
  endif()
  if(CMAKE_DL_LIBS)
    list(APPEND pc_libraries -l${CMAKE_DL_LIBS})
  endif()
endif()

# These too go by their full names. Debian calls a library's package after its name and version.
set(network "")
set(network_packages "")
if(REPRISE_NETWORK)
  foreach(name sodium websockets)
    get_target_property(path Reprise::${name} IMPORTED_LOCATION)
    file(REAL_PATH ${path} path)
    if(path MATCHES "^/(usr/)?lib.*/(lib${name}\\.so\\.([0-9]+))")
      list(APPEND network -l:${CMAKE_MATCH_2})
      string(APPEND network_packages ", lib${name}${CMAKE_MATCH_3} | lib${name}${CMAKE_MATCH_3}t64")
    else()
      list(APPEND network ${path})
    endif()
  endforeach()
  list(APPEND network -pthread)
  list(APPEND pc_libraries $<$<PLATFORM_ID:Linux>:-Wl,--as-needed> ${network})
  string(APPEND network_packages ", libwebsockets-evlib-uv, libuv1 | libuv1t64")
endif()

get_target_property(game_flags reprise_api INTERFACE_COMPILE_OPTIONS)
list(JOIN game_flags " " pc_flags)
list(JOIN pc_libraries " " pc_libraries)

# It fills in @variables@, and then generator expressions.
function(reprise_generate template file)
  file(READ ${PROJECT_SOURCE_DIR}/cmake/${template} text)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS cmake/${template})
  string(CONFIGURE "${text}" text @ONLY)
  file(GENERATE OUTPUT ${file} CONTENT "${text}")
endfunction()

set(engine ${PROJECT_SOURCE_DIR})
set(include ${PROJECT_SOURCE_DIR}/include)
reprise_generate(RepriseConfig.cmake.in ${kit}/lib/cmake/Reprise/RepriseConfig.cmake)
set(engine "\${reprise_prefix}/share/reprise/engine")
set(include "\${reprise_prefix}/include")
set(sdl ${installed_sdl})
reprise_generate(RepriseConfig.cmake.in ${staged}/RepriseConfig.cmake)
reprise_generate(reprise.pc.in ${staged}/reprise.pc)
set(version_file ${kit}/lib/cmake/Reprise/RepriseConfigVersion.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES ${staged}/RepriseConfig.cmake ${version_file} DESTINATION lib/cmake/Reprise)
install(FILES ${staged}/reprise.pc DESTINATION lib/pkgconfig)

# What the tool reads: the starter game, scripts, and the notices that every export carries.
set(share ${kit}/share/reprise)
file(REMOVE_RECURSE ${share}/starter)
file(GLOB_RECURSE starter RELATIVE ${PROJECT_SOURCE_DIR}/examples CONFIGURE_DEPENDS
     examples/starter/assets/* examples/starter/tests/*)
foreach(file IN LISTS starter ITEMS starter/game.c)
  configure_file(examples/${file} ${share}/${file} COPYONLY)
endforeach()
foreach(script setup emscripten licence)
  configure_file(scripts/${script} ${share}/scripts/${script} COPYONLY)
endforeach()
configure_file(LICENSE ${share}/licenses/Reprise.txt COPYONLY)

# These two libraries keep their notices in their one source file.
function(reprise_extract_notice name header first last)
  file(READ ${header} text)
  string(FIND "${text}" "${first}" start)
  string(SUBSTRING "${text}" ${start} -1 text)
  string(FIND "${text}" "${last}" length)
  string(SUBSTRING "${text}" 0 ${length} text)
  string(REGEX REPLACE "\n \\* ?" "\n" text "${text}")
  file(CONFIGURE OUTPUT ${share}/licenses/${name}.txt CONTENT "@name@\n\n@text@" @ONLY)
endfunction()
reprise_extract_notice(xxHash ${REPRISE_XXHASH_HEADER} "Copyright (C)" "*/")
reprise_extract_notice(stb_vorbis ${REPRISE_VORBIS_HEADER} "This software is available under" "*/")

set(symbol rp_pack)
set(file assets.pack)
configure_file(cmake/embed.c.in ${share}/pack.c @ONLY)
install(DIRECTORY ${share} DESTINATION share USE_SOURCE_PERMISSIONS)

# The engine's sources, from which a web export builds it with the author's own Emscripten.
install(FILES CMakeLists.txt DESTINATION share/reprise/engine)
install(DIRECTORY cmake include src DESTINATION share/reprise/engine)
install(FILES ${REPRISE_XXHASH_HEADER} DESTINATION share/reprise/engine/headers)
file(REAL_PATH ${REPRISE_VORBIS_HEADER} vorbis)
install(FILES ${vorbis} DESTINATION share/reprise/engine/headers RENAME stb_vorbis.h)

install(FILES README.md LICENSE DESTINATION share/doc/reprise)
install(FILES LICENSE DESTINATION share/doc/reprise RENAME copyright)
install(DIRECTORY docs examples DESTINATION share/doc/reprise PATTERN build EXCLUDE)
install(SCRIPT cmake/RelinkManual.cmake)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_NAME reprise)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "The Reprise authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "C engine for small games, with its games and tools")
set(CPACK_PACKAGE_DESCRIPTION "A game is two pure functions over one plain struct.")
string(TOLOWER reprise-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}
       CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
execute_process(COMMAND getconf GNU_LIBC_VERSION OUTPUT_VARIABLE libc ERROR_QUIET)
string(REGEX MATCH "[0-9.]+" libc "${libc}")
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libc6 (>= ${libc}), libpng16-16 | libpng16-16t64, zlib1g, libfreetype6, libharfbuzz0b, \
libexpat1, libjansson4, libgl1, libegl1, libgles2, libx11-6, libxext6, libxi6${sdl_package}\
${network_packages}${server_packages}")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "cmake, ninja-build, gcc, libc6-dev, libpulse0, libxi6, libxcursor1, libxrandr2, \
ca-certificates, fonts-noto-color-emoji, fonts-noto-core")
include(CPack)
