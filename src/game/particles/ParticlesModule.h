#pragma once

namespace kiln::particles {

void install();

} // namespace kiln::particles
