#pragma once

#include "logic/expression/Function.h"

namespace kiln::logic {

void addQueryFunctions(std::deque<Function>& all);

} // namespace kiln::logic
