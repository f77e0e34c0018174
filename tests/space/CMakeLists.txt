reprise_add_test(space SOURCES gesture.c bodies.c eye.c LIBRARIES reprise_test_rig)
