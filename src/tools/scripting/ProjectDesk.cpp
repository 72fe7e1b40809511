#include "tools/scripting/ProjectDesk.h"

#include "core/base/Text.h"
#include "core/prefab/PrefabLibrary.h"
#include "core/scene/Document.h"
#include "core/scene/History.h"
#include "core/scene/SceneInstance.h"

namespace kiln {

struct ProjectDesk::OpenScene : Document::Observer {
    OpenScene(Document source, Diagnostics& diagnostics)
        : document(std::move(source))
        , prefabs(document.files(), diagnostics)
        , instance(document.scene(), &prefabs)
    {
        document.addObserver(*this);
    }

    void afterEdit(const Edit& edit) override { instance.follow(document.scene(), edit); }

    Document document;
    History history{document};
    PrefabLibrary prefabs;
    SceneInstance instance;
};

ProjectDesk::ProjectDesk(ProjectFiles files, Diagnostics& diagnostics, Say say)
    : m_files(std::move(files))
    , m_diagnostics(&diagnostics)
    , m_say(std::move(say))
{}

ProjectDesk::~ProjectDesk() = default;

const Document& ProjectDesk::document() const
{
    return m_scenes.back().document;
}

World& ProjectDesk::world()
{
    return m_scenes.back().instance.world();
}

Result<> ProjectDesk::apply(const Edits& edits)
{
    for (const Edit& edit : edits) {
        const auto* added = std::get_if<AddObjects>(&edit);
        const auto* moved = std::get_if<MoveObject>(&edit);
        const Scene& scene = document().scene();
        if (((added && added->objects.front().parent.empty()) || (moved && moved->parent.empty()))
            && isPrefabFile(scene.file) && scene.size() > 0)
            return Error{{}, "a prefab has one root, so this needs a parent"};
    }
    if (const Result<> applied = m_scenes.back().history.apply({}, edits); !applied)
        return applied;
    for (const Edit& edit : edits) {
        m_edits.push_back(edit);
        // A material belongs to no one scene, and each is to write the same.
        for (OpenScene& other : m_scenes) {
            if (&other != &m_scenes.back() && std::holds_alternative<SetMaterialField>(edit))
                std::ignore = other.history.apply({}, {edit});
        }
    }
    return {};
}

std::vector<ObjectId> ProjectDesk::selection() const
{
    std::vector<ObjectId> present = m_selection;
    std::erase_if(present, [this](ObjectId id) { return !document().scene().find(id); });
    return present;
}

Result<> ProjectDesk::open(const std::string& scene)
{
    const std::string file = m_files.identify(scene);
    if (assetKindOf(file) != AssetKind::Scene || file.starts_with(ProjectFiles::libraryPrefix))
        return Error{{}, concat("'", scene, "' is no scene or prefab of the project")};
    m_selection.clear();
    const auto isIt = [&file](const OpenScene& each) { return each.document.scene().file == file; };
    if (const auto found = std::ranges::find_if(m_scenes, isIt); found != m_scenes.end()) {
        m_scenes.splice(m_scenes.end(), m_scenes, found);
        return {};
    }
    Result<Document> opened = Document::open(m_files, file, *m_diagnostics);
    if (!opened)
        return opened.error();
    OpenScene& added = m_scenes.emplace_back(std::move(*opened), *m_diagnostics);
    for (const Edit& edit : m_edits) {
        if (std::holds_alternative<SetMaterialField>(edit))
            std::ignore = added.history.apply({}, {edit});
    }
    return {};
}

Result<> ProjectDesk::save()
{
    for (const OpenScene& scene : m_scenes) {
        if (const StringList changed = scene.document.changedOnDisk(); !scene.history.isSaved() && !changed.empty())
            return Error{{changed.front()}, "something else changed it while the script ran, so nothing was written"};
    }
    for (OpenScene& scene : m_scenes) {
        if (Result<> saved = scene.history.isSaved() ? Result<>() : scene.document.save(true); !saved)
            return saved;
    }
    return {};
}

} // namespace kiln
