#include "import/legacy/assets/action/Tracer.h"

#include "core/base/Text.h"

namespace kiln::legacy::assets {
namespace {

/// Whether the value at `frame` is far from where it heads when it is approached from `frame + step`.
bool jumpsAt(const Signal& signal, double frame, double step, glm::vec4 expected)
{
    const glm::vec4 beside = signal.valueAt(frame + step, expected);
    const float change = glm::distance(signal.valueAt(frame + 2 * step, beside), beside);
    return glm::distance(signal.valueAt(frame, beside), beside) > signal.tolerance + 4 * change;
}

/// Adds a key, in place of the last if that is only on the way.
void addKey(std::vector<TracedKey>& keys, const TracedKey& key)
{
    const std::size_t count = keys.size();
    if (count >= 2 && keys[count - 2].value == keys.back().value && keys.back().value == key.value)
        keys.pop_back();
    keys.push_back(key);
}

void addJump(std::vector<TracedKey>& keys, const TracedKey& key)
{
    if (keys.size() >= 2 && keys[keys.size() - 2].value == keys.back().value)
        keys.pop_back();
    keys.back().holds = true;
    keys.push_back(key);
}

} // namespace

bool Tracer::spend(std::uint64_t amount)
{
    if (m_work->take(amount))
        return true;
    m_report->leftOut(m_action->title(), "", "some of its motion, as the game has too much to convert");
    return false;
}

std::vector<double> Tracer::breaksOf(const Signal& signal)
{
    std::vector<double> frames;
    for (const Channels* source : signal.sources) {
        for (std::size_t index = 0; source && index < source->curves.size(); ++index) {
            const std::optional<Curve>& curve = source->curves[index];
            if (!curve)
                continue;
            const std::size_t before = frames.size();
            if (spend(1))
                curve->addBreaks(m_action->lastFrame, frames);
            if (!m_work->take(frames.size() - before))
                *m_work = Allowance(0);
            if (curve->shortfall())
                m_report->approximated(m_action->title(), "", curve->shortfall());
            if (curve->isEndless())
                m_report->approximated(m_action->title(), "",
                                       concat("its curves never end, but stop at frame ", m_action->lastFrame));
            else if (curve->at(-1e6) != curve->at(0))
                m_report->approximated(m_action->title(), "", "what it does before frame 0 is left out");
        }
    }
    for (double& frame : frames)
        frame = std::clamp(frame, 0.0, m_action->lastFrame);
    std::ranges::sort(frames);
    const auto repeats = std::ranges::unique(frames, [](double a, double b) { return b - a < 8 * instant; });
    frames.erase(repeats.begin(), repeats.end());
    return frames;
}

std::vector<TracedKey> Tracer::trace(const Signal& signal)
{
    std::vector<TracedKey> keys;
    for (const double frame : breaksOf(signal)) {
        if (!spend(8 * signal.cost))
            return {};
        if (keys.empty())
            keys.push_back({frame, signal.valueAt(frame, glm::vec4(0.0f))});
        else
            traceSpan(signal, frame, keys);
    }
    return keys;
}

void Tracer::traceSpan(const Signal& signal, double end, std::vector<TracedKey>& keys)
{
    const TracedKey start = keys.back();
    if (jumpsAt(signal, start.frame, instant, start.value))
        addJump(keys, {start.frame + instant, signal.valueAt(start.frame + instant, start.value)});
    const bool endsWithJump = jumpsAt(signal, end, -instant, start.value);
    traceSmooth(signal, endsWithJump ? end - instant : end, keys);
    if (endsWithJump)
        addJump(keys, {end, signal.valueAt(end, keys.back().value)});
}

void Tracer::traceSmooth(const Signal& signal, double end, std::vector<TracedKey>& keys)
{
    constexpr double shortest = 0.5;
    constexpr std::size_t mostKeys = 50'000; // One key far out would otherwise use up the work of the whole game.
    const TracedKey start = keys.back();
    const glm::vec4 value = signal.valueAt(end, start.value);
    const auto isOnLine = [&](double share) {
        const glm::vec4 expected = glm::mix(start.value, value, static_cast<float>(share));
        const glm::vec4 actual = signal.valueAt(glm::mix(start.frame, end, share), expected);
        return glm::distance(actual, expected) <= signal.tolerance + 1e-6f * glm::length(expected);
    };
    // Uneven shares, which whole turns cannot all meet.
    if (end - start.frame <= shortest || !spend(4 * signal.cost)
        || std::ranges::all_of(std::array{0.5, 0.2113, 0.7887}, isOnLine)) {
        addKey(keys, {end, value});
        return;
    }
    if (keys.size() >= mostKeys) {
        m_report->approximated(m_action->title(), "",
                               concat("after ", mostKeys, " keys, a curve goes straight from each key to the next"));
        addKey(keys, {end, value});
        return;
    }
    traceSmooth(signal, (start.frame + end) / 2, keys);
    traceSmooth(signal, end, keys);
}

} // namespace kiln::legacy::assets
