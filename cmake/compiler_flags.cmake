# The compiler flags for all of the project's own code. A target gets them by linking arcade_flags.
add_library(arcade_flags INTERFACE)

# Every #include is written from the top of the checkout, as in "logic/puzzle/rules.hpp".
target_include_directories(arcade_flags INTERFACE ${PROJECT_SOURCE_DIR})

target_compile_options(arcade_flags INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow
  # The code leaves out fields of a struct on purpose, so that they keep their default values.
  -Wno-missing-field-initializers
  # A fused multiply-add rounds differently, so one seed could give different games on two machines.
  -ffp-contract=off)

if(ARCADE_WERROR)
  target_compile_options(arcade_flags INTERFACE -Werror)
endif()

# A 32-bit system needs this to open files larger than 2 GB.
target_compile_definitions(arcade_flags INTERFACE _FILE_OFFSET_BITS=64)

# On 32-bit ARM, GCC prints a note wherever its calling convention changed in GCC 7.1.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(arm|aarch64)")
  target_compile_options(arcade_flags INTERFACE -Wno-psabi)
endif()
