// Turns controllers into rules. A rule of Kiln's has its bricks in one text, where a link of Blender's may cross
// objects.

#include "import/legacy/logic/LogicTexts.h"

#include "core/base/Text.h"
#include "import/legacy/Job.h"
#include "import/legacy/logic/PythonControllers.h"
#include "import/legacy/logic/Sheet.h"

namespace kiln::legacy {
namespace {

enum ControllerType { And, Or, Expression, Python, Nand, Nor, Xor, Xnor };

class RuleWriter {
public:
    RuleWriter(Job& job, const Unit& unit) : m_job(job), m_unit(unit)
    {
        for (const Struct object : unit.objects)
            m_sheets.try_emplace(object, job, unit, object);
    }

    std::map<Struct, Record> finish()
    {
        for (const Struct object : m_unit.objects) {
            for (const Struct controller : bricksOf(object, "controllers"))
                addController({m_job, m_unit, BrickKind::Controller, controller, object});
            for (const Struct component : object.list("components")) {
                if (const std::optional<BrickText> brick = translateComponent(m_job, object, component))
                    m_sheets.at(object).addRule("when Always() run " + brick->text(), 0);
            }
        }
        std::map<Struct, Record> records;
        for (const Struct object : m_unit.objects)
            records.emplace(object, m_sheets.at(object).finish());
        return records;
    }

private:
    /// A copy keeps its links to the scene's own objects, but nothing is linked to a copy from outside.
    std::vector<Struct> reachable(const OldBrick& controller, const std::vector<Struct>& linked,
                                  std::string_view type) const
    {
        std::vector<Struct> bricks;
        for (const Struct brick : linked) {
            const Struct owner = m_job.census.ownerOf(brick);
            if (!owner || brick.type() != type || std::ranges::count(bricks, brick) > 0)
                continue;
            if (m_unit.has(owner) || (m_unit.kind != Unit::Kind::Scene && m_job.census.isLive(owner)))
                bricks.push_back(brick);
            else
                controller.leftOut("", concat("its link to '", brick.name(), "' of '", owner.name(),
                                              "', which is not in the game with it"));
        }
        return bricks;
    }

    void addController(const OldBrick& controller)
    {
        const Struct brick = controller.brick;
        const std::vector<Struct> sensors = reachable(controller, m_job.census.sensorsOf(brick), "bSensor");
        const std::vector<Struct> actuators =
            reachable(controller, brick.pointers("links", brick.integer("totlinks")), "bActuator");
        if (sensors.empty())
            return controller.converted("it has no sensor, so it never ran and needs no rule");

        // A plain gate goes to each actuator's own object, so that all events for that actuator merge as they did.
        const int type = brick.integer("type");
        const bool mayMove = type != Python && type != Expression && Sheet::isAlwaysOn(controller.owner);
        std::vector<std::pair<Struct, std::vector<Struct>>> homes;
        for (const Struct actuator : actuators) {
            const Struct owner = m_job.census.ownerOf(actuator);
            const Struct home = mayMove && m_unit.has(owner) ? owner : controller.owner;
            if (std::ranges::count(homes, home, [](const auto& each) { return each.first; }) == 0)
                homes.emplace_back(home, std::vector<Struct>());
            std::ranges::find(homes, home, [](const auto& each) { return each.first; })->second.push_back(actuator);
        }
        if (homes.empty())
            homes.emplace_back(controller.owner, std::vector<Struct>());
        for (const auto& [home, own] : homes)
            addRule(controller, home, sensors, own);
    }

    void addRule(const OldBrick& controller, Struct home, const std::vector<Struct>& sensors,
                 const std::vector<Struct>& actuators)
    {
        Sheet& sheet = m_sheets.at(home);
        StringList inputs;
        std::ranges::transform(sensors, std::back_inserter(inputs),
                               [&sheet](Struct each) { return sheet.sensor(each); });
        StringList outputs;
        for (const Struct actuator : actuators)
            std::ranges::copy(sheet.actuator(actuator), std::back_inserter(outputs));

        const int type = std::clamp<int>(controller.brick.integer("type"), And, Xnor);
        std::string rule = "when " + join(inputs, type == And ? " and " : " or ");
        if (type > Or || outputs.empty()) {
            const std::optional<BrickText> brick =
                type == Python ? translatePython(controller)
                : type == Expression
                    ? expressionOf(controller, sensors, inputs)
                    : controller.make(std::array{"And", "Or", "", "", "Nand", "Nor", "Xor", "Xnor"}[type]);
            if (!brick)
                return;
            rule = concat("when ", join(inputs, ", "), " run ", brick->text());
        }
        rule += outputs.empty() ? "" : " -> " + join(outputs, ", ");
        controller.converted(home == controller.owner ? rule : concat(rule, ", in the logic of '", home.name(), "'"));
        const int mask = home == controller.owner ? std::max(controller.brick.integer("state_mask"), 1) : 0;
        sheet.addRule(noteOn(controller, home) + rule, mask, controller.brick.flag("flag", 16));
    }

    /// Rules have no names, so one that the author chose is a comment.
    static std::string noteOn(const OldBrick& controller, Struct home)
    {
        constexpr std::array<std::string_view, 10> given{"And",  "Or",         "Nand",   "Nor",  "Xor",
                                                         "Xnor", "Expression", "Python", "cont", ""};
        const std::string name = controller.brick.name();
        const bool isChosen = std::ranges::count(given, name.substr(0, name.find_first_of(".0123456789"))) == 0;
        if (home != controller.owner)
            return concat("# ", spellable(name), ", of ", spellable(controller.owner.name()), '\n');
        return isChosen && controller.brick.integer("type") != Python ? concat("# ", spellable(name), '\n')
                                                                      : std::string();
    }

    static BrickText expressionOf(const OldBrick& controller, const std::vector<Struct>& sensors,
                                  const StringList& inputs)
    {
        const Translation test = translate(controller.data.text("str"), [&](const std::string& name) {
            const auto sensor = std::ranges::find(sensors, name, &Struct::name);
            return sensor == sensors.end() ? controller.property(name)
                                           : Translation{Translation::Type::Bool, inputs[sensor - sensors.begin()]};
        });
        if (test.type == Translation::Type::Error)
            controller.approximated(
                concat("its expression was a fault, since ", test.text, "; it is never positive, as before"));
        return controller.make("Expression")
            .formula("test", test.type == Translation::Type::Text ? "true" : test.guarded("false"));
    }

    Job& m_job;
    const Unit& m_unit;
    std::map<Struct, Sheet> m_sheets;
};

} // namespace

std::map<Struct, Record> logicOf(Job& job, const Unit& unit)
{
    return RuleWriter(job, unit).finish();
}

} // namespace kiln::legacy
