#include "tools/Reference.h"

#include "core/base/Text.h"
#include "core/components/ComponentRegistry.h"
#include "core/graph/NodeKind.h"
#include "core/input/Key.h"
#include "core/project/Project.h"
#include "core/project/ProjectTypes.h"
#include "core/textures/TextureSettings.h"
#include "logic/BrickRegistry.h"

#include <array>
#include <map>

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
    if (field.hint == FieldHint::Object)
        return field.formula ? "an [object](expressions.md#objects)" : "an object's name";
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
    const bool hasBareKeys = type.bareKeys && !type.fields.empty();
    std::string text = concat('\n', heading, "\n\n", type.doc, hasBareKeys ? " Its keys have no prefix.\n" : "\n");
    if (!type.fields.empty())
        text += "\n| Field | Takes | Default | Meaning |\n|-|-|-|-|\n";
    for (const FieldInfo& field : type.fields) {
        const bool isLive = field.formula && field.hint != FieldHint::Object;
        text += concat("| `", field.name, "` | ", valuesOf(field), isLive ? ", live" : "", " | ", defaultOf(field),
                       " | ", field.doc);
        if (field.relevantWhen && field.relevantWhen->values != StringList{""})
            text += concat(" For `", field.relevantWhen->field, "` ", join(field.relevantWhen->values, " or "), '.');
        text += " |\n";
    }
    return text;
}

std::string brickSections(BrickKind kind)
{
    std::map<std::string, std::string> sections;
    for (const BrickType& brick : BrickRegistry::instance().all()) {
        if (brick.kind != kind)
            continue;
        TypeInfo type = *brick.type;
        constexpr std::array durations{"*One-shot.* ", "*Lasting.* ", "*Task.* "};
        if (kind == BrickKind::Actuator)
            type.doc.insert(0, durations[static_cast<std::size_t>(brick.duration)]);
        sections[type.name.text()] = section(concat("### ", type.name, ' ', nameOf(kind)), type);
    }
    std::string text;
    for (const auto& [name, each] : sections)
        text += each;
    return text;
}

std::string functionSection()
{
    std::string text =
        "\n## Functions\n\nBeside these, [expressions](expressions.md) have `if`, `object`, `nearest` and `count`.\n"
        "\n| Function | Gives |\n|-|-|\n";
    for (const logic::Function& function : logic::functions()) {
        if (!function.name.starts_with('_'))
            text += concat("| `", function.name, '(', function.parameters, ")` | ", function.doc, " |\n");
    }
    text += "\n## Attributes\n\nEvery object has these, as in `self.position`.\n\n| Attribute | Is |\n|-|-|\n";
    for (const logic::Function& attribute : logic::attributes())
        text += concat("| `", attribute.name, "` | ", attribute.doc, " |\n");
    return text;
}

std::string nodeSection(const NodeKind& kind)
{
    std::string text = concat("\n#### ", kind.title, " (`", kind.name, "`)\n\n", kind.doc,
                              kind.perPixel ? " It cannot lead to the vertex offset." : "",
                              "\n\n| Key | Is | Default | Meaning |\n|-|-|-|-|\n");
    const auto addRow = [&text](const FieldInfo& field, const std::string& what, const std::string& initial) {
        text += concat("| `", field.name, "` | ", what, " | ", initial, " | ", field.doc, " |\n");
    };
    for (const FieldInfo& option : kind.options) {
        const bool isList = option.type == Value::Type::Raw;
        const bool hasLines = isList || option.hint == FieldHint::Code;
        addRow(option, "option: " + (isList ? "a list" : valuesOf(option)), hasLines ? "" : defaultOf(option));
    }
    for (const NodeSocket& input : kind.inputs) {
        const std::string& unit = input.field.unit;
        addRow(input.field, concat("input: ", describe(input.type), unit.empty() ? "" : concat(" (", unit, ')')),
               input.fallback.empty() ? defaultOf(input.field) : input.fallback);
    }
    for (const NodeSocket& output : kind.outputs)
        addRow(output.field, concat("output: ", describe(output.type)), {});
    return text;
}

std::string nodeSections()
{
    std::string text = "\n## Material nodes\n\nThe kinds of node in a [.graph file](material-nodes.md).\n";
    std::string category;
    for (const NodeKind& kind : nodeKinds()) {
        if (std::exchange(category, kind.category) != kind.category)
            text += concat("\n### ", category, " nodes\n");
        text += nodeSection(kind);
    }
    return text;
}

} // namespace

Result<std::string> referenceMarkdown(const std::filesystem::path& path, bool isTrusted)
{
    const Result<ProjectFiles> files = Project::filesAround(path);
    if (!files)
        return files.error();
    files->setTrusted(isTrusted);
    const std::vector<Error> faults = files->types().faults();
    return faults.empty() ? Result<std::string>(referenceMarkdown()) : faults.front();
}

std::string referenceMarkdown()
{
    std::string text = "# Reference\n\nThis page is the output of `kiln reference`. A brick's field that is marked "
                       "*live* takes an\n[expression](expressions.md) as well as a fixed value.\n";
    text += section("## project.kiln", typeOf<ProjectSettings>());
    text += section("## .texture files", typeOf<TextureSettings>());
    text += "\n## Components\n";
    for (const ComponentType& component : ComponentRegistry::instance().all())
        text += section("### " + component.type->name.text(), *component.type);
    text += section("## Sensors", BrickRegistry::sensorOptions()) + brickSections(BrickKind::Sensor);
    text += "\n## Controllers\n" + brickSections(BrickKind::Controller);
    text += "\n## Actuators\n" + brickSections(BrickKind::Actuator);
    text += functionSection() + nodeSections();
    text += "\n## Keys\n\nA key is a place on the keyboard, named after what a US layout has there. Any letter case "
            "works.\n\n";
    return concat(text, join(keyNames(), ", "), ".\n");
}

} // namespace kiln
