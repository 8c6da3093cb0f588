include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/mansuba)
install(TARGETS mansuba EXPORT mansuba-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/mansuba TYPE INCLUDE)
install(EXPORT mansuba-targets NAMESPACE mansuba:: DESTINATION ${package_folder})
write_basic_package_version_file(mansuba-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/mansuba-config.cmake ${PROJECT_BINARY_DIR}/mansuba-config-version.cmake
        DESTINATION ${package_folder})
install(FILES LICENSE RENAME copyright TYPE DOC)

if(NOT MANSUBA_PROGRAMS)
  return()
endif()

install(TARGETS mansuba_cli mansuba-popeye mansuba-uci petrick jocdesah traveling-queen)
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs examples third_party TYPE DOC)
install(DIRECTORY problems TYPE DOC FILES_MATCHING PATTERN *.md PATTERN reference.cpp PATTERN mistakes.txt PATTERN sample*)

# The command describes itself, right after it is built.
function(mansuba_install_description form folder name)
  set(file ${PROJECT_BINARY_DIR}/description.${form})
  add_custom_command(OUTPUT ${file} COMMAND mansuba_cli describe ${form} > ${file} DEPENDS mansuba_cli)
  add_custom_target(description-${form} ALL DEPENDS ${file})
  add_dependencies(programs description-${form})
  install(FILES ${file} DESTINATION "${folder}" RENAME ${name})
endfunction()
mansuba_install_description(man ${CMAKE_INSTALL_MANDIR}/man1 mansuba.1)
mansuba_install_description(bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions mansuba)
# zsh looks in vendor-completions under /usr, and in site-functions under any other prefix. The
# prefix is known only when installing.
install(CODE [[
  set(zsh_folder site-functions)
  if(CMAKE_INSTALL_PREFIX MATCHES "/usr$")
    set(zsh_folder vendor-completions)
  endif()]])
mansuba_install_description(zsh "${CMAKE_INSTALL_DATADIR}/zsh/\${zsh_folder}" _mansuba)
mansuba_install_description(fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d mansuba.fish)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Mansuba contributors")
set(CPACK_PACKAGE_DESCRIPTION "Proves forced mates, finds the cheapest walk when each kind of toll is paid once,\nand finds the shortest tour of a chess piece.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
