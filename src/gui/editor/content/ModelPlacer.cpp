#include "gui/editor/content/ModelPlacer.h"

#include "core/project/Converters.h"
#include "core/scene/Document.h"
#include "core/scene/History.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/content/ObjectPreset.h"
#include "gui/editor/content/project/Relocation.h"

namespace kiln {

struct ModelPlacer::Copy {
    std::filesystem::path source;
    glm::vec3 position{0.0f};
    ImportProgress progress;
    Result<std::filesystem::path> result = Error{}; ///< The worker's until `finished`.
    std::atomic<bool> finished = false;

    /// Only reading the model tells which other files it needs.
    void run(Importer& importer, const ProjectFiles& files)
    {
        const Result<Conversion> made = runConverter(files, source, progress.cancelled);
        const Result<ImportedModel> imported = made ? importer.importModel(made->file, progress) : made.error();
        if (!imported)
            result = imported.error();
        else if (!progress.cancelled)
            result = copyWithDependencies(source, made->file == source ? imported->dependencies : made->dependencies,
                                          files.root() / "models");
        finished = true;
    }
};

void ModelPlacer::place(const std::filesystem::path& file, glm::vec3 position)
{
    std::error_code ignored;
    const std::filesystem::path source = std::filesystem::absolute(file, ignored);
    const ProjectFiles& files = m_workspace->document().files();
    if (const std::string path = files.relative(source); isInsideProject(path)) {
        addObject(path, position);
        return;
    }

    const auto copy = m_copies.emplace_back(std::make_shared<Copy>());
    copy->source = source;
    copy->position = position;
    // Not the document's own files, which must not be let go on another thread.
    m_jobs.submit([copy, importer = m_importer, root = files.root(), isTrusted = files.isTrusted()] {
        const ProjectFiles project(root);
        project.setTrusted(isTrusted);
        copy->run(*importer, project);
    });
}

void ModelPlacer::poll()
{
    // An object added during a drag would join its undo step, and take the selection from under it.
    while (!m_copies.empty() && m_copies.front()->finished && !m_workspace->history().inGesture()) {
        const std::shared_ptr<Copy> copy = m_copies.front();
        m_copies.erase(m_copies.begin());
        if (copy->result)
            addObject(m_workspace->document().files().relative(*copy->result), copy->position);
        else
            m_workspace->reportFailure(copy->result.error());
    }
}

std::vector<AssetCache::Loading> ModelPlacer::copying() const
{
    std::vector<AssetCache::Loading> all;
    all.reserve(m_copies.size());
    for (const std::shared_ptr<Copy>& copy : m_copies)
        all.push_back({copy->source.filename().string(), copy->progress.done});
    return all;
}

void ModelPlacer::cancelAll()
{
    for (const std::shared_ptr<Copy>& copy : std::exchange(m_copies, {}))
        copy->progress.cancelled = true;
}

void ModelPlacer::addObject(const std::string& modelPath, glm::vec3 position)
{
    const ObjectPreset preset = ObjectPreset::forModel(modelPath);
    const AddObjects addition = preset.instantiate(m_workspace->scene(), position);
    if (m_workspace->apply(Workspace::tr("Add %1").arg(toQt(preset.name)), {addition}))
        emit m_workspace->modelPlaced(addition.objects.front().id);
}

} // namespace kiln
