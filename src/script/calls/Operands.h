#pragma once

#include "logic/expression/Function.h"
#include "script/calls/Datum.h"

namespace kiln::script {

class Handles;
class SceneScripts;

/// A Failure, with its reason in `evaluation`, for what expressions have no place for.
logic::Operand operandOf(const Datum& datum, const Handles& handles, logic::Evaluation& evaluation);

/// Calls a function of logic's expressions, as `owner` would.
Result<Datum> evaluate(const logic::Function& function, std::span<const Datum> arguments, SceneScripts& scene,
                       const Tick& tick, Object owner);

} // namespace kiln::script
