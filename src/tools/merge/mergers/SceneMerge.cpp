#include "tools/merge/mergers/SceneMerge.h"

#include "core/base/Text.h"
#include "core/formats/MergeConflict.h"
#include "core/formats/SceneFile.h"
#include "core/reflect/TomlText.h"
#include "tools/merge/Sequence.h"
#include "tools/merge/mergers/RecordMerge.h"
#include "tools/merge/mergers/TwinOverrides.h"

namespace kiln::merging {
namespace {

/// Decides which objects there are and where, and then builds the tree.
class SceneMerger {
public:
    SceneMerger(const Scene& base, const Scene& ours, const Scene& theirs)
        : m_base(&base)
        , m_ours(&ours)
        , m_theirs(&theirs)
    {}

    Scene merge()
    {
        for (const ObjectId id : m_ours->subtree({}))
            consider(id);
        for (const ObjectId id : m_theirs->subtree({})) {
            if (!m_ours->find(id))
                consider(id);
        }
        do {
            keepParents();
        } while (breakCycles(MergeSide::Mine) || breakCycles(MergeSide::Theirs));
        return build();
    }

private:
    /// An object of the result.
    struct Node {
        ObjectId parent;
        std::optional<std::string> parentConflict; ///< Each of these says why, and may be empty.
        std::optional<std::string> deletionConflict;
    };

    /// A side that has the object.
    const Scene& holderOf(ObjectId id) const { return m_ours->find(id) ? *m_ours : *m_theirs; }
    bool isOnBothSides(ObjectId id) const { return m_ours->find(id) && m_theirs->find(id); }
    bool wasDeleted(ObjectId id) const { return m_base->find(id) && !isOnBothSides(id); }

    Node& keep(ObjectId id, ObjectId parent)
    {
        const auto [node, isNew] = m_nodes.try_emplace(id, Node{parent});
        if (isNew)
            m_order.push_back(id);
        return node->second;
    }

    void consider(ObjectId id)
    {
        const SceneObject* old = m_base->find(id);
        const SceneObject& object = *holderOf(id).find(id);
        if (isOnBothSides(id))
            chooseParent(old, object, *m_theirs->find(id));
        else if (!old)
            keep(id, object.parent);
        else if (old->parent != object.parent)
            keepDeleted(id, object.label() + " was moved");
        else if (!RecordMeaning::ofObject({&old->record, &object.record})
                      .differences(old->record, object.record)
                      .empty()
                 || !sameComments(old->record, object.record))
            keepDeleted(id, object.label() + " was changed");
    }

    void chooseParent(const SceneObject* old, const SceneObject& ours, const SceneObject& theirs)
    {
        Node& node = keep(ours.id, ours.parent);
        if (ours.parent == theirs.parent)
            return;
        const ObjectId* side = old ? changedSide(old->parent, ours.parent, theirs.parent) : nullptr;
        if (!side)
            node.parentConflict = old ? "" : addedTwice;
        else if (leadsIntoDeleted(*side))
            node.parentConflict = "one side deleted where the other moved it";
        else
            node.parent = *side;
    }

    /// An object that goes there has to have a way back, in case the deletion is picked.
    bool leadsIntoDeleted(ObjectId parent) const
    {
        while (!parent.empty() && !m_base->find(parent) && !isOnBothSides(parent))
            parent = holderOf(parent).find(parent)->parent;
        return wasDeleted(parent);
    }

    /// Brings back the whole deleted branch that an object is in, with one conflict at its top.
    void keepDeleted(ObjectId id, std::string why)
    {
        if (m_nodes.contains(id))
            return;
        const Scene& holder = holderOf(id);
        ObjectId top = id;
        while (wasDeleted(holder.find(top)->parent))
            top = holder.find(top)->parent;
        keep(top, holder.find(top)->parent).deletionConflict = std::move(why);
        for (std::vector<ObjectId> pending{top}; !pending.empty();) {
            const ObjectId parent = pending.back();
            pending.pop_back();
            for (const ObjectId child : holder.children(parent)) {
                if (wasDeleted(child))
                    keep(pending.emplace_back(child), parent);
            }
        }
    }

    /// Both parents of a conflict stay, so that either can be picked.
    void keepParents()
    {
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
        for (std::size_t index = 0; index < m_order.size(); ++index) {
            const ObjectId id = m_order[index];
            const Node& node = m_nodes.at(id);
            for (const ObjectId parent : {node.parent, node.parentConflict ? m_theirs->find(id)->parent : ObjectId()}) {
                if (!parent.empty() && !m_nodes.contains(parent))
                    keepDeleted(parent, holderOf(id).find(id)->label() + " is under it on one side");
            }
        }
    }

    /// Makes conflicts of the moves in each cycle that there would be if one side were picked throughout. Returns
    /// whether there was one, since that can make another.
    bool breakCycles(MergeSide picked)
    {
        const auto parentOf = [&](ObjectId id) {
            const Node& node = m_nodes.at(id);
            return node.parentConflict && picked == MergeSide::Theirs ? m_theirs->find(id)->parent : node.parent;
        };
        std::unordered_map<ObjectId, ObjectId> reachedFrom;
        std::vector<ObjectId> inCycles;
        for (const ObjectId start : m_order) {
            ObjectId at = start;
            while (!at.empty() && reachedFrom.emplace(at, start).second)
                at = parentOf(at);
            if (at.empty() || reachedFrom.at(at) != start)
                continue;
            inCycles.push_back(at);
            for (ObjectId each = parentOf(at); each != at; each = parentOf(each))
                inCycles.push_back(each);
        }
        for (const ObjectId id : inCycles) {
            if (isOnBothSides(id) && m_ours->find(id)->parent != m_theirs->find(id)->parent)
                m_nodes.at(id) = {m_ours->find(id)->parent, "together the moves make a parent cycle"};
        }
        return !inCycles.empty();
    }

    Record recordOf(ObjectId id) const
    {
        const Node& node = m_nodes.at(id);
        const SceneObject* ours = m_ours->find(id);
        const SceneObject* theirs = m_theirs->find(id);
        const Record* old = m_base->find(id) ? &m_base->find(id)->record : nullptr;
        Record record = ours && theirs ? mergeRecords(old, ours->record, theirs->record,
                                                      RecordMeaning::ofObject({old, &ours->record, &theirs->record}))
                                       : holderOf(id).find(id)->record;
        if (node.parentConflict && ours && theirs) {
            noteConflict(record, ObjectKey::parent.text(), tomlString(ours->parent.text()),
                         tomlString(theirs->parent.text()), *node.parentConflict);
        }
        if (node.deletionConflict) {
            noteConflict(record, MergeConflict::wholeObject,
                         tomlString(ours ? MergeConflict::kept : MergeConflict::deleted),
                         tomlString(theirs ? MergeConflict::kept : MergeConflict::deleted), *node.deletionConflict);
        }
        return record;
    }

    Scene build() const
    {
        Scene scene;
        scene.file = m_ours->file;
        scene.header = mergeRecords(&m_base->header, m_ours->header, m_theirs->header, {});
        scene.footer = mergeLists(m_base->footer, m_ours->footer, m_theirs->footer);
        for (std::vector<ObjectId> pending{ObjectId()}; !pending.empty();) {
            const ObjectId parent = pending.back();
            pending.pop_back();
            const auto isChild = [&](ObjectId id) { return m_nodes.contains(id) && m_nodes.at(id).parent == parent; };
            for (const ObjectId id :
                 mergeOrder(m_base->children(parent), m_ours->children(parent), m_theirs->children(parent), isChild)) {
                [[maybe_unused]] const Result<> inserted = scene.insert({id, parent, recordOf(id)});
                assert(inserted);
                pending.push_back(id);
            }
        }
        assert(scene.size() == m_nodes.size());
        return scene;
    }

    const Scene* m_base;
    const Scene* m_ours;
    const Scene* m_theirs;
    std::unordered_map<ObjectId, Node> m_nodes;
    std::vector<ObjectId> m_order; ///< The same objects, in an order that does not depend on hashes.
};

} // namespace

Scene mergeScenes(const Scene& base, const Scene& ours, const Scene& theirs)
{
    const std::optional<JoinedOverrides> joined = joinTwinOverrides(base, ours, theirs);
    return SceneMerger(joined ? joined->base : base, ours, joined ? joined->theirs : theirs).merge();
}

} // namespace kiln::merging
