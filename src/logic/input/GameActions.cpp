#include "logic/input/GameActions.h"

#include "core/base/Text.h"
#include "core/input/DeviceRequests.h"
#include "core/input/Input.h"
#include "core/project/CurrentProject.h"
#include "core/project/Project.h"
#include "core/world/Tick.h"

#include <algorithm>

namespace kiln::logic {

GameActions::GameActions(World& game)
{
    static const ProjectSettings defaults;
    const ProjectSettings* project = game.service<CurrentProject>().settings;
    m_hasProject = project != nullptr;
    m_actions = (project ? *project : defaults).actions;
    m_deadZone = (project ? *project : defaults).deadZone;
    game.service<DeviceRequests>().usesGamepads = true;
}

Result<const Action*> GameActions::find(std::string_view name) const
{
    if (const auto found = std::ranges::find(m_actions, name, &Action::name); found != m_actions.end())
        return &*found;
    StringList names;
    for (const Action& action : m_actions)
        names.push_back(action.name);
    const std::string hint = didYouMean(name, names);
    return Error{{},
                 concat("there is no action called '", name, "'",
                        hint.empty() ? "; add it under [input] in project.kiln" : hint)};
}

const Action* GameActions::find(std::string_view name, Evaluation& evaluation) const
{
    const Result<const Action*> action = find(name);
    if (!action)
        evaluation.fail(action.error().message);
    return action ? *action : nullptr;
}

Result<const Action*> GameActions::expect(std::string_view name) const
{
    const Result<const Action*> action = find(name);
    return action || m_hasProject ? action : Result<const Action*>(nullptr);
}

TickTest GameActions::changeOf(const Action* action) const
{
    if (action)
        return {"action " + action->name, [this, action](const Tick& tick) { return changes(*action, tick); }};
    return {"any action", [this](const Tick& tick) {
                return std::ranges::any_of(m_actions, [&](const Action& each) { return changes(each, tick); });
            }};
}

const Action* GameActions::boundIn(const InputState& state, const Action* action) const
{
    return state.actions ? &(*state.actions)[action - m_actions.data()] : action;
}

bool GameActions::changes(const Action& action, const Tick& tick) const
{
    const InputState& now = tick.input.now();
    const InputState& before = tick.input.before();
    for (int pad = Action::anyDevice; pad < gamepadLimit; ++pad) {
        const bool mayDiffer = pad == Action::anyDevice || now.pads[pad] != before.pads[pad];
        if (mayDiffer && strength(action, now, pad) != strength(action, before, pad))
            return true;
    }
    return isWheeled(action, now);
}

} // namespace kiln::logic
