#pragma once

#include "logic/brick/Linker.h"
#include "logic/syntax/Operator.h"

namespace kiln::logic {

class PropertySensor {
public:
    static void describe(TypeBuilder<PropertySensor>& type)
    {
        type.name("Property")
            .doc("Watches one property of its target, and is positive while all the tests given hold. "
                 "For a target that lacks it, only `not_equals` does.");
        type.field("name", &PropertySensor::m_name).doc("The property.");
        const auto test = [&type](const char* name, const char* doc) {
            type.field(name, &PropertySensor::m_described).hint(FieldHint::Expression).doc(doc);
        };
        test("equals", "It has this value. Values of different types are compared as text.");
        test("not_equals", "It has any other.");
        test("less", "It is below this.");
        test("greater", "It is above this.");
        test("min", "It is this or above.");
        test("max", "It is this or below.");
        type.field("changed", &PropertySensor::m_changed).doc("It differs from the tick before.");
        type.field("lenient", &PropertySensor::m_isLenient)
            .doc("The property may be missing, and counts as a number when it is compared with one: 0 if it spells "
                 "none.");
    }

    void link(Linker& linker);
    Reading sense(BrickCall& call, const Probe& probe) const;

private:
    Name m_name;
    Expression m_described; ///< Stands for each of the tests in reflection.
    std::vector<std::pair<Operator, Expression>> m_tests;
    bool m_changed = false;
    bool m_isLenient = false;
    const Column<Value>* m_column = nullptr;
};

} // namespace kiln::logic
