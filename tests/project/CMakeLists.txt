reprise_add_test(lint_rules SOURCES lint_rules.c)
if(TARGET hello)
  reprise_add_test(
    docs
    SOURCES docs.c
    LIBRARIES reprise_test_rig
    PROGRAMS hello
    DEFINITIONS COMPILER="${CMAKE_C_COMPILER}"
                HELLO_HEADERS="${PROJECT_BINARY_DIR}/examples/hello/hello_assets")
endif()
