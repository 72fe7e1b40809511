#pragma once

#include "fuzz/Target.h"

#include <map>

namespace kiln::fuzz {

/// The bytes of each file below a folder, by path. With `endings`, only of those that have one of them.
std::map<std::filesystem::path, std::string> filesBelow(const std::filesystem::path& folder,
                                                        const StringList& endings = {});

/// The texts of the templates, the library and the samples that have one of the endings.
StringList assetTexts(const std::filesystem::path& root, const StringList& endings);

/// All that a target starts from. It must accept each.
StringList seedsOf(const Target& target, const std::filesystem::path& root);

/// Splits at spaces.
StringList wordsIn(std::string_view text);

} // namespace kiln::fuzz
