#pragma once

#include "logic/expression/Expression.h"

namespace kiln::logic {

class ObjectIndex;
struct Term;

/// Turns terms into Expressions for one World, and notes what they depend on.
class ExpressionCompiler {
public:
    /// `sensorNames` are in the order of Evaluation::sensors, and hide properties of the same names.
    ExpressionCompiler(World& world, ObjectIndex& objects, StringList sensorNames = {})
        : m_world(world)
        , m_objects(objects)
        , m_sensorNames(std::move(sensorNames))
    {}

    /// Errors have a line and no file. Faults that depend on values, such as `1 / 0`, wait for evaluation.
    Result<Expression> compile(const Term& term);

    /// The value of a term that names no property. A list becomes a vector, or a list of texts.
    Result<Value> constant(const Term& term);

    /// The terms that name a property, and the texts given to `object()`, in all that was compiled.
    const std::vector<const Term*>& properties() const { return m_properties; }
    const std::vector<const Term*>& objectNames() const { return m_objectNames; }
    bool readsPlaces() const { return m_readsPlaces; }

private:
    using Node = Expression::Node;

    Result<Node> node(const Term& term);
    Result<Node> withParts(Node parent, const Term& term);
    Node name(const Term& term);
    Result<Node> call(const Term& term);
    Result<Value> constantList(const Term& term);

    World& m_world;
    ObjectIndex& m_objects;
    StringList m_sensorNames;
    std::vector<const Term*> m_properties;
    std::vector<const Term*> m_objectNames;
    bool m_readsPlaces = false;
};

/// The text of a call such as `object("Door")`, which must have that and nothing else.
Result<std::string> onlyText(const Term& call);

} // namespace kiln::logic
