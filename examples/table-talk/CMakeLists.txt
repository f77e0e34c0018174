reprise_add_game(table-talk SOURCES game.c room.c room_view.c duel.c duel_view.c bots.c)
