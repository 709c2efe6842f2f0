// The dialogs that save a puzzle under a name, and open one from a list or by its path.
#include <cerrno>
#include <filesystem>

#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "tui/curses/dialogs.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/errors.hpp"
#include "tui/games/puzzle/screens/cell_view.hpp"
#include "tui/games/puzzle/screens/screens.hpp"
#include "tui/games/puzzle/store/saves.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

/// Returns the largest layout in which a whole grid of this size fits in `room`. If there is none,
/// returns a layout that has room only for the digits.
GridLayout thumbnail_layout(const Context& context, Size size, Extent room) {
    for (const GridLayout& layout : grid_layouts(context)) {
        const Rect past_last_cell = layout.cell_area(size.rows, size.columns);
        if (room.can_contain({past_last_cell.x, past_last_cell.y})) return layout;
    }
    constexpr Point digit_spacing{.x = 4, .y = 1};
    return {digit_spacing, {}, 0};
}

/// Returns a preview of a saved game's board, or of as much of the board as fits.
View thumbnail(const Context& context, const Position& position) {
    const auto draw = [=](const Canvas& canvas) {
        const Size size = position.grid().size;
        const GridLayout layout = thumbnail_layout(context, size, canvas.size());
        const Size visible_size{.rows = std::min(size.rows, canvas.height()),
                                .columns = std::min(size.columns, canvas.width() / layout.pitch.x)};
        // A position with no moves is drawn without previews or dead ends.
        const Position digits_alone({.grid = position.grid()});
        draw_cells(canvas, context, layout, digits_alone,
                   {.size = visible_size, .cursor = position.current()});
    };
    return {SizeRange{.most = {unlimited, unlimited}}, draw};
}

/// Deletes a saved game. Throws FileError if the file cannot be deleted, or no longer exists.
void delete_save_file(const Path& path) {
    std::error_code error;
    if (std::filesystem::remove(path, error)) return;
    // The error below takes its cause from errno. For a missing file, remove() gives no cause.
    errno = error ? error.value() : ENOENT;
    throw_file_error("delete", path);
}

/// Asks for a name, and saves the game under it. Asks again before replacing an existing save.
class SaveDialog : public PromptDialog {
public:
    SaveDialog(ScreenStack& screens, PuzzleInPlay& game)
        : PromptDialog(screens, "Save", "Name for this game:", game.save_name()), puzzle_(game) {}

private:
    void submit(const std::string& name) override {
        const Path path = save_path(name);
        confirm_if(file_exists(path), screens(),
                   "There is already a save called " + printable_path(path.stem()) +
                       ".\nThe game in it will be lost.",
                   "Replace the save", [this, path] { save_as(path); });
    }

    void save_as(const Path& path) {
        run_showing_errors([&] {
            make_folder(path.parent_path());
            puzzle_.save(path);
            close();
            screens().notify("Saved as " + printable_path(path.stem()) + '.');
        });
    }

    PuzzleInPlay& puzzle_;
};

/// Asks for the path of a file, and passes it to a callback that opens the file.
class PathDialog : public PromptDialog {
public:
    PathDialog(ScreenStack& screens, std::function<void(const Path&)> open)
        : PromptDialog(screens, "Open", "Path of the file, such as ~/homework.csv:", ""),
          open_(std::move(open)) {}

private:
    void submit(const std::string& text) override {
        if (trim(text).empty()) throw FileError("type the path of a file");
        open_(typed_path(trim(text)));
        close();
    }

    std::function<void(const Path&)> open_;
};

/// Lists the player's unfinished games and the named saves, with a preview of the selected one.
class OpenDialog : public Dialog {
public:
    OpenDialog(ScreenStack& screens, PuzzleInPlay& game, Action on_opened)
        : Dialog(screens, "Open"), puzzle_(game), on_opened_(std::move(on_opened)) {
        refresh_list();
    }

    Shortcuts shortcuts() override {
        Shortcuts keys = menu_.shortcuts("↑↓");
        keys.push_back({'f', "other file", [this] { ask_for_path(); }});
        keys.push_back({'d', "delete", [this] { ask_to_delete(); }});
        return keys;
    }
    std::string help() const override {
        return "The list shows your unfinished games first, and then the games that anyone has "
               "saved by name. "
               "Press Enter to open the selected game, or d to delete it.\n\n"
               "Press f to open any other file, such as this puzzle typed in a text editor:\n\n"
               "  target: 20\n  moves: 3\n  3 7 0\n  5 1 8";
    }

    View view(const Context& context) override {
        return max_size(
            {context.size({72, 104, 150}), context.size({20, 28, 40})},
            row({preferred_width(36, column({menu_.spaced_list(context), gap(unlimited)})),
                 space(3), preferred_width(context.size({33, 64, 100}), preview_view(context))}));
    }

    bool press(Key pressed) override { return menu_.press(pressed); }

private:
    /// Returns the right side of the dialog: the selected game's board, or else a note.
    View preview_view(const Context& context) const {
        if (!previewed_) return column({paragraph({note_}), gap(), bird(context)});
        const Position position(previewed_->puzzle, previewed_->played);
        return flush_left({gap(),
                           text(fmt::format("Target {}, sum {}", position.target(), position.sum()),
                                style::strong),
                           text(fmt::format("{}, {} left", name(position.grid().size),
                                            counted(position.moves_left(), "move")),
                                style::dim),
                           gap(), thumbnail(context, position)});
    }

    /// Returns true if the selection is on the last row, "Other file...", which is not a save.
    bool is_other_file_selected() const { return menu_.selected() == std::ssize(saves_); }

    std::string selected_name() const { return menu_.current().label; }

    /// Returns the label for the saved game at this index in the list.
    std::string name_of(int index) const {
        const auto game = index < unfinished_count_ ? try_to_load(saves_[index]) : std::nullopt;
        if (!game) return printable_path(saves_[index].stem());
        return "Unfinished: " +
               (game->puzzle.title.empty() ? name(game->puzzle.grid.size) : game->puzzle.title);
    }

    /// Finds the saved games on disk, and rebuilds the menu from them.
    void refresh_list() {
        saves_.clear();
        for (const UnfinishedGame& game : unfinished_games(screens().session()))
            saves_.push_back(game.path);
        unfinished_count_ = static_cast<int>(saves_.size());
        try {
            for (const Path& path : list_saves()) saves_.push_back(path);
        } catch (const FileError& error) {
            screens().notify(capitalised(error.what()));
        }
        std::vector<MenuItem> items;
        items.reserve(saves_.size() + 1);
        for (int index = 0; index < std::ssize(saves_); ++index)
            items.push_back({name_of(index), [this] { open_selected(); }});
        items.push_back({"Other file...", [this] { ask_for_path(); }});
        menu_ = Menu(items);
        menu_.on_select = [this] { load_preview(); };
        load_preview();
    }

    void ask_to_delete() {
        if (is_other_file_selected()) return;
        const Path path = saves_[menu_.selected()];
        confirm(screens(), selected_name() + " will be deleted.\nYou cannot undo this.",
                "Delete the game", [this, path] {
                    run_showing_errors([&] {
                        delete_save_file(path);
                        refresh_list();
                    });
                });
    }

    /// Reads the selected game from disk, so that drawing does not have to.
    void load_preview() {
        previewed_.reset();
        note_ = {saves_.empty()
                     ? "There are no saved games yet.\n\nPress Enter to open a file by its path."
                     : "Open a file by its path.",
                 style::dim};
        if (is_other_file_selected()) return;
        run_showing_errors([this] {
            previewed_ = load_puzzle(saves_[menu_.selected()], {puzzle_.settings.difficulty}).save;
        });
    }

    /// Runs `action`. If it throws FileError, shows the error in place of the preview.
    void run_showing_errors(const Action& action) {
        try {
            action();
        } catch (const FileError& error) {
            previewed_.reset();
            note_ = {error.what(), style::bad};
        }
    }

    void open(const Path& path) {
        puzzle_.load(path);
        close();
        on_opened_();
    }

    void open_selected() {
        run_showing_errors([this] { open(saves_[menu_.selected()]); });
    }

    void ask_for_path() {
        screens().open<PathDialog>([this](const Path& path) { open(path); });
    }

    PuzzleInPlay& puzzle_;
    Action on_opened_;
    std::vector<Path> saves_;   ///< The files in the list: unfinished games, and then named saves.
    int unfinished_count_ = 0;  ///< How many of `saves_` are unfinished games.
    Menu menu_;
    std::optional<Save> previewed_;  ///< The selected game, if it could be loaded.
    Span note_;                      ///< The message to show when there is no board to preview.
};

}  // namespace

void ask_to_save(ScreenStack& screens, PuzzleInPlay& game) {
    screens.open<SaveDialog>(game);
}

void ask_to_open(ScreenStack& screens, PuzzleInPlay& game, const Action& on_opened) {
    const auto open_dialog = [&screens, &game, on_opened] {
        screens.open<OpenDialog>(game, on_opened);
    };
    confirm_if(game.would_lose_moves(), screens,
               "This game is not saved.\nYou will lose your moves.", "Open another game",
               open_dialog);
}

}  // namespace arcade::puzzle
