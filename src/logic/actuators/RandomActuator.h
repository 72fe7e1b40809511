#pragma once

#include "logic/brick/Dice.h"
#include "logic/brick/Linker.h"

namespace kiln::logic {

class RandomActuator : public Dice {
public:
    static constexpr bool lasting = false;

    static void describe(TypeBuilder<RandomActuator>& type)
    {
        type.name("Random").doc("Draws a new value for a property of its target, which keeps its type.");
        type.field("name", &RandomActuator::m_name).doc("The property.");
        type.choice("distribution", &RandomActuator::m_distribution, {"uniform", "normal", "poisson", "exponential"})
            .doc("For a number.");
        type.field("chance", &RandomActuator::m_chance).range(0, 1).doc("For a boolean: how often it is true.");
        type.field("min", &RandomActuator::m_min).when("distribution", {"uniform"}).doc("The lowest value.");
        type.field("max", &RandomActuator::m_max)
            .when("distribution", {"uniform"})
            .doc("The highest, which a whole number can reach.");
        type.field("mean", &RandomActuator::m_mean)
            .when("distribution", {"normal", "poisson", "exponential"})
            .doc("The average.");
        type.field("spread", &RandomActuator::m_spread)
            .min(0)
            .when("distribution", {"normal"})
            .doc("The standard deviation.");
        describeSeed(type);
    }

    void link(Linker& linker)
    {
        if (linker.require("name"))
            m_column = &linker.property("name", m_name);
    }

    void act(BrickCall& call, const Subject& subject) const;

private:
    enum class Distribution { Uniform, Normal, Poisson, Exponential };

    double drawNumber(BrickCall& call, const Subject& subject, bool isWhole) const;

    Name m_name;
    Distribution m_distribution = Distribution::Uniform;
    Param<float> m_chance = 0.5f;
    Param<float> m_min = 0.0f;
    Param<float> m_max = 1.0f;
    Param<float> m_mean = 1.0f;
    Param<float> m_spread = 1.0f;
    Column<Value>* m_column = nullptr;
};

} // namespace kiln::logic
