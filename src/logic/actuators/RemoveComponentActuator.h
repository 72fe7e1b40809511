#pragma once

#include "core/base/Text.h"
#include "logic/brick/Linker.h"

namespace kiln::logic {

class RemoveComponentActuator {
public:
    static constexpr bool lasting = false;

    static void describe(TypeBuilder<RemoveComponentActuator>& type)
    {
        type.name("RemoveComponent").doc("Takes a component from its target, if it has it. `Set` adds one.");
        type.field("name", &RemoveComponentActuator::m_name).doc("Such as `Light`, `Mesh` or `Material`.");
    }

    void link(Linker& linker)
    {
        if (!linker.require("name"))
            return;
        const ComponentRegistry& registry = ComponentRegistry::instance();
        const ComponentType* component = registry.find(m_name);
        if (component && component->type->required)
            return linker.fail("name", concat("no object can be without its ", m_name));
        if (component) {
            m_column = &linker.world().column(*component);
            return;
        }
        StringList names;
        for (const ComponentType& each : registry.all())
            names.push_back(each.type->name.text());
        linker.fail("name", concat("there is no component '", m_name, "'", didYouMean(m_name.text(), names)));
    }

    void act(BrickCall&, const Subject& subject) const { m_column->remove(subject.target.slot()); }

private:
    Name m_name;
    ColumnBase* m_column = nullptr;
};

} // namespace kiln::logic
