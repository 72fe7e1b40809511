#include "game/particles/Preview.h"

#include "core/particles/Particles.h"
#include "core/world/Tick.h"

namespace kiln::particles {
namespace {

constexpr double replayPauseSeconds = 0.5;
/// In ticks. A time that is meant to be a tick's end may be a little past it as a float.
constexpr double tickSlack = 0.01;

bool endsByItself(const Emitter& emitter)
{
    return emitter.isOn() && !emitter.settings()->isEndless();
}

} // namespace

void Preview::rehearse(std::span<const Slot> auditioned)
{
    m_isRehearsing = true;
    m_auditioned.clear();
    for (const Slot slot : auditioned) {
        if (m_world->column<Particles>().has(slot))
            m_auditioned.push_back(slot);
    }
}

bool Preview::isAuditioned(Slot slot) const
{
    return !m_world->column<Particles>().read(slot).emitting && std::ranges::count(m_auditioned, slot) > 0;
}

/// Forgets the emitters that must be played anew, and makes those that are missing. Returns whether it made any.
bool Preview::followEdits()
{
    const Column<Particles>& column = m_world->column<Particles>();
    column.changes().drain(m_reader, [&](Slot slot) {
        const auto found = m_all.find(slot);
        if (found == m_all.end())
            return;
        Emitter& emitter = found->second.emitter;
        const ParticleMotion& motion = *emitter.settings();
        if (emitter.isAttached() && motion == column.read(slot))
            emitter.readSettings();
        else
            m_all.erase(found);
    });
    bool hasNew = false;
    for (const Slot slot : column.owners()) {
        const auto found = m_all.find(slot);
        if (found != m_all.end() && found->second.isAuditioned == isAuditioned(slot))
            continue;
        m_all.insert_or_assign(slot, start(slot));
        hasNew = true;
    }
    return hasNew;
}

Preview::Shown Preview::start(Slot slot) const
{
    Shown shown{.emitter = Emitter(m_world->at(slot)), .isAuditioned = isAuditioned(slot)};
    if (shown.isAuditioned)
        shown.emitter.forceOn();
    shown.emitter.prewarm();
    return shown;
}

double Preview::replayTicks() const
{
    double longest = 0.0;
    for (const auto& [slot, shown] : m_all) {
        if (endsByItself(shown.emitter))
            longest =
                std::max<double>(longest, shown.emitter.settings()->duration + shown.emitter.settings()->lifetime);
    }
    return (longest + replayPauseSeconds) * ticksPerSecond;
}

float Preview::showAt(float seconds)
{
    const bool hasNew = followEdits();
    const double exact = std::isfinite(seconds) ? std::max(double{seconds} * ticksPerSecond, 0.0) : 0.0;
    const double ticks = std::max(std::ceil(exact - tickSlack), 0.0);
    const bool standsStill = std::exchange(m_ticks, ticks) == ticks;
    const bool isRoundOver = ticks > m_replayStart + replayTicks() || (hasNew && m_isBetweenRounds);
    if (m_isRehearsing && (isRoundOver || ticks < m_replayStart))
        m_replayStart = ticks;
    m_isBetweenRounds = true;

    for (auto& [slot, shown] : m_all) {
        const double wanted = endsByItself(shown.emitter) ? ticks - m_replayStart : ticks;
        // While time runs, an emitter that is dragged leaves a trail, as it would in play.
        const bool jumped =
            (standsStill || !m_isRehearsing) && shown.emitter.pose() != EmitterPose::of(m_world->worldMatrix(slot));
        if (wanted < shown.ticks || jumped)
            shown = start(slot);
        shown.emitter.fastForward(wanted - std::exchange(shown.ticks, wanted));
        m_isBetweenRounds &= !endsByItself(shown.emitter) || shown.emitter.isSpent();
    }
    return static_cast<float>(std::max(ticks - exact, 0.0) / ticksPerSecond);
}

} // namespace kiln::particles
