# Each file here is a whole program: tweens.c is build/bin/topic-tweens.
file(GLOB topics RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.c)
list(TRANSFORM topics REPLACE "\\.c$" "")
add_custom_target(topics)
foreach(topic IN LISTS topics)
  reprise_add_game(topic-${topic} SOURCES ${topic}.c)
  add_dependencies(topics topic-${topic})
endforeach()
