# Runs in CPack, on the installed files, before each package is made of them.

foreach(file ${CPACK_TICKORDER_NOTICES})
  if(NOT EXISTS ${file})
    message(FATAL_ERROR "A package has to carry the notice in ${file}, which is missing. Make packages on Debian.")
  endif()
endforeach()

if(CPACK_GENERATOR STREQUAL DEB)
  # Debian has its own places and names for these.
  set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
  file(COPY_FILE ${share}/doc/tickorder/LICENSE ${share}/doc/tickorder/copyright)
  execute_process(COMMAND gzip -9 --no-name --recursive ${share}/man COMMAND_ERROR_IS_FATAL ANY)
endif()
