#pragma once

#include "core/components/ComponentRegistry.h"
#include "core/scene/ObjectId.h"
#include "core/world/Standing.h"

#include <typeindex>
#include <unordered_map>

namespace kiln {

class Record;
class World;

/// A handle to an object in a World. It may be kept: once the object is gone, it is false.
/// Everything but the test for that needs a live object.
class Object {
public:
    Object() = default;
    Object(World& world, Slot slot);

    explicit operator bool() const;
    bool operator==(const Object&) const = default;

    World& world() const { return *m_world; }
    Slot slot() const { return m_slot; }
    ObjectId id() const;
    const std::string& name() const;
    const std::string& label() const; ///< Its name, or else its id.
    Object parent() const;
    Standing standing() const;

    template <class T> const T* find() const;
    template <class T> const T& read() const;
    /// Marks the component as changed, adding it if the object lacks it.
    template <class T> T& write() const;

    /// Any field or property, by reflection. These look names up: keep a Column for work done every tick.
    std::optional<Value> get(FieldKey key) const;
    /// An empty value resets a field, and removes a property or a component. Unknown keys are ignored.
    void set(FieldKey key, const std::optional<Value>& value) const;
    /// Every property, and every field of every component, except overriding fields that are not set.
    Record snapshot() const;

private:
    World* m_world = nullptr;
    Slot m_slot = noSlot;
    std::uint32_t m_generation = 0;
};

/// Running objects, as one dense Column for each kind of component and each property name.
class World {
public:
    World();
    ~World();
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    /// Adds an object with the required components, as the last child of `parent` or the last root.
    /// `id` must not be in use.
    Object create(ObjectId id, Object parent = {});

    /// Removes an object and all below it at once. During a tick, use destroyLater().
    void destroy(Object object);

    /// Removes the object when the running phase ends. Asking twice, or for a child too, is harmless.
    /// A guest's copy stays until the host ends it.
    void destroyLater(Object object);
    void destroyDoomed();
    /// In the order of asking, without their descendants.
    std::span<const Object> doomed() const { return m_doomed; }

    /// Keeps the local transform. The object goes before the sibling `before`, or last.
    /// `parent` must not be the object or below it.
    void setParent(Object object, Object parent, Object before = {});

    std::size_t size() const { return m_slotsById.size(); }
    /// Every slot is below this.
    Slot slotCount() const { return static_cast<Slot>(m_nodes.size()); }
    bool isAlive(Slot slot) const { return slot < m_nodes.size() && !m_nodes[slot].id.empty(); }
    Object at(Slot slot) { return isAlive(slot) ? Object(*this, slot) : Object(); }
    Object find(ObjectId id);
    /// The first object so named, in scene order. Walks the world.
    Object findByName(std::string_view name);

    ObjectId idOf(Slot slot) const { return m_nodes[slot].id; }
    Slot parentOf(Slot slot) const { return m_nodes[slot].parent; }

    /// Whether `slot` is `root` or below it.
    bool isWithin(Slot slot, Slot root) const;

    /// In scene order. It costs the two objects' depths, and how far apart their branches are among their siblings.
    bool comesBefore(Slot a, Slot b) const;

    /// Walks the tree in scene order, parents first. Given `root`, it ends after that object's descendants.
    ///     for (Slot slot = world.first(); slot != noSlot; slot = world.next(slot))
    Slot first() const { return m_roots.firstChild; }
    Slot next(Slot slot, Slot root = noSlot) const;

    /// From the object's space to the world's. Computed on each call, from the object's ancestors.
    glm::mat4 worldMatrix(Slot slot) const;

    /// The slots that were created, destroyed or given another place in the tree.
    const ChangeSet& structureChanges() const { return m_structureChanges; }

    /// A sleeping object is not drawn, heard or simulated, and its logic rests. This follows from Life.asleep, of
    /// the object or one above it, and only in play.
    bool isAsleep(Slot slot) const { return m_nodes[slot].asleep; }
    void setAsleep(Slot slot, bool asleep);
    /// Those that were given another Standing too.
    const ChangeSet& sleepChanges() const { return m_sleepChanges; }

    Standing standingOf(Slot slot) const { return m_nodes[slot].standing; }
    void setStanding(Slot slot, Standing standing);
    /// False until an object has had another than the default.
    bool hasStandings() const { return m_hasStandings; }
    /// Whether its camera, listener or interface can serve this machine: it is awake, and no other player's.
    bool isPresent(Slot slot) const { return !isAsleep(slot) && !standingOf(slot).isOthers; }

    /// The World's one T, made from the World on first use and destroyed before its objects. Bricks and systems meet
    /// here. This is a look-up, so keep the reference.
    template <class T> T& service()
    {
        if (void* found = findService(typeid(T)))
            return *static_cast<T*>(found);
        const auto made = std::make_shared<T>(*this);
        m_services.emplace_back(typeid(T), made);
        return *made;
    }

    /// Columns stay where they are for the life of the World.
    template <class T> Column<T>& column() { return static_cast<Column<T>&>(column(componentType<T>())); }
    template <class T> const Column<T>& column() const
    {
        return static_cast<const Column<T>&>(*m_components[componentType<T>().index]);
    }
    ColumnBase& column(const ComponentType& component)
    {
        const bool isThere = component.index < m_components.size() && m_components[component.index];
        return isThere ? *m_components[component.index] : addColumn(component);
    }

    /// One property of all objects; made on first use. Its values are Bool, Int, Float or String.
    Column<Value>& property(Name name);
    const Column<Value>* findProperty(Name name) const;
    /// In the order of first use.
    const std::vector<Name>& propertyNames() const { return m_propertyNames; }

private:
    friend class Object;

    struct Node {
        ObjectId id; ///< Empty while the slot is free.
        std::uint32_t generation = 0;
        Slot parent = noSlot;
        Slot firstChild = noSlot;
        Slot lastChild = noSlot;
        Slot previous = noSlot;
        Slot next = noSlot;
        bool asleep = false;
        Standing standing;
    };

    ColumnBase& addColumn(const ComponentType& component);
    void* findService(std::type_index type) const;

    Node& familyOf(Slot parent) { return parent == noSlot ? m_roots : m_nodes[parent]; }
    void link(Slot slot, Slot parent, Slot before);
    void unlink(Slot slot);

    std::vector<Node> m_nodes;
    Node m_roots; ///< Only its child links are used.
    std::vector<Slot> m_freeSlots;
    std::vector<Object> m_doomed;
    std::unordered_map<ObjectId, Slot> m_slotsById;
    ChangeSet m_structureChanges;
    std::vector<std::unique_ptr<ColumnBase>> m_components; ///< Null for those of a project that is not open.
    std::unordered_map<Name, Column<Value>> m_properties;
    std::vector<Name> m_propertyNames;
    ChangeSet m_sleepChanges;
    bool m_hasStandings = false;
    std::vector<std::pair<std::type_index, std::shared_ptr<void>>> m_services;
};

inline Object::Object(World& world, Slot slot)
    : m_world(&world)
    , m_slot(slot)
    , m_generation(world.m_nodes[slot].generation)
{}

inline Object::operator bool() const
{
    return m_world && m_world->m_nodes[m_slot].generation == m_generation;
}

inline Standing Object::standing() const
{
    return m_world->standingOf(m_slot);
}

template <class T> const T* Object::find() const
{
    return m_world->column<T>().find(m_slot);
}

template <class T> const T& Object::read() const
{
    return m_world->column<T>().read(m_slot);
}

template <class T> T& Object::write() const
{
    return m_world->column<T>().ensure(m_slot);
}

} // namespace kiln
