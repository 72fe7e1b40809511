#include "render/ProgramSurvey.h"

#include "core/world/World.h"
#include "render/Renderer.h"
#include "render/shader/ShaderManager.h"

#include <algorithm>

namespace kiln {

std::map<const Program*, std::vector<std::uint32_t>> ProgramSurvey::ownersIn(const Renderer& renderer,
                                                                             const DrawList& list)
{
    std::map<const Program*, std::vector<std::uint32_t>> found;
    renderer.visitUsers(list,
                        [&found](const Program& program, std::uint32_t owner) { found[&program].push_back(owner); });
    for (auto& [program, owners] : found) {
        std::ranges::sort(owners);
        owners.erase(std::ranges::unique(owners).begin(), owners.end());
    }
    return found;
}

std::vector<ProgramInfo> ProgramSurvey::programs() const
{
    const std::vector<Subject> subjects = m_subjects();
    if (subjects.empty())
        return {};
    std::map<const Program*, int> users;
    for (const Subject& subject : subjects) {
        for (const auto& [program, owners] : ownersIn(*subject.renderer, *subject.list))
            users[program] += static_cast<int>(owners.size());
    }
    std::vector<ProgramInfo> listed;
    for (ShaderManager::Listing& each : subjects.front().renderer->shaders().list()) {
        each.info.users = users[each.program.get()];
        if (!each.isOutdated)
            listed.push_back(std::move(each.info));
    }
    return listed;
}

ProgramDetails ProgramSurvey::details(int id) const
{
    const std::vector<Subject> subjects = m_subjects();
    if (subjects.empty())
        return {};
    const std::vector<ShaderManager::Listing> all = subjects.front().renderer->shaders().list();
    const auto found = std::ranges::find(all, id, [](const auto& each) { return each.info.id; });
    if (found == all.end())
        return {};

    ProgramDetails details{found->texts(), {}};
    for (const Subject& subject : subjects) {
        auto owners = ownersIn(*subject.renderer, *subject.list);
        for (const Slot slot : owners[found->program.get()]) {
            if (subject.world->isAlive(slot))
                details.users.push_back(subject.world->idOf(slot));
        }
    }
    return details;
}

void ProgramSurvey::setPinned(const std::string& name, bool pinned)
{
    if (const std::vector<Subject> subjects = m_subjects(); !subjects.empty())
        subjects.front().renderer->shaders().setPinned(name, pinned);
}

} // namespace kiln
