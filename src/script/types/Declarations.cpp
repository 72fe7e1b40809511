#include "script/types/Declarations.h"

#include "core/base/Text.h"
#include "core/reflect/DeclaredValues.h"

#include <nlohmann/json.hpp>

namespace kiln::script {
namespace {

using Json = nlohmann::json;

bool isPlainName(std::string_view name)
{
    const auto isLetter = [](unsigned char each) { return each < 0x80 && (std::isalnum(each) != 0 || each == '_'); };
    return !name.empty() && std::isalpha(static_cast<unsigned char>(name.front())) != 0
           && std::ranges::all_of(name, isLetter);
}

std::optional<Value> valueIn(const Json& json)
{
    if (json.is_boolean())
        return json.get<bool>();
    if (json.is_number())
        return json.is_number_float() ? Value(json.get<double>()) : Value(json.get<std::int64_t>());
    if (json.is_string())
        return json.get<std::string>();
    if (json.is_array() && std::ranges::all_of(json, &Json::is_string))
        return json.get<StringList>();
    if (!json.is_array() || json.size() < 2 || json.size() > 4 || !std::ranges::all_of(json, &Json::is_number))
        return {};
    glm::vec4 parts{};
    for (int index = 0; index < std::ssize(json); ++index)
        parts[index] = json[index].get<float>();
    return json.size() == 2 ? Value(glm::vec2(parts)) : json.size() == 3 ? Value(glm::vec3(parts)) : Value(parts);
}

Result<> readFileKind(const std::string& word, FieldInfo& field)
{
    const StringList words{"model", "image", "material", "sound", "prefab", "scene"};
    constexpr std::array kinds{AssetKind::Model, AssetKind::Image,  AssetKind::Material,
                               AssetKind::Sound, AssetKind::Prefab, AssetKind::Scene};
    const auto found = std::ranges::find(words, word);
    if (found == words.end())
        return Error{{}, concat("is a file of one of the kinds ", join(words, ", "), ", not '", word, "'")};
    field.asset = kinds[found - words.begin()];
    return {};
}

/// The error follows the field's name.
Result<FieldInfo> fieldIn(const Json& json)
{
    const std::optional<Value> initial = valueIn(json.at("default"));
    if (!initial)
        return Error{{}, "needs true or false, a number, text, 2 to 4 numbers or a list of texts"};
    FieldInfo field{json.at("name").get<std::string>(), initial->type(), *initial, json.value("doc", ""),
                    json.value("unit", "")};
    if (!isPlainName(field.name.text()))
        return Error{{}, "needs a name of letters from a to z, digits and '_'"};
    field.choices = json.value("choices", StringList());
    if (json.contains("min"))
        field.min = json["min"].get<double>();
    if (json.contains("max"))
        field.max = json["max"].get<double>();
    if (field.min && field.max)
        field.slider = {*field.min, *field.max};
    if (json.value("color", false))
        field.hint = FieldHint::Color;
    if (const Result<> read = json.contains("file") ? readFileKind(json["file"].get<std::string>(), field) : Result<>();
        !read)
        return read.error();

    using Type = Value::Type;
    if (field.hint == FieldHint::Color && field.type != Type::Vec3 && field.type != Type::Vec4)
        return Error{{}, "is a colour, and so needs 3 or 4 numbers"};
    if ((!field.choices.empty() || field.asset != AssetKind::None) && field.type != Type::String)
        return Error{{}, "has choices or is a file, and so needs text"};
    const Result<Value> coerced = field.coerce(*initial);
    if (!coerced)
        return coerced.error();
    field.defaultValue = *coerced;
    DeclaredValues::attach(field);
    return field;
}

void readType(const Json& json, const std::string& file, Declarations& declarations)
{
    Declarations::Type type{.isLasting = json.value("lasting", false), .moments = json.value("moments", StringList())};
    for (const BrickKind kind : {BrickKind::Sensor, BrickKind::Controller, BrickKind::Actuator}) {
        if (json.at("kind").get<std::string>() == nameOf(kind))
            type.brick = kind;
    }
    const auto name = json.at("name").get<std::string>();
    type.info = {.name = name, .doc = json.value("doc", ""), .source = {file, json.value("line", 0)}};
    if (!isPlainName(name) || std::isupper(static_cast<unsigned char>(name.front())) == 0) {
        declarations.faults.push_back(
            {type.info.source,
             concat("the name '", name,
                    "' needs a capital letter first, and then only letters from a to z, digits and '_'")});
        return;
    }
    for (const Json& each : json.at("fields")) {
        Result<FieldInfo> field = fieldIn(each);
        if (field && !type.info.find(field->name))
            type.info.fields.push_back(std::move(*field));
        else
            declarations.faults.push_back({{file, each.value("line", type.info.source.line)},
                                           concat(name, '.', each.at("name").get<std::string>(), ' ',
                                                  field ? "is there twice" : field.error().message)});
    }
    declarations.types.push_back(std::move(type));
}

} // namespace

Declarations Declarations::parse(const std::string& json, const std::string& file)
{
    Declarations read;
    try {
        const Json all = Json::parse(json);
        read.isReadable = all.contains("types");
        for (const Json& error : all.value("errors", Json::array()))
            read.faults.push_back({{file, error.at("line").get<int>()}, error.at("message").get<std::string>()});
        for (const Json& type : all.value("types", Json::array()))
            readType(type, file, read);
        for (const Json& each : all.value("importers", Json::array()))
            read.importers.push_back({each.at("ending").get<std::string>(), each.at("makes").get<std::string>()});
    } catch (const Json::exception& fault) {
        return {.faults = {{{file}, concat("its description cannot be read: ", fault.what())}}, .isReadable = false};
    }
    return read;
}

} // namespace kiln::script
