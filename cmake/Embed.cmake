# embed_files(<target> <namespace> <function> <glob>) builds text files into a part. It defines the function
# `std::span<const explain::EmbeddedFile> <function>()`, whose data is constant and so costs nothing at start-up.

if(CMAKE_SCRIPT_MODE_FILE)
  set(entries "")
  foreach(path ${FILES})
    file(READ ${path} text)
    cmake_path(GET path FILENAME name)
    string(APPEND entries "    {\"${name}\", R\"embedded(${text})embedded\"sv},\n")
  endforeach()
  file(WRITE ${OUTPUT} "#include \"model/explain/embedded.h\"

namespace ${NAMESPACE} {
using namespace std::string_view_literals;
std::span<const explain::EmbeddedFile> ${FUNCTION}() {
  static constexpr explain::EmbeddedFile kFiles[] = {
${entries}  };
  return kFiles;
}
}
")
  return()
endif()

function(embed_files target namespace function glob)
  file(GLOB files CONFIGURE_DEPENDS ${glob})
  set(output ${CMAKE_BINARY_DIR}/${function}.cpp)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" -DOUTPUT=${output} -DNAMESPACE=${namespace} -DFUNCTION=${function}
            -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${files} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    COMMENT "Embedding ${glob}"
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()
