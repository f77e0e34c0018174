foreach(subject rollback comings)
  reprise_add_test(net_${subject} SOURCES ${subject}.c arena.c LIBRARIES reprise_test_rig)
endforeach()
