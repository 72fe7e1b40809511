#pragma once

#include "core/base/Result.h"

#include <filesystem>

namespace kiln::bench {

constexpr int propCount = 64;

std::string propModel(int prop);
std::string propTexture(int prop);

/// Writes those files: boulders, urns and pillars of 2,304 triangles, and pictures of 256 by 256. No two are alike.
Result<> writeProps(const std::filesystem::path& folder);

} // namespace kiln::bench
