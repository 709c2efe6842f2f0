#include "tui/cli/command.hpp"

#include "tui/errors.hpp"

namespace arcade::cli {

void Sources::refuse(const std::string& name, const std::string& cause) const {
    throw UsageError(by_name.at(name) + ": " + cause);
}

Flag::Store Setting::read() const {
    try {
        return flag->read(text);
    } catch (const UsageError& error) {
        throw UsageError(source + ": " + error.what());
    }
}

}  // namespace arcade::cli
