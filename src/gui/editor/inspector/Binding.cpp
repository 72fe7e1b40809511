#include "gui/editor/inspector/Binding.h"

#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"

#include <QStringList>

#include <QRegularExpression>

namespace kiln {

QString displayName(Name name)
{
    static const QRegularExpression wordBreak("_|(?<=\\p{Ll})(?=\\p{Lu})");
    QStringList words = toQt(name).split(wordBreak, Qt::SkipEmptyParts);
    static const QStringList initialisms{"2d", "3d", "fov", "hud", "pbr", "uv"};
    for (QString& word : words)
        word = initialisms.contains(word, Qt::CaseInsensitive) ? word.toUpper() : word.at(0).toUpper() + word.mid(1);
    return words.join(' ');
}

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
