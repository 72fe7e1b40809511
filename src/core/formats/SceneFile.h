#pragma once

#include "core/scene/Scene.h"

namespace kiln {

class Diagnostics;

/// Fails if the text is not TOML or has a newer format. Every other fault is reported, and what it concerns is kept
/// as a RawValue, so that the scene opens and saving it loses nothing.
Result<Scene> parseScene(std::string_view text, const std::string& file, Diagnostics& diagnostics);

/// Objects in scene order, keys in a fixed order, defaults left out and comments kept.
std::string canonicalText(const Scene& scene);

} // namespace kiln
