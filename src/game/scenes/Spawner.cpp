#include "game/scenes/Spawner.h"

#include "core/base/Text.h"
#include "core/components/Life.h"
#include "core/components/PrefabLink.h"
#include "core/draw/Foresight.h"
#include "core/world/WorldSpace.h"
#include "game/draw/Stage.h"
#include "game/scenes/SceneFiles.h"
#include "logic/MentionedFiles.h"
#include "logic/syntax/Lexer.h"

namespace kiln {
namespace {

/// Of all its objects and their logic sets.
StringList logicTextsOf(const Prefab& prefab, const ProjectFiles& files)
{
    StringList all;
    for (const Part& part : prefab.parts) {
        if (const Value* own = part.find(ObjectKey::logic); own && own->getIf<std::string>())
            all.push_back(own->get<std::string>());
        const Value* sets = part.find(ObjectKey::logicSets);
        for (const std::string& path : sets && sets->getIf<StringList>() ? sets->get<StringList>() : StringList()) {
            if (const Result<std::string> text = files.readText(path))
                all.push_back(*text);
        }
    }
    return all;
}

} // namespace

Spawner::Spawner(World& world) : m_world(&world), m_mentioned(&world.service<MentionedFiles>()) {}

Result<> Spawner::take(const Order& order)
{
    if (order.path.empty())
        return Error{{}, "no prefab is named"};
    const Result<const Prefab*> prefab = m_stage->prefabs().find(order.path);
    if (!prefab)
        return prefab.error();
    if (m_world->size() + m_objectsOrdered + (*prefab)->parts.size() > PrefabLibrary::maxObjects)
        return Error{{}, concat("a scene cannot have more than ", PrefabLibrary::maxObjects, " objects")};
    m_objectsOrdered += (*prefab)->parts.size();
    m_orders.emplace_back(order, *prefab).first.isShared |= order.giver && order.giver.standing().isShared();
    return {};
}

void Spawner::deliver()
{
    for (const auto& [order, prefab] : m_orders)
        add(order, *prefab);
    m_orders.clear();
    m_objectsOrdered = 0;
}

Result<Object> Spawner::addNow(const Order& order)
{
    if (const Result<> taken = take(order); !taken)
        return taken.error();
    const Prefab& prefab = *m_orders.back().second;
    m_orders.pop_back();
    m_objectsOrdered -= prefab.parts.size();
    foresee(prefab);
    return add(order, prefab);
}

Object Spawner::lastAddedBy(Object giver) const
{
    const bool isKnown = giver.slot() < m_lastAdded.size() && m_lastAdded[giver.slot()].first == giver;
    return isKnown ? m_lastAdded[giver.slot()].second : Object();
}

void Spawner::prepare()
{
    for (const MentionedFiles::File& file : m_mentioned->all().subspan(m_mentionsRead)) {
        const Prefab* prefab = file.kind == AssetKind::Prefab ? m_stage->prefabs().find(file.path, {}) : nullptr;
        if (prefab)
            foresee(*prefab);
    }
    m_mentionsRead = m_mentioned->all().size();
}

void Spawner::foresee(const Prefab& prefab)
{
    auto& foresight = m_world->service<Foresight>();
    if (std::ranges::count(foresight.prefabs, &prefab) > 0)
        return;
    foresight.library = &m_stage->prefabs();
    foresight.prefabs.push_back(&prefab);
    for (const auto& [model, user] : modelsOf(prefab.parts))
        m_stage->assets().model(model, user);

    for (const std::string& text : logicTextsOf(prefab, m_stage->assets().files()))
        foreseeLogic(text);
}

/// A prefab's logic is not linked until a copy comes, so what it may add is read from its tokens.
void Spawner::foreseeLogic(std::string_view text)
{
    auto& foresight = m_world->service<Foresight>();
    std::string_view previous;
    for (const logic::Token& token : logic::tokenize(text)) {
        foresight.runsCode = foresight.runsCode || (previous == "function" && token.is(":"));
        previous = token.text;
        const auto* literal = token.value.getIf<std::string>();
        if (token.kind != logic::Token::Kind::Literal || !literal)
            continue;
        foresight.setsLights = foresight.setsLights || literal->starts_with("Light.");
        if (const Result<const Prefab*> named = isPrefabFile(*literal) ? m_stage->prefabs().find(*literal) : Error())
            foresee(**named);
    }
}

Object Spawner::add(const Order& order, const Prefab& prefab)
{
    const ObjectId id = freeId(prefab);
    std::vector<Part> parts;
    parts.reserve(prefab.parts.size());
    for (const Part& part : prefab.parts)
        parts.push_back({parts.empty() ? id : Name(concat(id, '/', part.path)), part.parent, part.scene, {}, &part});
    m_stage->instance().add(parts, {});

    const Object root = m_world->find(id);
    root.write<PrefabLink>().prefab = order.path;
    auto& transform = root.write<Transform>();
    transform = {order.place.position, order.place.rotation, order.place.scale * transform.scale};
    if (order.parent)
        reparentInPlace(root, order.parent);
    if (order.isShared) // Its giver does not run on other machines, which would never see it.
        m_world->setStanding(root.slot(), {Standing::Role::Source});
    if (order.velocity)
        root.write<Velocity>() = *order.velocity;
    if (order.life > 0)
        root.write<Life>().remaining = order.life;
    if (order.giver) {
        m_lastAdded.resize(std::max<std::size_t>(m_lastAdded.size(), order.giver.slot() + 1));
        m_lastAdded[order.giver.slot()] = {order.giver, root};
    }
    return root;
}

/// An id's text is never freed, so the numbers go round, in a range that grows only with the World.
ObjectId Spawner::freeId(const Prefab& prefab)
{
    const std::size_t range = 1000 + 2 * std::size_t{m_world->slotCount()};
    ObjectId id;
    do {
        m_serial = m_serial % range + 1;
        id = concat(prefab.parts.front().path, '#', m_serial);
    } while (m_world->find(id));
    return id;
}

} // namespace kiln
