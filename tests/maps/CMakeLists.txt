reprise_add_test(maps SOURCES field.c text_maps.c bots.c moves.c move_property.c rays.c tiled.c
                 LIBRARIES reprise_test_rig)

if(REPRISE_WINDOW)
  reprise_add_test(map_pictures SOURCES easel.c pictures.c LIBRARIES reprise_test_gl)
  reprise_add_test(tmxrasterizer SOURCES easel.c tmxrasterizer.c LIBRARIES reprise_test_gl
                   LABELS wide)
endif()

if(TARGET platformer)
  reprise_add_test(platformer SOURCES platformer.c PROGRAMS platformer)
endif()
