# Runs at install time. The manual's links to headers and engine sources go to the installed ones,
# and those to what only a checkout has become plain words.
set(manual "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/share/doc/reprise")
file(GLOB pages "${manual}/docs/*.md")
foreach(page ${pages})
  file(READ "${page}" text)
  string(REGEX REPLACE "\\[([^][]*)\\]\\(\\.\\./(games|tests|tools|bench|scripts)/[^)]*\\)" "\\1" text "${text}")
  string(REGEX REPLACE "\\]\\(\\.\\./(include|src|cmake)/" "](../../../reprise/engine/\\1/" text "${text}")
  file(WRITE "${page}" "${text}")
endforeach()
