#include "game/scenes/SceneFiles.h"

#include "core/assets/AssetCache.h"
#include "core/formats/SceneFile.h"
#include "core/prefab/Expansion.h"
#include "core/prefab/PrefabLibrary.h"
#include "core/reflect/TypeInfo.h"
#include "core/scene/Document.h"

#include <unordered_set>

namespace kiln {

ModelUses modelsOf(std::span<const Part> parts)
{
    const FieldKey key{"Mesh", "model"};
    ModelUses uses;
    std::unordered_set<std::string_view> seen{""};
    for (const Part& part : parts) {
        const Value* value = part.find(key);
        const std::string* path = value ? value->getIf<std::string>() : nullptr;
        if (path && seen.insert(*path).second)
            uses.emplace_back(*path, part.locate(key));
    }
    return uses;
}

SceneFiles::SceneFiles(const Document& document, AssetCache& assets, Diagnostics& diagnostics)
    : m_document(&document)
    , m_assets(&assets)
    , m_diagnostics(&diagnostics)
{}

Result<std::string> SceneFiles::request(std::string_view path)
{
    const ProjectFiles& files = m_document->files();
    const std::string file = files.identify(path);
    if (file == m_document->scene().file || m_readings.contains(file))
        return file;
    if (assetKindOf(file) != AssetKind::Scene)
        return Error{{std::string(path)}, "this is not a .scene file"};
    if (const Result<std::filesystem::path> onDisk = files.resolve(path); !onDisk)
        return onDisk.error();

    // Faults wait for get(), so that they come on the same tick however long the reading takes.
    m_readings[file] = std::async(std::launch::async, [&files, file] {
        Diagnostics faults;
        const Result<std::string> text = files.readText(file);
        Reading reading{text ? parseScene(*text, file, faults) : text.error(), faults.all()};
        if (reading.scene) {
            PrefabLibrary prefabs(files, faults);
            reading.models = modelsOf(expand(*reading.scene, {}, &prefabs));
        }
        return reading;
    });
    m_unpolled.push_back(file);
    return file;
}

void SceneFiles::poll()
{
    std::erase_if(m_unpolled, [this](const std::string& file) {
        if (!waitFor(file, {}))
            return false;
        for (const auto& [model, user] : m_readings.at(file).get().models)
            m_assets->model(model, user);
        return true;
    });
}

bool SceneFiles::waitFor(const std::string& file, std::chrono::milliseconds timeout) const
{
    const auto reading = m_readings.find(file);
    return reading == m_readings.end() || reading->second.wait_for(timeout) == std::future_status::ready;
}

const Scene* SceneFiles::get(const std::string& file)
{
    if (file == m_document->scene().file)
        return &m_document->scene();
    const Reading& reading = m_readings.at(file).get();
    for (const Diagnostic& fault : reading.faults)
        m_diagnostics->report(fault);
    if (!reading.scene)
        m_diagnostics->error(reading.scene.error());
    return reading.scene ? &*reading.scene : nullptr;
}

} // namespace kiln
