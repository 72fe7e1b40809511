#include "logic/compile/Compiler.h"

#include "core/base/Text.h"
#include "logic/BrickRegistry.h"
#include "logic/compile/Condition.h"
#include "logic/expression/ExpressionCompiler.h"
#include "logic/run/Runtime.h"
#include "logic/syntax/Parser.h"
#include "logic/syntax/Printer.h"

#include <map>
#include <tuple>

namespace kiln::logic {
namespace {

template <class T> void addOnce(std::vector<T>& list, const T& item)
{
    if (std::ranges::find(list, item) == list.end())
        list.push_back(item);
}

/// The sensor that a test of properties is short for.
Term sensorFor(const Term& test)
{
    Term brick{.kind = Term::Kind::Call, .line = test.line, .name = "Expression", .parts = {test}};
    brick.parts.front().label = "test";
    return brick;
}

/// A brick that has nothing but an expression can do without the field's name, as in `Expression(n > 2)`.
Term withFieldNamed(Term brick, const BrickType& type)
{
    const auto& fields = type.type->fields;
    if (fields.size() == 1 && fields.front().hint == FieldHint::Expression && !brick.parts.empty()
        && brick.parts.front().label.empty())
        brick.parts.front().label = fields.front().name.text();
    return brick;
}

class Compiler {
public:
    Compiler(Runtime& runtime, Program& program) : m_runtime(runtime), m_program(program) {}

    /// Names are collected first, so that a rule may use one from further down.
    void compile(const Syntax& syntax)
    {
        declare(syntax.statements);
        define(syntax.statements, everyState);
        for (const RuleSpec& rule : m_program.rules)
            connect(rule);
    }

private:
    using Names = std::map<std::string, std::size_t>;

    void declare(const std::vector<Statement>& statements)
    {
        for (const Statement& statement : statements)
            std::visit([&](const auto& content) { declare(content, statement.line); }, statement.content);
    }

    void define(const std::vector<Statement>& statements, StateIndex state)
    {
        for (const Statement& statement : statements) {
            if (const auto* named = std::get_if<BrickSyntax>(&statement.content))
                defineBrick(*named);
            else if (const auto* rule = std::get_if<RuleSyntax>(&statement.content))
                defineRule(*rule, statement.line, state);
            else if (const auto* block = std::get_if<StateSyntax>(&statement.content))
                define(block->body, *m_program.findState(block->name));
        }
    }

    /// Tells the bricks at each end of a rule what they need to know of the other end.
    void connect(const RuleSpec& rule)
    {
        for (const std::size_t sensor : rule.sensors) {
            m_program.sensors[sensor].keepsHits |= rule.controller && rule.controller->readsHits();
            for (const std::size_t index : rule.actuators) {
                ActuatorSpec& actuator = m_program.actuators[index];
                m_program.sensors[sensor].keepsHits |= actuator.needsHits();
                actuator.rank = std::min(actuator.rank, m_program.sensors[sensor].rank);
            }
        }
    }

    void declare(const PropertySyntax& property, int line)
    {
        const Name name = property.name;
        const bool isTimer = property.kind == PropertySyntax::Kind::Timer;
        auto& declared =
            property.kind == PropertySyntax::Kind::GameWide ? m_program.gameProperties : m_program.properties;
        const Result<Value> value =
            ExpressionCompiler({m_runtime.world, m_runtime.objects, m_runtime.globals}).constant(property.value);
        if (!value)
            m_program.errors.push_back(value.error());
        else if (std::holds_alternative<Failure>(operandOf(*value)))
            m_program.fail(line, "a property holds a number, a text, true or false, not a list");
        else if (isTimer && !value->number())
            m_program.fail(line, concat("a timer starts at a number of seconds, not ", value->toml()));
        else if (std::ranges::count(declared, name, &std::pair<Name, Value>::first) > 0)
            m_program.fail(line, concat("there is already a property '", name, "'"));
        else
            declared.emplace_back(name, isTimer ? Value(*value->number()) : *value);
        if (isTimer)
            m_program.timers.push_back(name);
    }

    void declare(const BrickSyntax& named, int line)
    {
        const bool isSensor = named.kind == BrickKind::Sensor;
        const std::size_t index = isSensor ? addSensor() : addActuator();
        m_places[&named.brick] = index;
        if (!(isSensor ? m_sensors : m_actuators).try_emplace(named.name, index).second)
            m_program.fail(line, concat("another ", nameOf(named.kind), " is already named '", named.name, "'"));
        else if (isSensor)
            m_program.sensorNames.push_back(named.name);
    }

    /// Actuators act in the order of the text, so those written in place take their places now.
    void declare(const RuleSyntax& rule, int)
    {
        for (const Term& actuator : rule.actuators) {
            if (actuator.kind != Term::Kind::Name)
                m_places[&actuator] = addActuator();
        }
    }

    void declare(const StateSyntax& state, int line)
    {
        if (m_program.findState(state.name))
            m_program.fail(line, concat("there is already a state '", state.name, "'"));
        else
            m_program.states.emplace_back(state.name);
        declare(state.body);
    }

    std::size_t addSensor()
    {
        m_program.sensors.emplace_back();
        return m_program.sensors.size() - 1;
    }

    std::size_t addActuator()
    {
        m_program.actuators.emplace_back();
        return m_program.actuators.size() - 1;
    }

    Site siteOf(const Term& term, std::string label)
    {
        Site site{m_siteCount++, term.line, std::move(label), std::exchange(m_nextName, {}), term.name, print(term)};
        for (const Term& part : term.parts) {
            if (const auto* text = part.literal.getIf<std::string>();
                text && (part.label == "subject" || part.label == "name"))
                site.channel = *text;
        }
        return site;
    }

    const BrickType* findType(BrickKind kind, const Term& brick)
    {
        const Result<const BrickType*> type =
            brick.kind == Term::Kind::Call
                ? BrickRegistry::instance().find(kind, brick.name)
                : Error{{}, concat("expected a brick with its brackets, not ", print(brick))};
        if (!type)
            m_program.fail(brick.line, type.error().message);
        return type ? *type : nullptr;
    }

    void defineBrick(const BrickSyntax& named)
    {
        const std::string label = concat(nameOf(named.kind), " '", named.name, "'");
        m_nextName = named.name;
        if (named.kind == BrickKind::Sensor)
            defineSensor(m_places[&named.brick], named.brick, label);
        else
            defineActuator(m_places[&named.brick], named.brick, label);
    }

    void defineSensor(std::size_t index, const Term& term, std::string label)
    {
        if (!term.isMeantAsBrick() && mentionsSensor(term)) {
            m_program.fail(term.line, "sensors can only be joined with 'and', 'or' and 'not', in a rule without 'run'");
            return;
        }
        const Term brick = term.isMeantAsBrick() ? term : sensorFor(term);
        if (const BrickType* type = findType(BrickKind::Sensor, brick)) {
            const Term named = withGameTarget(withFieldNamed(brick, *type));
            Site site = siteOf(brick, std::move(label));
            site.text = print(term);
            Linker linker(m_runtime, m_program, named, std::move(site));
            replace(m_program.sensors[index], linker.finishSensor(type->makeSensor(*type, linker)));
        }
    }

    void defineActuator(std::size_t index, const Term& brick, std::string label)
    {
        if (const BrickType* type = findType(BrickKind::Actuator, brick)) {
            const Term aimed = withGameTarget(brick);
            Linker linker(m_runtime, m_program, aimed, siteOf(brick, std::move(label)));
            replace(m_program.actuators[index], linker.finishActuator(type->makeActuator(*type, linker)));
        }
    }

    /// In the bricks that name a property, `name: "game.score"` is short for `name: "score", target: game`.
    Term withGameTarget(Term brick)
    {
        constexpr std::string_view prefix = "game.";
        const auto name = std::ranges::find(brick.parts, "name", &Term::label);
        std::string* text = name == brick.parts.end() ? nullptr : name->literal.getIf<std::string>();
        if ((brick.name != "Property" && brick.name != "Random") || !text || !text->starts_with(prefix))
            return brick;
        const auto target = std::ranges::find(brick.parts, "target", &Term::label);
        if (target != brick.parts.end() && target->name != "game")
            m_program.fail(target->line, concat("'", *text, "' is game-wide, so it takes no other target"));
        text->erase(0, prefix.size());
        if (target == brick.parts.end())
            brick.parts.push_back({.kind = Term::Kind::Name, .line = brick.line, .name = "game", .label = "target"});
        return brick;
    }

    /// Keeps the states of the rules above that already use the brick.
    template <class Spec> static void replace(Spec& placeholder, Spec spec)
    {
        for (const StateIndex state : placeholder.states)
            addOnce(spec.states, state);
        placeholder = std::move(spec);
    }

    void defineRule(const RuleSyntax& syntax, int line, StateIndex state)
    {
        RuleSpec rule{.state = state};
        if (syntax.controller) {
            defineController(rule, syntax);
        } else {
            auto controller = std::make_unique<ControllerOf<Condition>>();
            controller->brick = condition(rule, syntax.sensors.front());
            rule.controller = std::move(controller);
            rule.site = {.index = m_siteCount++,
                         .line = line,
                         .label = "the rule",
                         .text = "when " + print(syntax.sensors.front())};
        }
        for (const Term& term : syntax.actuators)
            linkActuator(rule, term);
        m_program.rules.push_back(std::move(rule));
    }

    void defineController(RuleSpec& rule, const RuleSyntax& syntax)
    {
        StringList sensorNames;
        for (const Term& term : syntax.sensors) {
            linkSensor(rule, term);
            sensorNames.push_back(isSensorName(term) ? term.name : std::string());
        }
        const Term& brick = *syntax.controller;
        rule.site = siteOf(brick, brick.name);
        if (const BrickType* type = findType(BrickKind::Controller, brick)) {
            const Term named = withFieldNamed(brick, *type);
            Linker linker(m_runtime, m_program, named, rule.site, std::move(sensorNames));
            rule.controller = type->makeController(*type, linker);
        }
    }

    /// A `not` before a test is part of that test, so `when not dead` fires at the start as `when alive` does.
    Condition condition(RuleSpec& rule, const Term& term)
    {
        if (!term.isLogical() || (term.kind == Term::Kind::Prefix && !mentionsSensor(term))) {
            linkSensor(rule, term);
            return {.sensor = rule.sensors.size() - 1};
        }
        Condition joined{.op = term.operators.front()};
        for (const Term& part : term.parts)
            joined.parts.push_back(condition(rule, part));
        return joined;
    }

    void linkSensor(RuleSpec& rule, const Term& term)
    {
        const std::size_t index = isSensorName(term) ? m_sensors[term.name] : addSensor();
        if (!isSensorName(term))
            defineSensor(index, term, term.isMeantAsBrick() ? term.name : concat("the test '", print(term), "'"));
        rule.sensors.push_back(index);
        addOnce(m_program.sensors[index].states, rule.state);
    }

    void linkActuator(RuleSpec& rule, const Term& term)
    {
        const bool isName = term.kind == Term::Kind::Name;
        if (isName && !m_actuators.contains(term.name)) {
            failUnknownActuator(term);
            return;
        }
        const std::size_t index = isName ? m_actuators[term.name] : m_places[&term];
        if (!isName)
            defineActuator(index, term, term.name);
        addOnce(rule.actuators, index);
        addOnce(m_program.actuators[index].states, rule.state);
    }

    void failUnknownActuator(const Term& term)
    {
        const bool lacksBrackets = static_cast<bool>(BrickRegistry::instance().find(BrickKind::Actuator, term.name));
        const std::string hint = lacksBrackets ? concat("; did you mean '", term.name, "()'?")
                                               : didYouMean(term.name, m_program.actuatorNames());
        m_program.fail(term.line, concat("no actuator is named '", term.name, "'", hint));
    }

    bool isSensorName(const Term& term) const { return term.kind == Term::Kind::Name && m_sensors.contains(term.name); }

    bool mentionsSensor(const Term& term) const
    {
        return term.isMeantAsBrick() || isSensorName(term)
               || std::ranges::any_of(term.parts, [this](const Term& part) { return mentionsSensor(part); });
    }

    Runtime& m_runtime;
    Program& m_program;
    Names m_sensors;
    Names& m_actuators = m_program.actuatorsByName;
    std::unordered_map<const Term*, std::size_t> m_places; ///< A brick's index among the sensors or the actuators.
    std::size_t m_siteCount = 0;
    std::string m_nextName; ///< Of the brick that is being defined.
};

} // namespace

std::unique_ptr<Program> compile(std::string_view text, Runtime& runtime)
{
    auto program = std::make_unique<Program>();
    Parsed parsed = parse(text);
    program->errors = std::move(parsed.errors);
    if (program->errors.empty())
        Compiler(runtime, *program).compile(parsed.syntax);
    if (program->errors.empty())
        return program;

    const auto place = [](const Error& error) { return std::tie(error.location.line, error.message); };
    std::ranges::sort(program->errors, {}, place);
    // In place, since bricks may have noted where it is.
    *program = {
        .properties = program->properties, .gameProperties = program->gameProperties, .errors = program->errors};
    return program;
}

} // namespace kiln::logic
