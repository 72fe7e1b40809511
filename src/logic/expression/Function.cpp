#include "logic/expression/Function.h"

#include "core/base/Text.h"
#include "core/world/WorldSpace.h"

#include <cmath>

namespace kiln::logic {
namespace {

template <class T> T expect(const Arguments& arguments, std::size_t index, std::string_view wanted)
{
    if (const T* value = std::get_if<T>(&arguments.values[index]))
        return *value;
    arguments.evaluation.fail(concat("expected ", wanted, ", not ", describe(arguments.values[index])));
    return {};
}

} // namespace

double Arguments::number(std::size_t index) const
{
    const std::optional<double> found = numberOf(values[index]);
    return found ? *found : expect<double>(*this, index, "a number");
}

std::string_view Arguments::text(std::size_t index) const
{
    return expect<std::string_view>(*this, index, "a text");
}

Vector Arguments::vector(std::size_t index) const
{
    return expect<Vector>(*this, index, "a list of numbers");
}

Object Arguments::object(std::size_t index) const
{
    const auto found = expect<Object>(*this, index, "an object");
    if (!found)
        evaluation.fail("the object is not there, or has ended");
    return found;
}

glm::vec3 Arguments::point(std::size_t index) const
{
    if (!std::holds_alternative<Object>(values[index]))
        return expect<Vector>(*this, index, R"(an object("Name") or a list of 3 numbers)").parts;
    const Object found = object(index);
    return found ? worldPosition(found) : glm::vec3(0.0f);
}

const Tick* Arguments::tick() const
{
    if (!evaluation.now)
        evaluation.fail("this has a value only in play");
    return evaluation.now;
}

Operand Arguments::give(Operand result) const
{
    const double* number = std::get_if<double>(&result);
    const Vector* vector = std::get_if<Vector>(&result);
    if ((number && !std::isfinite(*number))
        || (vector && !std::isfinite(glm::dot(glm::dvec4(vector->parts), glm::dvec4(1)))))
        evaluation.fail("the result is out of range");
    return evaluation.failed() ? Operand() : result;
}

std::deque<Function>& functions()
{
    static std::deque<Function> all = [] {
        std::deque<Function> builtIn;
        addNumberFunctions(builtIn);
        addSpaceFunctions(builtIn);
        addInputFunctions(builtIn);
        return builtIn;
    }();
    return all;
}

} // namespace kiln::logic
