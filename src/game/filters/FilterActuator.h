#pragma once

#include "core/components/Filter.h"
#include "logic/brick/Linker.h"
#include "logic/brick/Param.h"

namespace kiln {
class MentionedFiles;
class PlacedFilters;
class ProjectFiles;
} // namespace kiln

namespace kiln::logic {

class FilterActuator {
public:
    static constexpr bool lasting = false;
    static Reach reach() { return Reach::Personal; }

    static void describe(TypeBuilder<FilterActuator>& type);
    void link(Linker& linker);
    void act(BrickCall& call, const Subject& subject) const;

private:
    /// In the order of the fields that ask for them.
    enum class Job { Place, Enable, Disable, Remove };

    void linkPlacing(Linker& linker);
    void place(BrickCall& call, const Subject& subject) const;

    FilterKind m_kind = FilterKind::Custom;
    Param<std::string> m_shader;
    Param<int> m_pass;
    Param<float> m_strength = Filter().strength;
    Param<float> m_amount = Filter().amount;
    Param<glm::vec3> m_color = Filter().color;
    Param<int> m_size = Filter().size;
    Param<int> m_enable;
    Param<int> m_disable;
    Param<int> m_remove;

    Job m_job = Job::Place;
    PlacedFilters* m_filters = nullptr;
    MentionedFiles* m_mentioned = nullptr;
    const ProjectFiles* m_files = nullptr;
};

} // namespace kiln::logic
