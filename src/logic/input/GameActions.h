#pragma once

#include "core/input/Action.h"
#include "logic/expression/Function.h"

namespace kiln::logic {

/// A service of the game-wide World: the project's actions, or the built-in ones where there is no project.
class GameActions {
public:
    explicit GameActions(World& game);

    /// The error has no location, and suggests a name.
    Result<const Action*> find(std::string_view name) const;
    /// Null, after a failure, if there is none.
    const Action* find(std::string_view name, Evaluation& evaluation) const;

    /// For a name that is fixed in a text. Apart from any project, one that is unknown may yet be right, and gives
    /// null.
    Result<const Action*> expect(std::string_view name) const;

    float strength(const Action& action, const InputState& state, int pad = Action::anyDevice) const
    {
        return boundIn(state, &action)->strength(state, m_deadZone, pad);
    }
    bool isWheeled(const Action& action, const InputState& state) const
    {
        return boundIn(state, &action)->isWheeled(state);
    }

    /// Holds when the action's strength changes on any device or, given none, when that of any action does.
    TickTest changeOf(const Action* action) const;

private:
    const Action* boundIn(const InputState& state, const Action* action) const;
    bool changes(const Action& action, const Tick& tick) const;

    std::span<const Action> m_actions; ///< The game's own, whose controls a player may change.
    float m_deadZone = 0.0f;
    bool m_hasProject = false;
};

} // namespace kiln::logic
