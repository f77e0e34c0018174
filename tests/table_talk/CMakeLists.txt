if(NOT TARGET table-talk)
  return()
endif()

reprise_add_test(table_talk SOURCES endings.c PROGRAMS table-talk reprise_tool)
if(REPRISE_WINDOW)
  reprise_add_test(table_talk_window SOURCES window.c PROGRAMS table-talk)
endif()
