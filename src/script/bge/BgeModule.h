#pragma once

namespace kiln::script {

/// Registers the component and the bricks that imported games use.
void installBge();

} // namespace kiln::script
