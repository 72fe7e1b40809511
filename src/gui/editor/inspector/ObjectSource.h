#pragma once

#include "gui/editor/inspector/ValueSource.h"

namespace kiln {

class PlaySession;
class Workspace;

/// The values of some objects: as the game reports them during play, and otherwise as the scene has them.
/// A Material field that an object does not set has the value that its mesh is drawn with.
class ObjectSource : public ValueSource {
public:
    /// The last object is the active one. Objects that are gone are passed over.
    ObjectSource(Workspace& workspace, PlaySession& play, std::vector<ObjectId> objects);

    const std::vector<ObjectId>& objects() const { return m_objects; }

    std::optional<Value> value(FieldKey key) const override { return valueOf(object(), key); }
    bool isChanged(FieldKey key) const override;
    bool isMixed(FieldKey key) const override;
    ObjectId object() const override { return m_objects.back(); }
    void apply(const QString& label, FieldKey key, const Change& change) const override;
    void dragCancelled(FieldKey key, const Value& before) const override;

protected:
    Workspace& workspace() const { return *m_workspace; }
    const Value* ownValueOf(ObjectId id, FieldKey key) const;

private:
    Edits sceneEdits(FieldKey key, const Change& change) const;
    std::optional<Value> valueOf(ObjectId id, FieldKey key) const;
    /// What is in effect for an object whose own value is `own`, which may be null.
    virtual std::optional<Value> valueOrDefault(const Value* own, ObjectId id, FieldKey key) const;

    Workspace* m_workspace;
    PlaySession* m_play;
    std::vector<ObjectId> m_objects;
};

} // namespace kiln
