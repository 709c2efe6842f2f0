# The screens, the plain-text mode, and the code that reads and writes files.
add_library(tui STATIC
  arcade/commands.cpp
  arcade/games.cpp
  arcade/player_dialog.cpp
  arcade/scores_screen.cpp
  arcade/text_menu.cpp
  arcade/title_screen.cpp
  cli/command_line.cpp
  cli/config.cpp
  cli/config_syntax.cpp
  cli/values.cpp
  curses/app.cpp
  curses/chooser_screen.cpp
  curses/dialogs.cpp
  curses/drawing/canvas.cpp
  curses/drawing/charset.cpp
  curses/drawing/picture.cpp
  curses/drawing/style.cpp
  curses/drawing/text.cpp
  curses/drawing/view.cpp
  curses/frame.cpp
  curses/screen_stack.cpp
  curses/terminal/keyboard.cpp
  curses/terminal/run.cpp
  curses/terminal/terminal.cpp
  curses/terminal/terminfo.cpp
  curses/widgets/big.cpp
  curses/widgets/bird.cpp
  curses/widgets/menu.cpp
  curses/widgets/scroller.cpp
  curses/widgets/text_field.cpp
  curses/widgets/tile_grid.cpp
  curses/widgets/tiles.cpp
  games/duel/cards_view.cpp
  games/duel/chooser.cpp
  games/duel/duel.cpp
  games/duel/duel_attempt.cpp
  games/duel/duel_in_play.cpp
  games/duel/duel_results.cpp
  games/duel/duel_screen.cpp
  games/duel/fighters_view.cpp
  games/duel/headless.cpp
  games/duel/history_view.cpp
  games/duel/rivals.cpp
  games/duel/rps_view.cpp
  games/duel/scores_page.cpp
  games/duel/words.cpp
  games/guess/chooser.cpp
  games/guess/guess.cpp
  games/guess/guess_attempt.cpp
  games/guess/guess_in_play.cpp
  games/guess/guess_results.cpp
  games/guess/guess_screen.cpp
  games/guess/guess_view.cpp
  games/guess/headless.cpp
  games/guess/number_line.cpp
  games/guess/scores_page.cpp
  games/guess/words.cpp
  games/puzzle/board_request.cpp
  games/puzzle/flags.cpp
  games/puzzle/headless/board_text.cpp
  games/puzzle/headless/events.cpp
  games/puzzle/headless/play.cpp
  games/puzzle/headless/print.cpp
  games/puzzle/headless/sentences.cpp
  games/puzzle/headless/solve.cpp
  games/puzzle/headless/worksheet.cpp
  games/puzzle/lessons.cpp
  games/puzzle/options.cpp
  games/puzzle/origin.cpp
  games/puzzle/puzzle.cpp
  games/puzzle/puzzle_in_play.cpp
  games/puzzle/screens/board_view.cpp
  games/puzzle/screens/calendar.cpp
  games/puzzle/screens/captions.cpp
  games/puzzle/screens/cell_view.cpp
  games/puzzle/screens/chooser.cpp
  games/puzzle/screens/daily.cpp
  games/puzzle/screens/ending_card.cpp
  games/puzzle/screens/ending_menu.cpp
  games/puzzle/screens/file_dialogs.cpp
  games/puzzle/screens/game_menu.cpp
  games/puzzle/screens/help.cpp
  games/puzzle/screens/level_map.cpp
  games/puzzle/screens/move_list.cpp
  games/puzzle/screens/puzzle_screen.cpp
  games/puzzle/screens/replay_screen.cpp
  games/puzzle/screens/review_screen.cpp
  games/puzzle/screens/route_view.cpp
  games/puzzle/screens/scene.cpp
  games/puzzle/screens/scores_page.cpp
  games/puzzle/store/attempt_choice.cpp
  games/puzzle/store/attempt_keeper.cpp
  games/puzzle/store/autosave.cpp
  games/puzzle/store/progress.cpp
  games/puzzle/store/puzzle_attempt.cpp
  games/puzzle/store/saves.cpp
  games/puzzle/words.cpp
  headless/console.cpp
  headless/narration.cpp
  headless/player_question.cpp
  robot_check/advice.cpp
  robot_check/checkup.cpp
  robot_check/robot_check.cpp
  robot_check/robot_find.cpp
  session/event_loop.cpp
  session/robots.cpp
  session/seeds.cpp
  session/session.cpp
  session/signals.cpp
  session/watchdog.cpp
  stats/candidates.cpp
  stats/class_table.cpp
  stats/csv.cpp
  stats/marks.cpp
  stats/report.cpp
  stats/roster.cpp
  stats/search.cpp
  stats/shared_attempts.cpp
  stats/stats.cpp
  storage/dates.cpp
  storage/files.cpp
  storage/folders.cpp
  storage/ledger/history.cpp
  storage/ledger/history_file.cpp
  storage/ledger/ledger.cpp
  storage/ledger/names.cpp
  storage/ledger/old_records.cpp
  storage/ledger/players.cpp
  storage/ledger/record.cpp
  storage/ledger/scores.cpp
  storage/line_reader.cpp
  storage/logs.cpp
  storage/output.cpp)
target_link_libraries(tui PUBLIC robot nlohmann_json::nlohmann_json fmt::fmt
                          PRIVATE spdlog::spdlog CLI11::CLI11 PkgConfig::ncurses)
target_compile_definitions(tui PRIVATE ARCADE_VERSION="${PROJECT_VERSION}")

if(WITH_XLSX)
  target_sources(tui PRIVATE stats/workbook.cpp)
  target_include_directories(tui SYSTEM PRIVATE ${XLSXWRITER_INCLUDE_DIR})
  target_link_libraries(tui PRIVATE ${XLSXWRITER_LIBRARY})
else()
  target_sources(tui PRIVATE stats/no_workbook.cpp)
endif()

# The program can print a command that installs the udev rule, so the rule's lines are compiled in.
set(udev_rule_file ${PROJECT_SOURCE_DIR}/udev/70-finch.rules)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${udev_rule_file})
file(STRINGS ${udev_rule_file} UDEV_RULE REGEX "^[^#]")
# The header gets R"(line 1)", R"(line 2)". Its template has the first R"( and the last )".
list(JOIN UDEV_RULE [[)", R"(]] UDEV_RULE)
configure_file(robot_check/udev_rule.hpp.in generated/udev_rule.hpp)
target_include_directories(tui PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

target_precompile_headers(tui PRIVATE precompiled.hpp)
# curses/terminal has a group of its own, because ncurses defines macros such as `lines`.
unity_groups(tui cli curses curses/terminal games games/puzzle)

add_executable(finch-arcade main.cpp)
target_link_libraries(finch-arcade PRIVATE tui)
