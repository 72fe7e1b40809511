#pragma once

#include "core/keyframes/Channel.h"
#include "core/world/World.h"

namespace kiln::animation {
class Animators;
class Layers;
} // namespace kiln::animation

namespace kiln::keyframes {

class ClipStore;

/// Gives objects the values of the .clip files on their layers. A field is written only when its value changes or a
/// clip begins, so one that is over leaves its fields to others.
class FieldDriver {
public:
    explicit FieldDriver(World& world);

    /// After the layers have been moved on.
    void update();
    /// Shows what has changed in the files, for a playhead that stands still too.
    void followEdits();

    void save(const Object& object, Record& record) const;
    void restore(const Object& object, const Record& record);

private:
    struct Field {
        FieldPath path;
        ColumnBase* column = nullptr; ///< Of the component or the property. Null for a uniform.
        Value rest;                   ///< What it held before any of the present clips.
        std::optional<Value> written;
    };

    struct Driven {
        Object object;
        std::vector<Field> fields;
    };

    struct Mix {
        Sample sample;
        bool hasKeys = false;
        bool begins = false;
    };

    void drive(Slot slot);
    std::vector<Field>& fieldsOf(const Object& object);
    Field makeField(const FieldPath& path, Value rest) const;
    Mix mixOf(const animation::Layers& layers, const Field& field) const;
    static void write(const Object& object, Field& field, Mix mix);

    World& m_world;
    const animation::Animators& m_animators;
    ClipStore& m_store;
    Column<Driven> m_driven;
    ChangeSet::Reader m_reader;
    std::size_t m_revision = 0;
};

} // namespace kiln::keyframes
