# What a game compiles against: the public headers, and the flags that determinism needs.
add_library(reprise_api INTERFACE)
add_library(Reprise::api ALIAS reprise_api)
target_include_directories(reprise_api INTERFACE ${PROJECT_SOURCE_DIR}/include)
target_compile_features(reprise_api INTERFACE c_std_17)
target_compile_options(reprise_api INTERFACE -ffp-contract=off -fwrapv -fno-math-errno
                                             -Wno-missing-field-initializers)
target_link_libraries(reprise_api INTERFACE m)
if(EMSCRIPTEN)
  # Emscripten's own stack is 64 KiB; a game may count on as much as it has natively.
  target_link_options(reprise_api INTERFACE -sSTACK_SIZE=8MB -sINITIAL_MEMORY=64MB
                                            -sALLOW_MEMORY_GROWTH -nostdlib++)
  # Every browser with WebGL 2 has these instructions, which spare each cast a check of its range.
  target_compile_options(reprise_api INTERFACE -mnontrapping-fptoint
                                               "$<$<CONFIG:MinSizeRel>:-Oz;-flto>")
  target_link_options(reprise_api INTERFACE "$<$<CONFIG:MinSizeRel>:-Oz;-flto>")
endif()

# reprise_layer(NAME FOLDER [libraries...]) makes a library of the folder's sources.
function(reprise_layer name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(reprise_${name} STATIC ${sources})
  target_include_directories(reprise_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(reprise_${name} PUBLIC reprise_api ${ARGN})
endfunction()

# For a source that is called only once the processor has said that it has AVX2.
function(reprise_use_avx2 source)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -mavx2)
  endif()
endfunction()

reprise_layer(core core)
reprise_use_avx2(core/hash_avx2.c)
target_include_directories(reprise_core SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/private)
reprise_layer(draw draw reprise_core)
reprise_layer(audio audio reprise_core)
target_include_directories(reprise_audio SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/private)
reprise_layer(net net reprise_core)
reprise_layer(os platform/posix reprise_core)
target_compile_definitions(reprise_os PRIVATE _DEFAULT_SOURCE _DARWIN_C_SOURCE)

if(REPRISE_NETWORK)
  set(sources lookup.c seal.c udp.c websocket.c)
else()
  set(sources absent.c)
endif()
list(TRANSFORM sources PREPEND platform/network/)
add_library(reprise_sockets STATIC platform/network/system.c ${sources})
target_compile_definitions(reprise_sockets PRIVATE _DEFAULT_SOURCE _DARWIN_C_SOURCE)
target_link_libraries(reprise_sockets PUBLIC reprise_net reprise_os)
if(REPRISE_NETWORK)
  target_link_libraries(reprise_sockets PRIVATE Reprise::sodium Reprise::websockets -pthread)
  # Every build compiles the fallbacks, so that they keep up with their headers.
  add_library(reprise_no_sockets OBJECT platform/network/absent.c)
  target_link_libraries(reprise_no_sockets PUBLIC reprise_core)
endif()

# The host declares what it needs of an operating system, and the platform's library supplies it.
reprise_layer(host host reprise_net reprise_draw reprise_audio
              "$<$<NOT:$<BOOL:${EMSCRIPTEN}>>:reprise_sockets;reprise_os>")

add_library(reprise_headless STATIC platform/headless/main.c)
add_library(Reprise::headless ALIAS reprise_headless)
target_link_libraries(reprise_headless PUBLIC reprise_host reprise_sockets reprise_os)

if(EMSCRIPTEN)
  target_link_options(reprise_headless INTERFACE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)
  add_subdirectory(platform/web)
elseif(REPRISE_WINDOW)
  reprise_layer(dev dev reprise_host ${CMAKE_DL_LIBS})
  reprise_layer(window platform/sdl reprise_dev SDL3::SDL3 PNG::PNG)
  if(REPRISE_SANITIZE)
    target_compile_definitions(reprise_window PRIVATE RP_KEEP_DRIVERS_LOADED)
  endif()
  add_library(reprise_sdl STATIC platform/sdl/main.c)
  add_library(Reprise::sdl ALIAS reprise_sdl)
  target_link_libraries(reprise_sdl PUBLIC reprise_window)
endif()
