# Finds the libraries that the program uses. packaging/dependencies.sh lists their Debian packages.
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libusb REQUIRED IMPORTED_TARGET libusb-1.0)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(ncurses REQUIRED IMPORTED_TARGET ncursesw)

# Three libraries are optional. WITH_BLUETOOTH, WITH_SOUND and WITH_XLSX are each true only if the
# option is on and the library was found.
if(ARCADE_BLUETOOTH)
  pkg_check_modules(libsystemd IMPORTED_TARGET libsystemd)
  set(WITH_BLUETOOTH ${libsystemd_FOUND})
endif()

if(ARCADE_SOUND)
  pkg_check_modules(alsa IMPORTED_TARGET alsa)
  set(WITH_SOUND ${alsa_FOUND})
endif()

if(ARCADE_XLSX)
  pkg_check_modules(xlsxwriter IMPORTED_TARGET xlsxwriter)
  set(WITH_XLSX ${xlsxwriter_FOUND})
endif()

if(WITH_XLSX)
  # Debian's libxlsxwriter-dev also asks for -lz, but does not install the package that has it.
  # The shared library loads zlib by itself, so it is enough to link that one file.
  list(GET xlsxwriter_LINK_LIBRARIES 0 xlsxwriter_library)
  set_property(TARGET PkgConfig::xlsxwriter PROPERTY INTERFACE_LINK_LIBRARIES ${xlsxwriter_library})
endif()
