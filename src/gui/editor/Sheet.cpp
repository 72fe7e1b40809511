#include "gui/editor/Sheet.h"

#include "core/base/Diagnostics.h"
#include "core/base/Overloaded.h"
#include "core/components/PrefabLink.h"
#include "core/formats/InlineCodec.h"
#include "core/formats/SceneFile.h"

namespace kiln {

Sheet::Sheet(Document source, AssetCache& assets, Diagnostics& diagnostics, Listener listener)
    : document(std::move(source))
    , history(document)
    , stage(document, assets, diagnostics)
    , m_listener(std::move(listener))
{
    document.addObserver(*this);
    lookUpInherited({});
}

void Sheet::reloadChanged()
{
    stage.reloadChanged();
    lookUpInherited({});
}

bool Sheet::followTypes()
{
    bool hasAny = false;
    Edits edits;
    for (const ObjectId id : document.scene().subtree({})) {
        for (const auto& [key, value, line] : document.scene().find(id)->record.entries()) {
            const auto [component, field] = ComponentRegistry::instance().find(key);
            if (!component || component->type->source.file.empty())
                continue;
            hasAny = true;
            if (key.isComponent())
                continue;
            const Result<Value> plain = value.type() == Value::Type::Raw ? decodeValue(value.toml()) : value;
            const Result<Value> fitted = field && plain ? field->coerce(*plain) : Error();
            if (const Value now = fitted ? *fitted : RawValue{value.toml()}; now != value)
                edits.emplace_back(SetField{id, key, now});
        }
    }
    m_isFollowingTypes = true;
    for (const Edit& edit : edits)
        std::ignore = document.apply(edit);
    m_isFollowingTypes = false;
    stage.prefabs().forgetAll();
    stage.instance().rebuildInstances();
    lookUpInherited({});
    return hasAny;
}

void Sheet::reportAgain(Diagnostics& diagnostics) const
{
    const std::string& file = document.scene().file;
    const auto isOfKeys = [](const Diagnostic& each) {
        return std::ranges::any_of(ComponentRegistry::instance().all(), [&each](const ComponentType& component) {
            return !component.type->source.file.empty()
                   && each.message.find(component.type->name.text()) != std::string::npos;
        });
    };
    diagnostics.withdrawIf([&](const Diagnostic& each) { return each.location.file == file && isOfKeys(each); });
    Diagnostics now;
    std::ignore = parseScene(canonicalText(document.scene()), file, now);
    for (const Diagnostic& each : now.all()) {
        if (isOfKeys(each))
            diagnostics.report(each);
    }
}

void Sheet::afterEdit(const Edit& edit)
{
    if (m_isFollowingTypes)
        return;
    std::visit(Overloaded{
                   [this](const AddObjects& add) { lookUpInherited(m_added.emplace_back(add.objects.front().id)); },
                   [this](const MoveObject& move) { lookUpInherited(move.object); },
                   [this](const SetField& set) {
                       if (set.key == PrefabLink::prefabKey || set.key == PrefabLink::overridesKey)
                           lookUpInherited(set.object);
                   },
                   [this](const SetFileText& set) {
                       if (isPrefabFile(set.file.text()))
                           lookUpInherited({});
                   },
                   [](const auto&) {},
               },
               edit);
    m_listener(edit);
}

void Sheet::lookUpInherited(ObjectId root)
{
    for (const ObjectId id : document.scene().subtree(root)) {
        const Part* origin = stage.instance().originOf(stage.world().find(id).slot());
        std::shared_ptr<Record> values;
        if (origin && origin->base) {
            values = std::make_shared<Record>();
            origin->base->addTo(*values);
        }
        document.setInherited(id, std::move(values));
    }
}

} // namespace kiln
