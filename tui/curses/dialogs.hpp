// The dialogs that every game uses: a multiple choice, a prompt for text, a confirmation, and help.
#pragma once

#include "tui/curses/screen_stack.hpp"
#include "tui/curses/widgets/menu.hpp"
#include "tui/curses/widgets/text_field.hpp"

namespace arcade::curses {

/// The base class for dialogs: short-lived screens, with a fixed title, that open over another.
class Dialog : public Screen {
public:
    /// Makes a dialog with the given title. `screens` is the stack of open screens that will own
    /// it.
    Dialog(ScreenStack& screens, std::string title) : Screen(screens), title_(std::move(title)) {}

    /// Returns the dialog's heading, such as "Help", which was given to the constructor.
    std::string title() const override { return title_; }
    /// Returns true, to mark this screen as a dialog: a short-lived screen, such as Help or a
    /// question, that opens over another screen.
    bool is_dialog() const override { return true; }

private:
    /// The dialog's heading, such as "Help".
    std::string title_;
};

/// A dialog that shows a question and a row of answers. It closes when an answer is picked.
class ChoiceDialog : public Dialog {
public:
    /// Makes a dialog that shows `question` above a button for each answer in `items`. The answer
    /// at index `selected` starts out selected. Choosing an answer closes the dialog, and then runs
    /// that answer's action.
    ChoiceDialog(ScreenStack& screens, std::string title, std::string question,
                 std::vector<MenuItem> items, int selected = 0);

    /// Returns the help text, which explains how to move between the answers and pick one.
    std::string help() const override;
    /// Returns true, because this dialog is drawn inside a box, with its title in the top edge.
    bool is_boxed() const override { return true; }
    /// Returns the dialog's contents: the question, with a button for each answer below it.
    View view(const Context& context) override;
    /// Passes the key to the menu of answers. Returns false if the menu does not use that key.
    bool press(Key pressed) override { return menu_.press(pressed); }
    /// Returns the keys to list on the bottom line and in the help: the left and right arrows move
    /// between the answers, and Enter picks one.
    Shortcuts shortcuts() override { return menu_.shortcuts("←→"); }

protected:
    /// Returns the menu of answers that the player picks from.
    Menu& menu() { return menu_; }

private:
    /// The question that is shown above the answers.
    std::string question_;
    /// The menu of answers that the player picks from.
    Menu menu_;
};

/// A ChoiceDialog for a question that has no safe default. No answer starts out selected, and the
/// player can leave only by answering or by quitting. Every answer must have a keyboard shortcut.
class RequiredChoiceDialog : public ChoiceDialog {
public:
    /// Makes a dialog that shows `question` above the answers in `items`, with no answer selected.
    /// Every item must have a keyboard shortcut in its `key` field.
    RequiredChoiceDialog(ScreenStack& screens, std::string title, std::string question,
                         std::vector<MenuItem> items);

    /// Returns the keys that move between the answers and pick one, plus q to quit the program. Esc
    /// does not close this dialog, and only reminds the player to answer.
    Shortcuts shortcuts() override;

private:
    /// Reminds the player to answer, with a temporary message on the bottom line that lists the
    /// keys for the answers.
    void ask_for_an_answer();
};

/// A dialog that asks for one line of text. A subclass overrides submit() to use the answer.
class PromptDialog : public Dialog {
public:
    /// Makes a dialog that shows `question` above a text field. The field starts with `initial` as
    /// a suggested answer, which typing replaces.
    PromptDialog(ScreenStack& screens, std::string title, std::string question,
                 std::string_view initial);

    /// Returns true, because the player types text in this dialog, so letters such as q are not
    /// shortcuts.
    bool is_typing() const override { return true; }
    /// Returns the help text: the question, followed by how to type and edit the answer.
    std::string help() const override;
    /// Returns the dialog's contents: the question, the text field and any error message, beside
    /// the Finch.
    View view(const Context& context) override { return form_view(context, {}); }
    /// Clears any error message, and passes the key to the text field. Returns false if the field
    /// does not use that key.
    bool press(Key pressed) override;
    /// Returns the dialog's two shortcuts: Enter submits the text, and Ctrl-U clears it.
    Shortcuts shortcuts() override;
    /// Inserts one character of pasted text into the text field, at the caret. If the field holds
    /// an untouched suggestion, the suggestion is erased first. The character is dropped if it is a
    /// control character, or if the field is full.
    void paste(char32_t character) override { field_.insert(character); }

protected:
    /// Returns the text that is in the field.
    std::string typed_text() const { return field_.text(); }
    /// Returns the dialog's view, which stacks the question, the text field, any error message and
    /// the view `below`. If there is room for artwork, it adds a big title and the Finch.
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

    /// The question that is shown above the text field.
    std::string question_;
    /// The text field in which the player types the answer.
    TextField field_{max_answer_length};
    /// The error message that is shown under the text field, or empty if there is none.
    std::string error_;
};

/// Opens a dialog that asks the player to confirm something that cannot be undone. `question`
/// should say what would be lost.
///
/// The dialog has two buttons. "Go back" starts out selected. The other is labelled `yes_label`,
/// such as "Give up", and runs `action`.
void confirm(ScreenStack& screens, const std::string& question, const std::string& yes_label,
             const Action& action);

/// Runs `action` at once if `is_risky` is false. Otherwise opens a dialog that shows `question`,
/// and runs `action` only if the player picks the button labelled `yes_label`.
void confirm_if(bool is_risky, ScreenStack& screens, const std::string& question,
                const std::string& yes_label, const Action& action);

/// Opens the Help dialog, which shows the screen's help text and lists the given shortcuts.
void show_help(ScreenStack& screens, const Screen& screen, const Shortcuts& shortcuts);

}  // namespace arcade::curses
