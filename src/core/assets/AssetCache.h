#pragma once

#include "core/assets/Importer.h"
#include "core/base/Jobs.h"
#include "core/project/ProjectFiles.h"

#include <unordered_map>

namespace kiln {

class Diagnostics;

/// Loads each model and image once, off the calling thread, and shares it. Use it from one thread.
///
/// Asking for a file starts its load and gives null until poll() has taken in the result. A file that is missing or
/// damaged is reported once, as a warning at the first `user` to ask, and its `failed` is set.
class AssetCache {
public:
    template <class T> struct Asset {
        std::shared_ptr<const T> data;
        bool failed = false;
    };

    struct Loading {
        std::string path;
        float done = 0.0f; ///< From 0 to 1.
    };

    AssetCache(ProjectFiles files, Importer& importer, Diagnostics& diagnostics);
    /// Cancels the loads that are under way.
    ~AssetCache();

    const ProjectFiles& files() const { return m_files; }

    /// The reference stays good for the life of the cache, and shows the new data after a reload.
    const Asset<Model>& model(Name path, const Location& user);
    const Asset<Image>& image(Name path, const Location& user);

    /// As model(), but blocks until it has loaded or failed. Whatever a tick computes from a model has to use this,
    /// or a replay would depend on the speed of the disk.
    const Asset<Model>& modelNow(Name path, const Location& user);

    /// Takes in the loads that have finished. Returns whether there were any.
    bool poll();
    /// Blocks until every load has finished or `timeout` has passed, then polls.
    void wait(std::chrono::milliseconds timeout);
    /// The loads that poll() has not taken in yet.
    std::vector<Loading> loading() const;

    /// Starts to load again whatever has changed on disk, or was missing and is now there.
    void reloadChanged();
    /// The same for images alone, which cannot change the course of a game.
    void reloadChangedImages();
    /// After converters have come or changed: loads again what they are for.
    void reloadConverted();

    /// Rises whenever an Asset changes.
    std::uint64_t revision() const { return m_revision; }

private:
    struct Load;
    /// Modification times; the earliest possible for a file that was not there.
    using Stamps = std::vector<std::pair<std::filesystem::path, std::filesystem::file_time_type>>;

    template <class T> struct Entry {
        Asset<T> asset;
        Location user;
        Stamps stamps; ///< Empty while loading.
    };

    template <class T>
    const Asset<T>& request(std::unordered_map<Name, Entry<T>>& entries, Name path, const Location& user);
    template <class T> void startLoad(Name path, Entry<T>& entry);
    template <class T> void reloadChanged(std::unordered_map<Name, Entry<T>>& entries);
    Error blame(const Error& fault, const Location& user) const;

    ProjectFiles m_files;
    Importer* m_importer;
    Diagnostics* m_diagnostics;
    std::unordered_map<Name, Entry<Model>> m_models;
    std::unordered_map<Name, Entry<Image>> m_images;
    std::vector<std::shared_ptr<Load>> m_loads;
    std::uint64_t m_revision = 0;
    Jobs m_jobs; ///< Last, so that its threads end before what they use is destroyed.
};

} // namespace kiln
