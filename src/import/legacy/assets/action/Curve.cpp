#include "import/legacy/assets/action/Curve.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace kiln::legacy::assets {
namespace {

/// BezTriple.ipo. The easings follow.
enum KnotKind { ConstantKnot, LinearKnot, BezierKnot };
enum CyclingMode { NoCycles, Repeating, Accumulating, Alternating };

double bezierBetween(glm::dvec2 start, glm::dvec2 out, glm::dvec2 in, glm::dvec2 end, double frame)
{
    // Handles that overlap would let the curve run back in time.
    const double reach = std::abs(out.x - start.x) + std::abs(end.x - in.x);
    const double shrink = reach > end.x - start.x ? (end.x - start.x) / reach : 1.0;
    out = glm::mix(start, out, shrink);
    in = glm::mix(end, in, shrink);
    const auto pointAt = [&](double t) {
        const double rest = 1 - t;
        return (start * rest + out * (3 * t)) * (rest * rest) + (in * (3 * rest) + end * t) * (t * t);
    };
    double t = 0.5;
    for (int halving = 2; halving < 24; ++halving)
        t += (pointAt(t).x < frame ? 1.0 : -1.0) / (1 << halving);
    return pointAt(t).y;
}

} // namespace

Curve::Curve(Struct source) : m_isExtended(source.integer("extend") == 1)
{
    constexpr unsigned onlySteps = 4096;
    const auto pointOf = [](Struct key, std::size_t first) { return glm::dvec2(key.vec3("vec", {}, first)); };
    for (const Struct key : source.array("bezt", source.integer("totvert"))) {
        const int kind = source.flag("flag", onlySteps) ? ConstantKnot : key.integer("ipo");
        m_knots.push_back({pointOf(key, 0), pointOf(key, 3), pointOf(key, 6), kind});
        if (kind > BezierKnot)
            m_shortfall = "an easing is played as a Bezier curve";
    }
    for (const Struct sample : source.array("fpt", m_knots.empty() ? source.integer("totvert") : 0))
        m_knots.push_back({{}, pointOf(sample, 0), {}, LinearKnot});
    std::ranges::stable_sort(m_knots, {}, [](const Knot& knot) { return knot.point.x; });
    for (const Struct modifier : source.list("modifiers")) {
        if (!modifier.flag("flag", 1 | 8)) // Broken or muted.
            readModifier(modifier);
    }
}

void Curve::readModifier(Struct modifier)
{
    constexpr int generator = 1;
    constexpr int cycles = 4;
    const Struct data = modifier.follow("data");
    if (modifier.integer("type") == cycles) {
        m_before = {data.integer("before_mode"), data.integer("before_cycles")};
        m_after = {data.integer("after_mode"), data.integer("after_cycles")};
    } else if (modifier.integer("type") == generator && data.integer("mode") == 0) {
        m_polynomial = data.floats("coefficients", std::min(data.integer("arraysize"), 8));
        if (!data.flag("flag", 1)) // Not additive.
            m_knots.clear();
    } else {
        m_shortfall = "a curve's modifier is left out; only cycles and polynomials are played";
    }
    if (modifier.flag("flag", 16 | 32))
        m_shortfall = "the range and the influence of a curve's modifier are left out";
}

bool Curve::isEndless() const
{
    return m_polynomial.size() > 1 || m_before.mode != NoCycles || m_after.mode != NoCycles
           || (!m_knots.empty() && (slopeBeyond(false) != 0 || slopeBeyond(true) != 0));
}

float Curve::at(double frame) const
{
    double value = 0.0;
    for (const float coefficient : m_polynomial | std::views::reverse)
        value = value * frame + coefficient;
    value += m_knots.empty() ? 0.0 : cycled(frame);
    return std::isnan(value) ? 0.0f : static_cast<float>(std::clamp(value, -1e9, 1e9));
}

double Curve::cycled(double frame) const
{
    const glm::dvec2 first = m_knots.front().point;
    const glm::dvec2 span = m_knots.back().point - first;
    const bool isBefore = frame < first.x;
    const Cycling& cycling = isBefore ? m_before : m_after;
    if (cycling.mode == NoCycles || span.x <= 0 || (!isBefore && frame <= lastKey()))
        return keyed(frame);
    const double passes = (frame - first.x) / span.x;
    const double pass = isBefore ? std::floor(passes) : std::ceil(passes) - 1;
    if (cycling.most > 0 && std::abs(pass) > cycling.most)
        return keyed(frame);
    const bool isBackwards = cycling.mode == Alternating && std::fmod(pass, 2.0) != 0;
    const double share = isBackwards ? 1 - (passes - pass) : passes - pass;
    return keyed(first.x + share * span.x) + (cycling.mode == Accumulating ? pass * span.y : 0.0);
}

double Curve::keyed(double frame) const
{
    const auto next = std::ranges::upper_bound(m_knots, frame, {}, [](const Knot& knot) { return knot.point.x; });
    if (next == m_knots.begin() || next == m_knots.end()) {
        const glm::dvec2 nearest = (next == m_knots.end() ? m_knots.back() : m_knots.front()).point;
        return nearest.y + (frame - nearest.x) * slopeBeyond(next == m_knots.end());
    }
    const Knot& last = *std::prev(next);
    if (last.interpolation == ConstantKnot || frame == last.point.x)
        return last.point.y;
    if (last.interpolation == LinearKnot)
        return glm::mix(last.point.y, next->point.y, (frame - last.point.x) / (next->point.x - last.point.x));
    return bezierBetween(last.point, last.after, next->before, next->point, frame);
}

double Curve::slopeBeyond(bool isEnd) const
{
    const Knot& knot = isEnd ? m_knots.back() : m_knots.front();
    if (!m_isExtended || knot.interpolation == ConstantKnot)
        return 0.0;
    glm::dvec2 other = isEnd ? knot.after : knot.before;
    if (knot.interpolation == LinearKnot)
        other = m_knots.size() < 2 ? knot.point : m_knots[isEnd ? m_knots.size() - 2 : 1].point;
    return other.x == knot.point.x ? 0.0 : (other.y - knot.point.y) / (other.x - knot.point.x);
}

void Curve::addBreaks(double last, std::vector<double>& frames) const
{
    constexpr std::size_t mostRepeats = 20'000;
    for (const Knot& knot : m_knots)
        frames.push_back(knot.point.x);
    if (isEndless())
        frames.insert(frames.end(), {0.0, last});
    const double first = m_knots.empty() ? 0.0 : m_knots.front().point.x;
    const double span = lastKey() - first;
    if (span <= 0 || (m_before.mode == NoCycles && m_after.mode == NoCycles))
        return;
    for (std::size_t done = 0; done * m_knots.size() < mostRepeats; ++done) {
        const double pass = std::floor(-first / span) + static_cast<double>(done);
        if (first + pass * span > last)
            break;
        const bool isBackwards = (pass < 0 ? m_before : m_after).mode == Alternating && std::fmod(pass, 2.0) != 0;
        for (const Knot& knot : m_knots)
            frames.push_back(pass * span + (isBackwards ? first + lastKey() - knot.point.x : knot.point.x));
    }
}

} // namespace kiln::legacy::assets
