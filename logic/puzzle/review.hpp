// Reviews a game after it has been played, to find the picks that were mistakes.
#pragma once

#include <functional>
#include <vector>

#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

/// The best final result that is known to be reachable from one position.
struct BestEnding {
    /// The board's final sum if the best known moves are played from this position.
    int sum = 0;
    /// True if the solver has proved that `sum` is the best result possible from this position. If
    /// false, the search was incomplete, and a better result may exist.
    bool proven = false;
};

/// A pick that is proven to have made the best reachable result worse.
struct Mistake {
    /// The index of the mistaken pick in the game's list of picks. Index 0 is the choice of
    /// starting cell, index 1 is the first move, and so on.
    int pick_index = 0;
    /// The cell that the player picked.
    Cell played;
    /// A cell that the player could have picked instead, to reach a better result.
    Cell better;
};

/// The analysis of one played game: the best result that was reachable after each pick, and the
/// picks that were mistakes. A Reviewer fills it in.
struct Review {
    /// The best known result from each position in the game. Element i is for the position after i
    /// picks, so there is one more element than there are picks.
    std::vector<BestEnding> best_endings;
    /// The mistakes that were found, earliest first.
    std::vector<Mistake> mistakes;

    /// Returns true if the analysis is complete, so that `mistakes` lists every mistake in the
    /// game. Returns false if the solver might have missed a better result at some point in the
    /// game.
    bool proven() const;

    /// Returns the number of the first move that is known to be a mistake, counting from 1. A bad
    /// starting cell counts as move 1.
    ///
    /// Returns 0 if the game is proven to have no mistakes. Returns nullopt if no mistake was
    /// found, but the analysis is incomplete.
    std::optional<int> first_mistaken_move() const;
};

/// Analyses a played game, to find which of the player's choices were mistakes. It analyses one
/// position at a time, so that a screen can respond to keys in between. It starts from the end of
/// the game, where positions are quickest to solve.
class Reviewer {
public:
    /// Prepares to look for the player's mistakes in one game of `puzzle`. `played` lists the cells
    /// that were chosen, in order. The first `given_pick_count` of them came with the board, so
    /// they are never reported as mistakes.
    Reviewer(Puzzle puzzle, Picks played, int given_pick_count = 0);

    /// Returns true if the review is finished, so that step() must not be called again.
    bool done() const { return next_position_ < 0; }

    /// Searches for the best result from one more position of the game, working backwards from the
    /// end. Requires that done() is false. If `must_stop` returns true during the search, the
    /// search is abandoned, and the next call starts the same position again.
    void step(const std::function<bool()>& must_stop = [] { return false; });

    /// Returns the findings so far. They are final once done() is true.
    const Review& review() const { return review_; }

private:
    /// The puzzle as it was before the first pick.
    Puzzle puzzle_;
    /// All the cells that were picked in the game, in order. The first `given_pick_count_` came
    /// from the board file, and the player chose the rest.
    Picks played_;
    /// How many picks at the start of the game were supplied by the board file, and not made by the
    /// player. The review does not analyse them.
    int given_pick_count_;
    /// The position that step() analyses next, given as how many cells the player had picked by
    /// then. The review works backward from the last position, so this counts down. It is -1 once
    /// the review is finished.
    int next_position_;
    /// The best solution found from the position that step() analysed most recently.
    Picks latest_solution_;
    /// The findings so far.
    Review review_;
};

}  // namespace arcade::puzzle
