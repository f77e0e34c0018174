# `reprise new` copies this folder, and writes a whole CMakeLists.txt in place of this one.
reprise_add_game(starter SOURCES game.c)
