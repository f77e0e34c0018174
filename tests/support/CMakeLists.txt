find_library(REPRISE_CMOCKA cmocka REQUIRED)
find_library(REPRISE_JANSSON jansson REQUIRED)

add_library(reprise_test_support STATIC display.c files.c json.c main.c picture.c process.c
                                        runner.c)
target_include_directories(reprise_test_support PUBLIC ..)
target_include_directories(reprise_test_support SYSTEM PUBLIC ${REPRISE_CMOCKA_FOLDER}
                                                              ${REPRISE_JANSSON_FOLDER})
target_compile_definitions(reprise_test_support PUBLIC _GNU_SOURCE
                                                       SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(reprise_test_support PUBLIC Reprise::api ${REPRISE_CMOCKA}
                                                  ${REPRISE_JANSSON} PNG::PNG)

# Builds every test, and the programs that they run.
add_custom_target(tests)
# Those that are quick enough to run again under the sanitizers.
add_custom_target(short_tests)

# reprise_add_test(NAME SOURCES file... [LIBRARIES target...] [PROGRAMS target...]
#                  [DEFINITIONS name=value...] [LABELS label...])
#
# Builds test_NAME and registers it as NAME. Each of PROGRAMS is built first, and its path is a
# macro: trench-run gives PROGRAM_TRENCH_RUN. The label `builds` is for tests that run a compiler,
# and `wide` for those that need more than `make test` installs.
function(reprise_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES;PROGRAMS;DEFINITIONS;LABELS")
  add_executable(test_${name} ${test_SOURCES})
  set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                ${PROJECT_BINARY_DIR}/tests/bin)
  target_link_libraries(test_${name} PRIVATE reprise_test_support ${test_LIBRARIES})
  target_compile_definitions(test_${name} PRIVATE ${test_DEFINITIONS})
  foreach(program IN LISTS test_PROGRAMS)
    string(MAKE_C_IDENTIFIER "PROGRAM_${program}" macro)
    string(TOUPPER ${macro} macro)
    target_compile_definitions(test_${name} PRIVATE ${macro}="$<TARGET_FILE:${program}>")
    add_dependencies(test_${name} ${program})
  endforeach()
  add_dependencies(tests test_${name})
  if(name MATCHES "_(bots|lands|journeys)$|^net_matches$")
    list(APPEND test_LABELS long)
  endif()
  if(NOT test_LABELS MATCHES "wide|builds|long")
    add_dependencies(short_tests test_${name})
  endif()
  add_test(NAME ${name} COMMAND test_${name})
  set(leaks ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/driver_leaks.txt)
  set_tests_properties(
    ${name} PROPERTIES LABELS "${test_LABELS}" TIMEOUT 600 SKIP_RETURN_CODE 77
                       ENVIRONMENT "LSAN_OPTIONS=suppressions=\"${leaks}\":print_suppressions=0")
  # CTest starts the costliest first, and on a fresh build knows no times.
  if(name MATCHES "_bots$")
    set_tests_properties(${name} PROPERTIES COST 30)
  endif()
endfunction()

# For tests that run the engine's parts inside their own process.
add_library(reprise_test_rig STATIC rig.c)
target_link_libraries(reprise_test_rig PUBLIC reprise_test_support reprise_baker reprise_host)

if(REPRISE_WINDOW)
  add_library(reprise_test_gl STATIC gl.c)
  target_link_libraries(reprise_test_gl PUBLIC reprise_test_rig reprise_window)
endif()
