// The dialogs that every game uses: a choice, a line of text, and help.
#pragma once

#include "tui/curses/screen_stack.hpp"
#include "tui/curses/widgets/menu.hpp"
#include "tui/curses/widgets/text_field.hpp"

namespace arcade::curses {

class Dialog : public Screen {
public:
    Dialog(ScreenStack& screens, std::string title) : Screen(screens), title_(std::move(title)) {}

    std::string title() const override { return title_; }
    bool is_dialog() const override { return true; }

private:
    std::string title_;
};

/// Closes when an item is picked.
class ChoiceDialog : public Dialog {
public:
    ChoiceDialog(ScreenStack& screens, std::string title, std::string question,
                 std::vector<MenuItem> items, int selected = 0);

    std::string help() const override;
    bool is_boxed() const override { return true; }
    View view(const Context& context) override;
    bool press(Key pressed) override { return menu_.press(pressed); }
    Shortcuts shortcuts() override { return menu_.shortcuts("↑↓"); }

private:
    std::string question_;
    Menu menu_;
};

/// Asks for a line of text.
class PromptDialog : public Dialog {
public:
    PromptDialog(ScreenStack& screens, std::string title, std::string question,
                 std::string_view initial);

    bool is_typing() const override { return true; }
    std::string help() const override;
    View view(const Context& context) override { return form(context, {}); }
    bool press(Key pressed) override;
    Shortcuts shortcuts() override;
    void paste(char32_t character) override { field_.insert(character); }

protected:
    std::string typed() const { return field_.text(); }
    /// The question, the field and whatever is `below` them, beside the Finch.
    View form(const Context& context, const View& below) const;
    /// Runs the action. What it throws is shown under the text, which can then be mended.
    void show_errors(const Action& action);

private:
    /// Called on Enter, through show_errors(). It closes the dialog when it has done its work.
    virtual void submit(const std::string& text) = 0;

    std::string question_;
    TextField field_{1024};
    std::string error_;
};

/// Asks before something that cannot be undone. The safe answer is the one selected.
void confirm(ScreenStack& screens, const std::string& question, const std::string& yes,
             const Action& action);

/// With no risk, it acts at once.
void confirm_if(bool is_risky, ScreenStack& screens, const std::string& question,
                const std::string& yes, const Action& action);

void show_help(ScreenStack& screens, const Screen& screen, const Shortcuts& shortcuts);

}  // namespace arcade::curses
