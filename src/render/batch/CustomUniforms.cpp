#include "render/batch/CustomUniforms.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/glsl/GlslText.h"
#include "render/glsl/GlslUpgrade.h"
#include "render/shader/Bindings.h"
#include "render/store/Stores.h"

#include <algorithm>
#include <cmath>

namespace kiln {
namespace {

using Kind = ProgramUniform::Kind;

bool fits(const ProgramUniform& uniform, double number)
{
    const bool whole = number == std::trunc(number);
    switch (uniform.kind) {
    case Kind::Float: return true;
    case Kind::Int: return whole && std::abs(number) <= std::numeric_limits<GLint>::max();
    case Kind::Unsigned: return whole && number >= 0 && number <= std::numeric_limits<GLuint>::max();
    case Kind::Bool: return number == 0.0 || number == 1.0;
    case Kind::Matrix:
    case Kind::Sampler: break;
    }
    return false;
}

/// Leaves the uniform as it was unless the value fits.
bool assignNumbers(ProgramUniform& uniform, const Value& value)
{
    std::vector<double> numbers = numbersIn(value);
    if (uniform.type == GL_FLOAT_VEC4 && numbers.size() == 3)
        numbers.push_back(1.0); // A colour with no alpha.
    if (std::ssize(numbers) != uniform.size
        || !std::ranges::all_of(numbers, [&](double number) { return fits(uniform, number); }))
        return false;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        if (uniform.kind == Kind::Float)
            uniform.floats[index] = static_cast<float>(numbers[index]);
        else
            uniform.integers[index] = static_cast<GLint>(static_cast<std::int64_t>(numbers[index]));
    }
    return true;
}

/// For a name such as "model[2]". Returns whether a matrix has that column, and the value fits it.
bool assignColumn(std::span<ProgramUniform> uniforms, std::string_view name, const Value& value)
{
    const std::size_t open = name.rfind('[');
    if (open == std::string_view::npos || !name.ends_with(']'))
        return false;
    const auto matrix = std::ranges::find(uniforms, name.substr(0, open), &ProgramUniform::name);
    const std::int64_t column = parseInteger(name.substr(open + 1, name.size() - open - 2)).value_or(-1);
    const std::vector<double> numbers = numbersIn(value);
    if (matrix == uniforms.end() || matrix->kind != Kind::Matrix || column < 0 || column >= matrix->size
        || std::ssize(numbers) != matrix->size)
        return false;
    std::ranges::copy(numbers, matrix->floats.begin() + column * matrix->size);
    return true;
}

std::string describeNeed(const ProgramUniform& uniform)
{
    const auto count = [&uniform](std::string_view what) {
        return uniform.size == 1 ? concat("needs a ", what) : concat("needs a list of ", uniform.size, ' ', what, 's');
    };
    switch (uniform.kind) {
    case Kind::Float: return count("number");
    case Kind::Int: return count("whole number");
    case Kind::Unsigned: return count("whole number") + " from 0";
    case Kind::Bool: return uniform.size == 1 ? "needs true or false" : count("flag") + ", each 0 or 1";
    case Kind::Matrix:
    case Kind::Sampler: break;
    }
    return uniform.type == GL_SAMPLER_2D ? "needs the path of an image" : "has a type that a material cannot set";
}

/// A fragment stage's output is not encoded as sRGB, so the images of stages are not decoded either.
ColorSpace spaceOfSampler(const CustomShader& shader, Name sampler)
{
    const ShaderParameter* parameter = shader.surface ? shader.findParameter(sampler) : nullptr;
    return parameter && parameter->field.hint == FieldHint::Color ? ColorSpace::Srgb : ColorSpace::Linear;
}

} // namespace

CustomUniforms::CustomUniforms(Stores& stores, const SurfaceProgram& program, const CustomShader& shader,
                               const MaterialData& material)
    : m_gl(&stores.gl)
{
    for (ProgramUniform uniform : program.program->uniforms()) {
        uniform.name = withUsersNames(uniform.name);
        if (uniform.name.starts_with("kiln_"))
            continue;
        if (const SuppliedValue* value = findSupplied(suppliedInputs(), uniform.name); value && value->evaluate) {
            m_itemValues.emplace_back(uniform, value);
            continue;
        }
        if (uniform.name == "time" && uniform.type == GL_FLOAT)
            m_time = uniform.location;
        if (uniform.kind == Kind::Sampler) {
            uniform.integers[0] = FirstCustomUnit + static_cast<int>(m_textures.size());
            m_textures.push_back(stores.textures.obtain(shader.surface ? Texture() : material.textures[BaseColorSlot],
                                                        ColorSpace::Linear));
        }
        m_values.push_back(std::move(uniform));
    }
    for (const Uniform& given : material.uniforms) {
        if (const Result<> assigned = assign(stores, given, program, shader); !assigned)
            stores.diagnostics.warning(assigned.error());
    }
}

Result<> CustomUniforms::assign(Stores& stores, const Uniform& given, const SurfaceProgram& program,
                                const CustomShader& shader)
{
    const std::string& name = given.name.text();
    if (name == "time" || findSupplied(suppliedInputs(), name))
        return Error{given.location, concat("Kiln sets the uniform '", name, "', so this value is ignored")};

    const auto uniform = std::ranges::find(m_values, name, &ProgramUniform::name);
    if (uniform == m_values.end()) {
        if (assignColumn(m_values, name, given.value))
            return {};
        if (std::ranges::count(m_values, name + "[0]", &ProgramUniform::name) > 0)
            return Error{given.location,
                         concat("the uniform '", name, "' is an array: set \"", name, "[0]\" and so on")};
        // The driver drops a uniform that has no effect, which is no fault while a shader is being written.
        if (std::ranges::count(program.uniformNames, declaredName(name)) > 0)
            return {};
        return Error{given.location,
                     concat("the shader has no uniform '", name, '\'', didYouMean(name, program.uniformNames))};
    }

    if (uniform->type == GL_SAMPLER_2D && given.value.type() == Value::Type::String)
        m_textures[uniform->integers[0] - FirstCustomUnit] =
            stores.textures.obtain(given.texture, spaceOfSampler(shader, given.name));
    else if (!assignNumbers(*uniform, given.value))
        return Error{given.location,
                     concat("the uniform '", name, "' ", describeNeed(*uniform), ", not ", given.value.toml())};
    return {};
}

void CustomUniforms::send(float time) const
{
    for (const ProgramUniform& uniform : m_values)
        uniform.send(*m_gl);
    if (m_time)
        m_gl->glUniform1f(*m_time, time);
    for (std::size_t index = 0; index < m_textures.size(); ++index)
        m_textures[index].bind(*m_gl, FirstCustomUnit + static_cast<int>(index));
}

void CustomUniforms::sendItem(const ItemView& item) const
{
    for (auto [uniform, supplied] : m_itemValues) {
        const glm::mat4 value = supplied->evaluate(item);
        const int columns = uniform.kind == Kind::Matrix ? uniform.size : 1;
        for (int index = 0; index < columns * uniform.size; ++index)
            uniform.floats[index] = value[index / uniform.size][index % uniform.size];
        uniform.send(*m_gl);
    }
}

} // namespace kiln
