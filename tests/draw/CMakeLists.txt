reprise_add_test(renderer SOURCES stage.c sprites.c shapes.c views.c screen.c text.c space.c
                 LIBRARIES reprise_test_gl)

get_test_property(renderer ENVIRONMENT environment)
add_test(NAME renderer_es COMMAND test_renderer)
set_tests_properties(renderer_es PROPERTIES ENVIRONMENT "${environment};REPRISE_GL=es" TIMEOUT 600)

reprise_add_test(outline_text SOURCES outline_text.c LIBRARIES reprise_test_gl)
add_test(NAME outline_text_es COMMAND test_outline_text)
set_tests_properties(outline_text_es PROPERTIES ENVIRONMENT "${environment};REPRISE_GL=es" TIMEOUT 600)
