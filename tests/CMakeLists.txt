add_subdirectory(support)
add_subdirectory(core)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/trench_run/CMakeLists.txt)
  add_subdirectory(trench_run)
endif()
