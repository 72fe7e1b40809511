#pragma once

#include "core/base/Text.h"

#include <random>

namespace kiln::test {

/// Makes up logic text with every kind of statement, comments, shared names and nested conditions.
class LogicMaker {
public:
    explicit LogicMaker(unsigned seed) : m_random(seed) {}

    std::size_t below(std::size_t count) { return m_random() % count; }

    std::string text()
    {
        std::string all = block("sensor s0 = Always()\nactuator a0 = EndObject()\n");
        for (std::size_t state = below(3); state > 0; --state)
            all += concat(notes(), "state st", state, " {", beside(), block({}), notes(), '}', beside());
        return all + block("sensor s1 = n > 2 or m\nactuator a1 = Sleep()\n") + notes();
    }

private:
    std::string oneOf(std::initializer_list<std::string> all) { return all.begin()[below(all.size())]; }
    std::string notes() { return oneOf({"", "", "", "\n", "# A note.\n", "# A heading.\n\n", "#@ nonsense\n", "#\n"}); }
    std::string beside() { return oneOf({"\n", "\n", "\n", " # Beside \"it\".\n"}); }

    std::string sensor()
    {
        return oneOf({"s0", "s1", "Always(pulse: true)", "Keyboard(key: \"W\")", "n < 3", "(n + 1) * -2 >= m", "not m",
                      R"(Message(subject: "a # \"b\"\n"))", "Expression(n == 2)", "Unheard(of: [1, 2.5], x: 1e+20)"});
    }

    std::string actuator()
    {
        return oneOf({"a0", "a1", "Motion(move: [0, n * 2, -1], turn: [0, 0, 90], target: object(\"Door\"))",
                      "Property(name: \"n\", add: 1)", "State(set: \"st1\")", "Message(subject: \"grüße\")"});
    }

    std::string condition(int depth)
    {
        switch (depth == 0 ? 0 : below(6)) {
        case 1: return concat(condition(depth - 1), " and ", condition(depth - 1));
        case 2: return concat(condition(depth - 1), " or ", condition(depth - 1));
        case 3: return concat('(', condition(depth - 1), ')');
        case 4: return concat("not (", condition(depth - 1), ')');
        default: return sensor();
        }
    }

    std::string statement()
    {
        std::string actuators = " -> " + actuator();
        for (std::size_t more = below(4); more > 0; --more)
            actuators += ", " + actuator();
        switch (below(8)) {
        case 0: return concat(oneOf({"property p", "timer t", "property game.g"}), ++m_names, " = ", below(9));
        case 1: return concat("sensor named", ++m_names, " = Delay(ticks: ", below(9), ')');
        case 2: return concat("actuator named", ++m_names, " = Wake()");
        case 3: return concat("when ", sensor(), ", ", sensor(), " run ", oneOf({"Xor()", "And()", "Or()"}), actuators);
        case 4: return concat("when ", sensor(), " run Python(function: \"a.b\")");
        default: return concat("when ", condition(3), actuators);
        }
    }

    std::string block(std::string all)
    {
        for (std::size_t count = below(5); count > 0; --count)
            all += concat(notes(), statement(), beside());
        return all;
    }

    std::mt19937 m_random;
    int m_names = 0;
};

} // namespace kiln::test
