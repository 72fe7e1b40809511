#pragma once

#include "core/base/Diagnostics.h"
#include "logic/brick/Brick.h"
#include "logic/brick/SensorOptions.h"
#include "logic/compile/Target.h"
#include "logic/run/States.h"

namespace kiln::logic {

struct Signal;

/// Which brick of its text something is about.
struct Site {
    std::size_t index = 0; ///< Different for each brick of a Program.
    int line = 0;
    std::string label; ///< Its name if it has one, or else its type.
};

struct Wake {
    Signal* signal = nullptr;
    bool anyObject = false; ///< Whether it matters when it happens to an object other than the owner.

    bool operator==(const Wake&) const = default;
};

struct SensorSpec {
    std::unique_ptr<Sensor> brick;
    Site site;
    Target target;
    SensorOptions options;
    std::vector<Wake> wakes;
    bool keepsMemory = false;
    std::vector<StateIndex> states; ///< Those of the rules that use it.
};

struct ActuatorSpec {
    std::unique_ptr<Actuator> brick;
    Site site;
    Target target;
    std::vector<StateIndex> states; ///< Those of the rules that use it.
};

struct RuleSpec {
    std::unique_ptr<Controller> controller;
    Site site;
    StateIndex state = everyState;
    std::vector<std::size_t> sensors;
    std::vector<std::size_t> actuators;
};

/// Something that a brick takes for granted about the scene, such as that a property exists.
struct Expectation {
    using Check = std::function<Result<>(Object)>;

    Site site;
    int line = 0;
    Target subject; ///< What `check` is tried on.
    Check check;
    Severity severity = Severity::Error;
    Name unlessGiven; ///< It need not hold if some brick gives the subject a property of this name.
};

/// One logic text, compiled for one World. It holds nothing about any one object, and does not change.
struct Program {
    std::vector<std::pair<Name, Value>> properties;
    std::vector<Name> states{Name()}; ///< By StateIndex.
    std::vector<SensorSpec> sensors;
    std::vector<RuleSpec> rules;
    std::vector<ActuatorSpec> actuators; ///< In the order of the text, which is the order in which they act.
    StringList sensorNames;

    std::vector<Expectation> expectations;
    std::vector<Name> givesOwner; ///< The properties that its bricks can add in play.
    std::vector<Name> givesOthers;

    /// Lines count from the start of the text. With any of these, the program has properties and nothing else.
    std::vector<Error> errors;

    void fail(int line, std::string message) { errors.push_back({{{}, line}, std::move(message)}); }

    std::optional<StateIndex> findState(Name name) const
    {
        const auto found = std::find(states.begin() + 1, states.end(), name);
        return found == states.end() ? std::nullopt : std::optional<StateIndex>(found - states.begin());
    }
};

/// Where a line of a text is in its file.
inline Location locateLine(const Location& firstLine, int line)
{
    return {firstLine.file, firstLine.line == 0 ? 0 : firstLine.line + line - 1};
}

} // namespace kiln::logic
