# Four test programs: one for each library, and one that runs finch-arcade as a user would.
find_package(Catch2 REQUIRED)
include(Catch)

add_library(test_support STATIC
  support/events.cpp
  support/sandbox.cpp
  support/tmux.cpp
  support/waiting.cpp)
target_link_libraries(test_support PUBLIC logic nlohmann_json::nlohmann_json)
configure_file(support/paths.hpp.in generated/test_paths.hpp)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/generated)
unity_groups(test_support)

# Catch2 3 comes with a main(). Catch2 2 is a header, so its main() has to be compiled here.
if(Catch2_VERSION VERSION_GREATER_EQUAL 3)
  target_link_libraries(test_support PUBLIC Catch2::Catch2WithMain)
else()
  add_library(catch2_main STATIC support/catch2_main.cpp)
  target_link_libraries(catch2_main PUBLIC Catch2::Catch2)
  target_link_libraries(test_support PUBLIC catch2_main)
endif()

add_executable(logic_tests
  logic/text_test.cpp
  logic/duel/game_test.cpp
  logic/duel/opponents_test.cpp
  logic/duel/predictor_test.cpp
  logic/guess/game_test.cpp
  logic/puzzle/board_file_test.cpp
  logic/puzzle/board_heading_test.cpp
  logic/puzzle/difficulty_test.cpp
  logic/puzzle/game_test.cpp
  logic/puzzle/levels_test.cpp
  logic/puzzle/practice_test.cpp
  logic/puzzle/progress_test.cpp
  logic/puzzle/reach_test.cpp
  logic/puzzle/review_test.cpp
  logic/puzzle/solver_test.cpp)
target_link_libraries(logic_tests PRIVATE test_support)
unity_groups(logic_tests)

add_executable(robot_tests
  robot/buzzer_test.cpp
  robot/driver_test.cpp
  robot/finch2_link_test.cpp
  robot/finch2_protocol_test.cpp
  robot/finch_player_test.cpp
  robot/link_test.cpp
  robot/protocol_test.cpp
  robot/routines_test.cpp)
target_link_libraries(robot_tests PRIVATE test_support robot)
unity_groups(robot_tests)

add_executable(tui_tests
  fuzz/targets.cpp
  tui/advice_test.cpp
  tui/arcade.cpp
  tui/attempt_choice_test.cpp
  tui/attempts_property_test.cpp
  tui/attempts_test.cpp
  tui/big_text_reader.cpp
  tui/board_test.cpp
  tui/contest_test.cpp
  tui/drawing_test.cpp
  tui/duel_habits_test.cpp
  tui/duel_screen_test.cpp
  tui/frame_test.cpp
  tui/fuzz_test.cpp
  tui/game_menu_test.cpp
  tui/guess_screen_test.cpp
  tui/guess_words_test.cpp
  tui/history_test.cpp
  tui/keyboard_test.cpp
  tui/keys_test.cpp
  tui/lessons_test.cpp
  tui/menus_test.cpp
  tui/players_test.cpp
  tui/practice_test.cpp
  tui/puzzle_test.cpp
  tui/reasoning_test.cpp
  tui/school_test.cpp
  tui/scores_test.cpp
  tui/screens_test.cpp
  tui/shared_screens_test.cpp
  tui/storage_test.cpp
  tui/tips_test.cpp
  tui/travel_test.cpp)
target_link_libraries(tui_tests PRIVATE test_support tui)
add_dependencies(tui_tests finch-arcade)
unity_groups(tui_tests)

add_executable(end_to_end_tests
  end_to_end/pipes/attempts_test.cpp
  end_to_end/pipes/collecting_test.cpp
  end_to_end/pipes/command_line_test.cpp
  end_to_end/pipes/config_file_test.cpp
  end_to_end/pipes/contest_file_test.cpp
  end_to_end/pipes/dialogue_test.cpp
  end_to_end/pipes/duel_test.cpp
  end_to_end/pipes/failing_disk_test.cpp
  end_to_end/pipes/fair_marks_test.cpp
  end_to_end/pipes/install_test.cpp
  end_to_end/pipes/narration_test.cpp
  end_to_end/pipes/paper_test.cpp
  end_to_end/pipes/players_test.cpp
  end_to_end/pipes/puzzle_test.cpp
  end_to_end/pipes/release_test.cpp
  end_to_end/pipes/rename_test.cpp
  end_to_end/pipes/report_test.cpp
  end_to_end/pipes/settings_test.cpp
  end_to_end/pipes/signals_and_streams_test.cpp
  end_to_end/pipes/text_menu_test.cpp
  end_to_end/pipes/text_play_test.cpp
  end_to_end/scripts/layers_test.cpp
  end_to_end/scripts/run_test.cpp
  end_to_end/scripts/support_test.cpp
  end_to_end/terminal/games_test.cpp
  end_to_end/terminal/keys_test.cpp
  end_to_end/terminal/manners_test.cpp
  end_to_end/terminal/release_test.cpp
  end_to_end/terminal/saves_test.cpp
  end_to_end/usb/classroom_test.cpp
  end_to_end/usb/duel_test.cpp)
if(WITH_BLUETOOTH)
  target_sources(end_to_end_tests PRIVATE
    end_to_end/bluetooth/inertia_test.cpp
    end_to_end/bluetooth/play_test.cpp
    end_to_end/bluetooth/trouble_test.cpp)
endif()
if(WITH_SOUND)
  target_sources(end_to_end_tests PRIVATE
    end_to_end/pipes/sound_test.cpp
    end_to_end/usb/speakers_test.cpp)
  add_library(model_sound_server MODULE support/model_sound_server.cpp)
  target_link_libraries(model_sound_server PRIVATE PkgConfig::alsa)
  # ALSA's headers need PIC to be defined in a plugin that is loaded at run time.
  target_compile_definitions(model_sound_server PRIVATE PIC)
  add_dependencies(end_to_end_tests model_sound_server)
endif()
if(WITH_XLSX)
  target_sources(end_to_end_tests PRIVATE
    end_to_end/pipes/class_marks_test.cpp
    end_to_end/pipes/manual_test.cpp
    end_to_end/pipes/workbook_test.cpp)
endif()
target_link_libraries(end_to_end_tests PRIVATE test_support)
add_dependencies(end_to_end_tests finch-arcade)
unity_groups(end_to_end_tests end_to_end/pipes)

# CTest runs each test case by passing its name to the test program. So a name must not start with
# a dash or contain an unmatched [. Catch2 2 reports success for a name that it cannot find, which
# FAIL_REGULAR_EXPRESSION turns into a failure.
#
# Tests with the tag [slow] have a higher COST, so CTest starts them first and the run ends sooner.
foreach(suite end_to_end tui robot logic)
  catch_discover_tests(${suite}_tests TEST_SPEC "[slow]" TEST_PREFIX "${suite}/"
                       PROPERTIES FAIL_REGULAR_EXPRESSION "No test cases matched" COST 100)
  catch_discover_tests(${suite}_tests TEST_SPEC "~[slow]" TEST_PREFIX "${suite}/"
                       PROPERTIES FAIL_REGULAR_EXPRESSION "No test cases matched")
endforeach()
