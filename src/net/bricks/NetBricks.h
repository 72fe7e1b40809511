#pragma once

namespace kiln::net {

void addBricks();
void addFunctions();

} // namespace kiln::net
