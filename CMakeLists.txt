cmake_minimum_required(VERSION 3.21)
project(tictactoe VERSION 1.2.0 LANGUAGES C DESCRIPTION "Tic-tac-toe on any board up to 15 x 15")

option(TTT_WERROR "Treat compiler warnings as errors" OFF)
option(TTT_TESTS "Build the tests, and everything with ASan and UBSan" OFF)
option(TTT_FUZZ "With TTT_TESTS and clang: build the libFuzzer targets" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers -Wstrict-prototypes -Wmissing-prototypes
                    $<$<BOOL:${TTT_WERROR}>:-Werror>)
include_directories(src)
if(TTT_TESTS)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  add_compile_options(-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options($<$<BOOL:${TTT_FUZZ}>:-fsanitize=fuzzer-no-link>)
  add_link_options(-fsanitize=address,undefined)
endif()

if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(CMAKE_C_VISIBILITY_PRESET hidden)
  # The static library can hide names only in plain objects, whatever CFLAGS or an embedding
  # project prefer.
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)
  add_compile_options(-fno-lto)
endif()

# A layer is a folder of freestanding C, with its subfolders.
function(add_layer name)
  list(TRANSFORM ARGN REPLACE "(.+)" "src/\\1/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  add_library(${name} OBJECT ${sources})
  target_compile_options(${name} PRIVATE -ffreestanding)
endfunction()

add_layer(ttt_engine base rules notation search coach words)
add_layer(ttt_app play store app view)
add_library(ttt_core STATIC $<TARGET_OBJECTS:ttt_engine> $<TARGET_OBJECTS:ttt_app>)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  add_layer(ttt_page wasm)
  # The module is built for size, except where the searches spend their time.
  set(hot search/line/prover_narrow search/line/lookahead search/line/threat_map
          search/line/network search/line/short_prover search/line/sparring search/transpositions
          rules/lines rules/board)
  list(TRANSFORM hot REPLACE "(.+)" "src/\\1.c")
  set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS -Os)
  # The network needs vector instructions to be quick, but wasm2js cannot translate them. So the
  # page's module has them, and its JavaScript is made from a plain twin.
  add_library(ttt_vector_network OBJECT src/search/line/network.c)
  target_compile_options(ttt_vector_network PRIVATE -ffreestanding -msimd128 -fno-lto)
  set(vector_engine "$<FILTER:$<TARGET_OBJECTS:ttt_engine>,EXCLUDE,line/network[.]c>"
                    $<TARGET_OBJECTS:ttt_vector_network>)
  add_executable(core.wasm ${vector_engine})
  target_link_libraries(core.wasm ttt_page ttt_app)
  add_executable(plain_core.wasm)
  target_link_libraries(plain_core.wasm ttt_page ttt_app ttt_engine)
  add_executable(look_ahead.wasm bench/look_ahead.c ${vector_engine})
  add_executable(solve_empty.wasm bench/solve_empty.c)
  target_link_libraries(solve_empty.wasm ttt_engine)
  add_executable(make_puzzle.wasm bench/make_puzzle.c)
  target_link_libraries(make_puzzle.wasm ttt_engine)
  set_target_properties(ttt_core PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

# Linux's C libraries hide POSIX from strict C11 unless asked. The BSDs and macOS show everything,
# and would take _XOPEN_SOURCE as a request to hide SIGWINCH.
add_compile_definitions(_GNU_SOURCE TTT_VERSION="${PROJECT_VERSION}")
add_library(ttt_system OBJECT src/system/clock.c)

include(cmake/library.cmake)

# A project that embeds this one gets the library alone.
if(NOT PROJECT_IS_TOP_LEVEL)
  set_target_properties(ttt_app ttt_core PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(ttt_command ${cli_sources})
set_target_properties(ttt_command PROPERTIES OUTPUT_NAME tictactoe)
find_package(Threads REQUIRED)
target_link_libraries(ttt_command PRIVATE ttt_core ttt_system Threads::Threads)
include(cmake/server.cmake)
add_subdirectory(bench)
include(cmake/install.cmake)

if(TTT_TESTS)
  enable_testing()
  add_layer(ttt_page wasm)
  add_subdirectory(tests)
endif()
