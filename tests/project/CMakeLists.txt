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
if(TARGET topics)
  reprise_add_test(examples SOURCES examples.c
                   DEFINITIONS PROGRAM_FOLDER="$<TARGET_FILE_DIR:topic-text>")
  add_dependencies(test_examples topics)
endif()
if(TARGET games AND REPRISE_WINDOW)
  reprise_add_test(tutorial SOURCES tutorial.c PROGRAMS reprise_tool table-talk LABELS builds)
  add_dependencies(test_tutorial games)
endif()
