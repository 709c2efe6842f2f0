// The dialog that asks who is playing. It lists the existing names, so that a typing mistake does
// not create a new player.
#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "tui/arcade/screens.hpp"
#include "tui/curses/dialogs.hpp"
#include "tui/errors.hpp"

namespace arcade::curses {
namespace {

/// Asks the first player who gives a name whether the games played without a name were theirs.
/// Calls `then` after the answer, or at once if there is nothing to ask.
void offer_unnamed_games(ScreenStack& screens, const Action& then) {
    Session& session = screens.session();
    const std::size_t game_count = session.count_games_to_offer();
    if (game_count == 0) return then();
    const auto claim = [&session, then] {
        session.try_to_store([&] { session.claim_unnamed_games(); });
        then();
    };
    screens.open<RequiredChoiceDialog>(
        "Was that you?",
        "Someone played " + counted(game_count, "game") +
            " without giving a name.\nAdd those scores to " + session.player() + "'s?",
        std::vector<MenuItem>{{"No, not mine", then, 'n'}, {"Yes, add them", claim, 'y'}});
}

/// What Esc does in the dialog that asks who is playing.
enum class OnEscape { quit_program, keep_current_player };

class PlayerDialog : public PromptDialog {
public:
    /// Creates the dialog. `then` runs once the user has chosen a player.
    PlayerDialog(ScreenStack& screens, OnEscape on_escape, Action then)
        : PromptDialog(screens, "Player", "Who is playing?", ""),
          names_(screens.session().named_players()),
          on_escape_(on_escape),
          then_(std::move(then)) {
        rebuild_menu();
    }

    View view(const Context& context) override {
        if (names_.empty()) return form_view(context, {});
        const int rows = static_cast<int>(names_.size()) + 1;
        return form_view(context, max_size({unlimited, rows},
                                           column({name_menu_.list(context), gap(unlimited)})));
    }

    Shortcuts shortcuts() override {
        Shortcuts all = PromptDialog::shortcuts();
        if (!names_.empty()) all.insert(all.begin(), key_hint("↑↓", "choose"));
        if (on_escape_ == OnEscape::quit_program) {
            all.push_back({key::escape, "quit", [this] { screens().close_all(); }});
        } else {
            all.push_back({key::escape, "cancel", [this] { close(); }});
        }
        return all;
    }

    bool press(Key pressed) override {
        if (!names_.empty() && (pressed == key::up || pressed == key::down))
            return name_menu_.press(pressed);
        if (!PromptDialog::press(pressed)) return false;
        rebuild_menu();
        return true;
    }

    void paste(char32_t character) override {
        PromptDialog::paste(character);
        rebuild_menu();
    }

private:
    /// Rebuilds the menu. The typed text comes first, followed by the names that begin with it.
    void rebuild_menu() {
        const auto search_key = [](const std::string& name) {
            return without_accents(normalised_name(name));
        };
        const bool is_known =
            std::ranges::count(names_, normalised_name(typed_text()), normalised_name) > 0;
        const MenuItem typed_item{
            .label = normalised_name(typed_text()).empty() ? "No name" : typed_text(),
            .action = [this] { run_showing_errors([this] { choose(typed_text()); }); },
            .detail = is_known || typed_text().empty() ? "" : "a new player"};
        std::vector<MenuItem> items{typed_item};
        for (const std::string& name : names_) {
            if (search_key(name).starts_with(search_key(typed_text())) &&
                normalised_name(name) != normalised_name(typed_text()))
                items.push_back({name, [this, name] { choose(name); }});
        }
        name_menu_ = Menu(items, default_row());
    }

    /// Returns the row that is selected until the user presses an arrow key. Pupils share logins,
    /// so Enter alone must never choose between several names.
    int default_row() const {
        if (names_.empty() || !trim(typed_text()).empty()) return typed_row;
        return names_.size() == 1 ? first_name_row : Menu::no_selection;
    }

    void submit(const std::string& text) override {
        if (!name_menu_.has_selection()) throw UsageError("choose a name, or type one");
        choose(name_menu_.selected() == typed_row ? text : name_menu_.current().label);
    }

    /// Makes `text` the current player, and closes the dialog. Throws UsageError for an invalid
    /// name.
    void choose(const std::string& text) {
        // A known player keeps the spelling that they first gave.
        const auto known = std::ranges::find(names_, normalised_name(text), normalised_name);
        screens().session().set_player(known != names_.end() ? *known : read_player_name(text));
        close();
        offer_unnamed_games(screens(), then_);
    }

    static constexpr int typed_row = 0;       ///< The menu's row for the typed text, or "No name".
    static constexpr int first_name_row = 1;  ///< The menu's row for the first existing player.

    std::vector<std::string> names_;  ///< The names of the existing players on this login.
    OnEscape on_escape_;
    Action then_;  ///< Runs once the user has chosen a player.
    Menu name_menu_;
};

}  // namespace

void ask_for_player(ScreenStack& screens, const Action& then) {
    screens.open<PlayerDialog>(OnEscape::keep_current_player, then);
}

void identify_player(ScreenStack& screens, const Action& then) {
    if (screens.session().may_be_a_named_player())
        return screens.open<PlayerDialog>(OnEscape::quit_program, then);
    offer_unnamed_games(screens, then);
}

}  // namespace arcade::curses
