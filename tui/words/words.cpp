#include "tui/words/words.hpp"

#include <cctype>

#include "logic/text.hpp"

namespace arcade::words {

const char* verdict(duel::Result result) {
    return std::array{"You win!", "The Finch wins.", "It's a tie."}[static_cast<int>(result)];
}

std::string totals(const duel::Score& score) {
    return listed({counted(score.wins, "win"), counted(score.losses, "loss", "losses"),
                   counted(score.ties, "tie")});
}

std::string statistics(const duel::Game& game) {
    const auto habit = game.habit();
    return "You had " + totals(game.score()) + '.' + (habit ? '\n' + *habit : "");
}

std::string gap(int sum, int target) {
    const std::string outcome = name(puzzle::outcome(sum, target));
    return sum == target ? outcome : std::to_string(std::abs(sum - target)) + ' ' + outcome;
}

std::string verdict(const puzzle::Position& end) {
    const std::string sum = std::to_string(end.sum());
    if (end.sum() == end.target()) return "Exact! You hit the target of " + sum + '.';
    return (end.sum() > end.target() ? "You lost: " : "You finished on ") + sum +
           (end.sum() > end.target() ? " is " : ", ") + gap(end.sum(), end.target()) +
           " the target of " + std::to_string(end.target()) + '.';
}

std::string statistics(const puzzle::Position& position) {
    if (position.finished()) return verdict(position);
    return "You stopped on " + std::to_string(position.sum()) + ", with a target of " +
           std::to_string(position.target()) + " and " + counted(position.moves_left(), "move") +
           " left.";
}

std::string promise(const puzzle::Solution& solution, int target) {
    return "The best line found ends on " + std::to_string(solution.sum) + ", " +
           gap(solution.sum, target) +
           (solution.proven ? " (proven best)." : " (not proven best).");
}

std::string totals(const GameScores& game) {
    if (game.played == 0) return "Not played yet";
    static const std::map<std::string, std::string> singular{
        {"tries", "try"}, {"wins", "win"}, {"losses", "loss"}, {"ties", "tie"}};
    std::vector<std::string> parts;
    for (const std::string& name : game.scoring.counts) {
        parts.push_back(counted(game.totals.at(name),
                                singular.contains(name) ? singular.at(name) : name, name));
    }
    return counted(game.played, game.scoring.noun) + ": " + join(parts, ", ");
}

std::string trouble(const robot::Status& status) {
    if (!status.problem) return status.level ? "" : "not level, so it keeps still";
    if (status.problem == robot::Problem::none_found && !status.had_real_one) return {};
    return in_brief(*status.problem);
}

std::string sentence(std::string text) {
    if (!text.empty())
        text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    return text;
}

}  // namespace arcade::words
