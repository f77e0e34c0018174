# Runs at install time. It copies the library `sdl`, and those that it needs from its own folder, into
# lib/reprise, each with the notice that the script `licence` finds.

file(GET_RUNTIME_DEPENDENCIES LIBRARIES ${sdl} RESOLVED_DEPENDENCIES_VAR needed
     UNRESOLVED_DEPENDENCIES_VAR unresolved PRE_EXCLUDE_REGEXES "^(ld-|lib(c|m|dl|pthread|rt)\\.)"
     POST_EXCLUDE_REGEXES "^/(usr/)?lib")
foreach(library IN LISTS sdl needed)
  get_filename_component(stem ${library} NAME_WE)
  file(INSTALL ${library} DESTINATION ${CMAKE_INSTALL_PREFIX}/lib/reprise FOLLOW_SYMLINK_CHAIN)
  execute_process(COMMAND ${licence} ${library} OUTPUT_VARIABLE notice)
  if(notice STREQUAL "")
    message(WARNING "No licence was found for ${library}")
  else()
    file(WRITE ${staged}/${stem}.txt "${notice}")
    file(INSTALL ${staged}/${stem}.txt DESTINATION ${CMAKE_INSTALL_PREFIX}/lib/reprise/licenses)
  endif()
endforeach()
