#pragma once

#include "core/reflect/TypeBuilder.h"
#include "logic/brick/Circuit.h"

namespace kiln::logic {

/// How many of a rule's sensors are positive, for each row of a word.
struct Tally {
    Word all = ~Word{0};
    Word some = 0;
    Word exactlyOne = 0;
};

template <Word Tally::* Test, bool Inverted> struct Gate {
    void control(Circuit& circuit) const
    {
        circuit.decideWords([&circuit](std::size_t word) {
            Tally tally;
            for (std::size_t i = 0; i < circuit.sensorCount(); ++i) {
                const Word positive = circuit.sensor(i, word);
                tally.exactlyOne = (tally.exactlyOne & ~positive) | (positive & ~tally.some);
                tally.some |= positive;
                tally.all &= positive;
            }
            return Inverted ? ~(tally.*Test) : tally.*Test;
        });
    }
};

struct AndGate : Gate<&Tally::all, false> {
    static void describe(TypeBuilder<AndGate>& type) { type.name("And").doc("Positive if every sensor is."); }
};

struct NandGate : Gate<&Tally::all, true> {
    static void describe(TypeBuilder<NandGate>& type) { type.name("Nand").doc("Positive unless every sensor is."); }
};

struct OrGate : Gate<&Tally::some, false> {
    static void describe(TypeBuilder<OrGate>& type) { type.name("Or").doc("Positive if any sensor is."); }
};

struct NorGate : Gate<&Tally::some, true> {
    static void describe(TypeBuilder<NorGate>& type) { type.name("Nor").doc("Positive if no sensor is."); }
};

struct XorGate : Gate<&Tally::exactlyOne, false> {
    static void describe(TypeBuilder<XorGate>& type) { type.name("Xor").doc("Positive if exactly one sensor is."); }
};

struct XnorGate : Gate<&Tally::exactlyOne, true> {
    static void describe(TypeBuilder<XnorGate>& type)
    {
        type.name("Xnor").doc("Positive unless exactly one sensor is.");
    }
};

} // namespace kiln::logic
