#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "logic/CheckLogic.h"
#include "logic/LogicSummary.h"
#include "logic/syntax/Parser.h"
#include "logic/syntax/Printer.h"
#include "support/Check.h"

#include <random>

using namespace kiln;
using namespace kiln::logic;

namespace {

std::string faultsOf(const std::string& text)
{
    StringList lines;
    for (const Error& error : checkLogic(text, {"a.logic", 1}))
        lines.push_back(error.text());
    return join(lines, "\n");
}

/// A term's tree, without the brackets that printing may add.
std::string shapeOf(const Term& term)
{
    std::string shape = concat('{', static_cast<int>(term.kind), term.label, ':', term.name, term.literal.toml());
    for (const Operator op : term.operators)
        shape += concat(' ', static_cast<int>(op));
    for (const Term& part : term.parts)
        shape += shapeOf(part);
    return shape + '}';
}

std::string commentsOf(const Notes& notes)
{
    return concat('<', join(notes.above, ""), '|', notes.beside, '>');
}

/// The statements' kinds, names and comments, in order.
std::string outlineOf(const std::vector<Statement>& statements)
{
    const Overloaded names{
        [](const PropertySyntax& property) { return concat(static_cast<int>(property.kind), property.name); },
        [](const BrickSyntax& named) { return concat(nameOf(named.kind), named.name, shapeOf(named.brick)); },
        [](const RuleSyntax& rule) { return shapeOf({.parts = rule.sensors}) + shapeOf({.parts = rule.actuators}); },
        [](const StateSyntax& state) { return concat(state.name, outlineOf(state.body), commentsOf(state.closing)); },
    };
    std::string outline;
    for (const Statement& statement : statements)
        outline += concat(commentsOf(statement.notes), std::visit(names, statement.content), '\n');
    return outline;
}

/// Makes syntax that is well formed, though its bricks need not exist.
class Generator {
public:
    explicit Generator(unsigned seed) : m_random(seed) {}

    std::size_t below(std::size_t limit) { return m_random() % limit; }

    Term term(int depth)
    {
        switch (below(depth == 0 ? 2 : 8)) {
        case 0: return {.literal = pick<Value>({true, 0, 42, 0.1, 2.0, 1e-30, 1e22, "", "a \"b\" # \\\n", "木"})};
        case 1: return {.kind = Term::Kind::Name, .name = name()};
        case 2: return {.kind = Term::Kind::List, .parts = terms(below(4), depth - 1)};
        case 3: return call(depth);
        case 4: return {.kind = Term::Kind::Member, .name = name(), .parts = terms(1, depth - 1)};
        default: return operation(depth);
        }
    }

    std::vector<Statement> block(bool inState)
    {
        std::vector<Statement> statements(below(6));
        for (Statement& statement : statements) {
            statement.notes = notes();
            switch (below(inState ? 4 : 5)) {
            case 0:
                statement.content = PropertySyntax{name(), term(1), static_cast<PropertySyntax::Kind>(below(3))};
                break;
            case 1:
                statement.content = BrickSyntax{pick({BrickKind::Sensor, BrickKind::Actuator}), name(), call(3)};
                break;
            case 2: statement.content = RuleSyntax{terms(1, 3), std::nullopt, terms(1 + below(4), 2)}; break;
            case 3: statement.content = RuleSyntax{terms(1 + below(3), 1), call(1), terms(below(3), 2)}; break;
            default: statement.content = StateSyntax{name(), block(true), notes()};
            }
        }
        return statements;
    }

private:
    template <class T> T pick(std::initializer_list<T> choices) { return choices.begin()[below(choices.size())]; }
    std::string name() { return pick({"n", "state", "run", "sensor", "größe", "_a1", "game", "timer"}); }
    Notes notes() { return {pick<StringList>({{}, {"# one"}, {"", "# one", "", "#two"}}), pick({"", "# beside"})}; }

    std::vector<Term> terms(std::size_t count, int depth)
    {
        std::vector<Term> list(count);
        std::ranges::generate(list, [&] { return term(depth); });
        return list;
    }

    Term call(int depth)
    {
        Term call{.kind = Term::Kind::Call, .name = pick({"Brick", "min"}), .parts = terms(below(5), depth - 1)};
        for (Term& part : call.parts)
            part.label = below(3) == 0 ? "" : name();
        return call;
    }

    Term operation(int depth)
    {
        const auto op = static_cast<Operator>(below(static_cast<std::size_t>(Operator::Power) + 1));
        const Precedence level = precedenceOf(op);
        if (level == Precedence::Not || level == Precedence::Sign)
            return {.kind = Term::Kind::Prefix, .operators = {op}, .parts = terms(1, depth - 1)};
        const std::vector operators(level == Precedence::Power ? 1 : 1 + below(2), op);
        return {.kind = Term::Kind::Chain,
                .operators = operators,
                .parts = terms(operators.size() + 1, depth - 1),
                .bracketed = below(5) == 0};
    }

    std::mt19937 m_random;
};

const std::string documentedSet = "# Floats.\n# Needs nothing.\n\n# In metres.\nproperty height = 3 / 2\n"
                                  "property rider = \"\"  # A tag.\n# Astray.\n\nproperty bare = true\n"
                                  "property _phase = 0\ntimer age = 0\nproperty game.score = 0\nproperty bad = n\n";

const std::string sample = R"logic(# Counts coins.
property score = 0  # so far

sensor jump = Keyboard(key: "Space")
actuator hop = Motion(move: [0, 0, 5])
when jump and (score < 10 or not score % 2 == 0) -> hop
when jump, Keyboard(key: "A") run Xor() -> hop
when Message(subject: "coin") ->
  Property(name: "score", add: 1),
  Property(name: "glow", set: true, target: others("fireflies")),
  State(set: "hunting")

state asleep {  # at first
  # Nothing happens here.
}
state hunting {
  when Always() -> Motion(move: [0, 2, 0], turn: [0, 0, -90.5])
}  # for ever

# The end.
)logic";

} // namespace

class LogicTextTest : public QObject {
    Q_OBJECT

private slots:
    void canonicalTextIsKept()
    {
        QCOMPARE(faultsOf(sample), "");
        QCOMPARE(*formatLogic(sample, {}), sample);
    }

    void formattingKeepsEveryComment()
    {
        const Result<std::string> text =
            formatLogic("\n\nwhen  a&&!b # first\r\n\n  ->Rocket( # second\n  up :1.50,\n\n"
                        "  # third\n  to:[1,2,],\n)# last\n\n\n\nstate x\n{when a->b}\n\n",
                        {});
        VERIFY_OK(text);
        QCOMPARE(*text, "# first\n# second\n# third\nwhen a and not b -> Rocket(up: 1.5, to: [1, 2])  # last\n\n"
                        "state x {\n  when a -> b\n}\n");
    }

    void summarizesASet()
    {
        const LogicSummary expected{"Floats. Needs nothing.",
                                    {{"height", 1.5, "In metres."}, {"rider", "", "A tag."}, {"bare", true, ""}}};
        QVERIFY(LogicSummary::of(documentedSet) == expected);
        QVERIFY(LogicSummary::of("property a = 1\nwhen") == LogicSummary());
    }

    void linesCountFromTheFirstLine()
    {
        QCOMPARE(formatLogic("\nwhen", {"main.scene", 7}).error().location.line, 8);
        QCOMPARE(checkLogic("\nwhen", {"main.scene", 0}).front().location.line, 0);
    }

    void namesTheFault_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("fault");
        const auto row = [](const char* text, const char* fault) { QTest::newRow(fault) << text << fault; };
        row("wen Always() -> a",
            "1: a line starts with when, property, timer, sensor, actuator or state, not 'wen'; did you mean 'when'?");
        row("when Always()", "1: expected '->' before the end of the line");
        row("when Always(\nwhen a -> b", "1: expected a value, not 'when'");
        row("when a -> B(x: 1\n  y: 2)", "1: expected ',' or ')', not 'y'");
        row("when a, b -> c", "1: join sensors with 'and' or 'or', or follow their list with 'run'");
        row("when a -> B() C()", "1: expected the end of the line, not 'C'");
        row("\nstate a {\nwhen b -> c", "2: state 'a' has no closing '}'");
        row("property a = \"b\n", "1: this text has no closing quote");
        row("property a = 'b'", "1: text goes in double quotes");
        row("property a = 1.2.3", "1: '1.2.3' is not a number");
        row("property a = 99999999999999999999", "1: 99999999999999999999 is too large for a whole number");
        row("property not = 1", "1: expected a name for the property, not 'not'");
        row("property a = b",
            "1: 'b' is not a fixed value; no property can be read here, and text goes in double quotes");
        row("property a = [1, 2]", "1: a property holds a number, a text, true or false, not a list");
        row("property a = 1\nproperty a = 2", "2: there is already a property 'a'");
        row("state a {}\nstate a {}", "2: there is already a state 'a'");
        row("sensor a = Always()\nsensor a = Always()", "2: another sensor is already named 'a'");
        row(R"(sensor a = Keybord(key: "A"))", "1: there is no sensor 'Keybord'; did you mean 'Keyboard'?");
        row(R"(sensor a = keyboard(key: "A"))", "1: there is no sensor 'keyboard'; did you mean 'Keyboard'?");
        row("sensor a = Motion()", "1: there is no sensor 'Motion'; Motion is one of the actuators");
        row("when a run Xr()", "1: there is no controller 'Xr'; did you mean 'Or'?");
        row("sensor a = Always(\n  puls: true)", "2: the Always sensor has no field 'puls'; did you mean 'pulse'?");
        row("sensor a = Always(skip: 1, skip: 2)", "1: Always has 'skip:' twice");
        row("sensor a = Always(tap: true, level: true)", "1: a sensor cannot have both 'tap' and 'level'");
        row("sensor a = Keyboard()", "1: Keyboard needs 'key:'");
        row(R"(sensor a = Keyboard("A"))", R"(1: Keyboard needs a field's name and ':' before "A")");
        row(R"(actuator a = Motion(move: "far"))", "1: Motion.move needs a list of 3 numbers, not 'far'");
        row("actuator a = Motion(move: [0, 1e99, 0])", "1: Motion.move: 1e+99 is too large");
        row(R"(actuator a = Property(name: "n"))",
            "1: Property needs one of 'set:', 'add:', 'copy:', 'toggle:' or 'level:'");
        row("actuator hop = EndObject()\nwhen a -> hopp", "2: no actuator is named 'hopp'; did you mean 'hop'?");
        row("when a -> EndObject", "1: no actuator is named 'EndObject'; did you mean 'EndObject()'?");
        row(R"(state walk { when a -> State(set: "wakl") })", "1: there is no state 'wakl'; did you mean 'walk'?");
        row("when clmp(a, 1, 2) > 1 -> EndObject()", "1: there is no function 'clmp'; did you mean 'clamp'?");
        row("when abs(a, 1) > 1 -> EndObject()", "1: abs takes 1 value, not 2");
        row("when Always() == true -> EndObject()",
            "1: sensors can only be joined with 'and', 'or' and 'not', in a rule without 'run'");
        row(R"(actuator a = Set(field: "Ligt.color", to: 1))",
            "1: there is no component 'Ligt'; did you mean 'Light'?");
        row(R"(actuator a = Set(field: "Light.colour", to: 1))",
            "1: Light has no field 'colour'; did you mean 'color'?");
        row(R"(actuator a = Set(field: "fov", to: 1))", "1: there is no component 'fov'; did you mean 'Camera.fov'?");
        row(R"(actuator a = Set(field: "Camera.fov.x", to: 1))", "1: Camera.fov has no part 'x'");
        row(R"(actuator a = Set(field: "Mesh.visible", to: true, seconds: 1))",
            "1: only numbers can change gradually, and Mesh.visible holds true or false");
        row(R"(actuator a = RemoveComponent(name: "Lihgt"))",
            "1: there is no component 'Lihgt'; did you mean 'Light'?");
        row(R"(actuator a = RemoveComponent(name: "Transform"))", "1: no object can be without its Transform");
        row("actuator a = ReplaceMesh()", "1: ReplaceMesh needs one of 'primitive:' or 'model:'");
        row("actuator a = Parent()", "1: Parent needs either 'to:' or 'remove: true'");
        row("actuator a = EndObject(target: game)",
            "1: this EndObject cannot have the target 'game', which has only properties");
        row("actuator hop = EndObject()\nsensor a = Actuator(name: \"hopp\")",
            "2: no actuator is named 'hopp'; did you mean 'hop'?");
        row("when postion.z > 1 -> EndObject()",
            "1: nothing can be read of 'postion' with a dot; did you mean 'position'?");
        row("when Light.strenght > 1 -> EndObject()", "1: Light has no field 'strenght'; did you mean 'strength'?");
        row("when hit.n > 1 -> EndObject()", "1: 'hit' can be read only in an actuator's fields other than 'target:'");
        row(R"(timer t = "soon")", R"(1: a timer starts at a number of seconds, not "soon")");
        row("sensor a = Always(target: hit)", "1: only an actuator can have the target 'hit'");
        row("actuator a = EndObject(target: all(b))", "1: all takes one name in double quotes");
    }

    void namesTheFault()
    {
        QFETCH(QString, text);
        QFETCH(QString, fault);
        QCOMPARE(faultsOf(text.toStdString()), "a.logic:" + fault.toStdString());
    }

    void suggestsAValue_data()
    {
        QTest::addColumn<QString>("text");
        const auto row = [](const char* right, const char* text) { QTest::newRow(right) << text; };
        row("Space", "sensor a = Keyboard(\n  key: \"Spce\")");
        row("destroyed", "sensor a = Lifecycle(\n  on: \"destroy\")");
        row("sphere", "actuator a = ReplaceMesh(\n  primitive: \"shpere\")");
        row("source", "actuator a = EndObject(\n  target: sorce)");
        row("spot", "actuator a = Set(field: \"Light.kind\",\n  to: \"spto\")");
    }

    void suggestsAValue()
    {
        QFETCH(QString, text);
        const std::string fault = faultsOf(text.toStdString());
        VERIFY_CONTAINS(fault, "a.logic:2: ");
        VERIFY_CONTAINS(fault, concat("did you mean '", QTest::currentDataTag(), "'?"));
    }

    void reportsEveryBadLine()
    {
        std::string lines;
        for (const Error& error :
             checkLogic("}\nwhen a -> b\nstate x {\n  when (\n  when a -> b\n  @\n}\nsensor", {"", 1}))
            lines += concat(error.location.line);
        QCOMPARE(lines, "1468");
    }

    void depthIsLimitedAndLengthIsNot()
    {
        const auto repeated = [](std::string_view part) {
            std::string text = "property a = ";
            for (int i = 0; i < 20000; ++i)
                text += part;
            return text + "1";
        };
        for (const char* opener : {"(", "[", "abs(", "-", "not ", "2 ** "})
            QCOMPARE(faultsOf(repeated(opener)), "a.logic:1: this is nested more than 50 levels deep");
        QCOMPARE(faultsOf(repeated("1 + ")), "");
    }

    void printedTermsReadBackAsTheSameTree()
    {
        for (unsigned seed = 0; seed < 500; ++seed) {
            const Term term = Generator(seed).term(4);
            const Parsed parsed = parse("property a = " + print(term));
            QVERIFY2(parsed.errors.empty(), print(term).c_str());
            QCOMPARE(shapeOf(std::get<PropertySyntax>(parsed.syntax.statements.front().content).value), shapeOf(term));
        }
    }

    void printedTextsReadBackUnchanged()
    {
        for (unsigned seed = 0; seed < 300; ++seed) {
            const Syntax syntax{Generator(seed).block(false), {"# end"}};
            const std::string text = print(syntax);
            const Parsed parsed = parse(text);
            QVERIFY2(parsed.errors.empty(), text.c_str());
            QCOMPARE(outlineOf(parsed.syntax.statements), outlineOf(syntax.statements));
            QCOMPARE(print(parsed.syntax), text);
        }
    }

    void damagedTextIsRefusedOrFormatsStably()
    {
        for (unsigned seed = 0; seed < 2000; ++seed) {
            Generator random(seed);
            std::string text = sample;
            for (int i = 0; i < 2; ++i)
                text.replace(random.below(text.size()), random.below(9),
                             sample.substr(random.below(sample.size()), random.below(9)));
            const std::vector<Error> errors = checkLogic(text, {"a.logic", 1});
            for (const Error& error : errors)
                QVERIFY(error.location.line >= 1 && error.location.line <= std::ranges::count(text, '\n') + 1);
            if (const Result<std::string> formatted = formatLogic(text, {})) {
                QCOMPARE(*formatLogic(*formatted, {}), *formatted);
                QCOMPARE(checkLogic(*formatted, {}).size(), errors.size());
            } else {
                QVERIFY(!errors.empty());
            }
        }
    }
};

QTEST_APPLESS_MAIN(LogicTextTest)
#include "LogicTextTest.moc"
