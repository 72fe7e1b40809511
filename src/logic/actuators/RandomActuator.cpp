#include "logic/actuators/RandomActuator.h"

#include "core/base/Text.h"

#include <algorithm>
#include <cmath>

namespace kiln::logic {

void RandomActuator::act(BrickCall& call, const Subject& subject) const
{
    const Value* old = m_column->find(subject.target.slot());
    if (!old) {
        call.fail(missingProperty(subject.target, m_name));
        return;
    }
    const Value::Type type = old->type();
    const Operand drawn = type == Value::Type::Bool
                              ? Operand(std::bernoulli_distribution(m_chance(call, subject))(stream(call.tick)))
                              : drawNumber(call, subject, type == Value::Type::Int);
    if (const std::optional<Value> value = valueOf(drawn, type, call); !call.failed())
        m_column->write(subject.target.slot()) = *value;
}

double RandomActuator::drawNumber(BrickCall& call, const Subject& subject, bool isWhole) const
{
    std::mt19937_64& random = stream(call.tick);
    if (m_distribution == Distribution::Uniform) {
        const auto [low, high] = std::minmax<double>({m_min(call, subject), m_max(call, subject)});
        const auto share = std::generate_canonical<double, 53>(random);
        return isWhole ? std::floor(std::lerp(std::ceil(low), std::floor(high) + 1, share))
                       : std::lerp(low, high, share);
    }

    const double mean = m_mean(call, subject);
    double number = 0;
    if (m_distribution == Distribution::Normal)
        number = mean + m_spread(call, subject) * std::normal_distribution()(random);
    else if (mean <= 0 || mean > 1e15)
        call.fail(concat("mean must be above 0 and at most 1e15, not ", mean));
    else if (m_distribution == Distribution::Poisson)
        number = static_cast<double>(std::poisson_distribution<std::int64_t>(mean)(random));
    else
        number = std::exponential_distribution(1 / mean)(random);
    return isWhole ? std::round(number) : number;
}

} // namespace kiln::logic
