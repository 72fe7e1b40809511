#include "gui/editor/inspector/Binding.h"

#include "game/draw/Stage.h"
#include "gui/editor/Workspace.h"

namespace kiln {

Value Binding::value() const
{
    return fitted(source->value(key));
}

bool Binding::isRelevant() const
{
    if (!field.relevantWhen)
        return true;
    const std::optional<Value> sibling = source->value({key.group, field.relevantWhen->field});
    return std::ranges::any_of(field.relevantWhen->values, [&](const std::string& each) { return sibling == each; });
}

std::string Binding::ownerName() const
{
    if (!workspace->selection().empty())
        return workspace->scene().find(workspace->selection().back())->label();
    const Object spawned = workspace->stage().world().find(workspace->spawned());
    return spawned && !spawned.name().empty() ? spawned.name() : key.field.text();
}

void Binding::change(const ValueSource::Change& change) const
{
    source->apply(Workspace::tr("Change %1").arg(label), key,
                  [&](const Value& present) { return change(fitted(present)); });
}

void Binding::set(const std::optional<Value>& value) const
{
    change([&value](const Value&) { return value; });
}

void Binding::setPath(const QString& path) const
{
    set(path.isEmpty() && source->isChanged(key) ? std::nullopt : std::optional<Value>(path.toStdString()));
}

/// A property may have another type in another selected object, or after logic has set it.
Value Binding::fitted(const std::optional<Value>& value) const
{
    const bool fits = value && (value->type() == field.type || (value->number() && field.defaultValue.number()));
    return fits ? *value : field.defaultValue;
}

} // namespace kiln
