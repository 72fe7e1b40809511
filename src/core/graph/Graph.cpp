#include "core/graph/Graph.h"

#include "core/base/Text.h"
#include "core/graph/CustomCode.h"
#include "core/graph/RampStop.h"

#include <algorithm>

namespace kiln {
namespace {

bool isVector(const Value& value)
{
    return socketTypeOf(value) != SocketType::Float;
}

/// One number stands for a vector that is full of it.
Value spreadOver(Value::Type type, const Value& value)
{
    const std::optional<double> number = value.number();
    if (number && type == Value::Type::Vec2)
        return glm::vec2(static_cast<float>(*number));
    if (number && type == Value::Type::Vec3)
        return glm::vec3(static_cast<float>(*number));
    return number && type == Value::Type::Vec4 ? Value(glm::vec4(static_cast<float>(*number))) : value;
}

Result<Value> coerceForNode(const FieldInfo& field, const Value& value)
{
    if (field.type != Value::Type::Raw)
        return field.coerce(spreadOver(field.type, value));
    const Result<std::vector<RampStop>> stops = readRampStops(value);
    return stops ? Result<Value>(rampStopsValue(*stops)) : stops.error();
}

} // namespace

bool GraphNode::isCommonKey(Name key)
{
    return key.text() == "kind" || key.text() == "label" || key.text() == "at";
}

std::string GraphNode::kindName() const
{
    static const Name key = "kind";
    return textIn(find(key));
}

std::string GraphNode::label() const
{
    static const Name key = "label";
    return textIn(find(key));
}

std::string GraphNode::title() const
{
    if (std::string own = label(); !own.empty())
        return own;
    return isNamed() || !kind() ? id.text() : kind()->title;
}

bool GraphNode::isNamed() const
{
    const std::string stem = kindName();
    const std::string& text = id.text();
    return !label().empty() || !text.starts_with(stem)
           || text.find_first_not_of("_0123456789", stem.size()) != std::string::npos;
}

std::optional<glm::vec2> GraphNode::at() const
{
    const Value* value = find("at");
    const glm::vec2* place = value ? value->getIf<glm::vec2>() : nullptr;
    return place ? std::optional(*place) : std::nullopt;
}

int GraphNode::lineOf(Name key) const
{
    const int own = record.lineOf(FieldKey::bare(key));
    return own > 0 ? own : line;
}

Value GraphNode::valueOf(const FieldInfo& field) const
{
    const Value* given = find(field.name);
    if (!given)
        return field.defaultValue;
    const Result<Value> value = coerceForNode(field, *given);
    return value ? *value : field.defaultValue;
}

NodeSockets socketsOf(const GraphNode& node)
{
    const NodeKind* kind = node.kind();
    if (!kind)
        return {};
    if (kind->isCustom())
        return CustomCode::of(node).sockets();
    NodeSockets sockets{kind->inputs, kind->outputs};
    for (NodeSocket& input : sockets.inputs) {
        const Value* given = input.type == SocketType::Any ? node.find(input.name()) : nullptr;
        if (given && isVector(*given)) {
            input.field.type = given->type();
            input.field.defaultValue = spreadOver(given->type(), input.field.defaultValue);
        }
    }
    return sockets;
}

Result<Value> checkNodeValue(const GraphNode& node, const NodeSockets& sockets, Name key, const Value& value)
{
    FieldInfo field;
    if (GraphNode::isCommonKey(key)) {
        field.type = key.text() == "at" ? Value::Type::Vec2 : Value::Type::String;
    } else if (const FieldInfo* option = node.kind() ? node.kind()->findOption(key) : nullptr) {
        field = *option;
    } else if (const NodeSocket* input = findSocket(sockets.inputs, key)) {
        if (input->type == SocketType::Image)
            return Error{{}, concat(key, " needs a link from the image of a texture node")};
        field = input->field;
        if (input->type == SocketType::Any)
            field.type = isVector(value) ? value.type() : Value::Type::Float;
    } else {
        return Error{{}, concat("a node of the kind '", node.kindName(), "' has no '", key, "'")};
    }
    Result<Value> coerced = coerceForNode(field, value);
    return coerced ? coerced : Error{{}, concat(key, ' ', coerced.error().message)};
}

const GraphNode* Graph::find(Name id) const
{
    const auto found = std::ranges::find(nodes, id, &GraphNode::id);
    return found == nodes.end() ? nullptr : &*found;
}

GraphNode* Graph::find(Name id)
{
    return const_cast<GraphNode*>(std::as_const(*this).find(id));
}

const GraphNode* Graph::output() const
{
    const auto found = std::ranges::find(nodes, NodeKind::outputName, &GraphNode::kindName);
    return found == nodes.end() ? nullptr : &*found;
}

const GraphNode* Graph::nodeAt(int line) const
{
    const auto found = std::ranges::find_if(
        nodes, [line](const GraphNode& node) { return line > 0 && line >= node.line && line <= node.lastLine; });
    return found == nodes.end() ? nullptr : &*found;
}

SocketId Graph::parseLink(const std::string& text) const
{
    const std::size_t dot = text.rfind('.');
    if (dot == std::string::npos || find(text))
        return {text, {}};
    return {text.substr(0, dot), text.substr(dot + 1)};
}

bool isGraphFile(std::string_view path)
{
    return lowerCase(path).ends_with(".graph");
}

} // namespace kiln
