#pragma once

#include "logic/brick/Linker.h"
#include "logic/brick/Param.h"

namespace kiln {
class RunningScene;
struct SceneSeat;
} // namespace kiln

namespace kiln::logic {

class SceneActuator {
public:
    static constexpr bool lasting = false;

    static void describe(TypeBuilder<SceneActuator>& type);
    void link(Linker& linker);
    void act(BrickCall& call, const Subject& subject) const;

private:
    /// In the order of the fields.
    enum class Job { Change, Restart, Overlay, Background, Preload, Remove, Suspend, Resume, TimeScale, Camera };

    void expectScene(Linker& linker, std::string_view field) const;
    Result<> perform(BrickCall& call, const Subject& subject) const;
    Result<> performOn(RunningScene& scene, BrickCall& call, const Subject& subject) const;
    /// Null if it is not running.
    RunningScene* findScene(std::string_view name) const;

    Param<std::string> m_change;
    bool m_restarts = false;
    Param<std::string> m_overlay;
    Param<std::string> m_background;
    Param<std::string> m_preload;
    Param<std::string> m_remove;
    Param<std::string> m_suspend;
    Param<std::string> m_resume;
    Param<float> m_timeScale = 1.0f;
    Param<Object> m_camera;
    std::string m_of = "main";
    Param<float> m_fade;
    glm::vec3 m_fadeColor{0.0f};

    Job m_job = Job::Change;
    const SceneSeat* m_seat = nullptr;
};

} // namespace kiln::logic
