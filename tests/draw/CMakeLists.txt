reprise_add_test(renderer SOURCES stage.c sprites.c shapes.c views.c screen.c text.c
                 LIBRARIES reprise_test_gl)

get_test_property(renderer ENVIRONMENT environment)
add_test(NAME renderer_es COMMAND test_renderer)
set_tests_properties(renderer_es PROPERTIES ENVIRONMENT "${environment};REPRISE_GL=es" TIMEOUT 600)
