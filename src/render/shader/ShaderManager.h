#pragma once

#include "core/draw/ProgramCatalog.h"
#include "render/shader/Program.h"
#include "render/shader/ProgramCache.h"

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <set>

namespace kiln {

/// Hands out one shared Program for each different source. Whoever holds the pointer is a user. A program that has
/// none is kept for a good while, so that an object that leaves and comes back links nothing. Failures are remembered
/// like successes.
///
/// A context of the share group that it was made in must be current to obtain a program and to destroy the manager,
/// which must outlive all users. Use it from one thread at a time.
class ShaderManager {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// Programs are deleted only when another is linked, and those that have been unused longest go first.
    struct Options {
        std::size_t alwaysKept = 256; ///< This many unused programs stay for ever.
        std::chrono::seconds othersKeptFor{600};
        std::size_t mostKept = 1024;       ///< Beyond this many, even recent ones go.
        std::function<Time()> now;         ///< Empty for the real clock.
        std::filesystem::path cacheFolder; ///< Empty for no cache on disk.
    };

    struct Listing {
        ProgramInfo info; ///< Without its `users`, whom only a renderer knows.
        std::shared_ptr<const Program> program;
        const ProgramSource* source = nullptr;
        bool isOutdated = false; ///< It is unused, and its files have been edited since.

        /// One for each of `info.stages`.
        std::vector<std::string> texts() const;
    };

    /// The one for the current context and all that share with it. It lasts while anyone holds it.
    static std::shared_ptr<ShaderManager> current();

    explicit ShaderManager(Options options);

    /// Never null; see Program::fault(). `name` is what users know it by: CustomShader::name(), or a word such as
    /// "outline" for Kiln's own. Variants share a name, and equal sources under several names are one program.
    std::shared_ptr<const Program> obtain(const ProgramSource& source, std::string_view name);

    /// The working program that was last obtained under a name. Null if there is none.
    std::shared_ptr<const Program> find(std::string_view name) const;

    /// A pinned name keeps the latest version of each of its variants, used or not. It need have no program yet.
    void setPinned(std::string_view name, bool pinned);

    /// By id.
    std::vector<Listing> list() const;

    /// Counts those read from the cache too, but none that failed.
    int programsLinked() const { return m_programsLinked; }

private:
    struct Entry {
        std::shared_ptr<const Program> program;
        ProgramInfo info;                                           ///< Only what never changes.
        std::map<std::string, std::uint64_t, std::less<>> requests; ///< When each name was last asked for.
        std::uint64_t lastRequest = 0;
        std::optional<Time> unusedSince; ///< Noted by dropUnused(), so never earlier than the truth.

        bool isInUse() const { return program.use_count() > 1; }
    };
    using Entries = std::map<ProgramSource, Entry>;

    Entry link(const ProgramSource& source);
    void dropUnused();
    bool isPinned(const Entry& entry) const;
    /// The entries that are the latest of their variant under at least one of their names.
    std::set<const Entry*> latestVersions() const;

    Gl m_gl; ///< Its own, since the context that came first may be the first to go.
    Options m_options;
    ProgramCache m_cache;
    Entries m_entries;
    std::set<std::string, std::less<>> m_pins;
    std::uint64_t m_requests = 0;
    int m_lastId = 0;
    int m_programsLinked = 0;
};

} // namespace kiln
