# cmake -Dname=NAME -Dfolder=DIR -Dnode=node -Drunner=NAME.js -Dpack=FILE -Drelay=URL
#       -P WritePage.cmake
# Writes a game's index.html, and its assets beside it. Its Node runner checks the game, and gives its title.

execute_process(COMMAND ${node} ${runner} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "^[^\n]*" title "${help}")
string(REPLACE "&" "&amp;" title "${title}")
string(REPLACE "<" "&lt;" title "${title}")

# The page unzips them itself, since few hosts compress a type that they do not know.
file(ARCHIVE_CREATE OUTPUT ${folder}/${name}.pack PATHS ${pack} FORMAT raw COMPRESSION GZip
     COMPRESSION_LEVEL 9)

# The three files must come from one build, whatever a browser has cached.
set(version "")
foreach(file ${folder}/${name}.js ${folder}/${name}.wasm ${pack})
  file(SHA256 ${file} hash)
  string(SHA256 version "${version}${hash}")
endforeach()
string(SUBSTRING ${version} 0 10 version)
file(SIZE ${folder}/${name}.wasm program_bytes)
file(SIZE ${folder}/${name}.pack pack_bytes)
math(EXPR bytes "${program_bytes} + ${pack_bytes}")
configure_file(${CMAKE_CURRENT_LIST_DIR}/../src/platform/web/page.html.in ${folder}/index.html @ONLY)
