# What `cmake --install` places, and the packages that `cpack` makes of it.
include(GNUInstallDirs)

add_custom_command(OUTPUT tickorder-rules.7 COMMAND rules_manual > tickorder-rules.7 DEPENDS rules_manual)
add_custom_command(OUTPUT tickorder.bash tickorder.zsh tickorder.fish
  COMMAND completions bash > tickorder.bash
  COMMAND completions zsh > tickorder.zsh
  COMMAND completions fish > tickorder.fish
  DEPENDS completions)
add_custom_target(installable ALL DEPENDS tickorder tickorder-rules.7 tickorder.bash tickorder.zsh tickorder.fish)

set(built ${PROJECT_BINARY_DIR})
set(share ${CMAKE_INSTALL_DATADIR})
install(TARGETS tickorder)
install(FILES man/tickorder.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${built}/tickorder-rules.7 DESTINATION ${CMAKE_INSTALL_MANDIR}/man7)
install(FILES ${built}/tickorder.bash DESTINATION ${share}/bash-completion/completions RENAME tickorder)
install(FILES ${built}/tickorder.zsh DESTINATION ${share}/zsh/site-functions RENAME _tickorder)
install(FILES ${built}/tickorder.fish DESTINATION ${share}/fish/vendor_completions.d)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

# The binary holds its libraries, so their notices go wherever it does.
get_property(linked_packages GLOBAL PROPERTY library_packages)
list(REMOVE_ITEM linked_packages doctest-dev)
list(APPEND linked_packages libc6 libstdc++6)
list(TRANSFORM linked_packages REPLACE "(.+)" "/usr/share/doc/\\1/copyright" OUTPUT_VARIABLE notices)
foreach(folder tree-sitter tree-sitter/vendor/tree-sitter/lib/src/unicode tree-sitter-javascript tree-sitter-typescript)
  list(APPEND notices ${modules}/${folder}/LICENSE)
endforeach()
install(CODE "set(notices [[${notices}]])\nset(output [[${built}/NOTICES]])")
install(SCRIPT cmake/package/Notices.cmake)
install(FILES ${built}/NOTICES TYPE DOC)

set(CPACK_GENERATOR DEB TGZ External)
set(CPACK_PACKAGE_FILE_NAME tickorder-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The tickorder authors")
set(CPACK_PACKAGE_DESCRIPTION "Prints every order in which a JavaScript snippet can log its lines, and why.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
if(NOT TICKORDER_STATIC)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/package/Stage.cmake)
set(CPACK_EXTERNAL_ENABLE_STAGING ON)
set(CPACK_EXTERNAL_PACKAGE_SCRIPT ${CMAKE_CURRENT_LIST_DIR}/package/Npm.cmake)
set(CPACK_TICKORDER_NOTICES ${notices})
set(CPACK_TICKORDER_SOURCE ${PROJECT_SOURCE_DIR})
include(CPack)
