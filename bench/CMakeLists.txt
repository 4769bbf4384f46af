# The unit tests use these players too.
add_library(scripted STATIC scripted.c)
target_include_directories(scripted INTERFACE .)
target_link_libraries(scripted PUBLIC ttt_core)

add_executable(match match.c brain.c openings.c)
target_link_libraries(match scripted ttt_system)

add_executable(scale scale.c)
target_link_libraries(scale scripted)

add_executable(rival rival.c)
target_link_libraries(rival scripted)

add_executable(self_play self_play.c openings.c)
target_link_libraries(self_play ttt_core m)

add_executable(fit fit.c samples.c)
target_link_libraries(fit ttt_core m)

add_executable(train train.c samples.c)
target_link_libraries(train ttt_core m)
# Lets its sums use vector instructions.
target_compile_options(train PRIVATE -ffast-math)

add_executable(duel duel.c openings.c)
target_link_libraries(duel ttt_core m ${CMAKE_DL_LIBS})

add_library(duellist MODULE duellist.c)
target_link_libraries(duellist ttt_core)

add_executable(look_ahead look_ahead.c)
target_link_libraries(look_ahead ttt_core ttt_system)

add_executable(baseline baseline.c)
target_link_libraries(baseline ttt_core ttt_system)

add_executable(solve_empty solve_empty.c)
target_link_libraries(solve_empty ttt_core ttt_system)

# Natively it is only compiled, so that it is linted.
add_library(make_puzzle OBJECT make_puzzle.c)

add_executable(forced_wins forced_wins.c)
target_link_libraries(forced_wins ttt_core)

add_executable(ultimate_match ultimate_match.c)
target_link_libraries(ultimate_match ttt_core ttt_system)

add_executable(ultimate_fit ultimate_fit.c)
target_link_libraries(ultimate_fit ttt_core m)

add_executable(reviews reviews.c)
target_link_libraries(reviews ttt_core)

add_executable(lessons lessons.c)
target_link_libraries(lessons scripted ttt_system)

if(TARGET ttt_server)
  add_executable(relay_load relay_load.c)
  target_link_libraries(relay_load PkgConfig::server_libraries)
endif()
