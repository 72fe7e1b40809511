#include "core/assets/AssetCache.h"

#include "core/base/Diagnostics.h"
#include "core/base/Profiler.h"
#include "core/files/FileWatch.h"
#include "core/project/Converters.h"

#include <algorithm>
#include <future>
#include <utility>

namespace kiln {
namespace {

namespace fs = std::filesystem;

fs::file_time_type stampOf(const fs::path& file)
{
    std::error_code ignored;
    return fs::last_write_time(file, ignored);
}

template <class T> struct Loaded {
    std::shared_ptr<const T> data; ///< Null on failure.
    std::vector<Error> faults;
    std::vector<fs::path> dependencies;
};

template <class T> Loaded<T> load(Importer& importer, const fs::path& file, ImportProgress& progress)
{
    const ProfileZone zone("Load asset");
    if constexpr (std::is_same_v<T, Model>) {
        Result<ImportedModel> imported = importer.importModel(file, progress);
        if (!imported)
            return {nullptr, {imported.error()}};
        return {std::make_shared<const Model>(std::move(imported->model)), imported->warnings, imported->dependencies};
    } else {
        Result<Image> image = importer.importImage(file, progress);
        if (!image)
            return {nullptr, {image.error()}};
        return {std::make_shared<const Image>(std::move(*image))};
    }
}

/// The user knows only the original, so faults in what it became are told of that.
template <class T>
Loaded<T> convertAndLoad(const ProjectFiles& files, Importer& importer, const fs::path& file, ImportProgress& progress)
{
    const Result<Conversion> made = runConverter(files, file, progress.cancelled);
    if (!made)
        return {nullptr, {made.error()}};
    Loaded<T> loaded = load<T>(importer, made->file, progress);
    for (Error& fault : loaded.faults) {
        if (made->file != file)
            fault.location = {file.string()};
    }
    for (const std::string& warning : made->warnings)
        loaded.faults.push_back({{file.string()}, warning});
    std::ranges::copy(made->dependencies, std::back_inserter(loaded.dependencies));
    return loaded;
}

} // namespace

struct AssetCache::Load {
    Name path;
    ImportProgress progress;
    std::promise<void> promise;
    std::future<void> finished = promise.get_future();
    std::function<void()> publish; ///< Set by the worker, and called by poll().
};

AssetCache::AssetCache(ProjectFiles files, Importer& importer, Diagnostics& diagnostics)
    : m_files(std::move(files))
    , m_importer(&importer)
    , m_diagnostics(&diagnostics)
{}

AssetCache::~AssetCache()
{
    for (const std::shared_ptr<Load>& each : m_loads)
        each->progress.cancelled = true;
}

const AssetCache::Asset<Model>& AssetCache::model(Name path, const Location& user)
{
    return request(m_models, path, user);
}

const AssetCache::Asset<Image>& AssetCache::image(Name path, const Location& user)
{
    return request(m_images, path, user);
}

const AssetCache::Asset<Model>& AssetCache::modelNow(Name path, const Location& user)
{
    const Asset<Model>& asset = model(path, user);
    while (!asset.data && !asset.failed) {
        (*std::ranges::find(m_loads, path, [](const auto& each) { return each->path; }))->finished.wait();
        poll();
    }
    return asset;
}

template <class T>
const AssetCache::Asset<T>& AssetCache::request(std::unordered_map<Name, Entry<T>>& entries, Name path,
                                                const Location& user)
{
    const auto [place, added] = entries.try_emplace(path);
    if (added) {
        place->second.user = user;
        startLoad(path, place->second);
    }
    return place->second.asset;
}

template <class T> void AssetCache::startLoad(Name path, Entry<T>& entry)
{
    const Result<fs::path> file = m_files.resolve(path.text(), entry.user, *m_diagnostics);
    if (!file) {
        m_diagnostics->warning(blame(file.error(), entry.user));
        entry.asset = {nullptr, true};
        entry.stamps = {{m_files.root() / m_files.normalized(path.text()), fs::file_time_type::min()}};
        ++m_revision;
        return;
    }

    entry.stamps.clear();
    const auto job = std::make_shared<Load>();
    job->path = path;
    m_loads.push_back(job);
    m_jobs.submit([this, job, path, &entry, file = *file] {
        // Taken before reading, so that a change during the load is noticed later.
        Stamps stamps{{file, stampOf(file)}};
        Loaded<T> loaded = convertAndLoad<T>(m_files, *m_importer, file, job->progress);
        for (const fs::path& each : loaded.dependencies) {
            m_files.watch().add(each);
            stamps.emplace_back(each, stampOf(each));
        }
        job->publish = [this, path, &entry, data = loaded.data, faults = std::move(loaded.faults),
                        stamps = std::move(stamps)] {
            // reloadChanged() passes over what is loading, so it has missed a save that came meanwhile.
            if (stampOf(stamps.front().first) != stamps.front().second)
                return startLoad(path, entry);
            for (const Error& fault : faults)
                m_diagnostics->warning(blame(fault, entry.user));
            entry.asset = {data, !data};
            entry.stamps = stamps;
        };
        job->promise.set_value();
    });
}

Error AssetCache::blame(const Error& fault, const Location& user) const
{
    Error shown = fault;
    if (fs::path(shown.location.file).is_absolute())
        shown.location.file = m_files.relative(shown.location.file);
    return user.file.empty() ? shown : Error{user, shown.text()};
}

bool AssetCache::poll()
{
    std::vector<std::shared_ptr<Load>> done;
    for (const std::shared_ptr<Load>& each : std::exchange(m_loads, {})) {
        const bool ready = each->finished.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        (ready ? done : m_loads).push_back(each);
    }
    for (const std::shared_ptr<Load>& each : done) {
        each->publish();
        ++m_revision;
    }
    return !done.empty();
}

void AssetCache::wait(std::chrono::milliseconds timeout)
{
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    for (const std::shared_ptr<Load>& each : m_loads)
        each->finished.wait_until(deadline);
    poll();
}

std::vector<AssetCache::Loading> AssetCache::loading() const
{
    std::vector<Loading> all;
    all.reserve(m_loads.size());
    for (const std::shared_ptr<Load>& each : m_loads)
        all.push_back({each->path.text(), each->progress.done});
    return all;
}

template <class T> void AssetCache::reloadChanged(std::unordered_map<Name, Entry<T>>& entries)
{
    for (auto& [path, entry] : entries) {
        if (std::ranges::any_of(entry.stamps, [](const auto& stamp) { return stampOf(stamp.first) != stamp.second; })) {
            m_diagnostics->withdraw(path.text());
            startLoad(path, entry);
        }
    }
}

void AssetCache::reloadChanged()
{
    reloadChanged(m_models);
    reloadChanged(m_images);
}

void AssetCache::reloadConverted()
{
    const auto reload = [this](auto& entries) {
        for (auto& [path, entry] : entries) {
            if (findConverter(path.text())) {
                m_diagnostics->withdraw(path.text());
                startLoad(path, entry);
            }
        }
    };
    reload(m_models);
    reload(m_images);
}

void AssetCache::reloadChangedImages()
{
    reloadChanged(m_images);
}

} // namespace kiln
