#include "gui/editor/Sheet.h"

#include "core/base/Overloaded.h"
#include "core/components/PrefabLink.h"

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

void Sheet::afterEdit(const Edit& edit)
{
    std::visit(Overloaded{
                   [this](const AddObjects& add) { lookUpInherited(m_added.emplace_back(add.objects.front().id)); },
                   [this](const MoveObject& move) { lookUpInherited(move.object); },
                   [this](const SetField& set) {
                       if (set.key == PrefabLink::prefabKey || set.key == PrefabLink::overridesKey)
                           lookUpInherited(set.object);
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
