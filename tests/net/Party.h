#pragma once

#include "BadLine.h"
#include "net/Session.h"
#include "net/Side.h"
#include "support/Play.h"

#include <thread>

namespace kiln::test {

/// A host and its guests in this process, over loopback. They tick in step, as fast as they can.
class Party {
public:
    static constexpr const char* walker = R"(
[objects.player]
name = "Player"
tags = ["player"]
Body.kind = "character"
Body.size = [0.8, 0.8, 1.8]
Transform.position = [0, 0, 0.9]
logic_sets = ["kiln:third_person.logic"]
)";

    /// The scene gets a floor, and `files` a project.kiln with `settings` and a player.prefab if they lack them.
    explicit Party(const std::string& scene, Play::Files files = {}, const std::string& settings = {},
                   const net::Session::Terms& terms = {})
        : m_scene("format = 1\n[objects.floor]\nTransform.position = [0, 0, -0.5]\nBody.kind = \"static\"\n"
                  "Body.size = [200, 200, 1]\n"
                  + scene)
        , m_files(std::move(files))
    {
        m_files.emplace("player.prefab", walker);
        m_files.emplace("project.kiln", "format = 1\nnetwork.address = \"127.0.0.1\"\n"
                                        "network.player = \"player.prefab\"\n"
                                            + settings);
        net::Session::Terms anyPort = terms;
        anyPort.address = "0";
        if (!sessionOf(add()).host(anyPort))
            qFatal("cannot host");
        run(1);
    }

    static net::Session& sessionOf(Play& play) { return net::Session::of(play.game()); }

    Play& host() { return *m_plays.front(); }
    std::string address() { return sessionOf(host()).address(); }
    net::Endpoint endpoint() { return *net::Endpoint::find(*Address::parse(address(), Address::Use::Connect)); }

    /// Gives the address at which one guest can join over a BadLine.
    std::string openBadLine()
    {
        keepsRealTime = true; // ENet goes by the clock when it sends again what was lost.
        return m_badLine.emplace(endpoint()).address();
    }

    /// A game that is still alone. `changed` take the place of its files.
    Play& add(Play::Files changed = {})
    {
        changed.insert(m_files.begin(), m_files.end());
        return *m_plays.emplace_back(std::make_unique<Play>(m_scene, changed));
    }

    /// Runs until it has been let in or refused.
    Play& join(net::Session::Terms terms = {}, Play::Files changed = {})
    {
        Play& guest = add(std::move(changed));
        terms.address = terms.address.empty() ? address() : terms.address;
        if (!sessionOf(guest).join(terms))
            qFatal("cannot join");
        // A thread looks the address up. The others stand still, so that their ticks do not depend on its speed.
        guest.run(1);
        while (sessionOf(guest).side() && !sessionOf(guest).side()->transport())
            guest.run(1);
        runUntil([&] { return sessionOf(guest).isGuest() || !sessionOf(guest).isBusy(); });
        return guest;
    }

    void remove(Play& play)
    {
        std::erase_if(m_plays, [&play](const auto& each) { return each.get() == &play; });
    }

    void run(int ticks)
    {
        for (int tick = 0; tick < ticks; ++tick) {
            for (const auto& play : m_plays)
                play->run(1);
            if (m_badLine)
                m_badLine->tick();
            if (keepsRealTime) {
                m_nextTick = std::max(m_nextTick + std::chrono::microseconds(16'667), std::chrono::steady_clock::now());
                std::this_thread::sleep_until(m_nextTick);
            }
        }
    }

    /// Gives up after a minute.
    bool runUntil(const std::function<bool()>& holds)
    {
        for (const QDeadlineTimer deadline(60'000); !holds() && !deadline.hasExpired(); QThread::msleep(1))
            run(1);
        return holds();
    }

    /// What differs between the host's shared objects and a guest's.
    std::string differences(Play& guest)
    {
        std::string text;
        World& world = host().game().world();
        World& other = guest.game().world();
        for (Slot slot = world.first(); slot != noSlot; slot = world.next(slot)) {
            const Object object = world.at(slot);
            const Object copy = other.find(object.id());
            if (object.standing().isShared())
                text += copy ? differences(object, copy) : concat(object.id(), " is missing\n");
        }
        for (Slot slot = other.first(); slot != noSlot; slot = other.next(slot)) {
            if (!world.find(other.idOf(slot)))
                text += concat(other.idOf(slot), " is too many\n");
        }
        return text + differences(host().game().globals(), guest.game().globals());
    }

    bool keepsRealTime = false;

private:
    static std::string differences(Object object, Object copy)
    {
        std::string text;
        if (glm::distance(worldPosition(object), worldPosition(copy)) > 2e-3f
            || std::abs(glm::dot(worldRotation(object), worldRotation(copy))) < 0.99999f)
            text += concat(object.id(), " is at ", Value(worldPosition(copy)).toml(), ", not ",
                           Value(worldPosition(object)).toml(), '\n');
        const Record values = object.snapshot();
        for (const Record::Entry& entry : values.entries()) {
            const bool isOwn = entry.key.isComponent() || entry.key.group == "Transform"
                               || entry.key.group == "Velocity" || entry.key.group == "Life"
                               || entry.key.field == "time";
            if (!isOwn && copy.get(entry.key) != entry.value)
                text += concat(object.id(), " has another ", entry.key.text(), '\n');
        }
        return text;
    }

    std::string m_scene;
    Play::Files m_files;
    std::vector<std::unique_ptr<Play>> m_plays;
    std::optional<BadLine> m_badLine;
    std::chrono::steady_clock::time_point m_nextTick;
};

inline void press(Play& play, const char* key, bool down = true)
{
    play.game().post(KeyEvent{*parseKey(key), down});
}

inline Object avatarOn(Play& play, int player)
{
    return Party::sessionOf(play).objectOf(player);
}

} // namespace kiln::test
