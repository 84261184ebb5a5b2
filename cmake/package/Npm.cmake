# CPack's External generator: the npm tarball. It holds the installed files in dist/, as an install from git does.

set(package ${CPACK_TOPLEVEL_DIRECTORY}/npm)
file(COPY ${CPACK_TEMPORARY_DIRECTORY}/ DESTINATION ${package}/dist)
file(COPY ${CPACK_TICKORDER_SOURCE}/README.md ${CPACK_TICKORDER_SOURCE}/LICENSE DESTINATION ${package})

# The binary is built already, and for this processor alone.
execute_process(COMMAND node --print process.arch
  OUTPUT_VARIABLE processor OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(READ ${CPACK_TICKORDER_SOURCE}/package.json manifest)
string(JSON manifest REMOVE "${manifest}" scripts)
string(JSON manifest SET "${manifest}" cpu "[\"${processor}\"]")
file(WRITE ${package}/package.json "${manifest}\n")

execute_process(COMMAND npm pack --silent WORKING_DIRECTORY ${package}
  OUTPUT_VARIABLE tarball OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(CPACK_EXTERNAL_BUILT_PACKAGES ${package}/${tarball})
