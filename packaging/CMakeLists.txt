# The files that `cmake --install` installs, and the .deb that `cpack` makes from them.
include(GNUInstallDirs)

# Fills in a template and compresses it. Debian wants no date or file name inside the .gz file.
function(compress template name)
  configure_file(${template} ${name} @ONLY)
  execute_process(COMMAND gzip -9nkf ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
                  COMMAND_ERROR_IS_FATAL ANY)
endfunction()

set(CPACK_PACKAGE_CONTACT "The Finch Arcade authors <maintainers@finch-arcade.invalid>")
compress(finch-arcade.6.in finch-arcade.6)

# The package's changelog is this release's part of docs/changelog.md, in Debian's layout.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../docs/changelog.md)
file(READ ../docs/changelog.md CHANGES)
if(NOT CHANGES MATCHES "\n## ${PROJECT_VERSION}\n\n(.*)")
  message(FATAL_ERROR "docs/changelog.md has no heading for ${PROJECT_VERSION}")
endif()
string(REGEX REPLACE "\n\n## .*" "" CHANGES "${CMAKE_MATCH_1}")
string(REGEX REPLACE "\n([^\n])" "\n  \\1" CHANGES "  ${CHANGES}")
string(REGEX REPLACE "(^|\n)  - " "\\1  * " CHANGES "${CHANGES}")
compress(changelog.in changelog)

set(generated ${CMAKE_CURRENT_BINARY_DIR})
install(TARGETS finch-arcade)
install(FILES ${generated}/finch-arcade.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES completion.bash RENAME finch-arcade
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ../udev/70-finch.rules DESTINATION lib/udev/rules.d)  # udev never reads lib64.
install(FILES ../LICENSE RENAME copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES ${generated}/changelog.gz ../README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_DESCRIPTION
    "Number guessing, a duel and a grid puzzle, on screen or headless.
An original Finch on USB, or a Finch 2.0 by Bluetooth, plays the duel's
computer player and reacts to the other games. Without one, a simulated Finch
takes its place.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)  # "games" would put it in /usr/games, off some PATHs.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "udev, bluez")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/postinst)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

# CPack lists the files to pack with a glob, so brackets in the path would give an empty package.
# In that case it assembles the package in a temporary folder, and copies only the result here.
if(PROJECT_BINARY_DIR MATCHES "[[]")
  execute_process(COMMAND mktemp --directory --tmpdir finch-arcade-package.XXXXXX
                  OUTPUT_VARIABLE CPACK_PACKAGE_DIRECTORY OUTPUT_STRIP_TRAILING_WHITESPACE
                  COMMAND_ERROR_IS_FATAL ANY)
  set(CPACK_OUTPUT_FILE_PREFIX ${PROJECT_BINARY_DIR})
endif()
include(CPack)
