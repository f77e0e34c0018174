reprise_add_game(island SOURCES island.c)
