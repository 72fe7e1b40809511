#pragma once

#include "core/base/Diagnostics.h"
#include "core/prefab/Part.h"

#include <future>
#include <map>

namespace kiln {

class AssetCache;
class Document;

/// Model files, each with the first place that names it.
using ModelUses = std::vector<std::pair<Name, Location>>;
ModelUses modelsOf(std::span<const Part> parts);

/// The scenes of a game, each read once on a thread of its own. They last as long as this does.
class SceneFiles {
public:
    /// The document's scene is given as it has been edited.
    SceneFiles(const Document& document, AssetCache& assets, Diagnostics& diagnostics);

    /// Starts to read a scene, and gives the one spelling of its path. Fails if there is no such file.
    Result<std::string> request(std::string_view path);
    /// Starts to load the models of the scenes that have been read.
    void poll();
    /// Whether get() would not block, at the latest after `timeout`. These take what request() gave.
    bool waitFor(const std::string& file, std::chrono::milliseconds timeout) const;
    /// Reports the file's faults. Null if it cannot be used.
    const Scene* get(const std::string& file);

private:
    struct Reading {
        Result<Scene> scene;
        std::vector<Diagnostic> faults;
        ModelUses models;
    };

    const Document* m_document;
    AssetCache* m_assets;
    Diagnostics* m_diagnostics;
    std::map<std::string, std::shared_future<Reading>> m_readings;
    StringList m_unpolled;
};

} // namespace kiln
