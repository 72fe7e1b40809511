#pragma once

#include "core/components/Logic.h"
#include "core/project/ProjectFiles.h"
#include "logic/MentionedFiles.h"
#include "logic/brick/Linker.h"
#include "logic/run/Runtime.h"

#include <algorithm>

namespace kiln::logic {

class LogicSetActuator {
public:
    static constexpr bool lasting = false;

    static void describe(TypeBuilder<LogicSetActuator>& type)
    {
        type.name("LogicSet")
            .doc("Switches a logic set of its target from the next tick on. Its other logic is not disturbed.");
        type.field("on", &LogicSetActuator::m_path)
            .asset(AssetKind::Logic)
            .doc("Starts this set, and adds it if the target lacks it.");
        type.field("off", &LogicSetActuator::m_path).asset(AssetKind::Logic).doc("Stops it. The properties stay.");
        type.field("toggle", &LogicSetActuator::m_path)
            .asset(AssetKind::Logic)
            .doc("Stops it if it runs, and else starts it.");
    }

    void link(Linker& linker)
    {
        m_change = static_cast<Change>(linker.requireOneOf({"on", "off", "toggle"}).value_or(0));
        m_files = linker.runtime().files;
        m_mentioned = &linker.world().service<MentionedFiles>();
    }

    void act(BrickCall& call, const Subject& subject) const
    {
        const std::string_view given = m_path(call, subject);
        if (call.failed() || m_mentioned->isMissing(given))
            return;
        const std::string path = m_files->normalized(given);
        const auto isIt = [&](const std::string& each) { return m_files->normalized(each) == path; };
        auto& logic = subject.target.write<Logic>();
        const bool isListed = std::ranges::any_of(logic.sets, isIt);
        const bool wasOn = std::erase_if(logic.off, isIt) == 0 && isListed;
        const bool on = m_change == Change::Toggle ? !wasOn : m_change == Change::On;
        if (on && !isListed)
            logic.sets.push_back(path);
        else if (!on && isListed)
            logic.off.push_back(path);
    }

private:
    enum class Change { On, Off, Toggle };

    Param<std::string> m_path;
    Change m_change = Change::On;
    const ProjectFiles* m_files = nullptr;
    const MentionedFiles* m_mentioned = nullptr;
};

} // namespace kiln::logic
