reprise_embed(reprise_font rp_engine_font ${CMAKE_CURRENT_SOURCE_DIR}/bake/reprise.font)

file(GLOB sources CONFIGURE_DEPENDS bake/*.c decode/*.c)
add_library(reprise_baker STATIC ${sources} $<TARGET_OBJECTS:reprise_font>)
target_include_directories(reprise_baker PUBLIC .)
target_link_libraries(reprise_baker PUBLIC reprise_audio reprise_os PNG::PNG ZLIB::ZLIB)

file(GLOB commands CONFIGURE_DEPENDS commands/*.c)
add_executable(reprise_tool main.c ${commands})
set_target_properties(reprise_tool PROPERTIES OUTPUT_NAME reprise)
target_link_libraries(reprise_tool PRIVATE reprise_baker reprise_host)
