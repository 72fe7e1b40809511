#pragma once

#include "core/base/Result.h"
#include "logic/model/BrickGraph.h"

// What the cards hold and logic text has no words for is kept in marked comments above a statement:
//
//     #@ group "Jumping" folded
//     #@ name "Take off"                      a controller's title
//     #@ at 0,0 240,0 -                       the place of each card in the statement, or none
//
// A statement that cannot run as it stands is a *draft*, and is itself a marked comment:
//
//     #@ sensor Always()                      wired to nothing, and with no name
//     #@ muted actuator hop = Motion()
//     #@ when Always() -> nothing()
//     #@ when a and muted(Always()) -> b      the part that does run follows as an ordinary rule

namespace kiln::logic {

inline constexpr std::string_view markPrefix = "#@ ";

struct ReadBricks {
    BrickGraph graph;
    std::vector<Error> errors; ///< Of syntax. With any, the graph is empty.
};

/// A marked comment that makes no sense stays a comment.
ReadBricks readBricks(std::string_view text);

/// In canonical form.
std::string writeBricks(const BrickGraph& graph);

/// A controller's rule without what is muted. Empty if too little is left to run.
std::optional<RuleSyntax> runningRule(const BrickGraph& graph, const Piece& controller);

/// On one line, and without the comments.
std::string printOnOneLine(const RuleSyntax& rule);

} // namespace kiln::logic
