#include "tools/Reference.h"

#include "core/base/Text.h"
#include "core/components/ComponentRegistry.h"
#include "core/files/Project.h"
#include "core/input/Key.h"
#include "logic/BrickRegistry.h"

namespace kiln {
namespace {

std::string valuesOf(const FieldInfo& field)
{
    if (!field.choices.empty())
        return join(field.choices, ", ");
    if (field.asset != AssetKind::None)
        return field.type == Value::Type::Strings ? "paths" : "a path";
    if (field.hint == FieldHint::Expression)
        return "an expression";
    if (field.hint == FieldHint::Color)
        return "a colour";
    if (field.hint == FieldHint::Key)
        return "a [key](#keys)";
    std::string text(describe(field.type));
    if (field.min)
        text += concat(" from ", *field.min);
    if (field.max)
        text += concat(field.min ? " to " : " up to ", *field.max);
    return field.unit.empty() ? text : concat(text, " (", field.unit, ')');
}

std::string defaultOf(const FieldInfo& field)
{
    const Value& value = field.defaultValue;
    if (value == Value("") || value == Value(StringList()))
        return {};
    if (field.hint == FieldHint::Expression && value.type() == Value::Type::String)
        return concat('`', value.get<std::string>(), '`');
    return concat('`', value.number() ? formatNumber(*value.number()) : value.toml(), '`');
}

std::string section(std::string_view heading, const TypeInfo& type)
{
    std::string text = concat('\n', heading, "\n\n", type.doc, type.bareKeys ? " Its keys have no prefix.\n" : "\n");
    if (!type.fields.empty())
        text += "\n| Field | Takes | Default | Meaning |\n|-|-|-|-|\n";
    for (const FieldInfo& field : type.fields) {
        text += concat("| `", field.name, "` | ", valuesOf(field), " | ", defaultOf(field), " | ", field.doc);
        if (field.relevantWhen && field.relevantWhen->values != StringList{""})
            text += concat(" For `", field.relevantWhen->field, "` ", join(field.relevantWhen->values, " or "), '.');
        text += " |\n";
    }
    return text;
}

std::string brickSections(BrickKind kind)
{
    std::string text;
    for (const BrickType& brick : BrickRegistry::instance().all()) {
        if (brick.kind == kind)
            text += section(concat("### ", brick.type->name, ' ', nameOf(kind)), *brick.type);
    }
    return text;
}

} // namespace

std::string referenceMarkdown()
{
    std::string text = "# Reference\n\nThis page is the output of `kiln reference`.\n";
    text += section("## project.kiln", typeOf<ProjectSettings>());
    text += "\n## Components\n";
    for (const ComponentType& component : ComponentRegistry::instance().all())
        text += section("### " + component.type->name.text(), *component.type);
    text += section("## Sensors", BrickRegistry::sensorOptions()) + brickSections(BrickKind::Sensor);
    text += "\n## Controllers\n" + brickSections(BrickKind::Controller);
    text += "\n## Actuators\n" + brickSections(BrickKind::Actuator);
    text += "\n## Keys\n\nA key is a place on the keyboard, named after what a US layout has there. Any letter case "
            "works.\n\n";
    return concat(text, join(keyNames(), ", "), ".\n");
}

} // namespace kiln
