# Finds the libraries. scripts/setup installs them.

if(NOT CMAKE_CROSSCOMPILING)
  find_package(PNG REQUIRED)
  find_package(ZLIB REQUIRED)
endif()

# A library that is one header comes through a folder of its own, so that a cross build never sees
# the rest of /usr/include. An installed Reprise has its own copies, in headers/.
function(reprise_private_header variable header)
  find_file(${variable} NAMES ${header} ${ARGN} PATH_SUFFIXES stb
            HINTS ${PROJECT_SOURCE_DIR}/headers
            PATHS ENV CPATH /usr/include /usr/local/include /opt/homebrew/include
            NO_CMAKE_FIND_ROOT_PATH)
  if(NOT ${variable})
    message(FATAL_ERROR "${header} was not found. Run scripts/setup, or give its path as "
                        "-D${variable}=FILE.")
  endif()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/private/${header}
       CONTENT "#include \"${${variable}}\"\n")
endfunction()

reprise_private_header(REPRISE_XXHASH_HEADER xxhash.h)
# Debian renames it, and other systems keep its author's name for it.
reprise_private_header(REPRISE_VORBIS_HEADER stb_vorbis.h stb_vorbis.c)

# Makes the target Reprise::NAME. REPRISE_NAME is the library's path.
function(reprise_network_library name header)
  string(TOUPPER REPRISE_${name} variable)
  find_path(${variable}_FOLDER ${header})
  find_library(${variable} ${name})
  if(NOT ${variable}_FOLDER OR NOT ${variable})
    message(FATAL_ERROR "lib${name} was not found. Run scripts/setup, install it with its headers, "
                        "or do without netplay: -DREPRISE_NETWORK=OFF.")
  endif()
  add_library(Reprise::${name} UNKNOWN IMPORTED GLOBAL)
  set_target_properties(Reprise::${name} PROPERTIES IMPORTED_LOCATION ${${variable}})
  target_include_directories(Reprise::${name} INTERFACE ${${variable}_FOLDER})
endfunction()

if(REPRISE_NETWORK)
  reprise_network_library(sodium sodium.h)
  reprise_network_library(websockets libwebsockets.h)
  reprise_network_library(uv uv.h)
endif()

if(REPRISE_WINDOW AND NOT EMSCRIPTEN)
  if(DEFINED ENV{XDG_CACHE_HOME} AND NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
    set(cache $ENV{XDG_CACHE_HOME}/reprise)
  else()
    set(cache $ENV{HOME}/.cache/reprise)
  endif()
  find_package(SDL3 3.2 QUIET CONFIG HINTS ${cache}/sdl3)
  if(NOT SDL3_FOUND)
    message(STATUS "SDL3 is not installed, so it will be downloaded and built")
    include(FetchContent)
    FetchContent_Declare(
      SDL3
      URL https://github.com/libsdl-org/SDL/releases/download/release-3.2.24/SDL3-3.2.24.tar.gz
      URL_HASH SHA256=81cc0fc17e5bf2c1754eeca9af9c47a76789ac5efdd165b3b91cbbe4b90bfb76)
    set(SDL_TEST_LIBRARY OFF)
    FetchContent_MakeAvailable(SDL3)
  endif()
endif()
