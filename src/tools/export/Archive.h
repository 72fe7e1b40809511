#pragma once

#include "core/base/Result.h"

#include <atomic>
#include <filesystem>

namespace kiln::shipping {

/// Such as ".tar.gz", in lower case. Empty unless the file is named as an archive.
std::string archiveEnding(const std::filesystem::path& file);

/// Packs a folder, under its own name, in the format that `archive` is named for. The file `first` at its top leads.
Result<> packArchive(const std::filesystem::path& folder, const std::string& first,
                     const std::filesystem::path& archive, const std::atomic<bool>& cancelled);

/// The bare name of the entry that leads. Empty if the file is no archive.
std::string firstInArchive(const std::filesystem::path& archive);

/// Fails on an entry that would land outside `folder`.
Result<> unpackArchive(const std::filesystem::path& archive, const std::filesystem::path& folder);

} // namespace kiln::shipping
