#include "render/glsl/join/Varyings.h"

#include "core/base/Text.h"
#include "render/glsl/GlslUpgrade.h"
#include "render/glsl/SuppliedValues.h"
#include "render/glsl/join/StageInputs.h"

#include <functional>
#include <set>

namespace kiln {
namespace {

bool isFlatVarying(const GlslVariable& varying)
{
    const bool isReal = varying.type == "float" || varying.type.starts_with("vec") || varying.type.starts_with("mat");
    return !isReal || varying.interpolation.starts_with("flat");
}

/// A geometry stage does not count, so that v_position is where it found the vertex.
bool placesVertices(const UserStage& stage)
{
    const bool hasOneVertex = stage.kind == ShaderStage::Vertex || stage.kind == ShaderStage::TessEvaluation;
    return hasOneVertex && stage.text.mentions("gl_Position") > 0;
}

/// Members of structs and blocks keep their names, which another stage may know.
void renameGlobal(GlslText& text, std::string_view name, std::string_view replacement)
{
    bool inMembers = false;
    const GlslToken* previous = nullptr;
    for (GlslToken& token : text.tokens()) {
        if (token.text == "{" && previous)
            inMembers =
                previous->isWord() && !previous->inDirective && previous->text != "else" && previous->text != "do";
        else if (token.text == "}")
            inMembers = false;
        else if (token.text == name && !inMembers && (!previous || previous->text != "."))
            token.text = replacement;
        previous = &token;
    }
}

/// Takes one varying from the stage where it arises to the stage that reads it, which is the last of `stages`.
class Carrier {
public:
    Carrier(std::span<UserStage> stages, int patchCorners, const GlslVariable& input)
        : m_stages(stages)
        , m_corners(patchCorners)
        , m_name(input.name)
        , m_varying(input)
    {
        if (reader().takesArrays()) {
            // The stages before may use the name for something else.
            m_varying.name = carriedName(m_name, reader().kind);
            m_varying.array.clear();
        }
    }

    void carry()
    {
        if (!fromEarlierStage() && !fromKiln())
            return;
        if (reader().takesArrays()) {
            renameGlobal(reader().text, m_name, m_varying.name);
            return;
        }
        // It is now a member of a block that has no instance name.
        while (const std::optional<GlslVariable> input = reader().text.find("in", m_name))
            reader().text.undeclare(*input);
    }

private:
    UserStage& reader() const { return m_stages.back(); }

    bool fromEarlierStage()
    {
        for (std::size_t writer = m_stages.size() - 1; writer-- > 0;) {
            const std::optional<GlslVariable> output = m_stages[writer].text.find("out", m_name);
            if (!output)
                continue;
            if (m_stages[writer].kind == ShaderStage::TessControl)
                carryFromControl(writer + 1, *output);
            else
                carryFrom(writer, m_name);
            return true;
        }
        return false;
    }

    /// Kiln's code in a control stage runs before the user's, so the evaluation stage reads the output itself.
    void carryFromControl(std::size_t evaluation, const GlslVariable& output)
    {
        UserStage& stage = m_stages[evaluation];
        if (!stage.text.find("in", m_name))
            stage.text.declare(concat(output.interpolation, "in ", output.type, ' ', m_name, "[];"));
        carryFrom(evaluation, valueAtOutput(stage, m_corners, m_name, "", isFlatVarying(m_varying)));
    }

    bool fromKiln()
    {
        const SuppliedValue* value = findSupplied(suppliedVaryings(), withUsersNames(m_name));
        if (!value)
            return false;
        if (const auto placer = lastBeforeReader(placesVertices); value->name == "v_position")
            carryFrom(placer.value_or(0), placer ? value->expression : "vec4(kiln_world.position, 1.0)");
        else if (const auto turner = lastBeforeReader(&UserStage::writesNormal); turner && value->name == "v_normal")
            carryFrom(*turner, "vec4(kiln_Normal, 0.0)");
        else
            carryFrom(0, value->expression);
        return true;
    }

    template <class Test> std::optional<std::size_t> lastBeforeReader(const Test& test) const
    {
        for (std::size_t index = m_stages.size() - 1; index-- > 0;) {
            if (std::invoke(test, m_stages[index]))
                return index;
        }
        return {};
    }

    void carryFrom(std::size_t first, std::string_view expression)
    {
        m_stages[first].carrying += concat(addOutput(first), " = ", convertedFor(m_varying, expression), ";\n");
        const std::string element = m_varying.array.empty() ? "" : "[kiln_index]";
        for (std::size_t index = first + 1; index + 1 < m_stages.size(); ++index) {
            UserStage& stage = m_stages[index];
            const std::string output = addOutput(index);
            if (!element.empty())
                stage.carrying += concat("for (int kiln_index = 0; kiln_index < ", output, ".length(); ++kiln_index) ");
            const std::string part = concat('.', m_varying.name, element);
            stage.carrying +=
                concat(output, element, " = ",
                       valueAtOutput(stage, m_corners, "kiln_received", part, isFlatVarying(m_varying)), ";\n");
        }
    }

    /// Returns what the stage must assign to.
    std::string addOutput(std::size_t index)
    {
        UserStage& stage = m_stages[index];
        const bool isControl = stage.kind == ShaderStage::TessControl;
        const std::string_view vertex = isControl ? "[gl_InvocationID]" : "";
        if (index + 2 < m_stages.size() || !reader().takesArrays()) {
            stage.passed.push_back(m_varying);
            return concat("kiln_passed", vertex, '.', m_varying.name);
        }
        // The reader writes `name[n]`, which a member of an array of blocks cannot be.
        stage.text.declare(
            concat(m_varying.interpolation, "out ", m_varying.type, ' ', m_varying.name, isControl ? "[];" : ";"));
        return concat(m_varying.name, vertex);
    }

    std::span<UserStage> m_stages;
    int m_corners;
    std::string m_name;     ///< As the user has it.
    GlslVariable m_varying; ///< For one vertex, under the name that it travels by.
};

} // namespace

void carryVaryings(std::span<UserStage> stages, int patchCorners)
{
    for (std::size_t reader = 1; reader < stages.size(); ++reader) {
        std::set<std::string> done; // An input may be declared in both branches of an #if.
        for (const GlslVariable& input : stages[reader].text.variables("in")) {
            const bool isWritten = input.location || stages[reader - 1].text.find("out", input.name);
            if (!isWritten && done.insert(input.name).second)
                Carrier(stages.first(reader + 1), patchCorners, input).carry();
        }
    }
}

std::string valueAtOutput(const UserStage& stage, int patchCorners, std::string_view vertices, std::string_view part,
                          bool isFlat)
{
    if (isFlat || stage.kind != ShaderStage::TessEvaluation)
        return concat(vertices, "[kiln_from]", part);
    std::vector<std::string> terms;
    terms.reserve(patchCorners);
    for (int corner = 0; corner < patchCorners; ++corner)
        terms.push_back(concat(vertices, '[', corner, ']', part, " * kiln_weights[", corner, ']'));
    return concat('(', join(terms, " + "), ')');
}

} // namespace kiln
