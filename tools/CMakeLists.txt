find_package(Freetype REQUIRED)
find_path(REPRISE_HARFBUZZ_FOLDER hb.h PATH_SUFFIXES harfbuzz)
find_library(REPRISE_HARFBUZZ harfbuzz)
if(NOT REPRISE_HARFBUZZ_FOLDER OR NOT REPRISE_HARFBUZZ)
  message(FATAL_ERROR "HarfBuzz was not found. Run scripts/setup, or install it with its headers.")
endif()

reprise_embed(reprise_font rp_engine_font ${CMAKE_CURRENT_SOURCE_DIR}/bake/reprise.font)

file(GLOB sources CONFIGURE_DEPENDS bake/*.c decode/*.c dialog/*.c tiled/*.c)
add_library(reprise_baker STATIC ${sources} $<TARGET_OBJECTS:reprise_font>)
target_include_directories(reprise_baker PUBLIC .)
target_link_libraries(reprise_baker PUBLIC reprise_audio reprise_os PNG::PNG ZLIB::ZLIB)
target_link_libraries(reprise_baker PRIVATE Freetype::Freetype ${REPRISE_HARFBUZZ})
target_include_directories(reprise_baker SYSTEM PRIVATE ${REPRISE_HARFBUZZ_FOLDER})

find_package(EXPAT REQUIRED)
find_path(REPRISE_JANSSON_FOLDER jansson.h REQUIRED)
find_library(REPRISE_JANSSON jansson REQUIRED)
target_include_directories(reprise_baker SYSTEM PRIVATE ${REPRISE_JANSSON_FOLDER})
target_link_libraries(reprise_baker PRIVATE EXPAT::EXPAT ${REPRISE_JANSSON})

# The cache's keys include this hash, so that nothing an older decoder made is used.
file(GLOB decoders CONFIGURE_DEPENDS decode/*.[ch] bake/image.[ch] bake/sprite.[ch])
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${decoders})
set(decoders_hash "")
foreach(decoder IN LISTS decoders)
  file(SHA256 ${decoder} hash)
  string(SHA256 decoders_hash "${decoders_hash}${hash}")
endforeach()
set_property(SOURCE bake/cache.c PROPERTY COMPILE_DEFINITIONS DECODERS_HASH="${decoders_hash}")

file(GLOB commands CONFIGURE_DEPENDS commands/*.c project/*.c)
add_executable(reprise_tool main.c ${commands})
set_target_properties(reprise_tool PROPERTIES OUTPUT_NAME reprise)
target_link_libraries(reprise_tool PRIVATE reprise_baker reprise_host Freetype::Freetype
                                           ${REPRISE_JANSSON})
target_include_directories(reprise_tool SYSTEM PRIVATE ${REPRISE_JANSSON_FOLDER})
