#pragma once

#include "game/debug/Answer.h"
#include "logic/run/Roster.h"
#include "logic/trace/Trace.h"

namespace kiln {

class Game;
class RunningScene;

/// Traces a game from now on, and answers questions about it between ticks. The game must outlive it.
class Inquirer {
public:
    /// A brick of an object's running logic.
    struct Brick {
        logic::Seat seat;
        const logic::BrickRecord* record = nullptr;
        std::size_t number = 0; ///< In the BrickTable.
        std::size_t index = 0;  ///< Among those of its kind in its text.
        bool isOn = false;      ///< Positive, at work, or fired in the last tick.
    };

    explicit Inquirer(Game& game);

    logic::Trace& trace() { return m_trace; }
    /// Call it after each tick.
    void catchUp();

    /// By id or else by name, in any running scene. "game" has the game-wide properties.
    Object find(const std::string& word) const;
    /// In the order of their texts and lines.
    std::vector<Brick> bricksOf(Object object);

    AnswerLine lineOf(const logic::TraceEvent& event) const;
    /// From an event back to what began it.
    DebugAnswer why(const logic::TraceEvent& event) const;
    /// Also for a sensor that is negative.
    DebugAnswer whyNot(const Brick& actuator);
    /// Those of an object's texts that do not run at all.
    DebugAnswer ofIdleTexts(Object object) const;

    /// `what` is a property, or an actuator's name, type or line. `object` may have ended.
    Result<DebugAnswer> why(const std::string& object, const std::string& what);
    Result<DebugAnswer> whyNot(const std::string& object, const std::string& actuator);

private:
    RunningScene* sceneOf(Object object) const;

    Game* m_game;
    logic::Trace m_trace;
};

} // namespace kiln
