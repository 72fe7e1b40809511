#pragma once

#include "logic/expression/Expression.h"

namespace kiln::logic {

class ObjectIndex;
class ObjectSet;
struct Term;

/// What the names in an expression can mean.
struct Scope {
    World& world;
    ObjectIndex& objects;
    Object globals;
    StringList sensorNames; ///< In the order of Evaluation::sensors. They hide properties of the same names.
    bool hasTarget = false; ///< Without one, `target` is `self`.
    bool hasCause = false;  ///< Whether `hit` and `source` mean anything, as they do in an actuator.
};

/// What compiled expressions read, so that it can be checked at the start and watched in play.
struct Uses {
    struct Property {
        enum class Of { Subject, Owner, Game, Named, Unknown };

        const Term* term = nullptr;
        Of of = Of::Subject;
        const ObjectSet* named = nullptr;
    };

    std::vector<Property> properties;
    std::vector<const ColumnBase*> components;
    std::vector<const Term*> objectNames;      ///< Literal texts.
    std::vector<const Term*> namingProperties; ///< As in `object(leader)`.
    std::vector<const Term*> tags;
    std::vector<TickTest> changes;
    Depends depends = Depends::Nothing;
    bool hit = false;
    bool source = false;
    bool anything = false;
};

/// Turns terms into Expressions for one World. Errors have a line and no file.
class ExpressionCompiler {
public:
    explicit ExpressionCompiler(Scope scope) : m_scope(std::move(scope)) {}

    /// Faults that depend on values, such as `1 / 0`, wait for evaluation.
    Result<Expression> compile(const Term& term);

    /// For a place that takes an object: there `self`, `hit` and the like are objects, and a text is a name.
    Result<Expression> compileObject(const Term& term);

    /// The value of a term that reads nothing. A list becomes a vector, or a list of texts.
    Result<Value> constant(const Term& term);

    const Uses& uses() const { return m_uses; }

private:
    using Node = Expression::Node;
    using SetReader = Operand (*)(const ObjectSet& set, Object subject);

    static Error errorAt(const Term& term, std::string message);
    static Result<> checkArguments(const Term& call, std::size_t fewest, std::size_t most);

    Result<Node> node(const Term& term);
    Result<Node> withParts(Node parent, const Term& term, bool partsAreObjects = false);
    Node name(const Term& term);
    Result<Node> list(const Term& term);
    Result<Node> call(const Term& term);
    Result<Node> boundCall(const Function& function, const Term& term);
    Node reading(Depends depends, Function::Call call, std::vector<Node> parts = {});
    Result<Value> constantList(const Term& term);

    // In ObjectTerms.cpp.
    static bool isObjectWord(const Term& term);
    Result<Node> object(const Term& term);
    Result<Node> objectWord(const Term& term);
    Node subject();
    Result<Node> group(const Term& term, SetReader read, Depends depends);
    Result<Node> member(const Term& term);
    Result<Node> ownerOf(const Term& member);
    Result<Node> hitDetail(const Term& term);
    Result<Node> uniform(const Term& term);
    Result<Node> componentField(const Term& term, const ComponentType& component);
    Node property(const Term& term, Node owner);

    Scope m_scope;
    Uses m_uses;
};

/// The text of a call such as `any("coins")`, which must have that and nothing else.
Result<std::string> onlyText(const Term& call);

} // namespace kiln::logic
