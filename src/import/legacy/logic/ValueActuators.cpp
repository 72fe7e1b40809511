// The actuators that write properties, states and messages.

#include "core/base/Text.h"
#include "import/legacy/GameProperties.h"
#include "import/legacy/Job.h"
#include "import/legacy/logic/OldBrick.h"

namespace kiln::legacy {
namespace {

using Type = Translation::Type;

/// What the old engine stored in a property of `type`: text and errors counted as -1.
std::string storedIn(Type type, const Translation& value)
{
    const bool isNumeric = type == Type::Bool || type == Type::Int || type == Type::Float;
    std::string failure = type == Type::Bool ? "true" : "-1";
    if (isNumeric && value.type == Type::Text)
        return failure;
    Translation stored = value;
    if (isNumeric && type != Type::Bool && value.type == Type::Bool)
        stored.text = concat("number(", value.text, ')');
    return stored.guarded(failure);
}

BrickText addActuator(const OldBrick& actuator, const std::string& name, const Translation& value)
{
    const Translation old = actuator.property(name);
    BrickText brick = actuator.make("Property").given("name", name);
    if (old.type == Type::Error)
        return actuator.idle("Property", old.text);
    const Translation sum = combine(old, "+", value);
    if (sum.type == Type::Error)
        actuator.approximated(
            concat("its expression was a fault, since ", sum.text, "; it still stores what that gave"));
    const bool isPlain =
        sum.type != Type::Error && sum.guards.empty() && (sum.type != Type::Text || old.type == Type::Text);
    return isPlain ? brick.formula("add", value.text) : brick.formula("set", storedIn(old.type, sum));
}

} // namespace

BrickText translateProperty(const OldBrick& actuator)
{
    enum { Assign, Add, Copy, Toggle, Level };
    const Struct data = actuator.data;
    const std::string name = data.text("name");
    const std::string source = data.text("value");
    const int type = data.integer("type");
    const Type own = actuator.property(name).type;
    BrickText brick = actuator.make("Property").given("name", name);
    if (name.empty() || (type <= Copy && trim(source).empty()) || (type == Toggle && own == Type::Text))
        return actuator.idle("Property", "it has no property, or no value");
    if (type >= Toggle)
        return brick.given(type == Toggle ? "toggle" : "level", true);

    if (type == Copy) {
        const Translation other = actuator.property(data.follow("ob"), source);
        const Translation same = actuator.property(name);
        if (other.type == Type::Error)
            return actuator.idle("Property", other.text);
        return brick.formula("copy", other.guarded(same.guarded("0")));
    }
    const Translation value =
        translate(source, [&actuator](const std::string& word) { return actuator.property(word); });
    if (type == Add)
        return addActuator(actuator, name, value);
    if (value.type == Type::Error && own == Type::Text) {
        actuator.approximated("its value is no expression, so it is taken for text");
        return brick.formula("set", literalOf(source));
    }
    if (value.type == Type::Error)
        actuator.approximated(
            concat("its expression was a fault, since ", value.text, "; it still stores what that gave"));
    return brick.formula("set", storedIn(own, value));
}

BrickText translateRandom(const OldBrick& actuator)
{
    enum {
        ConstantBool,
        EvenBool,
        Chance,
        ConstantInt,
        UniformInt,
        Poisson,
        ConstantFloat,
        UniformFloat,
        Normal,
        Exponential
    };
    const Struct data = actuator.data;
    const std::optional<GameProperty> property = findProperty(actuator.owner, data.text("propname"));
    if (!property)
        return actuator.idle("Random", "its property is not there");
    const int distribution = std::clamp<int>(data.integer("distribution"), ConstantBool, Exponential);
    const Type type = Translation::typeOf(property->value);
    const Type drawn = distribution <= Chance ? Type::Bool : distribution <= Poisson ? Type::Int : Type::Float;
    const bool isWhole = drawn != Type::Float && distribution != Chance && distribution != Poisson;
    const double first = isWhole ? data.number("int_arg_1") : data.number("float_arg_1");
    const double second = isWhole ? data.number("int_arg_2") : data.number("float_arg_2");
    const double chance = distribution == ConstantBool ? (data.integer("int_arg_1") & 1)
                          : distribution == EvenBool   ? 0.5
                                                       : first;
    const bool isConstant = distribution == ConstantInt || distribution == ConstantFloat;
    const double low = isConstant ? first : std::min(first, second);
    const double high = isConstant ? first : std::max(first, second);

    // Kiln's Random draws by the property's type, so another type needs an expression.
    if (type != drawn && distribution != Poisson && distribution < Normal) {
        const auto spelt = [drawn](double number) {
            return drawn == Type::Int ? concat(std::llround(std::clamp(number, -1e9, 1e9))) : literalOf(number);
        };
        const std::string draw =
            drawn == Type::Bool ? concat("random() < ", chance) : concat("random(", spelt(low), ", ", spelt(high), ')');
        return actuator.make("Property").given("name", property->name).formula("set", storedIn(type, {drawn, draw}));
    }
    if (type == Type::Text || (type == Type::Bool && drawn != Type::Bool))
        return actuator.leftOut("Random", "this distribution needs a property that is a number");
    BrickText brick = actuator.make("Random").given("name", property->name);
    if (drawn == Type::Bool)
        brick.given("chance", chance);
    else if (distribution == Normal)
        brick.given("distribution", "normal").given("mean", first).given("spread", second);
    else if (distribution == Poisson || distribution == Exponential)
        brick.given("distribution", distribution == Poisson ? "poisson" : "exponential")
            .given("mean", std::max(first, 1e-6));
    else
        brick.given("min", low).given("max", high);
    return brick.with("seed", data.integer("seed"));
}

BrickText translateMessage(const OldBrick& actuator)
{
    const Struct data = actuator.data;
    const std::string addressee = data.text("toPropName");
    if (!addressee.empty() && !actuator.job.census.hasNamed(addressee))
        return actuator.idle("Message", concat("no object is called '", addressee, "'"));
    BrickText brick = actuator.make("Message").given("subject", data.text("subject"));
    if (const std::string body = data.text("body"); !body.empty())
        brick.formula("body",
                      data.integer("bodyType") == 1 ? actuator.property(body).guarded("\"\"") : literalOf(body));
    return brick.with("to", addressee);
}

std::vector<BrickText> translateState(const OldBrick& actuator)
{
    constexpr std::array operations{"set", "add", "remove", "toggle"};
    const int operation = std::clamp(actuator.data.integer("type"), 0, 3);
    std::vector<BrickText> bricks;
    for (const std::string& state : stateNames(actuator.data.integer("mask")))
        bricks.push_back(
            actuator.make("State").given(operation == 0 && !bricks.empty() ? "add" : operations[operation], state));
    return bricks.empty() ? std::vector{actuator.idle("State", "it has no state")} : bricks;
}

} // namespace kiln::legacy
