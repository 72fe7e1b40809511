#include "script/bge/BgeController.h"

#include "core/draw/Foresight.h"
#include "core/project/ProjectFiles.h"
#include "game/scenes/SceneStack.h"
#include "logic/brick/Circuit.h"
#include "logic/run/Cohort.h"
#include "script/SceneScripts.h"
#include "script/calls/Batch.h"

namespace kiln::script {
namespace {

Datum serialOf(SceneScripts& scene)
{
    return Value(static_cast<std::int64_t>(scene.world.service<SceneSeat>().serial));
}

} // namespace

void BgeController::describe(TypeBuilder<BgeController>& type)
{
    type.name("Bge").doc(
        "Runs a [script of the Blender Game Engine](bge-scripts.md) whenever one of its sensors triggers.");
    type.field("script", &BgeController::m_script).doc("A Python file, which runs from its top with fresh variables.");
    type.field("function", &BgeController::m_function).doc("Or else a function of a module, as in `\"player.jump\"`.");
    type.field("component", &BgeController::m_component)
        .doc("Or else a class, as in `\"player.Walker\"`, which is started once and then updated on every tick.");
    type.field("args", &BgeController::m_arguments).doc("For `component`: its values, as a JSON object.");
    type.field("name", &BgeController::m_name).doc("What scripts know the controller by.");
    type.field("first", &BgeController::m_isFirst).doc("Runs it before the other controllers of all objects.");
}

void BgeController::link(logic::Linker& linker)
{
    const std::optional<std::size_t> given = linker.requireOneOf({"script", "function", "component"});
    if (!given)
        return;
    m_scene = &linker.world().service<SceneScripts>();
    m_site = linker.site().index;
    linker.world().service<Foresight>().runsCode = true;
    linker.runtime().keepsAllHits = true;

    const std::string named = m_function + m_component;
    const std::size_t dot = std::min(named.rfind('.'), named.size());
    m_shown = *given == 0 ? FunctionName::inFile(m_script, "py")
                          : FunctionName{LanguageKind::Python, named.substr(0, dot),
                                         named.substr(std::min(dot + 1, named.size()))};
    const char* field = std::array{"script", "function", "component"}[*given];
    if (*given == 0 ? !m_script.ends_with(".py") : m_shown.function.empty())
        return linker.fail(field,
                           *given == 0 ? "a script is a .py file" : "this needs a module's name and a dot first");

    const ProjectFiles* files = linker.runtime().files;
    if (!files || m_shown.module.starts_with("bge."))
        return;
    const Result<std::string> file = m_shown.findFile(*files);
    m_file = *given == 0 ? m_script : file ? *file : std::string();
    const Result<std::filesystem::path> found = m_file.empty() ? file.error() : files->resolve(m_file);
    if (found)
        m_scene->oldScripts.insert(m_file);
    else
        linker.expectOfTarget(field, [fault = Error{{}, found.error().text()}](Object) { return Result<>(fault); });
}

void BgeController::control(logic::Circuit& circuit) const
{
    if (!m_entry)
        m_entry = &m_scene->modules().loadOwn("run");
    if (!m_entry->function)
        return;
    Modules::Entry shown = *m_entry;
    shown.name = m_shown;
    shown.file = m_file;
    logic::Cohort& cohort = circuit.call().cohort;
    Batch batch(*m_scene, circuit.call().tick, shown, {&cohort, circuit.sensors(), circuit.actuators()});
    batch.call.given = Datum::List{serialOf(*m_scene), Value(static_cast<std::int64_t>(cohort.serial())),
                                   Value(static_cast<std::int64_t>(m_site))};
    circuit.triggered().forEach([&batch](logic::Row row) {
        batch.call.turnTo(row);
        batch.run();
    });
}

void tellBge(SceneScripts& scene, const Tick& tick)
{
    const Modules::Entry& entry = scene.modules().loadOwn("after_logic");
    if (!entry.function)
        return;
    Batch batch(scene, tick, entry);
    batch.call.given = serialOf(scene);
    batch.run();
}

} // namespace kiln::script
