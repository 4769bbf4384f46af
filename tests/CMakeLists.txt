find_library(CMOCKA cmocka REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
target_link_libraries(test_support PUBLIC scripted ttt_core ${CMOCKA})

file(GLOB unit_tests CONFIGURE_DEPENDS unit/*_test.c)
foreach(source ${unit_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} test_support)
  add_test(${name} ${name})
endforeach()

target_link_libraries(library_test tictactoe::static Threads::Threads)
target_link_libraries(network_test m)

if(TARGET ttt_server)
  add_executable(rooms_test server/rooms_test.c)
  target_link_libraries(rooms_test ttt_serving test_support)
  add_test(rooms_test rooms_test)
endif()

add_executable(native_page parity/native_page.c)
target_link_libraries(native_page ttt_page ttt_core)

# Without TTT_FUZZ these are only compiled, which keeps them building and linted.
foreach(check reopen_record reopen_position reopen_entry reopen_file reopen_version_1 reopen_message
              reread_pasted)
  string(REGEX REPLACE "^re(open|read)_" "" parser ${check})
  if(TTT_FUZZ)
    add_executable(fuzz_${parser} fuzz/target.c)
    target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${parser} OBJECT fuzz/target.c)
  endif()
  target_compile_definitions(fuzz_${parser} PRIVATE CHECK=${check})
  target_link_libraries(fuzz_${parser} test_support)
endforeach()
