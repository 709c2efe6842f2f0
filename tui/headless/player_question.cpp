#include "tui/headless/player_question.hpp"

#include "logic/base/text.hpp"
#include "tui/errors.hpp"
#include "tui/storage/ledger/names.hpp"

namespace arcade::headless {
namespace {

/// Asks the first player who gives a name whether the games played without a name were theirs.
void offer_unnamed_games(Console& console) {
    Session& session = console.session();
    const std::size_t game_count = session.count_games_to_offer();
    if (game_count == 0) return;
    console.say("Someone has played " + counted(game_count, "game") + " here with no name.");
    if (console.confirm("Was that you, " + session.player() + '?'))
        session.try_to_store([&] { session.claim_unnamed_games(); });
}

/// Returns the name of the player that `answer` means, which is empty for "none". Returns nullopt
/// if the answer is not a valid name, or if the user says that a new name was a mistake.
std::optional<std::string> resolve_name(Console& console, const std::string& answer,
                                        const std::vector<std::string>& known_names) {
    // A known player keeps the spelling that they first gave.
    const auto known = std::ranges::find(known_names, normalised_name(answer), normalised_name);
    if (known != known_names.end()) return *known;
    if (lower(answer) == "none") return "";
    try {
        std::string name = read_player_name(answer);
        // Without this question, a typing mistake would split one player's scores in two.
        if (known_names.empty() || console.confirm("Add " + name + " as a new player?"))
            return name;
    } catch (const UsageError& error) {
        console.refuse(capitalised(error.what()) + '.');
    }
    return std::nullopt;
}

}  // namespace

void ask_for_player(Console& console) {
    Session& session = console.session();
    const std::vector<std::string> names = session.named_players();
    std::string help = "Type your name, or type none to play without a name.";
    if (!names.empty()) help = "Players so far: " + listed(names) + ".\n" + help;
    console.say(help);
    while (const auto answer =
               console.ask({.kind = "player", .prompt = "Who is playing? ", .help = help})) {
        const auto name = resolve_name(console, *answer, names);
        if (!name) continue;
        session.set_player(*name);
        console.say(name->empty() ? "You are playing without a name." : "Hello, " + *name + '.');
        offer_unnamed_games(console);
        return;
    }
}

void identify_player(Console& console) {
    if (console.session().may_be_a_named_player()) return ask_for_player(console);
    offer_unnamed_games(console);
}

}  // namespace arcade::headless
