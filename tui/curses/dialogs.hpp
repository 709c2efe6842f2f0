// The dialogs that every game uses: a multiple choice, a prompt for text, a confirmation, and help.
#pragma once

#include "tui/curses/screen_stack.hpp"
#include "tui/curses/widgets/menu.hpp"
#include "tui/curses/widgets/text_field.hpp"

namespace arcade::curses {

/// The base class for dialogs: short-lived screens, with a fixed title, that open over another.
class Dialog : public Screen {
public:
    Dialog(ScreenStack& screens, std::string title) : Screen(screens), title_(std::move(title)) {}

    std::string title() const override { return title_; }
    bool is_dialog() const override { return true; }

private:
    std::string title_;
};

/// A dialog that shows a question and a menu of answers. It closes when an answer is picked.
class ChoiceDialog : public Dialog {
public:
    /// Makes a dialog in which the answer at index `selected` starts out selected.
    ChoiceDialog(ScreenStack& screens, std::string title, std::string question,
                 std::vector<MenuItem> items, int selected = 0);

    std::string help() const override;
    bool is_boxed() const override { return true; }
    View view(const Context& context) override;
    bool press(Key pressed) override { return menu_.press(pressed); }
    Shortcuts shortcuts() override { return menu_.shortcuts("↑↓"); }

protected:
    Menu& menu() { return menu_; }

private:
    std::string question_;
    Menu menu_;
};

/// A ChoiceDialog for a question that has no safe default. No answer starts out selected, and the
/// player can leave only by answering or by quitting the program. Every answer must have a key.
class RequiredChoiceDialog : public ChoiceDialog {
public:
    RequiredChoiceDialog(ScreenStack& screens, std::string title, std::string question,
                         std::vector<MenuItem> items);

    Shortcuts shortcuts() override;

private:
    /// Shows a notice that says which keys answer the question.
    void ask_for_an_answer();
};

/// A dialog that asks for one line of text. A subclass overrides submit() to use the answer.
class PromptDialog : public Dialog {
public:
    /// Makes a dialog whose text field starts with `initial` as a suggestion, which typing
    /// replaces.
    PromptDialog(ScreenStack& screens, std::string title, std::string question,
                 std::string_view initial);

    bool is_typing() const override { return true; }
    std::string help() const override;
    View view(const Context& context) override { return form_view(context, {}); }
    bool press(Key pressed) override;
    Shortcuts shortcuts() override;
    void paste(char32_t character) override { field_.insert(character); }

protected:
    /// Returns the text that is in the field.
    std::string typed_text() const { return field_.text(); }
    /// Returns the dialog's view: the question, the text field, any error message and then `below`,
    /// all beside the Finch.
    View form_view(const Context& context, const View& below) const;
    /// Runs `action`. If it throws std::runtime_error, the message is shown under the text field,
    /// so that the player can correct the text.
    void run_showing_errors(const Action& action);

private:
    /// Acts on the text when the player presses Enter. An override should close the dialog if it
    /// succeeds, or throw std::runtime_error to show an error message.
    virtual void submit(const std::string& text) = 0;

    /// The most code points that the player can type.
    static constexpr std::size_t max_answer_length = 1024;

    std::string question_;
    TextField field_{max_answer_length};
    /// The error message that is shown under the text field, or empty if there is none.
    std::string error_;
};

/// Opens an "Are you sure?" dialog, for something that cannot be undone. `action` runs only if the
/// player picks the answer `yes_label`. The answer "No" starts out selected.
void confirm(ScreenStack& screens, const std::string& question, const std::string& yes_label,
             const Action& action);

/// Asks the player to confirm `action` if `is_risky` is true, and otherwise runs it at once.
void confirm_if(bool is_risky, ScreenStack& screens, const std::string& question,
                const std::string& yes_label, const Action& action);

/// Opens the Help dialog, which shows the screen's help text and lists the given shortcuts.
void show_help(ScreenStack& screens, const Screen& screen, const Shortcuts& shortcuts);

}  // namespace arcade::curses
