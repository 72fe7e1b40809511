#pragma once

#include "core/base/Result.h"
#include "core/keyframes/Clip.h"

namespace kiln::keyframes {

/// Fails for a text that is not laid out as a clip. Whether its fields exist and its values fit is for Channel::of(),
/// so that a track that cannot play is still kept.
Result<Clip> parseClip(std::string_view text, const std::string& file);

/// Tracks stay in their order, with one key a line. Comments are kept.
std::string canonicalText(const Clip& clip);

} // namespace kiln::keyframes
