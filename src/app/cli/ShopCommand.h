#pragma once

#include <functional>

namespace CLI {
class App;
}

namespace kiln {

struct ShopCommand {};

void describe(CLI::App& app, ShopCommand& command);

} // namespace kiln
