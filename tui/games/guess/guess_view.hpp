// Draws the three states of the guessing game's screen: a match's opening questions, a game in
// progress, and a solved game.
#pragma once

#include "logic/guess/game.hpp"
#include "tui/curses/widgets/menu.hpp"
#include "tui/curses/widgets/text_field.hpp"

namespace arcade::guess {

/// The most characters that the player can type as an answer.
constexpr int max_answer_length = 11;

/// All the state that the guessing game's screen shows. The members are references to objects that
/// the screen owns, so the screen must outlive any view that is made from them.
struct GuessScene {
    const Game& game;                 ///< The rules, the range and the current question.
    const std::vector<Tried>& tries;  ///< The tries made in the game that is on screen.
    const curses::Span& message;      ///< The reply to the player's latest answer. It may be empty.
    curses::TextField& field;         ///< The text field in which the player types an answer.
    curses::Menu& buttons;  ///< The buttons that answer a question or go on to the next game.
};

/// The actions that the mouse can run while the player is guessing.
struct GuessActions {
    std::function<void(int)> set_number;  ///< Puts the given number in the text field.
    /// Adds the given amount to the number in the guess field, keeping it between 1 and the game's
    /// maximum. If the field holds no number, a positive amount fills in the lowest number that
    /// could still be the secret. A negative amount fills in the highest.
    std::function<void(int)> adjust_number;
    curses::Action submit;  ///< Guesses the number in the field.
};

/// Returns the screen for the questions that come before a match: how many games to play, and what
/// the highest number may be. `scene` is the game's state to show.
curses::View question_view(const curses::Context& context, const GuessScene& scene);

/// Returns the screen for a game in progress, drawn from the state in `scene`. Mouse clicks run
/// `actions`. Until the first guess of the first game, the screen shows the instructions.
curses::View guessing_view(const curses::Context& context, const GuessScene& scene,
                           const GuessActions& actions);

/// Returns the screen for the game `solved`, which compares the player's tries with a binary
/// search. `scene` is the rest of the state to show.
curses::View solved_view(const curses::Context& context, const GuessScene& scene,
                         const SingleGame& solved);

}  // namespace arcade::guess
