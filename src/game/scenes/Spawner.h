#pragma once

#include "core/components/Transform.h"
#include "core/components/Velocity.h"
#include "core/world/World.h"

namespace kiln {

class MentionedFiles;
class Stage;
struct Prefab;

/// A service of the World that adds copies of prefabs to it. Bricks order them, and they come between phases.
class Spawner {
public:
    struct Order {
        Name path;
        Transform place; ///< In the world. The prefab's own scale is multiplied by this one.
        Object parent;
        std::optional<Velocity> velocity;
        float life = 0.0f;     ///< In seconds; with 0 the prefab's own stays.
        Object giver;          ///< Whose logic asks for it.
        bool isShared = false; ///< take() sets it if the giver is, which may have ended by the time of delivery.
    };

    explicit Spawner(World& world);
    void serve(Stage& stage) { m_stage = &stage; }

    /// Fails if the prefab cannot be used, or the World is full.
    Result<> take(const Order& order);
    void deliver();
    /// For a script, which runs where no brick is at work on a column. The copy's logic starts as any other's does.
    Result<Object> addNow(const Order& order);
    /// False if there is none, or it has ended.
    Object lastAddedBy(Object giver) const;
    /// Reads the prefabs that logic has newly named and starts to load their models, so that no copy comes unseen.
    /// It tells the World's Foresight of them.
    void prepare();

private:
    void foresee(const Prefab& prefab);
    void foreseeLogic(std::string_view text);
    Object add(const Order& order, const Prefab& prefab);
    ObjectId freeId(const Prefab& prefab);

    World* m_world;
    const MentionedFiles* m_mentioned;
    Stage* m_stage = nullptr;
    std::vector<std::pair<Order, const Prefab*>> m_orders;
    std::vector<std::pair<Object, Object>> m_lastAdded; ///< A giver and its copy, by the giver's slot.
    std::size_t m_objectsOrdered = 0;
    std::size_t m_mentionsRead = 0;
    std::size_t m_serial = 0;
};

} // namespace kiln
