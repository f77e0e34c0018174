# Runs at install time. It writes a desktop menu's entry for the program `game`, which knows its title.

execute_process(COMMAND ${game} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "^[^\n]*" title "${help}")
file(WRITE ${staged}/reprise-${name}.desktop
     "[Desktop Entry]\nType=Application\nName=${title}\nExec=${name}\nIcon=applications-games\n"
     "Categories=Game;\n")
