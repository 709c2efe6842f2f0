# The drivers for both kinds of Finch, the simulated Finch, and the routines that they all perform.
add_library(robot STATIC
  driver.cpp
  finch.cpp
  finch_player.cpp
  problem.cpp
  finch2/driver.cpp
  finch2/odometer_motion.cpp
  finch2/protocol.cpp
  link/link.cpp
  link/link_thread.cpp
  original/driver.cpp
  original/protocol.cpp
  original/timed_motion.cpp
  original/usb_bus.cpp
  original/usb_transport.cpp
  routines/routine_player.cpp
  routines/routines.cpp
  sim/simulated_link.cpp
  sim/simulator.cpp
  sound/buzzer.cpp
  sound/speakers.cpp)
target_link_libraries(robot PUBLIC logic Threads::Threads PRIVATE PkgConfig::libusb)

# Each file called no_*.cpp replaces a feature with a message that names the missing library.
if(WITH_BLUETOOTH)
  target_sources(robot PRIVATE finch2/bluez.cpp finch2/radio.cpp finch2/scan.cpp)
  target_link_libraries(robot PRIVATE PkgConfig::libsystemd)
else()
  target_sources(robot PRIVATE finch2/no_radio.cpp)
endif()

if(WITH_SOUND)
  target_sources(robot PRIVATE sound/alsa.cpp)
  target_link_libraries(robot PRIVATE PkgConfig::alsa)
else()
  target_sources(robot PRIVATE sound/no_alsa.cpp)
endif()

unity_groups(robot)
