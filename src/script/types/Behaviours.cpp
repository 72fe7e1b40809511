#include "script/types/Behaviours.h"

#include "core/base/Text.h"
#include "core/draw/Foresight.h"
#include "core/project/ProjectFiles.h"
#include "script/SceneScripts.h"
#include "script/calls/Batch.h"

namespace kiln::script {

std::span<const DeclaredTypes::Component> Behaviours::components() const
{
    return static_cast<const DeclaredTypes&>(m_scene->modules().files().types()).components();
}

void Behaviours::tick(const Tick& tick)
{
    World& world = m_scene->world;
    std::vector<std::vector<Owner>> awake;
    for (const DeclaredTypes::Component& component : components()) {
        endRemoved(component, tick);
        std::vector<Owner>& started = m_started[component.type->type->name].bySlot;
        std::vector<Owner>& owners = awake.emplace_back();
        std::vector<Owner> fresh;
        for (const Slot slot : world.column(*component.type).owners()) {
            if (world.isAsleep(slot) || world.standingOf(slot).role == Standing::Role::Followed)
                continue;
            started.resize(std::max<std::size_t>(started.size(), slot + 1));
            if (!started[slot].object)
                fresh.push_back(started[slot] = {world.at(slot), m_scene->handles.of(world.at(slot))});
            owners.push_back(started[slot]);
        }
        if (!fresh.empty())
            world.service<Foresight>().runsCode = true;
        run(component, "start", fresh, tick);
    }
    for (std::size_t index = 0; index < awake.size(); ++index)
        run(components()[index], "update", awake[index], tick);
}

void Behaviours::endRemoved(const DeclaredTypes::Component& component, const Tick& tick)
{
    Started& started = m_started[component.type->type->name];
    const ColumnBase& column = m_scene->world.column(*component.type);
    std::vector<Owner> removed;
    column.changes().drain(started.changes, [&](Slot slot) {
        if (slot < started.bySlot.size() && started.bySlot[slot].handle != 0
            && (!started.bySlot[slot].object || !column.has(slot)))
            removed.push_back(std::exchange(started.bySlot[slot], {}));
    });
    run(component, "forget", removed, tick);
}

void Behaviours::endDoomed(const Tick& tick)
{
    World& world = m_scene->world;
    // An end() may doom more.
    for (std::size_t next = 0; !components().empty() && next < world.doomed().size(); ++next) {
        const Object root = world.doomed()[next];
        for (const DeclaredTypes::Component& component : components()) {
            std::vector<Owner>& started = m_started[component.type->type->name].bySlot;
            std::vector<Owner> ending;
            for (Slot slot = root ? root.slot() : noSlot; slot != noSlot; slot = world.next(slot, root.slot())) {
                if (slot < started.size() && started[slot].object)
                    ending.push_back(std::exchange(started[slot], {}));
            }
            run(component, "end", ending, tick);
            run(component, "forget", ending, tick);
        }
    }
}

void Behaviours::run(const DeclaredTypes::Component& component, const char* moment, std::span<const Owner> owners,
                     const Tick& tick)
{
    if (owners.empty() || std::ranges::count(component.moments, moment) == 0)
        return;
    const TypeInfo& type = *component.type->type;
    const Modules::Entry& entry =
        m_scene->modules().load(FunctionName::inFile(type.source.file, concat(type.name, '.', moment)));
    if (!entry.function)
        return;
    const bool needsComponent = std::string_view(moment) != "forget";
    const ColumnBase& column = m_scene->world.column(*component.type);
    Batch batch(*m_scene, tick, entry);
    for (const auto& [object, handle] : owners) {
        if (needsComponent && !column.has(object.slot())) // Another call has removed it.
            continue;
        if (entry.name.language == LanguageKind::Cpp) {
            Datum::List given{Handle{handle}};
            for (const FieldInfo& field : type.fields)
                given.insert(given.end(), {Value(field.name.text()), field.get(column.findErased(object.slot()))});
            batch.call.given = std::move(given);
        }
        batch.call.turnTo(object, handle);
        batch.run();
    }
}

} // namespace kiln::script
