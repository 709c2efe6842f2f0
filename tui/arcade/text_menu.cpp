#include "tui/arcade/text_menu.hpp"

#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "tui/headless/player_question.hpp"

namespace arcade {
namespace {

using headless::Console;

/// One game in the menu.
struct Entry {
    GameListing listing;
    ArcadeCommand command;  ///< The command that plays the game.
};

std::vector<Entry> list_entries(const Games& games) {
    std::vector<Entry> entries;
    for (const auto& game : games) {
        for (const ArcadeCommand& command : game->commands()) {
            if (command.is_game()) entries.push_back({game->listing(), command});
        }
    }
    return entries;
}

/// Returns the numbered list of games, followed by what the user can type.
std::string menu_text(const std::vector<Entry>& entries) {
    std::string text;
    int number = 0;
    for (const Entry& entry : entries) {
        ++number;
        text += fmt::format("{}. {}: {}.\n", number, entry.listing.title, entry.listing.tagline);
    }
    return text + "Type a game's name or number. Type player to give your name, or quit to leave.";
}

/// Returns the game that has this name or number, or null if there is none.
const Entry* find_entry(const std::vector<Entry>& entries, const std::string& answer) {
    int number = 0;
    for (const Entry& entry : entries) {
        ++number;
        if (parse_int(answer) == number || lower(answer) == lower(entry.listing.title))
            return &entry;
    }
    return nullptr;
}

/// Plays one game, and leaves the console ready for the menu.
void play(Console& console, const ArcadeCommand& command) {
    console.session().rewind_contest_seeds(command.usage.name);
    console.say("");
    command.run_headless(console);
    console.end_game();
}

}  // namespace

void run_text_menu(Console& console, const Games& games) {
    const std::vector<Entry> entries = list_entries(games);
    const std::string menu = menu_text(entries);
    const Console::Question question{
        .kind = "game",
        .prompt = "Which game? ",
        .help = menu + "\nTyping quit during a game brings you back to this menu.\n" +
                "For a game's settings, leave and run finch-arcade GAME --help.\n" +
                "For your scores, leave and run finch-arcade stats."};

    console.say("Finch Arcade: games to play with a robot.");
    headless::identify_player(console);
    if (!console.has_stopped()) console.say(menu);
    while (!console.has_stopped()) {
        const auto answer = console.ask(question);
        if (!answer) break;
        if (const Entry* entry = find_entry(entries, *answer)) {
            play(console, entry->command);
            if (!console.has_stopped()) console.say("\nYou are back at the menu.\n" + menu);
        } else if (lower(*answer) == "player") {
            headless::ask_for_player(console);
        } else {
            console.refuse(quote(*answer) +
                           " is not a game's name or number. Type help for a list.");
        }
    }
    console.end_line();
}

}  // namespace arcade
