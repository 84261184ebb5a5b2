# The Debian libraries. All are looked up before failing, so that one message names every missing package.
set(missing_packages "")

# Defines lib::<name> from a header and, unless the library is header-only, a static archive.
function(system_library name package header)
  find_path(${name}_INCLUDE_DIR ${header})
  set(archive "")
  if(ARGC GREATER 3)
    find_library(${name}_ARCHIVE ${ARGV3})
    set(archive ${${name}_ARCHIVE})
  endif()
  if(NOT ${name}_INCLUDE_DIR OR archive MATCHES "NOTFOUND$")
    set(missing_packages "${missing_packages} ${package}" PARENT_SCOPE)
    return()
  endif()
  set_property(GLOBAL APPEND PROPERTY library_packages ${package})
  add_library(lib::${name} INTERFACE IMPORTED)
  target_include_directories(lib::${name} INTERFACE ${${name}_INCLUDE_DIR})
  target_link_libraries(lib::${name} INTERFACE ${archive})
endfunction()

system_library(cli11 libcli11-dev CLI/CLI.hpp)
system_library(fmt libfmt-dev fmt/core.h)
system_library(doctest doctest-dev doctest/doctest.h)
system_library(json nlohmann-json3-dev nlohmann/json.hpp)
system_library(double_conversion libdouble-conversion-dev double-conversion/double-conversion.h libdouble-conversion.a)
system_library(pcre2 libpcre2-dev pcre2.h libpcre2-16.a)
system_library(tommath libtommath-dev tommath.h libtommath.a)
system_library(utf8proc libutf8proc-dev utf8proc.h libutf8proc.a)
system_library(cmark libcmark-dev cmark.h libcmark.a)
system_library(gumbo libgumbo-dev gumbo.h libgumbo.a)

if(missing_packages)
  message(FATAL_ERROR "Libraries are missing. On Debian: apt-get install${missing_packages}")
endif()

# Debian ships no static fmt. Its non-template half is compiled once here, not in every file that formats.
file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/fmt.cpp CONTENT [[
#include <fmt/format-inl.h>
template auto fmt::detail::thousands_sep_impl<char>(locale_ref) -> thousands_sep_result<char>;
template char fmt::detail::decimal_point_impl<char>(locale_ref);
]])
add_library(fmt_static STATIC ${CMAKE_BINARY_DIR}/fmt.cpp)
target_link_libraries(fmt_static PUBLIC lib::fmt)
