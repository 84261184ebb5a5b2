# tree-sitter and its grammars, from npm at the versions in the lock file.
find_program(NPM npm)
if(NOT NPM)
  message(FATAL_ERROR "npm is missing (Debian package: npm). The tree-sitter sources come from it.")
endif()

set(grammars ${CMAKE_BINARY_DIR}/grammars)
foreach(manifest .npmrc package.json package-lock.json)
  configure_file(${CMAKE_CURRENT_LIST_DIR}/grammars/${manifest} ${grammars}/${manifest} COPYONLY)
endforeach()
set(modules ${grammars}/node_modules)
if(${grammars}/package-lock.json IS_NEWER_THAN ${modules}/.package-lock.json)
  # When an npm install is what builds tickorder, its own destination is in the environment.
  execute_process(COMMAND ${NPM} ci --ignore-scripts --global=false --prefix ${grammars} COMMAND_ERROR_IS_FATAL ANY)
endif()

set(runtime ${modules}/tree-sitter/vendor/tree-sitter/lib)
add_library(tree_sitter STATIC
  ${runtime}/src/lib.c
  ${modules}/tree-sitter-javascript/src/parser.c
  ${modules}/tree-sitter-javascript/src/scanner.c
  ${modules}/tree-sitter-typescript/typescript/src/parser.c
  ${modules}/tree-sitter-typescript/typescript/src/scanner.c)
target_include_directories(tree_sitter SYSTEM PUBLIC ${runtime}/include)
target_include_directories(tree_sitter PRIVATE ${runtime}/src ${modules}/tree-sitter-typescript/typescript/src)
target_compile_definitions(tree_sitter PRIVATE _POSIX_C_SOURCE=200112L _DEFAULT_SOURCE NDEBUG)
target_compile_options(tree_sitter PRIVATE -O2 -w)
