#pragma once

#include "logic/syntax/Syntax.h"

#include <functional>
#include <set>

// One logic text as cards and wires. BrickText.h converts both ways, and the other files here change it.

namespace kiln::logic {

/// A place in BrickGraph::pieces. It holds through edits, but not from one reading of a text to the next.
using PieceIndex = std::size_t;
using PieceSet = std::set<PieceIndex>;

/// The first three are as in BrickKind.
enum class PieceKind { Sensor, Controller, Actuator, Property, State };

/// What one card shows: a brick, a property or a state.
struct Piece {
    PieceKind kind = PieceKind::Sensor;
    /// A sensor or an actuator with none is written in its one rule. A controller's is only a title.
    std::string name;
    /// A brick's call, a test, or a property's value. For a rule without `run` it is a formula such as `1 and not 2`,
    /// whose numbers count `sensors` from 1.
    Term term;
    PropertySyntax::Kind propertyKind = PropertySyntax::Kind::Plain;
    std::vector<PieceIndex> sensors; ///< These two are a controller's wires.
    std::vector<PieceIndex> actuators;
    bool muted = false;
    std::optional<glm::ivec2> place; ///< In the free layout.
    int line = 0;                    ///< Where it was read, which is also the line of its Site in a Program.
    int key = 0;                     ///< Outlasts a new reading: see adoptKeys().

    bool isBrick() const { return kind <= PieceKind::Actuator; }
    /// Whether it is a sensor or an actuator.
    bool isEnd() const { return kind == PieceKind::Sensor || kind == PieceKind::Actuator; }
    bool isTest() const;
    bool hasFormula() const { return kind == PieceKind::Controller && term.kind != Term::Kind::Call; }
    /// Such as "Keyboard", "Test", "Or" or "Timer".
    std::string type() const;

    std::vector<PieceIndex>& wiresTo(PieceKind end) { return end == PieceKind::Sensor ? sensors : actuators; }
};

/// One statement, or the closing brace of a state.
struct Passage {
    PieceIndex piece = 0;
    bool closes = false;
    Notes notes;
    std::string group;
    bool folded = false;
};

struct BrickGraph {
    std::vector<Piece> pieces;     ///< One that no passage leads to has been removed.
    std::vector<Passage> passages; ///< In the order of the text.
    StringList footer;

    /// The passage's piece, between the sensors and the actuators that are written in it.
    std::vector<PieceIndex> piecesIn(const Passage& passage) const;
    /// All pieces, in the order of the text.
    std::vector<PieceIndex> inOrder() const;
    /// The passage in which a piece is written.
    std::size_t passageOf(PieceIndex piece) const;
    /// For each passage, the state that it opens, closes or is in.
    std::vector<std::optional<PieceIndex>> statesOfPassages() const;
    /// The controllers that a sensor or an actuator is wired to.
    std::vector<PieceIndex> rulesOf(PieceIndex end) const;
    std::optional<PieceIndex> findNamed(PieceKind kind, std::string_view name) const;

    // A comment with a blank line below it is a heading, which stays where it is when passages come and go.

    /// It goes below the heading of the passage that it displaces if it `leadsInto` that, or becomes the first.
    void insertPassage(std::size_t position, Passage passage, bool leadsInto = false);
    Passage takePassage(std::size_t position);

    /// Gives each piece the key of the one in `earlier` that it most resembles, or else a new one.
    void adoptKeys(const BrickGraph& earlier);
};

/// Calls `visit` for a term and all within it.
void visitTerms(Term& term, const std::function<void(Term&)>& visit);
void visitTerms(const Term& term, const std::function<void(const Term&)>& visit);

} // namespace kiln::logic
