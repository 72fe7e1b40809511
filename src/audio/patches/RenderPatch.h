#pragma once

#include "core/base/Name.h"
#include "core/base/Result.h"

#include <filesystem>
#include <vector>

namespace kiln::audio {

/// What is sent to a patch's receivers. The duration is first.
using PatchValues = std::vector<std::pair<Name, double>>;

/// Has `pd` play a patch into a WAV file in the user's cache, unless that is there. The error has no location.
Result<std::filesystem::path> renderPatch(const std::filesystem::path& file, const PatchValues& values);

} // namespace kiln::audio
