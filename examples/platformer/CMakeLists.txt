reprise_add_game(platformer SOURCES platformer.c)
