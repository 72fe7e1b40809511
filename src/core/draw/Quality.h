#pragma once

namespace kiln {

/// How much time the renderer gives to light. Auto is Low on a software rasteriser, and otherwise High.
enum class Quality { Auto, Low, Medium, High };

} // namespace kiln
