#include "gui/editor/inspector/outline/LogicSets.h"

#include "core/project/ProjectFiles.h"
#include "core/scene/Scene.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"

#include <QFileInfo>

#include <algorithm>
#include <unordered_map>

namespace kiln {
namespace {

StringList listOf(const std::optional<Value>& value)
{
    const StringList* list = value ? value->getIf<StringList>() : nullptr;
    return list ? *list : StringList();
}

bool lists(const StringList& list, const std::string& item)
{
    return std::ranges::find(list, item) != list.end();
}

} // namespace

std::vector<LogicSetOutline> LogicSetOutline::of(const SceneObject& object, const ProjectFiles& files)
{
    std::vector<LogicSetOutline> sets;
    std::unordered_map<Name, Value> defaults;
    const auto takeDefaults = [&defaults](const LogicSummary& summary) {
        for (const LogicSummary::Parameter& parameter : summary.parameters)
            defaults[parameter.name] = parameter.defaultValue;
    };
    for (const std::string& path : listOf(object.valueOf(ObjectKey::logicSets))) {
        const Result<std::string> text = files.readText(path);
        LogicSummary summary = text ? LogicSummary::of(*text) : LogicSummary();
        LogicSummary fresh = summary;
        std::erase_if(fresh.parameters, [&defaults](const auto& each) { return defaults.contains(each.name); });
        takeDefaults(summary);
        sets.push_back({path, std::move(fresh)});
    }
    if (!sets.empty())
        takeDefaults(LogicSummary::of(object.valueOf(ObjectKey::logic)->get<std::string>()));

    for (LogicSetOutline& set : sets) {
        for (LogicSummary::Parameter& parameter : set.summary.parameters)
            parameter.defaultValue = defaults[parameter.name];
    }
    return sets;
}

QString LogicSetOutline::title() const
{
    const std::size_t start = path.starts_with(ProjectFiles::libraryPrefix) ? ProjectFiles::libraryPrefix.size() : 0;
    return displayName(QFileInfo(toQt(path.substr(start))).completeBaseName().toStdString());
}

FieldInfo fieldFor(const LogicSummary::Parameter& parameter)
{
    FieldInfo field{parameter.name, parameter.defaultValue.type(), parameter.defaultValue, parameter.doc};
    const std::string& name = parameter.name.text();
    const std::string lastWord = name.substr(name.rfind('_') + 1);
    for (const auto& [word, kind] : {std::pair("prefab", AssetKind::Prefab), std::pair("sound", AssetKind::Sound),
                                     std::pair("scene", AssetKind::Scene)}) {
        if (lastWord == word && field.type == Value::Type::String)
            field.asset = kind;
    }
    return field;
}

bool hasStraySetsOff(const ValueSource& objects)
{
    const StringList sets = listOf(objects.value(ObjectKey::logicSets));
    return std::ranges::any_of(listOf(objects.value(ObjectKey::logicSetsOff)),
                               [&sets](const std::string& path) { return !lists(sets, path); });
}

void LogicSource::apply(const QString& label, FieldKey key, const Change& change) const
{
    StringList dropped;
    if (key == ObjectKey::logicSets) {
        const StringList before = listOf(value(key));
        const StringList after = listOf(change(before));
        dropped = listOf(value(ObjectKey::logicSetsOff));
        std::erase_if(dropped, [&](const std::string& path) { return !lists(before, path) || lists(after, path); });
    }
    if (dropped.empty())
        return ObjectSource::apply(label, key, change);

    workspace().beginGesture();
    ObjectSource::apply(label, ObjectKey::logicSetsOff, [&dropped](const Value& present) {
        StringList off = listOf(present);
        std::erase_if(off, [&dropped](const std::string& path) { return lists(dropped, path); });
        return off.empty() ? std::nullopt : std::optional<Value>(off);
    });
    ObjectSource::apply(label, key, change);
    workspace().endGesture();
}

LogicSetSwitch::LogicSetSwitch(std::shared_ptr<const ValueSource> objects, std::string path)
    : m_objects(std::move(objects))
    , m_path(std::move(path))
{}

std::optional<Value> LogicSetSwitch::value(FieldKey /*key*/) const
{
    return !lists(listOf(m_objects->value(ObjectKey::logicSetsOff)), m_path);
}

void LogicSetSwitch::apply(const QString& label, FieldKey key, const Change& change) const
{
    const bool on = change(*value(key)) != Value(false);
    m_objects->apply(label, ObjectKey::logicSetsOff, [&](const Value& present) {
        StringList off = listOf(present);
        std::erase(off, m_path);
        if (!on)
            off.push_back(m_path);
        return off.empty() ? std::nullopt : std::optional<Value>(off);
    });
}

} // namespace kiln
