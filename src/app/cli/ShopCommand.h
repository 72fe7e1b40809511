#pragma once

#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace kiln {

struct ShopCommand {
    enum class Action { Search, List, Install, Update, Remove, Publish, Add, Forget };

    Action action = Action::Search;
    std::vector<std::string> words; ///< What follows the action: words to look for, packages, a folder or a shop.
    std::string project;            ///< Empty for the one around the current folder.
    std::string shop;
    std::string kind;
    int timeoutSeconds = 30;
    bool json = false;
    bool allowsCode = false;
    bool overwrites = false;
    bool trusts = false;
};

void describe(CLI::App& app, ShopCommand& command);

} // namespace kiln
