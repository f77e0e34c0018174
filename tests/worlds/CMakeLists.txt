reprise_add_test(worlds SOURCES blocks.c derived.c routes.c LIBRARIES reprise_test_rig)
if(TARGET island)
  reprise_add_test(island SOURCES island.c PROGRAMS island)
endif()
