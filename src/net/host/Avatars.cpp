#include "net/host/Avatars.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/world/Tags.h"
#include "core/world/WorldSpace.h"
#include "game/Game.h"
#include "game/scenes/Spawner.h"
#include "net/share/PlayerPrefab.h"

namespace kiln::net {

void Avatars::enterScene()
{
    World& world = m_game.world();
    if (std::exchange(m_world, &world) != &world)
        m_objects.clear();
    std::erase_if(m_objects, [](const auto& each) { return !each.second; });
    m_hasAvatars = hasAvatars(m_game);
    m_starts.clear();
    if (!m_hasAvatars)
        return;

    std::vector<Object> instances;
    std::vector<Object> marks;
    for (Slot slot = world.first(); slot != noSlot; slot = world.next(slot)) {
        const Object object = world.at(slot);
        if (isPlayerPrefab(m_game, object) && playerOf(object) == 0)
            instances.push_back(object);
        else if (hasTag(object, "player_start"))
            marks.push_back(object);
    }
    for (const Object each : marks.empty() ? instances : marks) {
        m_starts.push_back(startAt(each, marks.empty()));
        if (!marks.empty() && !instances.empty())
            m_starts.back().values = startAt(instances.front(), true).values;
    }
    for (const Object instance : instances) {
        if (m_circle.me == 0 || !m_objects.try_emplace(m_circle.me, instance).second)
            world.destroy(instance);
    }
}

Avatars::Start Avatars::startAt(Object object, bool isInstance) const
{
    Start start{{worldPosition(object), worldRotation(object)}};
    const Part* origin = isInstance ? m_game.stage().instance().originOf(object.slot()) : nullptr;
    const SceneObject* written = origin && !origin->source.empty() ? origin->scene->find(origin->source) : nullptr;
    if (!written)
        return start;
    for (const Record::Entry& entry : written->record.entries()) {
        if (entry.key != ObjectKey::position && entry.key != ObjectKey::rotation && entry.key != ObjectKey::logic)
            start.values.add(entry);
    }
    // A game may be hosted once its player has long left the start.
    if (const Value* given = origin->find(ObjectKey::position); given && given->getIf<glm::vec3>() && !object.parent())
        start.place.position = given->get<glm::vec3>();
    return start;
}

void Avatars::update()
{
    std::erase_if(m_objects, [this](const auto& each) {
        const bool isGone = !m_circle.players.contains(each.first);
        if (isGone)
            m_game.world().destroy(each.second);
        return isGone;
    });
    for (const auto& [player, name] : m_circle.players) {
        if (m_hasAvatars && !m_objects.contains(player))
            m_objects[player] = add(player);
    }
}

Object Avatars::add(int player) const
{
    const std::string& path = m_game.options().project.playerPrefab;
    const Result<const Prefab*> prefab = m_game.stage().prefabs().find(path);
    const Result<Object> added =
        prefab ? m_game.world().service<Spawner>().addNow({.path = path}) : Result<Object>(prefab.error());
    if (!added) {
        m_game.diagnostics().error(
            {{std::string(Project::fileName)}, concat("network.player: ", added.error().text())});
        return {};
    }

    const std::size_t index = player - 1;
    if (m_starts.empty()) {
        for (const FieldKey key : {ObjectKey::position, ObjectKey::rotation}) {
            if (const Value* given = (*prefab)->parts.front().find(key))
                added->set(key, *given);
        }
    } else {
        const Start& start = m_starts[index % m_starts.size()];
        for (const Record::Entry& entry : start.values.entries())
            added->set(entry.key, entry.value);
        added->write<Transform>().position = start.place.position;
        added->write<Transform>().rotation = start.place.rotation;
    }
    // Those who share a start stand side by side, since two characters in one spot would throw each other out.
    constexpr std::array sideways{0.0f, 1.2f, -1.2f, 2.4f, -2.4f};
    const std::size_t round = index / std::max<std::size_t>(m_starts.size(), 1);
    const std::size_t row = round / sideways.size();
    added->write<Transform>().position += glm::vec3(sideways[round % sideways.size()], 1.2f * row, 0.0f);
    return *added;
}

Object Avatars::of(int player) const
{
    const auto found = m_objects.find(player);
    return found == m_objects.end() ? Object() : found->second;
}

int Avatars::playerOf(Object object) const
{
    const auto found = std::ranges::find(m_objects, object, &std::pair<const int, Object>::second);
    return found == m_objects.end() ? 0 : found->first;
}

} // namespace kiln::net
