// Asks who is playing. It offers the names that exist, so that a slip makes no new player.
#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "tui/arcade/screens.hpp"
#include "tui/curses/dialogs.hpp"

namespace arcade::curses {
namespace {

/// The first person to take a name may have been playing without one.
void offer_unnamed_games(ScreenStack& screens, const Action& then) {
    Session& session = screens.session();
    const bool is_first = !session.player().empty() && session.named_players().empty();
    const std::size_t games = is_first ? session.count_unnamed_games() : 0;
    if (games == 0) return then();
    const auto claim = [&session, then] {
        session.try_to_store([&] { session.claim_unnamed_games(); });
        then();
    };
    screens.open<ChoiceDialog>(
        "Was that you?",
        "Someone has played " + counted(games, "game") + " here with no name. Was it " +
            session.player() + '?',
        std::vector<MenuItem>{{"No, that was someone else", then, 'n'},
                              {"Yes, keep those scores as mine", claim, 'y'}});
}

class PlayerDialog : public PromptDialog {
public:
    /// `ready` is the name that Enter picks.
    PlayerDialog(ScreenStack& screens, const std::string& ready, Action then)
        : PromptDialog(screens, "Player", "Who is playing?", ""),
          names_(screens.session().named_players()),
          then_(std::move(then)) {
        offer_names();
        const auto own = std::ranges::find(names_, player_key(ready), player_key);
        if (own != names_.end()) offered_.select(static_cast<int>(own - names_.begin()) + 1);
    }

    View view(const Context& context) override {
        if (names_.empty()) return form_view(context, {});
        const int rows = static_cast<int>(names_.size()) + 1;
        return form_view(
            context, max_size({unlimited, rows}, column({offered_.list(context), gap(unlimited)})));
    }

    Shortcuts shortcuts() override {
        Shortcuts all = PromptDialog::shortcuts();
        if (!names_.empty()) all.insert(all.begin(), key_hint("↑↓", "choose"));
        all.push_back({key::escape, "skip", [this] {
                           close();
                           then_();
                       }});
        return all;
    }

    bool press(Key pressed) override {
        if (!names_.empty() && (pressed == key::up || pressed == key::down))
            return offered_.press(pressed);
        if (!PromptDialog::press(pressed)) return false;
        offer_names();
        return true;
    }

    void paste(char32_t character) override {
        PromptDialog::paste(character);
        offer_names();
    }

private:
    /// What is typed comes first, and then the names that begin with it.
    void offer_names() {
        const auto plainly = [](const std::string& name) {
            return without_accents(player_key(name));
        };
        const bool is_known = std::ranges::count(names_, player_key(typed_text()), player_key) > 0;
        std::vector<MenuItem> items{
            {player_key(typed_text()).empty() ? "No name" : typed_text(),
             [this] { run_showing_errors([this] { choose(typed_text()); }); }, 0,
             is_known || typed_text().empty() ? "" : "a new player"}};
        for (const std::string& name : names_) {
            if (plainly(name).starts_with(plainly(typed_text())) &&
                player_key(name) != player_key(typed_text()))
                items.push_back({name, [this, name] { choose(name); }});
        }
        offered_ = Menu(items);
    }

    void submit(const std::string& text) override {
        choose(!names_.empty() && offered_.selected() > 0 ? offered_.current().label : text);
    }

    void choose(const std::string& text) {
        // A known player keeps the spelling that they first gave.
        const auto known = std::ranges::find(names_, player_key(text), player_key);
        screens().session().set_player(known != names_.end() ? *known : read_player_name(text));
        close();
        offer_unnamed_games(screens(), then_);
    }

    std::vector<std::string> names_;
    Action then_;
    Menu offered_;
};

}  // namespace

void ask_for_player(ScreenStack& screens, const Action& then) {
    screens.open<PlayerDialog>(screens.session().player(), then);
}

void find_out_player(ScreenStack& screens, const Action& then) {
    // Pupils share logins, so the last player is only offered, and never assumed.
    if (screens.session().may_be_a_named_player())
        return screens.open<PlayerDialog>(last_player(), then);
    offer_unnamed_games(screens, then);
}

}  // namespace arcade::curses
