#pragma once

#include "logic/expression/Operand.h"

#include <span>

namespace kiln::logic {

/// Something that expressions can call.
struct Function {
    static constexpr std::size_t maxArguments = 8;

    std::string_view name;
    std::size_t fewestArguments = 0;
    std::size_t mostArguments = 0;
    /// No argument is a Failure. `subject` is the object whose properties the expression reads.
    Operand (*call)(std::span<const Operand> arguments, Object subject, Evaluation& evaluation) = nullptr;
    bool readsPlaces = false; ///< The result changes when objects move. Otherwise it follows from the arguments.
};

std::span<const Function> functions();

} // namespace kiln::logic
