# Runs at the end of an installation, with `libdir` set. Linux's loader finds the libraries of
# /usr/local/lib only through a cache, which has to be told of a new one.
find_program(ldconfig ldconfig PATHS /sbin /usr/sbin)
if(NOT ldconfig OR NOT "$ENV{DESTDIR}" STREQUAL "")
  return()
endif()

cmake_path(ABSOLUTE_PATH libdir BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
file(REAL_PATH "${libdir}" libdir)

# With -N and -X it changes nothing, and only lists the folders that it covers.
execute_process(COMMAND "${ldconfig}" -vNX OUTPUT_VARIABLE listing ERROR_QUIET)
string(REGEX MATCHALL "\n/[^:\n]*" folders "\n${listing}")
foreach(folder ${folders})
  string(STRIP "${folder}" folder)
  file(REAL_PATH "${folder}" folder)
  if(folder STREQUAL libdir)
    execute_process(COMMAND "${ldconfig}" RESULT_VARIABLE failed ERROR_QUIET)
    if(failed)
      message(STATUS "Run ldconfig as root, so that programs find libtictactoe.so")
    endif()
    return()
  endif()
endforeach()
message(STATUS "Programs find libtictactoe.so with LD_LIBRARY_PATH=${libdir}")
