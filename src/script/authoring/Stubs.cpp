#include "script/authoring/Stubs.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/Installation.h"
#include "core/reflect/TomlText.h"
#include "logic/BrickRegistry.h"

#include <algorithm>

namespace kiln::script {
namespace {

std::string pythonName(const std::string& name)
{
    constexpr std::array keywords{"from",  "continue", "pass",   "in",     "is",   "with",
                                  "class", "global",   "import", "return", "break"};
    return std::ranges::count(keywords, name) > 0 ? name + '_' : name;
}

std::string pythonType(const FieldInfo& field, std::string_view vector)
{
    if (field.hint == FieldHint::Expression || (field.hint == FieldHint::Object && field.formula))
        return "Any";
    StringList choices;
    std::ranges::transform(field.choices, std::back_inserter(choices), tomlString);
    switch (field.type) {
    case Value::Type::Bool: return "bool";
    case Value::Type::Int: return "int";
    case Value::Type::Float: return "float";
    case Value::Type::String: return choices.empty() ? "str" : concat("Literal[", join(choices, ", "), ']');
    case Value::Type::Strings: return "list[str]";
    default: return std::string(vector);
    }
}

/// A TOML string is one of Python's too.
std::string docString(std::string_view indent, std::string_view text)
{
    return concat(indent, tomlString(std::string(text)), '\n');
}

std::string fieldLines(const TypeInfo& type)
{
    std::string text;
    for (const FieldInfo& field : type.fields)
        text += concat("    ", pythonName(field.name.text()), ": ", pythonType(field, "Any"), '\n',
                       docString("    ", field.doc));
    return text;
}

std::string componentClasses()
{
    std::string text = "from typing import Literal\n";
    for (const ComponentType& component : ComponentRegistry::instance().all()) {
        text +=
            concat("\nclass ", component.type->name, "Fields(Component):\n", docString("    ", component.type->doc));
        text += fieldLines(*component.type);
        if (component.type->source.file.ends_with(".py")) // It has its class's methods too.
            text += "    def __getattr__(self, name: str) -> Any: ...\n";
    }
    return text;
}

std::string objectAttributes()
{
    std::string text = "\n";
    for (const logic::Function& attribute : logic::attributes()) {
        if (attribute.name != "position" && attribute.name != "rotation" && attribute.name != "name")
            text += concat("    ", attribute.name, ": Any\n", docString("    ", attribute.doc));
    }
    for (const ComponentType& component : ComponentRegistry::instance().all()) {
        if (!component.type->bareKeys)
            text += concat("    ", component.type->name, ": ", component.type->name, "Fields\n",
                           docString("    ", component.type->doc));
        else
            text += fieldLines(*component.type);
    }
    return text;
}

std::string actuatorMethods()
{
    std::string text = "\n";
    for (const BrickType& brick : BrickRegistry::instance().all()) {
        if (brick.kind != BrickKind::Actuator)
            continue;
        text += concat("    def ", brick.type->name, "(self", brick.type->fields.empty() ? "" : ", *");
        for (const FieldInfo& field : brick.type->fields)
            text += concat(", ", pythonName(field.name.text()), ": ", pythonType(field, "VectorLike"), " = ...");
        text += concat(") -> None:\n", docString("        ", brick.type->doc));
    }
    return text;
}

std::string expressionFunctions(const std::string& module)
{
    std::string text;
    for (const logic::Function& function : logic::functions()) {
        if (!function.name.starts_with('_') && module.find(concat("\ndef ", function.name, '(')) == std::string::npos)
            text += concat("def ", function.name, "(*values: Any) -> Any:\n",
                           docString("    ", concat('(', function.parameters, "): ", function.doc)));
    }
    return text;
}

} // namespace

Result<std::string> pythonStubs()
{
    Result<std::string> text = readText(dataPath("languages/python/kiln.py"));
    if (!text)
        return text;
    for (const auto& [part, made] : {std::pair("components", componentClasses()),
                                     {"attributes", objectAttributes()},
                                     {"actuators", actuatorMethods()},
                                     {"functions", expressionFunctions(*text)}}) {
        const std::string mark = concat("# GENERATED: ", part, '\n');
        text->replace(text->find(mark), mark.size(), made);
    }
    return text;
}

} // namespace kiln::script
