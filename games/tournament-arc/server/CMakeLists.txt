find_package(SQLite3 3.35 REQUIRED)
find_path(REPRISE_PQ_FOLDER libpq-fe.h PATH_SUFFIXES postgresql libpq REQUIRED)
find_library(REPRISE_PQ pq PATH_SUFFIXES libpq REQUIRED)

# The rules, their storage and the embedded service. It needs the game's own objects beside it.
file(GLOB sources CONFIGURE_DEPENDS ../world/realm/*.c store/*.c *.c)
list(FILTER sources EXCLUDE REGEX "/(main|postgresql|copy)\\.c$")
add_library(arc_hub STATIC ${sources})
target_include_directories(arc_hub PUBLIC ..)
reprise_precompile(arc_hub ../world/protocol.h)
target_compile_definitions(arc_hub PRIVATE _DEFAULT_SOURCE _DARWIN_C_SOURCE)
target_link_libraries(arc_hub PUBLIC reprise_host PRIVATE SQLite::SQLite3 Reprise::sodium -pthread)

# What a program of its own adds. A match is checked against the whole game's data, so it links the
# game, though it never draws.
file(GLOB sources CONFIGURE_DEPENDS net/*.c bots/*.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(arc_network STATIC ${sources} store/postgresql.c store/copy.c)
reprise_precompile(arc_network ../world/protocol.h)
target_include_directories(arc_network SYSTEM PRIVATE ${REPRISE_PQ_FOLDER})
target_compile_definitions(arc_network PUBLIC _DEFAULT_SOURCE _DARWIN_C_SOURCE)
target_sources(arc_network INTERFACE $<TARGET_OBJECTS:tournament-arc_objects>
                                     $<TARGET_OBJECTS:tournament-arc_pack>)
add_dependencies(arc_network tournament-arc_objects tournament-arc_pack)
target_link_libraries(arc_network PUBLIC arc_hub reprise_relay Reprise::uv Reprise::sodium
                                  PRIVATE Reprise::websockets ${REPRISE_PQ})

add_executable(tournament-arc-server main.c)
add_executable(tournament-arc-bots bots/main.c)
foreach(program tournament-arc-server tournament-arc-bots)
  target_link_libraries(${program} PRIVATE arc_network)
  add_dependencies(games ${program})
endforeach()
