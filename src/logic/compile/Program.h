#pragma once

#include "core/base/Diagnostics.h"
#include "logic/brick/Brick.h"
#include "logic/brick/SensorOptions.h"
#include "logic/compile/Target.h"
#include "logic/run/States.h"

#include <map>

namespace kiln::logic {

struct Signal;

/// Which brick of its text something is about.
struct Site {
    std::size_t index = 0; ///< Different for each brick of a Program.
    int line = 0;
    std::string label; ///< Its name if it has one, or else its type.

    // For the debugger.
    std::string name;
    std::string type;
    std::string text;
    std::string channel; ///< Its `subject:` or `name:`, if that is a fixed text.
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
    std::vector<Name> reads; ///< The properties that it depends on.
    // The Linker's functions say what these mean.
    bool keepsMemory = false;
    bool isTest = false;
    bool neverSleeps = false;
    int rank = 0;
    std::optional<std::size_t> watchedActuator;
    bool keepsHits = false;         ///< One of its rules' actuators needs them.
    std::vector<StateIndex> states; ///< Those of the rules that use it.
};

struct ActuatorSpec {
    std::unique_ptr<Actuator> brick;
    Site site;
    Target target;
    bool readsHit = false;
    bool readsSource = false;
    bool hearsNegatives = false;
    int rank = 0;                   ///< The lowest of its rules' sensors.
    std::vector<StateIndex> states; ///< Those of the rules that use it.

    bool needsHits() const { return readsHit || target.kind == Target::Kind::Hit; }
    bool needsSources() const
    {
        return readsSource || target.kind == Target::Kind::Source || target.kind == Target::Kind::Others;
    }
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
    std::string file; ///< Empty for an object's own text.
    std::vector<std::pair<Name, Value>> properties;
    std::vector<std::pair<Name, Value>> gameProperties;
    std::vector<Name> timers;         ///< They are among the properties.
    std::vector<Name> states{Name()}; ///< By StateIndex.
    std::vector<SensorSpec> sensors;
    std::vector<RuleSpec> rules;
    std::vector<ActuatorSpec> actuators; ///< In the order of the text, which is the order in which they act.
    StringList sensorNames;
    std::map<std::string, std::size_t> actuatorsByName;

    std::vector<Expectation> expectations;
    std::vector<Name> givesOwner; ///< The properties that its bricks can add in play.
    std::vector<Name> givesOthers;

    /// Lines count from the start of the text. With any of these, the program has properties and nothing else.
    std::vector<Error> errors;

    void fail(int line, std::string message) { errors.push_back({{{}, line}, std::move(message)}); }

    StringList actuatorNames() const
    {
        StringList names;
        for (const auto& [name, index] : actuatorsByName)
            names.push_back(name);
        return names;
    }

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
