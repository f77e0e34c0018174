if(NOT TARGET arc_network)
  return()
endif()

reprise_add_test(
  tournament_arc_server
  SOURCES accounts.c crash.c manual.c operator.c program.c service.c storage.c
  LIBRARIES arc_test_rig
  PROGRAMS tournament-arc-server)
add_test(NAME tournament_arc_server_on_postgresql COMMAND test_tournament_arc_server)
set_tests_properties(tournament_arc_server_on_postgresql
                     PROPERTIES LABELS wide TIMEOUT 600 ENVIRONMENT REPRISE_TEST_DATABASE=postgresql)
reprise_add_test(
  tournament_arc_http
  SOURCES http.c program.c
  LIBRARIES reprise_test_relay
  PROGRAMS tournament-arc-server tournament-arc-bots)
# It mostly waits, so it starts early.
set_tests_properties(tournament_arc_http PROPERTIES COST 90)
reprise_add_test(
  tournament_arc_chaos
  SOURCES chaos.c program.c
  LIBRARIES arc_test_rig
  PROGRAMS tournament-arc-server tournament-arc-bots
  LABELS wide)
reprise_precompile(test_tournament_arc_server ../tournament_arc_world/rig.h)
