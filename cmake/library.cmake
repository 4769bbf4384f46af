# libtictactoe, shared and static. Both show only the names in include/tictactoe.h.
include(GNUInstallDirs)

file(GLOB library_sources CONFIGURE_DEPENDS src/library/*.c)
add_library(ttt_interface OBJECT ${library_sources})
target_include_directories(ttt_interface PRIVATE include)
set(objects $<TARGET_OBJECTS:ttt_interface> $<TARGET_OBJECTS:ttt_engine>
            $<TARGET_OBJECTS:ttt_system>)

add_library(ttt_shared SHARED ${objects})
set_target_properties(ttt_shared PROPERTIES EXPORT_NAME tictactoe VERSION ${PROJECT_VERSION}
                                            SOVERSION 1)

# Visibility means nothing to an archive, where names such as `solve` would clash with a program's
# own. So the objects are linked into one, whose hidden names are then made local. Apple's linker
# does that by itself.
set(merged ${CMAKE_CURRENT_BINARY_DIR}/tictactoe.o)
if(NOT APPLE)
  # A section in a group gives way to the program's copy of it, which a local name cannot reach.
  set(localise COMMAND ${CMAKE_OBJCOPY} --localize-hidden --remove-section=.group ${merged})
endif()

# That link takes the whole of CC, and of the flags only those that choose the machine. Others are
# meant for a finished program, and would fail here or bring a runtime along.
string(REGEX MATCHALL " (-m(16|32|x32|64|abi=[^ ]+)|-E[BL]|--target=[^ ]+|-(target|arch) +[^ ]+)"
             machine " ${CMAKE_C_FLAGS}")
string(JOIN " " machine "${CMAKE_C_COMPILER_ARG1}" ${machine})
separate_arguments(machine UNIX_COMMAND "${machine}")
if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILE_OPTIONS_TARGET)
  list(APPEND machine ${CMAKE_C_COMPILE_OPTIONS_TARGET}${CMAKE_C_COMPILER_TARGET})
endif()
foreach(architecture ${CMAKE_OSX_ARCHITECTURES})
  list(APPEND machine -arch ${architecture})
endforeach()

add_custom_command(
  OUTPUT ${merged}
  COMMAND ${CMAKE_C_COMPILER} ${machine} -r -nostdlib ${objects} -o ${merged}
  ${localise}
  DEPENDS ttt_interface ttt_engine ttt_system ${objects}
  COMMAND_EXPAND_LISTS VERBATIM)
add_library(ttt_static STATIC ${merged})
set_target_properties(ttt_static PROPERTIES EXPORT_NAME static LINKER_LANGUAGE C)

foreach(library ttt_shared ttt_static)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME tictactoe)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()
add_library(tictactoe::tictactoe ALIAS ttt_shared)
add_library(tictactoe::static ALIAS ttt_static)
