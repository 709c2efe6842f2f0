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

# libxlsxwriter is found without pkg-config. On Debian, its .pc file asks for zlib and other
# development packages that are not installed with it, and that the shared library does not need.
if(ARCADE_XLSX)
  find_path(XLSXWRITER_INCLUDE_DIR xlsxwriter.h)
  find_library(XLSXWRITER_LIBRARY xlsxwriter)
  if(XLSXWRITER_INCLUDE_DIR AND XLSXWRITER_LIBRARY)
    set(WITH_XLSX TRUE)
  endif()
endif()
