#include "gui/editor/bricks/cards/Suggestions.h"

#include "core/base/Text.h"
#include "core/components/ComponentRegistry.h"
#include "core/input/Key.h"
#include "core/project/Project.h"
#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/bricks/BrickDocument.h"
#include "gui/editor/content/project/FindFiles.h"
#include "logic/model/PieceFields.h"
#include "logic/syntax/Lexer.h"

namespace kiln {
namespace {

enum class Topic {
    None,
    Key,
    Object,
    ObjectName,
    Property,
    Tag,
    Subject,
    State,
    Actuator,
    Next,
    Action,
    Field,
    Clip,
    Component
};

/// Most of these fields are plain texts to reflection.
Topic topicOf(const logic::Piece& piece, const FieldInfo& field)
{
    using enum Topic;
    struct Known {
        std::string_view brick; ///< Empty for any.
        std::string_view field; ///< Likewise.
        Topic topic;
    };
    static constexpr Known known[] = {
        {"", "with", Tag},
        {"", "frame_property", Property},
        {"Keyboard", "log", Property},
        {"Property", "name", Property},
        {"Random", "name", Property},
        {"Message", "subject", Subject},
        {"Message", "to", ObjectName},
        {"Tell", "subject", Subject},
        {"State", "", State},
        {"Actuator", "name", Actuator},
        {"Next", "name", Next},
        {"Input", "action", Action},
        {"Set", "field", Field},
        {"Animation", "clip", Clip},
        {"AnimationEvent", "clip", Clip},
        {"RemoveComponent", "name", Component},
    };
    if (field.hint == FieldHint::Key || field.hint == FieldHint::Object || field.hint == FieldHint::Property)
        return field.hint == FieldHint::Key ? Key : field.hint == FieldHint::Object ? Object : Property;
    const auto* found = std::ranges::find_if(known, [&](const Known& each) {
        return (each.brick.empty() || each.brick == piece.term.name)
               && (each.field.empty() || each.field == field.name.text());
    });
    return found == std::end(known) || field.type != Value::Type::String ? None : found->topic;
}

StringList objectExpressions(const logic::Piece& piece, const FieldInfo& field, const logic::Surroundings& around)
{
    const bool isTarget = field.name == "target";
    const bool acts = piece.kind == logic::PieceKind::Actuator;
    StringList all{"self", "parent"};
    if (acts)
        all.insert(all.end(), {"hit", "source"});
    if (isTarget)
        all.emplace_back("game");
    for (const std::string& name : around.objectNames())
        all.push_back(concat("object(", logic::quote(name), ')'));
    for (const std::string& tag : around.tags()) {
        for (const char* group : {"nearest", "any", "all", "others"}) {
            if (const std::string_view word = group; word == "nearest" || (isTarget && (acts || word != "others")))
                all.push_back(concat(group, '(', logic::quote(tag), ')'));
        }
    }
    return all;
}

StringList namesInText(const logic::BrickGraph& graph, Topic topic)
{
    std::set<std::string> names;
    for (const logic::PieceIndex index : graph.inOrder()) {
        const logic::Piece& piece = graph.pieces[index];
        if (topic == Topic::Next && piece.term.name == "Next")
            names.insert(logic::textArgument(piece, "name").value_or(""));
        else if (topic != Topic::Next
                 && piece.kind == (topic == Topic::State ? logic::PieceKind::State : logic::PieceKind::Actuator))
            names.insert(piece.name);
    }
    names.erase("");
    return {names.begin(), names.end()};
}

StringList componentNames(bool withFields)
{
    StringList names;
    for (const ComponentType& component : ComponentRegistry::instance().all()) {
        if (!withFields && !component.type->required && !component.type->bareKeys)
            names.push_back(component.type->name.text());
        for (const FieldInfo& field : withFields ? component.type->fields : std::span<const FieldInfo>())
            names.push_back(component.keyOf(field).text());
    }
    return names;
}

StringList clipNames(const ProjectFiles& files)
{
    const auto isClip = [](const QString& path) { return assetKindOf(path.toStdString()) == AssetKind::Clip; };
    StringList paths;
    for (const QString& path : findFiles(QDir(toQt(files.root())), isClip))
        paths.push_back(path.toStdString());
    return paths;
}

StringList actionNames(const ProjectFiles& files)
{
    Diagnostics unheard;
    const Result<Project> project = Project::open(files, std::string(Project::fileName), unheard);
    StringList names;
    for (const Action& action : project ? project->settings.actions : builtInActions())
        names.push_back(action.name);
    return names;
}

} // namespace

bool hasSuggestions(const logic::Piece& piece, const FieldInfo& field)
{
    return topicOf(piece, field) != Topic::None;
}

StringList suggestionsFor(const logic::Piece& piece, const FieldInfo& field, const BrickDocument& document)
{
    const auto list = [](const logic::Surroundings::Names& names) { return StringList(names.begin(), names.end()); };
    const logic::Surroundings around = document.surroundings();
    switch (const Topic topic = topicOf(piece, field)) {
    case Topic::Key: return keyNames();
    case Topic::Object: return objectExpressions(piece, field, around);
    case Topic::ObjectName: return list(around.objectNames());
    case Topic::Property: return list(around.properties());
    case Topic::Tag: return list(around.tags());
    case Topic::Subject: return list(around.subjects());
    case Topic::State:
    case Topic::Actuator:
    case Topic::Next: return namesInText(document.graph(), topic);
    case Topic::Action: return actionNames(document.workspace().document().files());
    case Topic::Clip: return clipNames(document.workspace().document().files());
    case Topic::Field:
    case Topic::Component: return componentNames(topic == Topic::Field);
    case Topic::None: break;
    }
    return {};
}

} // namespace kiln
