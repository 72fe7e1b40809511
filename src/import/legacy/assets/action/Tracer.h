#pragma once

#include "import/legacy/assets/Allowance.h"
#include "import/legacy/assets/action/Actions.h"

#include <functional>

namespace kiln::legacy::assets {

struct TracedKey {
    double frame = 0.0;
    glm::vec4 value{0.0f};
    bool holds = false; ///< Until the next key. Otherwise it goes there at a steady rate.
};

/// A value that follows from some of an action's curves.
struct Signal {
    std::vector<const Channels*> sources; ///< Some may be null.
    float tolerance = 1e-3f;
    /// Of several ways to write one value, such as a rotation, it gives that which is closest to `expected`.
    std::function<glm::vec4(double frame, glm::vec4 expected)> valueAt;
    std::size_t cost = 1; ///< Of each call.
};

/// Turns the signals of one action into few keys with straight lines between them.
class Tracer {
public:
    /// In frames: two keys are never much closer, and a jump takes this long.
    static constexpr double instant = 1e-3;

    Tracer(const Action& action, Allowance& work, ImportReport& report)
        : m_action(&action)
        , m_work(&work)
        , m_report(&report)
    {}

    /// By rising frame, from 0 on. Empty if the signal has no sources, or if the work is used up.
    std::vector<TracedKey> trace(const Signal& signal);
    /// Takes from the work, or reports that it is used up.
    bool spend(std::uint64_t amount);

private:
    std::vector<double> breaksOf(const Signal& signal);
    void traceSpan(const Signal& signal, double end, std::vector<TracedKey>& keys);
    void traceSmooth(const Signal& signal, double end, std::vector<TracedKey>& keys);

    const Action* m_action;
    Allowance* m_work;
    ImportReport* m_report;
};

} // namespace kiln::legacy::assets
