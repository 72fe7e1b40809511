#pragma once

#include "gui/editor/inspector/Binding.h"
#include "gui/editor/inspector/ObjectSource.h"
#include "logic/LogicSummary.h"

// What the inspector needs to show each of an object's logic sets as a section with parameters.

namespace kiln {

class ProjectFiles;
struct SceneObject;

struct LogicSetOutline {
    std::string path;
    /// A parameter that several sets share is in the first only, with the default that play would give it.
    LogicSummary summary;

    /// One for each of the object's sets, in order.
    static std::vector<LogicSetOutline> of(const SceneObject& object, const ProjectFiles& files);

    /// "Moving Platform" for "kiln:moving_platform.logic".
    QString title() const;

    bool operator==(const LogicSetOutline&) const = default;
};

/// A text parameter named `prefab`, `sound` or `scene`, alone or after an underscore, is a file of that kind.
FieldInfo fieldFor(const LogicSummary::Parameter& parameter);

/// Whether `logic_sets_off` names a file that `logic_sets` does not, and so has no switch.
bool hasStraySetsOff(const ValueSource& objects);

/// Forgets that a set was switched off when that set is taken from the list.
class LogicSource : public ObjectSource {
public:
    using ObjectSource::ObjectSource;

    void apply(const QString& label, FieldKey key, const Change& change) const override;
};

/// Whatever the key, true while one set is missing from `logic_sets_off`.
class LogicSetSwitch : public ValueSource {
public:
    LogicSetSwitch(std::shared_ptr<const ValueSource> objects, std::string path);

    std::optional<Value> value(FieldKey key) const override;
    bool isChanged(FieldKey key) const override { return value(key) == Value(false); }
    void apply(const QString& label, FieldKey key, const Change& change) const override;

private:
    std::shared_ptr<const ValueSource> m_objects;
    std::string m_path;
};

} // namespace kiln
