#include "audio/Buses.h"

#include "core/input/PlayerVolumes.h"
#include "core/project/CurrentProject.h"
#include "core/project/Project.h"
#include "core/world/Tick.h"
#include "core/world/World.h"

#include <cmath>

namespace kiln::audio {

Buses::Buses(World& world) : m_player(&world.service<PlayerVolumes>()), m_project(&world.service<CurrentProject>()) {}

float Buses::gainOf(Name bus) const
{
    const float own = volumeOf(bus) * m_player->of(bus);
    if (bus != m_master)
        return own * gainOf(m_master);
    return m_project->settings ? own * m_project->settings->volume : own;
}

void Buses::fade(Name bus, float volume, float seconds)
{
    const float from = volumeOf(bus);
    m_fades[bus] = {from, volume, m_now, seconds * ticksPerSecond};
}

float Buses::volumeOf(Name bus) const
{
    const auto found = m_fades.find(bus);
    if (found == m_fades.end())
        return 1.0f;
    const Fade& fade = found->second;
    const auto elapsed = static_cast<float>(m_now - fade.start);
    return elapsed >= fade.ticks ? fade.to : std::lerp(fade.from, fade.to, elapsed / fade.ticks);
}

void Buses::keepTime(std::uint64_t& seen)
{
    if (seen == m_now)
        ++m_now;
    seen = m_now;
}

} // namespace kiln::audio
