if(NOT TARGET arc_network)
  return()
endif()

reprise_add_test(
  tournament_arc_cluster
  SOURCES crossing.c moving.c sharing.c ../tournament_arc_server/program.c
  LIBRARIES arc_test_rig
  PROGRAMS tournament-arc-server
  LABELS wide)
reprise_add_test(
  tournament_arc_outages
  SOURCES outages.c ../tournament_arc_server/program.c
  LIBRARIES arc_test_rig
  PROGRAMS tournament-arc-server tournament-arc-bots
  LABELS wide)
