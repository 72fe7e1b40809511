#pragma once

namespace kiln::test {

/// How often `new` has been called. A program that has this gets its own `new`.
int allocationsSoFar();

} // namespace kiln::test
