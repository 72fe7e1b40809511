#pragma once

#include "core/reflect/TypeInfo.h"

#include <QColor>
#include <QImage>
#include <QPointF>

#include <map>

// What a CanvasModel shows. These are plain values, so the canvas finds what has changed by comparing them.

namespace kiln {

enum class PortSide { Input, Output };

constexpr PortSide opposite(PortSide side)
{
    return side == PortSide::Input ? PortSide::Output : PortSide::Input;
}

/// One end of a wire, or with no thought of `side`, a row.
struct CanvasPort {
    QString node;
    QString row;
    PortSide side = PortSide::Input;

    bool operator==(const CanvasPort&) const = default;
};

struct CanvasSocket {
    QColor color;
    bool takesMany = true; ///< Otherwise a new wire replaces the old one, and dragging picks that up.

    bool operator==(const CanvasSocket&) const = default;
};

/// A value that is edited in place.
struct CanvasField {
    enum class Control { Switch, Numbers, Color, Choice, Asset, Text };

    /// With the control that the inspector would give it. `value` has the field's type.
    CanvasField(const FieldInfo& field, Value value);

    Value value;
    QString placeholder; ///< If any, it is shown instead: the value is not in effect, and only where editing starts.
    Control control = Control::Text;
    StringList choices;
    AssetKind asset = AssetKind::None;
    std::optional<double> min, max;
    std::optional<std::pair<double, double>> slider;
    std::string unit;

    /// One for a number, and one for each axis of a vector.
    std::vector<double> numbers() const;
    Value withNumber(int part, double number) const;
    glm::vec4 color() const;

    bool operator==(const CanvasField&) const = default;
};

/// Stands for something that needs an editor of its own. See NodeCanvas::buttonClicked().
struct CanvasButton {
    QString text;
    QImage face; ///< If any, it is stretched over the button.

    bool operator==(const CanvasButton&) const = default;
};

struct CanvasRow {
    QString key;   ///< No other row of the node has both this key and a socket on the same side.
    QString label; ///< With none, a field or a button has the whole width.
    QString toolTip;
    std::optional<CanvasSocket> input;
    std::optional<CanvasSocket> output;
    std::optional<CanvasField> field;
    std::optional<CanvasButton> button;

    const std::optional<CanvasSocket>& socket(PortSide side) const { return side == PortSide::Input ? input : output; }
    bool operator==(const CanvasRow&) const = default;
};

struct CanvasNode {
    enum class Picture { None, Folded, Shown };

    QString id;
    QString title;
    QString toolTip;
    QColor color;                    ///< Tints its header.
    std::optional<QPointF> position; ///< Of its top left corner. With none, the canvas finds it a place.
    int column = 0;                  ///< See CanvasModel::columns().
    QString group;                   ///< Nodes of one group share a frame with this title.
    std::vector<CanvasRow> rows;
    QString fault;
    Picture picture = Picture::None; ///< See CanvasModel::picture().
    bool lit = false;
    bool muted = false;
    bool onlyWarns = false; ///< Its fault stops nothing.
    /// From 0, if at all. Nodes of one band start level in their columns, and below those of earlier bands.
    /// Nodes with bands are laid out so even while there are no columns.
    int band = -1;

    bool operator==(const CanvasNode&) const = default;
};

struct CanvasWire {
    CanvasPort from{.side = PortSide::Output};
    CanvasPort to;
    bool lit = false;

    /// From whichever of the two is the output.
    static CanvasWire between(const CanvasPort& one, const CanvasPort& other);

    bool joinsSameAs(const CanvasWire& other) const { return from == other.from && to == other.to; }
    bool operator==(const CanvasWire&) const = default;
};

/// An entry of the list that nodes are added from.
struct CanvasChoice {
    QString kind;
    QString title;
    QString category;
    QString description;
    QColor color;
    QString otherWords; ///< That it is found by too, with spaces between them.
};

/// The top left corners of nodes, by their ids.
using CanvasPlaces = std::map<QString, QPointF>;

} // namespace kiln
