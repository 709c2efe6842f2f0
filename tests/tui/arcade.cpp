#include "tests/tui/arcade.hpp"

#include "logic/base/unicode.hpp"
#include "test_paths.hpp"
#include "tui/arcade/screens.hpp"

namespace arcade::test {
namespace {

/// Returns the keys that one word of Arcade::press() stands for.
std::u32string keys_in(std::string_view word) {
    namespace key = curses::key;
    static const std::map<std::string_view, curses::Key> named{
        {"Enter", key::enter},  {"Esc", key::escape},   {"Space", ' '},
        {"Up", key::up},        {"Down", key::down},    {"Left", key::left},
        {"Right", key::right},  {"PgUp", key::page_up}, {"PgDn", key::page_down},
        {"Tab", key::tab},      {"Home", key::home},    {"End", key::end},
        {"C-u", key::ctrl('u')}};
    if (word == "wait") return {};
    return named.contains(word) ? std::u32string{named.at(word)} : from_utf8(word);
}

}  // namespace

Arcade::Arcade(const std::string& arguments, curses::Extent window) : window_(window) {
    setenv("XDG_DATA_HOME", home_.path().c_str(), 1);
    setenv("ALSA_CONFIG_PATH", (source_folder() / "tests/data/no-speakers.conf").c_str(), 1);
    start_log("off");
    std::tm noon{.tm_hour = 12, .tm_mday = 27, .tm_mon = 11, .tm_year = 2026 - 1900};
    clock_.start = std::mktime(&noon);
    restart(arguments);
}

void Arcade::restart(const std::string& arguments, bool with_seed_7) {
    app_.reset();
    session_.reset();
    games_ = list_games();
    std::vector<std::string> words{"finch-arcade"};
    if (with_seed_7) words.emplace_back("--seed=7");
    if (arguments.find("--config") == std::string::npos) words.emplace_back("--config=/dev/null");
    for (const std::string_view word : split(arguments)) {
        words.push_back(word.starts_with("$DATA") ? TEST_DATA + std::string(word.substr(5))
                                                  : std::string(word));
    }
    std::vector<const char*> argv(words.size());
    std::ranges::transform(words, argv.begin(),
                           [](const std::string& word) { return word.c_str(); });
    const auto [command, options, warnings] =
        read_request(games_, {}, static_cast<int>(argv.size()), argv.data()).value();

    app_.emplace(session_.emplace(options, scorings(games_), FinchMode::sim, clock_,
                                  robot_log_.emplace(home_.path() / "log")));
    app_->set_window(window_, options.ascii ? curses::Charset::ascii : curses::Charset::unicode,
                     true);
    open_arcade(app_->screens(), games_, command ? command->open_screen : Opener());
    app_->is_running();
}

void Arcade::press(const std::string& keys) {
    for (const std::string_view word : split(keys)) {
        if (word == "wait") wait(10s);
        for (const curses::Key key : keys_in(word)) handle(key);
    }
}

void Arcade::type_ahead(const std::string& keys) {
    for (const std::string_view word : split(keys)) {
        if (word == "wait") {
            draw_if_running();
            wait(10s);
        }
        for (const curses::Key key : keys_in(word)) deliver(key);
    }
    draw_if_running();
}

void Arcade::pick(const std::string& cells) {
    for (const std::string_view cell : split(cells)) press("g " + std::string(cell) + " Enter");
}

curses::Point Arcade::place_of(const std::string& text) {
    const std::string shown = screen();
    if (shown.find(text) == std::string::npos)
        throw std::runtime_error(text + " is not on:\n" + shown);
    const std::string before = shown.substr(0, shown.find(text));
    return {width_of(before.substr(before.rfind('\n') + 1)),
            static_cast<int>(std::ranges::count(before, '\n'))};
}

std::string Arcade::selected_line() {
    const curses::Picture picture = app_->draw();
    std::string text = text_of(picture);
    for (int y = 0; y < picture.cursor.value().y; ++y) text.erase(0, text.find('\n') + 1);
    return text.substr(0, text.find('\n'));
}

void Arcade::wait(Duration length) {
    const Time end = clock_.now() + length;
    while (clock_.now() < end) {
        const Deadline screen_due = app_->is_running() ? app_->screens().top().due() : std::nullopt;
        clock_.sleep_until(*earliest({end, screen_due, session_->robots().due()}));
        session_->robots().update();
        if (screen_due) app_->tick();
    }
}

std::string Arcade::robot_log() {
    robot_log_->output().write_what_fits();
    return home_.read("log");
}

void Arcade::handle(const curses::Input& input) {
    deliver(input);
    draw_if_running();
}

void Arcade::deliver(const curses::Input& input) {
    if (!app_->is_running()) throw std::runtime_error("the program has ended");
    app_->handle(input);
}

void Arcade::draw_if_running() {
    if (app_->is_running()) app_->render();
}

}  // namespace arcade::test
