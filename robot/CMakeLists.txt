# The drivers for both kinds of Finch, the simulated Finch, and the routines that they all perform.
add_library(robot STATIC
  counted_motion.cpp
  driver.cpp
  finch.cpp
  finch_player.cpp
  link.cpp
  link_thread.cpp
  original_driver.cpp
  problem.cpp
  protocol.cpp
  show_player.cpp
  shows.cpp
  timed_motion.cpp
  bluetooth/driver.cpp
  bluetooth/protocol.cpp
  sim/simulated_link.cpp
  sim/simulator.cpp
  sound/buzzer.cpp
  sound/speakers.cpp
  usb/bus.cpp
  usb/transport.cpp)
target_link_libraries(robot PUBLIC logic Threads::Threads PRIVATE PkgConfig::libusb)

# Each file called no_*.cpp replaces a feature with a message that names the missing library.
if(WITH_BLUETOOTH)
  target_sources(robot PRIVATE bluetooth/bluez.cpp bluetooth/radio.cpp bluetooth/scan.cpp)
  target_link_libraries(robot PRIVATE PkgConfig::libsystemd)
else()
  target_sources(robot PRIVATE bluetooth/no_radio.cpp)
endif()

if(WITH_SOUND)
  target_sources(robot PRIVATE sound/alsa.cpp)
  target_link_libraries(robot PRIVATE PkgConfig::alsa)
else()
  target_sources(robot PRIVATE sound/no_alsa.cpp)
endif()

unity_groups(robot)
