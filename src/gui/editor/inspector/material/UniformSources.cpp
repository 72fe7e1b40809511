#include "gui/editor/inspector/material/UniformSources.h"

#include "game/draw/Stage.h"
#include "gui/editor/Workspace.h"

namespace kiln {
namespace {

Value vectorOfType(Value::Type type, glm::vec4 numbers)
{
    return type == Value::Type::Vec2   ? Value(glm::vec2(numbers))
           : type == Value::Type::Vec3 ? Value(glm::vec3(numbers))
                                       : Value(numbers);
}

/// The editors of vectors know only fractions, which an `ivec` refuses.
std::optional<Value> roundedFor(const ShaderParameter& parameter, std::optional<Value> value)
{
    if (!value || parameter.glslType.find("vec") != 1)
        return value;
    std::vector<double> numbers = numbersIn(*value);
    numbers.resize(4);
    return vectorOfType(parameter.field.type, glm::round(glm::vec4(numbers[0], numbers[1], numbers[2], numbers[3])));
}

} // namespace

std::optional<Value> fitTo(const ShaderParameter& parameter, const Value& value)
{
    if (parameter.isSampler())
        return value.type() == Value::Type::String ? std::optional(value) : std::nullopt;
    const Result<glm::vec4> numbers = parameter.numbersOf(value);
    if (!numbers)
        return {};
    if (value.type() == parameter.field.type)
        return value;
    switch (parameter.field.type) {
    case Value::Type::Bool: return numbers->x != 0.0f;
    case Value::Type::Int: return static_cast<std::int64_t>(std::clamp(numbersIn(value).front(), -0x1p32, 0x1p32));
    case Value::Type::Float: return numbersIn(value).front();
    default: return vectorOfType(parameter.field.type, *numbers);
    }
}

ObjectUniformSource::ObjectUniformSource(Workspace& workspace, PlaySession& play, std::vector<ObjectId> objects,
                                         ShaderParameter parameter, bool inheritsFromFile)
    : ObjectSource(workspace, play, std::move(objects))
    , m_parameter(std::move(parameter))
    , m_inheritsFromFile(inheritsFromFile)
{}

void ObjectUniformSource::apply(const QString& label, FieldKey key, const Change& change) const
{
    ObjectSource::apply(label, key, [&](const Value& present) { return roundedFor(m_parameter, change(present)); });
}

std::optional<Value> ObjectUniformSource::valueOrDefault(const Value* own, ObjectId id, FieldKey /*key*/) const
{
    std::optional<Value> value = own ? fitTo(m_parameter, *own) : std::nullopt;
    if (!own && m_inheritsFromFile)
        value = valueInFileOf(id);
    return value.value_or(m_parameter.field.defaultValue);
}

std::optional<Value> ObjectUniformSource::valueInFileOf(ObjectId id) const
{
    const FieldKey fileKey{"Mesh", "material"};
    const Value* own = ownValueOf(id, fileKey);
    const std::string* path = own ? own->getIf<std::string>() : nullptr;
    if (!path || path->empty())
        return {};
    const MaterialData& file = *workspace().stage().materials().file(*path, workspace().scene().locate(id, fileKey));
    const auto found = std::ranges::find(file.uniforms, m_parameter.field.name, &Uniform::name);
    return found == file.uniforms.end() ? std::nullopt : fitTo(m_parameter, found->value);
}

FileUniformSource::FileUniformSource(std::shared_ptr<const ValueSource> file, ShaderParameter parameter)
    : m_file(std::move(file))
    , m_parameter(std::move(parameter))
{}

std::optional<Value> FileUniformSource::value(FieldKey key) const
{
    const std::optional<Value> own = m_file->value(key);
    return (own ? fitTo(m_parameter, *own) : std::nullopt).value_or(m_parameter.field.defaultValue);
}

void FileUniformSource::apply(const QString& label, FieldKey key, const Change& change) const
{
    m_file->apply(label, key, [&](const Value&) { return roundedFor(m_parameter, change(*value(key))); });
}

} // namespace kiln
