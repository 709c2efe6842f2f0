// The dialogs that every game uses: a choice, a line of text, and help.
#pragma once

#include "tui/curses/screen.hpp"
#include "tui/curses/widgets/menu.hpp"
#include "tui/curses/widgets/text_field.hpp"

namespace arcade::curses {

class Dialog : public Screen {
public:
    Dialog(App& app, std::string title) : Screen(app), title_(std::move(title)) {}

    std::string title() const override { return title_; }
    bool is_dialog() const override { return true; }

protected:
    /// Draws a box in the middle, and returns an area of this size inside its margins.
    Canvas panel(const Canvas& body, int width, int height) const;

private:
    std::string title_;
};

/// Closes when an item is picked.
class ChoiceDialog : public Dialog {
public:
    ChoiceDialog(App& app, std::string title, std::string text, std::vector<MenuItem> items,
                 int selected = 0);

    KeyHints keys() const override;
    std::string help() const override;
    void draw(const Canvas& body) override;
    bool press(Key pressed) override { return menu_.press(pressed); }

protected:
    const std::string& text() const { return text_; }
    Menu& menu() { return menu_; }

private:
    std::string text_;
    Menu menu_;
};

class PromptDialog : public Dialog {
public:
    /// Closes the dialog when it has done its work.
    using Submit = std::function<void(PromptDialog&, const std::string&)>;

    PromptDialog(App& app, std::string title, std::string question, std::string_view initial,
                 Submit submit);

    /// Runs the action, and shows any FileError in place. `submit` is run this way.
    void attempt(const Action& action);

    KeyHints keys() const override;
    std::string help() const override;
    void draw(const Canvas& body) override;
    bool press(Key pressed) override;
    void paste(char32_t character) override { field_.insert(character); }

private:
    std::string question_;
    Submit submit_;
    TextField field_{1024};
    std::string error_;
};

/// Asks before something that cannot be undone. The safe answer is the one selected.
void confirm(App& app, const std::string& question, const std::string& yes, const Action& action);

void show_help(App& app, const Screen& screen);

}  // namespace arcade::curses
