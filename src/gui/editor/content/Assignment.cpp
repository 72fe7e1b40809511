#include "gui/editor/content/Assignment.h"

#include "core/base/Text.h"
#include "core/reflect/TypeInfo.h"
#include "core/scene/Document.h"
#include "gui/editor/Workspace.h"

namespace kiln {
namespace {

struct Assignable {
    AssetKind kind;
    const char* noun;
    FieldKey key;
};

const Assignable* assignableFor(const std::string& path)
{
    static const std::array<Assignable, 5> all{{{AssetKind::Material, "material", {"Mesh", "material"}},
                                                {AssetKind::Surface, "shader", {"Material", "surface"}},
                                                {AssetKind::Image, "texture", {"Material", "base_color_texture"}},
                                                {AssetKind::Sound, "sound", {"Sound", "file"}},
                                                {AssetKind::Logic, "logic set", ObjectKey::logicSets}}};
    const auto found = std::ranges::find(all, assetKindOf(path), &Assignable::kind);
    return found == all.end() ? nullptr : &*found;
}

} // namespace

bool isAssignable(const std::string& path)
{
    return assignableFor(path) != nullptr;
}

void assignFile(Workspace& workspace, const std::filesystem::path& file, std::vector<ObjectId> objects)
{
    const std::string path = workspace.document().files().relative(file);
    const Assignable& what = *assignableFor(path);
    if (path.starts_with("../")) {
        return workspace.reportFailure(
            {{file.string()},
             concat("a ", what.noun, " must be in the project's folder to be assigned; copy it there first")});
    }
    if (objects.empty())
        return workspace.reportFailure({{path}, concat("select an object to give it this ", what.noun)});
    Edits edits;
    for (const ObjectId id : objects) {
        const SceneObject* object = workspace.scene().find(id);
        Value value = path;
        if (object && what.kind == AssetKind::Logic) {
            StringList sets = object->valueOf(what.key)->get<StringList>();
            if (std::ranges::find(sets, path) == sets.end())
                sets.push_back(path);
            value = sets;
        }
        edits.emplace_back(SetField{id, what.key, value});
    }
    if (workspace.apply(Workspace::tr("Assign %1").arg(what.noun), edits))
        workspace.select(std::move(objects));
}

} // namespace kiln
