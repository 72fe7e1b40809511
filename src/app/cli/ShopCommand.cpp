#include "app/cli/ShopCommand.h"

#include <CLI/CLI.hpp>

namespace kiln {

void describe(CLI::App& /*app*/, ShopCommand& /*command*/) {}

} // namespace kiln
