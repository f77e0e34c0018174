# Each file in targets/ is one fuzz target; fuzz.h says what it defines. With REPRISE_FUZZ it is the
# libFuzzer program fuzz_NAME, and otherwise a test in the one program `fuzz_targets`, which runs its
# seeds, whole and damaged.
if(NOT REPRISE_NETWORK)
  return()
endif()

add_library(reprise_fuzz STATIC assets.c fuzz.c match.c sample.c)
target_link_libraries(reprise_fuzz PUBLIC reprise_test_rig aseprite_writer reprise_relay
                                          Reprise::sodium)
target_link_options(
  reprise_fuzz INTERFACE
  -Wl,--wrap=rp_os_read,--wrap=rp_os_write,--wrap=rp_os_list_folder,--wrap=rp_os_make_folder)

file(GLOB targets CONFIGURE_DEPENDS targets/*.c)
if(NOT TARGET arc_network)
  list(FILTER targets EXCLUDE REGEX "/arc_[a-z_]*\\.c$")
endif()

# folder.c stands in for parts of other libraries, so it is linked as an object, ahead of them all.
if(REPRISE_FUZZ)
  add_library(reprise_fuzz_driver OBJECT driver.c folder.c)
  target_link_libraries(reprise_fuzz_driver PUBLIC reprise_fuzz)
  add_custom_target(fuzzers)
else()
  reprise_add_test(fuzz_targets SOURCES damage.c folder.c ${targets}
                   LIBRARIES reprise_fuzz $<TARGET_NAME_IF_EXISTS:arc_network>)
endif()

foreach(source IN LISTS targets)
  get_filename_component(name ${source} NAME_WE)
  if(REPRISE_FUZZ)
    add_executable(fuzz_${name} ${source})
    target_link_libraries(fuzz_${name} PRIVATE reprise_fuzz_driver -fsanitize=fuzzer)
    if(name MATCHES "^arc_")
      target_link_libraries(fuzz_${name} PRIVATE arc_network)
    endif()
    add_dependencies(fuzzers fuzz_${name})
  else()
    set_property(SOURCE ${source} PROPERTY COMPILE_DEFINITIONS FUZZ_TEST="${name}")
  endif()
endforeach()
