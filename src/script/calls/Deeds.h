#pragma once

#include "logic/run/Cohort.h"
#include "script/calls/Datum.h"

#include <list>

namespace kiln::script {

class SceneScripts;

/// Lets a module use any actuator, with no rule. So all that bricks can do, modules can, and in the same words.
class Deeds {
public:
    /// Adds the function through which an actuator's live fields read what the module gave.
    static void install();

    /// Has the actuator act once on `target`. `fields` are names and values in turn.
    Result<> perform(SceneScripts& scene, const Tick& tick, Object target, const std::string& actuator,
                     std::span<const Datum> fields);
    /// Lets those that take time, such as Sound, work for another tick.
    void goOn(const Tick& tick);
    void clear();

private:
    /// One actuator with some of its fields given, in a cohort of its own that has no rule.
    struct Compiled {
        std::unique_ptr<logic::Program> program;
        std::unique_ptr<logic::Cohort> cohort;
        std::string fault;
    };

    struct Deed {
        SceneScripts* scene = nullptr;
        Compiled* compiled = nullptr;
        Object target;
        Datum::List values;
        std::shared_ptr<void> state;
        std::uint64_t firstTick = 0;
    };

    Compiled& compile(SceneScripts& scene, const std::string& text);
    /// Returns whether it goes on.
    static Result<bool> run(Deed& deed, const Tick& tick, bool isFirst);

    std::map<std::string, Compiled> m_compiled;
    std::list<Deed> m_running;
};

} // namespace kiln::script
