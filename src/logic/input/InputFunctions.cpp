#include "core/base/Text.h"
#include "core/input/Input.h"
#include "core/world/Tick.h"
#include "logic/expression/Function.h"
#include "logic/input/GameActions.h"

#include <cmath>

namespace kiln::logic {
namespace {

/// That of the player whose logic asks. Null, after a failure, outside play.
const InputState* inputOfAsker(const Arguments& in)
{
    const Tick* tick = in.tick();
    return tick ? &tick->inputOf(in.evaluation.owner ? in.evaluation.owner : in.subject).now() : nullptr;
}

/// One argument that names an action.
struct ActionArgument {
    const GameActions* actions = nullptr;
    const Action* fixed = nullptr; ///< Null if the name is looked up in play.
    std::size_t index = 0;

    static Result<ActionArgument> bind(const Binding& binding, std::size_t index)
    {
        ActionArgument argument{&binding.game.service<GameActions>(), nullptr, index};
        if (const auto* name = std::get_if<std::string_view>(&binding.constants[index])) {
            const Result<const Action*> action = argument.actions->expect(*name);
            if (!action)
                return action.error();
            argument.fixed = *action;
        }
        binding.changes.push_back(argument.actions->changeOf(argument.fixed));
        return argument;
    }

    double strength(const Arguments& in, int pad) const
    {
        const Action* action = fixed ? fixed : actions->find(in.text(index), in.evaluation);
        const InputState* input = inputOfAsker(in);
        return action && input ? actions->strength(*action, *input, pad) : 0.0;
    }
};

int padArgument(const Arguments& in, std::size_t index)
{
    const double pad = index < in.values.size() ? in.number(index) : Action::anyDevice;
    if (pad >= Action::anyDevice && pad < gamepadLimit && pad == std::floor(pad))
        return static_cast<int>(pad);
    in.evaluation.fail(concat("a gamepad's number is from 0 to ", gamepadLimit - 1, ", or -1 for any, not ", pad));
    return Action::anyDevice;
}

Result<Function::Call> bindAction(const Binding& binding)
{
    const Result<ActionArgument> action = ActionArgument::bind(binding, 0);
    if (!action)
        return action.error();
    return Function::Call(
        [action = *action](const Arguments& in) { return in.give(action.strength(in, padArgument(in, 1))); });
}

Result<Function::Call> bindAxis(const Binding& binding)
{
    const Result<ActionArgument> less = ActionArgument::bind(binding, 0);
    const Result<ActionArgument> more = less ? ActionArgument::bind(binding, 1) : less;
    if (!more)
        return more.error();
    return Function::Call([less = *less, more = *more](const Arguments& in) {
        const int pad = padArgument(in, 2);
        return in.give(more.strength(in, pad) - less.strength(in, pad));
    });
}

/// A function without arguments, which gives what `read` finds in the tick's input.
template <class Read> Function inputReader(std::string_view name, std::string_view doc, Read read)
{
    const auto bind = [name, read](const Binding& binding) -> Result<Function::Call> {
        binding.changes.push_back({concat(name, "()"), [read](const Tick& tick) {
                                       return read(tick.input.now()) != read(tick.input.before());
                                   }});
        return Function::Call([read](const Arguments& in) {
            const InputState* input = inputOfAsker(in);
            return input ? Operand(read(*input)) : Operand();
        });
    };
    return {.name = name, .doc = doc, .bind = bind};
}

} // namespace

void addInputFunctions(std::deque<Function>& all)
{
    using State = const InputState&;
    all.insert(all.end(),
               {
                   {.name = "action",
                    .parameters = "name, pad",
                    .doc = "How hard the player does an [action](input.md#actions), from 0 to 1. `pad` may be left "
                           "out; with it, only that gamepad counts.",
                    .fewestArguments = 1,
                    .mostArguments = 2,
                    .bind = bindAction},
                   {.name = "axis",
                    .parameters = "less, more, pad",
                    .doc = "Likewise, the second action less the first, from -1 to 1.",
                    .fewestArguments = 2,
                    .mostArguments = 3,
                    .bind = bindAxis},
                   inputReader("pointer", "The pointer's place in pixels from the top left, as a list of 2 numbers.",
                               [](State state) { return Vector::of(state.pointer); }),
                   inputReader("mouse_motion", "The pixels that the mouse has moved right and down in this tick.",
                               [](State state) { return Vector::of(state.motion); }),
                   inputReader("wheel", "The notches that the wheel has turned upwards in this tick.",
                               [](State state) { return double{state.wheel.y}; }),
                   inputReader("view_size", "The view's width and height in pixels.",
                               [](State state) { return Vector::of(glm::vec2(state.viewSize)); }),
               });
}

} // namespace kiln::logic
