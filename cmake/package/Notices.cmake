# Runs while installing. Gathers the files in `notices`, and the licences that they refer to, into `output`.

function(add_notice title file)
  file(READ ${file} notice)
  string(REPEAT "=" 80 rule)
  set(text "${text}\n${rule}\n${title}\n${rule}\n\n${notice}" PARENT_SCOPE)
endfunction()

set(text [[
The tickorder program is linked with the libraries below. Its own source is under the MIT licence, so you can build it
again with a changed version of any of them, as the licence of the GNU C Library asks. Debian publishes the source of
each package that is named here, and npm that of tree-sitter and its grammars.
]])
foreach(file ${notices})
  string(REGEX REPLACE "^.*/(doc|node_modules)/(.+)/[^/]+$" "\\2" library ${file})
  if(EXISTS ${file})
    add_notice(${library} ${file})
  else()
    message(WARNING "NOTICES lacks ${library}, since there is no ${file}. Add it before you pass the program on.")
  endif()
endforeach()

string(REGEX MATCHALL "/usr/share/common-licenses/[-A-Za-z0-9.]*[A-Za-z0-9]" licences "${text}")
list(REMOVE_DUPLICATES licences)
foreach(file ${licences})
  if(EXISTS ${file})
    add_notice(${file} ${file})
  endif()
endforeach()
# An earlier install may have been root's.
file(REMOVE ${output})
file(WRITE ${output} "${text}")
