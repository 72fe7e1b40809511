#include "net/guest/Prediction.h"

#include "core/components/Velocity.h"
#include "physics/characters/Cast.h"

namespace kiln::net {
namespace {

constexpr std::size_t rememberedFrames = 120;
constexpr float longestGlide = 2.0f; ///< Metres. A greater error is a teleport.
constexpr float unseen = 1e-3f;
constexpr glm::quat noTurn(1.0f, 0.0f, 0.0f, 0.0f);

Predictable* characterOf(Object object)
{
    return object.world().service<Cast>().find(object);
}

} // namespace

void Prediction::place(NetId id, Object object, std::uint64_t hostTick, const Transform& transform)
{
    Own& own = m_objects[id];
    own.object = object;
    if (hostTick >= own.hostTick) {
        own.host.transform = transform;
        own.hostTick = hostTick;
    }
}

void Prediction::beginTick()
{
    std::erase_if(m_objects, [](const auto& each) {
        return !each.second.object || each.second.object.standing().role != Standing::Role::Predicted;
    });
    for (auto& [id, own] : m_objects) {
        const auto lagging = std::exchange(own.lagging, std::nullopt);
        if (lagging && own.object.read<Transform>().position == lagging->second)
            own.object.write<Transform>().position = lagging->first;
    }
}

void Prediction::hear(const Poses& poses)
{
    if (poses.lastInput == 0 || poses.tick <= m_heardTick)
        return;
    m_heardTick = poses.tick;
    m_toCompare = poses.lastInput;
    for (const OwnState& state : poses.own) {
        if (const auto found = m_objects.find(state.object); found != m_objects.end()) {
            found->second.host = state;
            found->second.hostTick = poses.tick;
        }
    }
}

void Prediction::correct()
{
    const std::optional<std::uint64_t> frame = std::exchange(m_toCompare, std::nullopt);
    for (auto& [id, own] : m_objects) {
        if (!own.object)
            continue;
        while (frame && !own.past.empty() && own.past.front().frame < *frame)
            own.past.pop_front();
        // An object that came after that frame waits for a later one, unless the host is further behind than memory.
        if (frame && !own.past.empty() && (own.past.front().frame == *frame || own.past.size() == rememberedFrames))
            compare(own, own.past.front());
        pay(own);
    }
}

void Prediction::compare(Own& own, const Past& past)
{
    const OwnState& host = own.host;
    if (const glm::vec3 growth = host.transform.scale - past.transform.scale; glm::length(growth) > 1e-5f) {
        own.object.write<Transform>().scale += growth;
        for (Past& each : own.past)
            each.transform.scale += growth;
    }

    if (Predictable* character = characterOf(own.object)) {
        const glm::vec3 before = own.object.read<Transform>().position;
        if (host.momentum)
            character->correct(past.step, host.transform, *host.momentum);
        own.lag += before - own.object.read<Transform>().position;
        own.lag = glm::length(own.lag) > longestGlide ? glm::vec3(0.0f) : own.lag;
        return;
    }

    own.owedMove = host.transform.position - past.transform.position;
    own.owedTurn = glm::normalize(host.transform.rotation * glm::conjugate(past.transform.rotation));
    const glm::vec3 faster = host.linear - past.linear;
    const glm::vec3 spun = host.angular - past.angular;
    if (glm::length(faster) + glm::length(spun) < unseen)
        return;
    // Half, since a body's speed often rights itself and would then be overshot.
    own.object.write<Velocity>().linear += faster / 2.0f;
    own.object.write<Velocity>().angular += spun / 2.0f;
    for (Past& each : own.past) {
        each.linear += faster / 2.0f;
        each.angular += spun / 2.0f;
    }
}

/// The past moves along, so that no error is made up for twice.
void Prediction::pay(Own& own)
{
    const float distance = glm::length(own.owedMove);
    const float turn = glm::length(glm::vec3(own.owedTurn.x, own.owedTurn.y, own.owedTurn.z));
    if (distance < 1e-5f && turn < 1e-6f)
        return;
    const float share = distance > longestGlide || distance + turn < unseen ? 1.0f : 0.3f;
    const glm::vec3 move = own.owedMove * share;
    const glm::quat part = glm::slerp(noTurn, own.owedTurn, share);
    own.owedMove -= move;
    own.owedTurn = share == 1.0f ? noTurn : glm::normalize(own.owedTurn * glm::conjugate(part));

    const auto shift = [&](Transform& transform) {
        transform.position += move;
        transform.rotation = glm::normalize(part * transform.rotation);
    };
    shift(own.object.write<Transform>());
    for (Past& each : own.past)
        shift(each.transform);
}

void Prediction::endTick(std::uint64_t frame)
{
    for (auto& [id, own] : m_objects) {
        if (!own.object)
            continue;
        const Predictable* character = characterOf(own.object);
        const Velocity velocity = own.object.find<Velocity>() ? own.object.read<Velocity>() : Velocity();
        const auto& now = own.object.read<Transform>();
        if (own.past.size() == rememberedFrames)
            own.past.pop_front();
        own.past.push_back({frame, character ? character->steps() : 0, now, velocity.linear, velocity.angular});

        own.lag = glm::length(own.lag) < unseen ? glm::vec3(0.0f) : own.lag * 0.85f;
        if (own.lag != glm::vec3(0.0f)) {
            own.lagging = {now.position, now.position + own.lag};
            own.object.write<Transform>().position = own.lagging->second;
        }
    }
}

} // namespace kiln::net
