#pragma once

#include "core/base/Result.h"
#include "core/scene/ObjectId.h"
#include "core/scene/Record.h"

#include <memory>
#include <unordered_map>

namespace kiln {

/// An object as a file or an Edit holds it.
struct SceneObject {
    ObjectId id;
    ObjectId parent;
    Record record;
    int line = 0;
    /// What it gets from a prefab, where an editor has looked that up. It is no part of the file.
    std::shared_ptr<const Record> inherited;

    /// Its own value, or else the inherited one.
    const Value* find(FieldKey key) const;
    /// Its record with the inherited values added.
    Record merged() const;
    /// The value of a field or property, or else the field's default. A value that cannot be used counts as absent.
    std::optional<Value> valueOf(FieldKey key) const;
    /// Its name, or its id if it has none.
    std::string label() const;
};

/// A document: a tree of objects that hold only what the user set. Playing it never changes it.
/// Change one that others watch through Edits only.
class Scene {
public:
    std::string file;  ///< Relative to the project, for messages.
    Record header;     ///< The file's keys outside any object.
    StringList footer; ///< Comments after the last key.

    std::size_t size() const { return m_objects.size(); }
    const SceneObject* find(ObjectId id) const;

    /// In order. An empty id gives the roots.
    const std::vector<ObjectId>& children(ObjectId parent) const;
    /// `root` and all below it, parents first. An empty id gives the whole scene.
    std::vector<ObjectId> subtree(ObjectId root) const;
    /// The sibling after an object, or an empty id.
    ObjectId nextSibling(ObjectId id) const;
    /// Whether `id` is `root` or below it.
    bool isWithin(ObjectId id, ObjectId root) const;

    /// The line of the key if it has one, or else of the object.
    Location locate(ObjectId id, FieldKey key) const;

    // These say whether a change is allowed, without making it.

    Result<> checkExists(ObjectId id) const;
    Result<> checkPlace(ObjectId parent, ObjectId before) const;
    Result<> checkContent(const SceneObject& object) const; ///< Its id is free and its values fit.
    Result<> checkMove(ObjectId id, ObjectId parent, ObjectId before) const;
    Result<Value> checkValue(ObjectId id, FieldKey key, const Value& value) const;

    // On failure, each of these leaves the scene as it was.

    /// Adds an object before its sibling `before`, or last. Its values are checked as by exchange().
    Result<> insert(SceneObject object, ObjectId before = {});
    /// Removes an object and all below it, and returns them, parents first.
    Result<std::vector<SceneObject>> remove(ObjectId id);
    Result<> move(ObjectId id, ObjectId parent, ObjectId before);
    /// Checks a value against its field and stores it. Returns what was there.
    Result<std::optional<Value>> exchange(ObjectId id, FieldKey key, std::optional<Value> value);

    void setInherited(ObjectId id, std::shared_ptr<const Record> values)
    {
        m_objects.at(id).inherited = std::move(values);
    }

private:
    void link(ObjectId id, ObjectId parent, ObjectId before);

    std::unordered_map<ObjectId, SceneObject> m_objects;
    std::unordered_map<ObjectId, std::vector<ObjectId>> m_children;
};

/// Converts a value to what an object's key needs. Any value of an unknown key passes as it is.
/// The error names the key and has no location.
Result<Value> coerceObjectValue(FieldKey key, const Value& value);

/// As coerceObjectValue(), but a RawValue passes too, so that undo can put back what a file held.
Result<Value> checkObjectValue(FieldKey key, const Value& value);

} // namespace kiln
