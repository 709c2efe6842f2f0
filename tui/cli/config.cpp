#include "tui/cli/config.hpp"

#include <sstream>

#include <CLI/CLI.hpp>

#include "logic/text.hpp"
#include "logic/unicode.hpp"
#include "tui/cli/values.hpp"
#include "tui/errors.hpp"

namespace arcade::cli {
namespace {

const Flag* find_flag(const std::string& section, const std::string& key) {
    for (const Flag& flag : flags()) {
        const bool named = flag.name == key || (flag.is_switch() && flag.opposite() == key);
        if (named && (flag.command.empty() || flag.command == section)) return &flag;
    }
    return nullptr;
}

bool is_section(const std::string& section) {
    return std::ranges::count(flags(), section, &Flag::command) > 0;
}

std::string why_unknown(const std::string& section, const std::string& key) {
    if (key.starts_with('[')) return "the ] is missing";
    if (!is_section(section)) return "there is no command " + quote(section);
    std::vector<std::string> homes;
    for (const Flag& flag : flags()) {
        if (flag.name == key) homes.push_back('[' + flag.command + ']');
    }
    return homes.empty() ? "unknown key" : "this key belongs under " + listed(homes, "or");
}

Setting read_item(const CLI::ConfigItem& item, const std::string& section,
                  const std::string& file_name) {
    std::string key = lower(item.name);
    std::ranges::replace(key, '_', '-');
    const std::string source = file_name + ": " + printable(item.fullname(), 40);
    const Flag* flag = find_flag(section, key);
    if (flag == nullptr || !is_section(section)) {
        throw UsageError(source + ": " + why_unknown(section, key));
    }
    Setting setting{flag, join(item.inputs, flag->value == "FILE" ? " " : ","), source};
    Options scratch;
    setting.apply(scratch);
    if (key != flag->name) setting.text = read_switch(setting.text) ? "false" : "true";
    return setting;
}

/// Older releases of CLI11 take a byte-order mark, or a comment after a value, as part of it.
std::string without_extras(std::string_view text) {
    if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
    std::string kept;
    for (const std::string_view line : split(text, "\r\n")) {
        char open_quote = 0;
        for (const char letter : line) {
            if (letter == '#' && open_quote == 0) break;
            if (letter == open_quote) {
                open_quote = 0;
            } else if (open_quote == 0 && (letter == '"' || letter == '\'')) {
                open_quote = letter;
            }
            kept += letter;
        }
        kept += '\n';
    }
    return kept;
}

}  // namespace

std::vector<Setting> parse_config(const std::string& text, const std::string& file_name,
                                  const std::string& command) {
    std::istringstream stream(without_extras(text));
    std::vector<CLI::ConfigItem> items;
    try {
        items = CLI::ConfigTOML().from_config(stream);
    } catch (const std::exception& error) {
        throw UsageError(file_name + ": " + printable(error.what(), 200));
    }
    std::vector<Setting> settings;
    for (const CLI::ConfigItem& item : items) {
        if (item.name == "++" || item.name == "--") continue;  // How CLI11 marks a section's ends.
        std::string section = lower(join(item.parents, "."));
        if (section == "robot.check") section = "robot";
        const Setting setting = read_item(item, section, file_name);
        // The menu is never far away, so each game's own settings always hold.
        const bool games_own = !setting.flag->command.empty() && section != "solve";
        // A teacher checks a robot because the games do not use it, and this may be why.
        if (command == "robot" && section.empty() && setting.flag->name == "finch") continue;
        if (section.empty() || section == command || games_own) settings.push_back(setting);
    }
    return settings;
}

}  // namespace arcade::cli
