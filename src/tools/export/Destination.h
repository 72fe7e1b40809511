#pragma once

#include "core/base/Result.h"

#include <atomic>
#include <filesystem>

namespace kiln::shipping {

/// The folder or archive that an export goes to. The export is written beside it, and takes its place only when whole.
class Destination {
public:
    using Path = std::filesystem::path;

    /// `marker` is the file at the top by which an earlier export is known.
    Destination(const Path& output, std::string marker);
    /// Removes what has not been put in place.
    ~Destination();
    Destination(const Destination&) = delete;
    Destination& operator=(const Destination&) = delete;

    const Path& path() const { return m_path; }
    bool isArchive() const;

    /// Fails if something other than an earlier export would be lost. It writes nothing.
    Result<> check() const;
    /// Makes the empty folder to write into.
    Result<Path> stage();
    /// What the user has added to the top of an earlier folder is carried over.
    Result<> commit(const std::atomic<bool>& cancelled);

private:
    Path staged() const;
    Result<> replaceFolder() const;

    std::string m_shown;
    Path m_path;
    std::string m_marker;
    Path m_aside;
};

} // namespace kiln::shipping
