#pragma once

#include "core/components/Light.h"
#include "gui/editor/QtText.h"
#include "gui/editor/canvas/CanvasModel.h"

namespace kiln::test {

/// A model that has nothing to do with materials: sensors, controllers and actuators, wired many to many.
/// An actuator has the fields of a Light, straight from reflection.
class BrickModel : public CanvasModel {
public:
    struct State {
        std::vector<CanvasNode> nodes;
        std::vector<CanvasWire> wires;

        bool operator==(const State&) const = default;
    };

    State state;
    std::vector<State> undoSteps;
    bool inColumns = false;

    CanvasNode& node(const QString& id) { return *std::ranges::find(state.nodes, id, &CanvasNode::id); }
    Value value(const QString& id, const QString& key)
    {
        return std::ranges::find(node(id).rows, key, &CanvasRow::key)->field->value;
    }

    /// Ids are the kind's first letter and a number: s1, c2, a3.
    QString create(const QString& kind, std::optional<QPointF> position)
    {
        const int column = kinds().indexOf(kind);
        CanvasNode made{.id = kind.left(1).toLower() + QString::number(++m_lastId), .title = kind};
        made.position = position;
        made.column = column;
        made.rows.push_back({.key = "pulse", .label = "Pulse"});
        if (column > 0)
            made.rows[0].input = CanvasSocket{Qt::cyan};
        if (column < 2)
            made.rows[0].output = CanvasSocket{Qt::cyan};
        for (const FieldInfo& field : column == 2 ? typeOf<Light>().fields : std::vector<FieldInfo>())
            made.rows.push_back(
                {toQt(field.name), toQt(field.name), {}, {}, {}, CanvasField(field, field.defaultValue)});
        return state.nodes.emplace_back(std::move(made)).id;
    }

    void join(const QString& from, const QString& to)
    {
        state.wires.push_back({{from, "pulse", PortSide::Output}, {to, "pulse"}});
    }

    QString wiring() const
    {
        QStringList all;
        for (const CanvasWire& wire : state.wires)
            all << wire.from.node + '>' + wire.to.node;
        return all.join(' ');
    }

    std::vector<CanvasNode> nodes() const override { return state.nodes; }
    std::vector<CanvasWire> wires() const override { return state.wires; }
    QStringList columns() const override { return inColumns ? kinds() : QStringList(); }

    QString refusal(const CanvasWire& wire) const override
    {
        return wire.from.node[0] == 's' && wire.to.node[0] == 'a' ? "A controller must come between them" : "";
    }

    std::vector<CanvasChoice> choices(const std::optional<CanvasPort>& loose) const override
    {
        std::vector<CanvasChoice> all;
        const int step = loose && loose->side == PortSide::Output ? 1 : -1;
        for (const QString& kind : kinds()) {
            if (!loose || kinds().indexOf(kind) == QString("sca").indexOf(loose->node[0]) + step)
                all.push_back({kind, kind, "Bricks"});
        }
        return all;
    }

    QString copy(const CanvasPlaces& nodes) const override
    {
        QStringList titles;
        for (const auto& [id, place] : nodes)
            titles << std::ranges::find(state.nodes, id, &CanvasNode::id)->title;
        return titles.join(' ');
    }

    QString add(const QString& kind, QPointF position, const std::optional<CanvasPort>& loose) override
    {
        const Step step(*this);
        QString id = create(kind, position);
        if (loose)
            state.wires.push_back(CanvasWire::between(*loose, {id, "pulse", opposite(loose->side)}));
        return id;
    }

    QStringList paste(const QString& text, QPointF topLeft) override
    {
        const Step step(*this);
        QStringList ids;
        for (const QString& kind : text.split(' ')) {
            if (kinds().contains(kind))
                ids << create(kind, topLeft);
        }
        return ids;
    }

    void remove(const QStringList& nodes, const std::vector<CanvasWire>& wires) override
    {
        const Step step(*this);
        std::erase_if(state.nodes, [&](const CanvasNode& each) { return nodes.contains(each.id); });
        std::erase_if(state.wires, [&](const CanvasWire& each) {
            return nodes.contains(each.from.node) || nodes.contains(each.to.node)
                   || std::ranges::count(wires, each) > 0;
        });
    }

    void link(const CanvasWire& wire) override
    {
        const Step step(*this);
        state.wires.push_back(wire);
    }

    void move(const CanvasPlaces& nodes) override
    {
        const Step step(*this);
        for (const auto& [id, place] : nodes)
            node(id).position = place;
    }

    void setValue(const CanvasPort& row, const std::optional<Value>& value) override
    {
        const Step step(*this);
        std::ranges::find(node(row.node).rows, row.row, &CanvasRow::key)->field->value =
            value.value_or(typeOf<Light>().find(row.row.toStdString())->defaultValue);
    }

    void beginGesture() override { m_before = state; }

    void endGesture() override
    {
        if (const std::optional<State> before = std::exchange(m_before, {}); before && before != state)
            undoSteps.push_back(*before);
    }

    void cancelGesture() override
    {
        state = std::exchange(m_before, {}).value_or(state);
        emit changed();
    }

private:
    /// Makes what happens while it lives a gesture, unless one is open.
    class Step {
    public:
        explicit Step(BrickModel& model) : m_model(&model), m_isAlone(!model.m_before)
        {
            if (m_isAlone)
                model.beginGesture();
        }
        Step(const Step&) = delete;
        Step& operator=(const Step&) = delete;

        ~Step()
        {
            if (m_isAlone)
                m_model->endGesture();
            emit m_model->changed();
        }

    private:
        BrickModel* m_model;
        bool m_isAlone;
    };

    static QStringList kinds() { return {"Sensor", "Controller", "Actuator"}; }

    std::optional<State> m_before;
    int m_lastId = 0;
};

} // namespace kiln::test
