#include "script/calls/Operands.h"

#include "core/base/Text.h"
#include "script/SceneScripts.h"

namespace kiln::script {

logic::Operand operandOf(const Datum& datum, const Handles& handles, logic::Evaluation& evaluation)
{
    if (const auto* handle = std::get_if<Handle>(&datum))
        return handles.find(static_cast<KilnObject>(*handle));
    const std::optional<Value> value = datum.value();
    if (!value || value->type() == Value::Type::Strings)
        return evaluation.fail(concat(datum.describe(), " is of no use here"));
    return logic::operandOfField(*value, evaluation);
}

Result<Datum> evaluate(const logic::Function& function, std::span<const Datum> arguments, SceneScripts& scene,
                       const Tick& tick, Object owner)
{
    const bool isAttribute = logic::findAttribute(function.name) == &function;
    if (!isAttribute && (arguments.size() < function.fewestArguments || arguments.size() > function.mostArguments))
        return Error{{},
                     concat(function.name, '(', function.parameters, ") cannot take ", arguments.size(), " values")};
    logic::Evaluation evaluation(&tick);
    evaluation.target = owner;
    std::vector<logic::Operand> operands;
    for (const Datum& each : arguments)
        operands.push_back(operandOf(each, scene.handles, evaluation));
    if (evaluation.failed())
        return Error{{}, evaluation.takeReason()};
    std::vector<logic::TickTest> unwatched;
    const Result<logic::Function::Call> bound =
        function.bind ? function.bind({operands, scene.runtime->globals.world(), unwatched}) : function.call;
    if (!bound)
        return bound.error();

    const logic::Operand result = (*bound)({operands, owner, evaluation});
    if (const auto* object = std::get_if<Object>(&result))
        return scene.handles.datumOf(*object);
    const std::optional<Value> value = logic::fieldValueOf(result, evaluation);
    if (evaluation.failed() || !value)
        return Error{{}, evaluation.takeReason()};
    return Datum(*value);
}

} // namespace kiln::script
