reprise_add_game(hello SOURCES hello.c)
