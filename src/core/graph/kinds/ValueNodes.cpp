#include "core/base/Text.h"
#include "core/graph/code/NodeCode.h"
#include "core/graph/kinds/NodeCatalogue.h"

namespace kiln {
namespace {

void generateConstant(NodeCode& code)
{
    code.give("value", glslLiteral(code.option("value")));
}

std::string parameterHints(const NodeCode& code)
{
    const NodeKind& kind = *code.node().kind();
    if (kind.outputs.front().type == SocketType::Color)
        return "@color";
    const glm::vec2 range = kind.findOption("range") ? code.option("range").get<glm::vec2>() : glm::vec2(0.0f);
    return range.x < range.y ? concat("@range(", range.x, ", ", range.y, ')') : std::string();
}

void generateParameter(NodeCode& code)
{
    const Value value = code.option("value");
    code.give("value", code.uniform(glslTypeOf(socketTypeOf(value)), glslLiteral(value), parameterHints(code)));
}

} // namespace

void addValueNodes(NodeCatalogue& nodes)
{
    struct Sort {
        std::string name;
        std::string title;
        SocketType type;
        Value initial;
    };
    const std::vector<Sort> sorts{{"number", "Number", SocketType::Float, 0.5},
                                  {"color", "Colour", SocketType::Color, glm::vec3(0.8f)},
                                  {"vector", "Vector", SocketType::Vec3, glm::vec3(0.0f)},
                                  {"vector2", "2D vector", SocketType::Vec2, glm::vec2(0.0f)}};
    const auto hintOf = [](const Sort& sort) {
        return sort.type == SocketType::Color ? FieldHint::Color : FieldHint::None;
    };

    nodes.category("Constant");
    for (const Sort& sort : sorts) {
        nodes.kind(sort.name, sort.title, "A fixed value.").option("value", sort.initial, {}).hint(hintOf(sort));
        nodes.output("value", sort.type).generate(generateConstant);
    }
    nodes.category("Parameter");
    for (const Sort& sort : sorts) {
        nodes.kind(sort.name + "_parameter", sort.title + " parameter",
                   "A value that each material and object can set in the inspector, under the node's label or id.");
        nodes.withUniform().option("value", sort.initial, "Unless they do.").hint(hintOf(sort));
        if (sort.type == SocketType::Float)
            nodes.option("range", glm::vec2(0.0f, 1.0f), "The ends of its slider. If they are equal it has none.");
        nodes.option("doc", "", "Its tooltip.").output("value", sort.type).generate(generateParameter);
    }
}

} // namespace kiln
