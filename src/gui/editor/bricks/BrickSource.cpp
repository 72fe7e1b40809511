#include "gui/editor/bricks/BrickSource.h"

#include "core/scene/Document.h"

namespace kiln {

Result<std::string> BrickSource::read(const Document& document) const
{
    const SceneObject* owner = document.scene().find(object);
    if (!owner)
        return Error{{}, "Select an object to see its logic."};
    return set.empty() ? owner->valueOf(ObjectKey::logic)->get<std::string>() : document.text(set);
}

Edit BrickSource::write(const Document& document, std::string text) const
{
    if (!set.empty())
        return SetFileText{set, std::move(text)};
    const std::shared_ptr<const Record>& inherited = document.scene().find(object)->inherited;
    if (text.empty() && !(inherited && inherited->find(ObjectKey::logic)))
        return SetField{object, ObjectKey::logic, std::nullopt};
    return SetField{object, ObjectKey::logic, std::move(text)};
}

bool BrickSource::isInLibrary() const
{
    return set.starts_with(ProjectFiles::libraryPrefix);
}

StringList BrickSource::sets(const Document& document) const
{
    const SceneObject* owner = document.scene().find(object);
    return owner ? owner->valueOf(ObjectKey::logicSets)->get<StringList>() : StringList();
}

Edit BrickSource::addSet(const Document& document, const std::string& path) const
{
    StringList all = sets(document);
    all.push_back(path);
    return SetField{object, ObjectKey::logicSets, std::move(all)};
}

} // namespace kiln
