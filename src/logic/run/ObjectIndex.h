#pragma once

#include "core/world/World.h"

namespace kiln::logic {

class ObjectIndex;

/// What a text in logic stands for. An addressee is a name too, but may be in any running scene.
enum class Sought { Name, Tag, Addressee };

/// The live objects that have one name, or one tag.
class ObjectSet {
public:
    explicit ObjectSet(const ObjectIndex& index) : m_index(&index) {}

    /// In rising order.
    std::span<const Slot> members() const { return m_slots; }

    /// The member that shares the smallest branch of the scene tree with `object`; of several, the highest in that
    /// branch, and then the fewest metres away. False if there is no member.
    Object nearestTo(Object object) const;

    /// The other member that is awake and the fewest metres from `object`. False if there is none.
    Object closestTo(Object object) const;
    std::int64_t countAwake(const World& world) const;

    bool everHadMembers() const { return m_everHadMembers; }

private:
    friend class ObjectIndex;

    /// The members of a branch that are the fewest levels below its root.
    struct Highest {
        int depth = 0;
        std::vector<Slot> members;
    };

    void mapBranches(const World& world) const;
    void applyChanges();

    const ObjectIndex* m_index;
    std::vector<Slot> m_slots;
    std::vector<Slot> m_leaving; ///< These two are applied together, since each change would shift the whole list.
    std::vector<Slot> m_entering;
    bool m_everHadMembers = false;
    mutable std::unordered_map<Slot, Highest> m_highestWithin; ///< By a branch's root; noSlot is the whole scene.
    mutable std::uint64_t m_mappedVersion = 0;
};

/// Finds objects by name or tag when logic is compiled, so that no text is looked up in play.
/// It is a service of the World, and costs nothing until it is first asked.
class ObjectIndex {
public:
    explicit ObjectIndex(World& world) : m_world(world) {}

    /// These stay where they are for the life of the index, and follow the World at each refresh().
    const ObjectSet& named(const std::string& name) { return find(m_names, name); }
    const ObjectSet& tagged(const std::string& tag) { return find(m_tags, tag); }

    /// Those in use, sorted.
    StringList names() const { return keysInUse(m_names); }
    StringList tags() const { return keysInUse(m_tags); }

    /// Asked before a name or a tag that no object has is reported: whether one may yet come, as from a prefab.
    std::function<bool(const std::string& key, Sought sought)> mayAppear;

    void refresh();

    /// Rises whenever an object is added, removed, renamed or moved in the tree.
    std::uint64_t version() const { return m_version; }

private:
    using Sets = std::unordered_map<std::string, ObjectSet>;

    static StringList keysInUse(const Sets& sets);
    ObjectSet& find(Sets& sets, const std::string& key);
    void file(Slot slot);

    World& m_world;
    bool m_inUse = false;
    std::uint64_t m_version = 1;
    Sets m_names;
    Sets m_tags;
    std::vector<std::vector<ObjectSet*>> m_setsBySlot;
    std::vector<ObjectSet*> m_changedSets;
    ChangeSet::Reader m_identityChanges;
    ChangeSet::Reader m_structureChanges;
};

} // namespace kiln::logic
