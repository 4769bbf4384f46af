# What `make install` and `make package` deliver. Unless a folder is given as absolute, every path
# is relative to the prefix, so an installation can be moved.
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/tictactoe)
install(TARGETS ttt_command)
# Under this name the command speaks the Gomocup protocol.
file(CREATE_LINK tictactoe ${PROJECT_BINARY_DIR}/pbrain-tictactoe SYMBOLIC)
install(FILES ${PROJECT_BINARY_DIR}/pbrain-tictactoe TYPE BIN)
install(TARGETS ttt_shared ttt_static EXPORT tictactoe)
install(EXPORT tictactoe NAMESPACE tictactoe:: FILE tictactoeConfig.cmake DESTINATION ${package_dir})
write_basic_package_version_file(tictactoeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/tictactoeConfigVersion.cmake DESTINATION ${package_dir})

# An absolute folder replaces the prefix that it is appended to.
set(pc_prefix "\${prefix}")
cmake_path(APPEND pc_prefix "${CMAKE_INSTALL_LIBDIR}" OUTPUT_VARIABLE pc_libdir)
cmake_path(APPEND pc_prefix "${CMAKE_INSTALL_INCLUDEDIR}" OUTPUT_VARIABLE pc_includedir)
if(IS_ABSOLUTE "${CMAKE_INSTALL_LIBDIR}")
  # The file's own place then says nothing of the prefix, which is known only when installing.
  set(pc_prefix "@CMAKE_INSTALL_PREFIX@")
  configure_file(cmake/tictactoe.pc.in tictactoe.pc.in @ONLY)
  install(CODE "configure_file([[${PROJECT_BINARY_DIR}/tictactoe.pc.in]]
                               [[${PROJECT_BINARY_DIR}/tictactoe.pc]] @ONLY)")
else()
  file(RELATIVE_PATH upwards /${CMAKE_INSTALL_LIBDIR}/pkgconfig /)
  string(REGEX REPLACE "/$" "" pc_prefix "\${pcfiledir}/${upwards}")
  configure_file(cmake/tictactoe.pc.in tictactoe.pc @ONLY)
endif()
install(FILES ${PROJECT_BINARY_DIR}/tictactoe.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES include/tictactoe.h TYPE INCLUDE)
install(FILES docs/tictactoe.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES LICENSE TYPE DOC RENAME copyright)
# Optional, because a build by CMake alone has no page.
install(FILES dist/tictactoe.html DESTINATION ${CMAKE_INSTALL_DATADIR}/tictactoe OPTIONAL)

if(TARGET ttt_server)
  install(TARGETS ttt_server)
  install(FILES docs/tictactoe-server.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endif()
install(DIRECTORY dist/site/ DESTINATION ${CMAKE_INSTALL_DATADIR}/tictactoe/site OPTIONAL)

if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CROSSCOMPILING)
  install(CODE "set(libdir [[${CMAKE_INSTALL_LIBDIR}]])")
  install(SCRIPT cmake/ldconfig.cmake)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The tictactoe authors")
set(CPACK_PACKAGE_DESCRIPTION "A terminal game, a solver, a C library, a web page, and its server.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/cmake/triggers)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME tictactoe-${PROJECT_VERSION})
string(REGEX REPLACE "([][+.*()^$?|])" "\\\\\\1" root_pattern "${PROJECT_SOURCE_DIR}")
set(CPACK_SOURCE_IGNORE_FILES "^${root_pattern}/(\\.git|build|dist|node_modules)(/|$)")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
