#include "gui/editor/graph/NodeCards.h"

#include "core/base/Text.h"
#include "gui/editor/DisplayName.h"
#include "gui/editor/QtText.h"
#include "gui/editor/graph/RampEditor.h"

namespace kiln {
namespace {

QColor colorOf(SocketType type)
{
    switch (type) {
    case SocketType::Vec2: return {0x62, 0xd0, 0xa8};
    case SocketType::Vec3: return {0x8c, 0x8f, 0xf5};
    case SocketType::Vec4: return {0xe0, 0x84, 0xd0};
    case SocketType::Color: return {0xe8, 0xcc, 0x5a};
    case SocketType::Image: return {0xf0, 0x8c, 0x50};
    default: return {0xa8, 0xb0, 0xbd};
    }
}

/// Each category has the next colour, in the catalogue's order.
QColor colorOf(const NodeKind& kind)
{
    static const std::array<QColor, 11> colors{0xc8506a, 0x58a048, 0xd88a3c, 0xb860b0, 0xb8a430, 0x38a8a8,
                                               0x3f8fd0, 0x4f78d8, 0x8468d8, 0x38a880, 0xa87858};
    if (kind.isOutput())
        return {0x7888a4};
    std::size_t category = 0;
    for (const NodeKind* each = nodeKinds().data(); each != &kind; ++each)
        category += each->category != each[1].category ? 1 : 0;
    return colors[category % colors.size()];
}

CanvasRow socketRow(const NodeSocket& socket, SocketType type)
{
    std::string tip = concat(socket.field.doc, socket.field.doc.empty() ? "" : "\n", "Carries ", describe(type), '.');
    if (!socket.fallback.empty())
        tip += concat(" Without a wire: ", socket.fallback, '.');
    return {.key = toQt(socket.name()), .label = displayName(socket.name()), .toolTip = toQt(tip)};
}

CanvasRow inputRow(const GraphAnalysis& analysis, const GraphNode& node, const NodeSocket& input)
{
    const SocketType type = analysis.resolve(node.id, input.type);
    CanvasRow row = socketRow(input, type);
    row.input = CanvasSocket{colorOf(type), false};
    if (input.linkOnly || input.type == SocketType::Image || analysis.sourceOf({node.id, input.name()}))
        return row;
    row.field = CanvasField(input.field, node.valueOf(input.field));
    if (!node.find(input.name()))
        row.field->placeholder = toQt(input.fallback);
    if (!row.field->placeholder.isEmpty() && row.field->control == CanvasField::Control::Numbers
        && !row.field->value.number()) {
        row.field.reset();
    }
    return row;
}

CanvasRow optionRow(const GraphNode& node, const FieldInfo& option)
{
    CanvasRow row{.key = toQt(option.name), .toolTip = toQt(option.doc)};
    const Value value = node.valueOf(option);
    if (option.type == Value::Type::Raw) {
        const Result<std::vector<RampStop>> stops = readRampStops(value);
        row.button = CanvasButton{.face = stops ? rampImage(*stops) : QImage()};
    } else if (option.hint == FieldHint::Code) {
        row.button = CanvasButton{QObject::tr("Edit Code")};
    } else {
        row.field = CanvasField(option, value);
        // A file's name or a choice says what it is, and needs the room.
        if (option.choices.empty() && option.asset == AssetKind::None)
            row.label = displayName(option.name);
    }
    return row;
}

CanvasRow nameRow(const GraphNode& node)
{
    FieldInfo text;
    text.type = Value::Type::String;
    CanvasField field(text, node.label());
    if (node.label().empty())
        field.placeholder = toQt(node.id);
    return {.key = "label",
            .label = QObject::tr("Name"),
            .toolTip = QObject::tr("What materials and the inspector know it by."),
            .field = field};
}

bool isRelevant(const GraphNode& node, const FieldInfo& field)
{
    const FieldInfo* sibling = field.relevantWhen ? node.kind()->findOption(field.relevantWhen->field) : nullptr;
    return !sibling || std::ranges::count(field.relevantWhen->values, node.valueOf(*sibling).get<std::string>()) > 0;
}

/// A pattern or a colour is worth a look. A constant shows its value anyway, and arithmetic seldom makes a picture.
CanvasNode::Picture usualPicture(const NodeKind& kind, const NodeSockets& sockets)
{
    if (sockets.outputs.empty() || sockets.outputs.front().type == SocketType::Image)
        return CanvasNode::Picture::None;
    const bool varies = std::ranges::any_of(sockets.inputs, &NodeSocket::linkOnly);
    const bool makesColor = !sockets.inputs.empty() && sockets.outputs.front().type == SocketType::Color;
    return varies || makesColor || kind.isCustom() ? CanvasNode::Picture::Shown : CanvasNode::Picture::Folded;
}

} // namespace

CanvasNode describeNode(const GraphAnalysis& analysis, const GraphNode& node)
{
    CanvasNode card{.id = toQt(node.id), .title = toQt(node.title())};
    if (const std::optional<glm::vec2> at = node.at(); at && std::abs(at->x) < 1e6f && std::abs(at->y) < 1e6f)
        card.position = QPointF(at->x, at->y);
    const NodeKind* kind = node.kind();
    if (!kind)
        return card;

    const NodeSockets& sockets = analysis.sockets(node.id);
    card.toolTip = toQt(concat(kind->title, ": ", kind->doc));
    if (card.title != toQt(kind->title))
        card.title = toQt(kind->title) + ": " + card.title;
    card.color = colorOf(*kind);
    card.picture = usualPicture(*kind, sockets);
    for (const NodeSocket& output : sockets.outputs) {
        const SocketType type = analysis.resolve(node.id, output.type);
        card.rows.emplace_back(socketRow(output, type)).output = CanvasSocket{colorOf(type)};
    }
    if (kind->hasUniform)
        card.rows.push_back(nameRow(node));
    for (const FieldInfo& option : kind->options) {
        if (isRelevant(node, option))
            card.rows.push_back(optionRow(node, option));
    }
    for (const NodeSocket& input : sockets.inputs) {
        if (isRelevant(node, input.field) || analysis.sourceOf({node.id, input.name()}))
            card.rows.push_back(inputRow(analysis, node, input));
    }
    return card;
}

CanvasChoice describeKind(const NodeKind& kind)
{
    return {toQt(kind.name), toQt(kind.title), toQt(kind.category), toQt(kind.doc), colorOf(kind)};
}

std::optional<Name> socketForLooseWire(const NodeKind& kind, PortSide side, SocketType type)
{
    const NodeSockets sockets = socketsOf({.record = {{FieldKey::bare("kind"), kind.name.text()}}});
    std::optional<Name> converting;
    for (const NodeSocket& socket : side == PortSide::Input ? sockets.inputs : sockets.outputs) {
        if (!(side == PortSide::Input ? canConvert(type, socket.type) : canConvert(socket.type, type)))
            continue;
        if (socket.type == type || socket.type == SocketType::Any)
            return socket.name();
        converting = converting.value_or(socket.name());
    }
    return converting;
}

} // namespace kiln
