reprise_add_game(glade SOURCES glade.c)
