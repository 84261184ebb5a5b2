# A part is a folder: one static library, and one test program from its tests/ folder.

add_library(part_options INTERFACE)
target_include_directories(part_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(part_options INTERFACE -Wall -Wextra -Wno-missing-field-initializers)
target_link_libraries(part_options INTERFACE fmt_static)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # g++ 12 reports these falsely inside std::string and std::optional, once they are inlined.
  target_compile_options(part_options INTERFACE
    -Wno-restrict -Wno-array-bounds -Wno-stringop-overflow -Wno-stringop-overread -Wno-maybe-uninitialized)
endif()
if(TICKORDER_WERROR)
  target_compile_options(part_options INTERFACE -Werror)
endif()

# The standard headers are most of each file's compile time, so they are compiled once for all parts.
file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/precompiled.cpp CONTENT "")
add_library(precompiled OBJECT ${CMAKE_BINARY_DIR}/precompiled.cpp)
target_link_libraries(precompiled PRIVATE part_options)
target_precompile_headers(precompiled PRIVATE ${CMAKE_CURRENT_LIST_DIR}/precompiled.h)

function(use_part_options target)
  target_link_libraries(${target} PUBLIC part_options)
  target_precompile_headers(${target} REUSE_FROM precompiled)
endfunction()

if(BUILD_TESTING)
  file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/test_main.cpp
    CONTENT "#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN\n#include <doctest/doctest.h>\n")
  add_library(test_main STATIC ${CMAKE_BINARY_DIR}/test_main.cpp)
  target_link_libraries(test_main PUBLIC lib::doctest)
  target_compile_options(test_main PRIVATE -O0)
endif()

# add_part(<name> <folder> <libraries it may use>...)
function(add_part name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  set(tests ${sources})
  list(FILTER tests INCLUDE REGEX "/${folder}/tests/")
  list(FILTER sources EXCLUDE REGEX "/${folder}/(tests/|programs/|main.cpp)")

  add_library(${name} STATIC ${sources} ${CMAKE_BINARY_DIR}/precompiled.cpp)
  use_part_options(${name})
  target_link_libraries(${name} PUBLIC ${ARGN})

  if(BUILD_TESTING AND tests)
    add_executable(${name}_tests ${tests})
    use_part_options(${name}_tests)
    target_link_libraries(${name}_tests PRIVATE ${name} test_main)
    add_test(NAME ${name} COMMAND ${name}_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  endif()

  # Each file in programs/ is a tool for developing this part, such as a test262 shell. One whose name starts with
  # fuzz_ is a libFuzzer target, which scripts/fuzz builds with clang.
  file(GLOB programs CONFIGURE_DEPENDS ${folder}/programs/*.cpp)
  foreach(program ${programs})
    cmake_path(GET program STEM stem)
    add_executable(${stem} EXCLUDE_FROM_ALL ${program})
    use_part_options(${stem})
    target_link_libraries(${stem} PRIVATE ${name})
    if(stem MATCHES "^fuzz_")
      target_link_options(${stem} PRIVATE -fsanitize=fuzzer)
    endif()
  endforeach()
endfunction()
