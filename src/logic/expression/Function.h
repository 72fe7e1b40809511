#pragma once

#include "core/base/Result.h"
#include "logic/expression/Operand.h"

#include <deque>
#include <span>

namespace kiln::logic {

/// What a function is called with. The getters fail, and give a harmless value, for an argument of another type.
struct Arguments {
    std::span<const Operand> values; ///< None is a Failure.
    Object subject;                  ///< Whose properties the expression reads.
    Evaluation& evaluation;

    double number(std::size_t index) const;
    std::string_view text(std::size_t index) const;
    Vector vector(std::size_t index) const;
    /// False, after a failure, if it has ended.
    Object object(std::size_t index) const;
    /// A list of 3 numbers, or an object's place in the world.
    glm::vec3 point(std::size_t index) const;
    /// Null, after a failure, outside play.
    const Tick* tick() const;

    /// `result`, unless a getter has failed or it is no ordinary number.
    Operand give(Operand result) const;
};

/// What can change a result while the arguments stay the same. It decides when a test is worked out again.
enum class Depends {
    Nothing,
    Members, ///< Which objects there are, how they are named and which sleep.
    Places,  ///< That, and where they are.
    Tick,    ///< Anything.
};

/// As for Linker::wakeWhen().
struct TickTest {
    std::string name;
    std::function<bool(const Tick&)> holds;
};

/// One call of a function, while its text is compiled.
struct Binding {
    std::span<const Operand> constants; ///< The arguments. One that is worked out in play is a Failure.
    World& game;
    std::vector<TickTest>& changes; ///< Add a test for each thing that can change the result.
};

/// Something that expressions can call, or read of an object with a dot.
struct Function {
    using Call = std::function<Operand(const Arguments&)>;
    static constexpr std::size_t maxArguments = 8;

    std::string_view name;
    std::string_view parameters; ///< For the manual, as in "x, low, high".
    std::string_view doc;
    std::size_t fewestArguments = 0;
    std::size_t mostArguments = 0;
    Call call;
    Depends depends = Depends::Nothing;
    bool takesObjects = false; ///< In its arguments, `self`, `hit` and the like are objects and not properties.
    /// In place of `call`, for a function that looks its arguments up once. The error has no location.
    std::function<Result<Call>(const Binding&)> bind;
};

/// Other folders add theirs at start-up.
std::deque<Function>& functions();

/// What every object has beside its properties, such as `position`. Each takes one object.
std::span<const Function> attributes();
const Function* findAttribute(std::string_view name);

// The parts of functions().
void addNumberFunctions(std::deque<Function>& all);
void addSpaceFunctions(std::deque<Function>& all);
void addInputFunctions(std::deque<Function>& all);

} // namespace kiln::logic
