#include "script/ModuleController.h"

#include "core/draw/Foresight.h"
#include "logic/brick/Circuit.h"
#include "logic/run/Cohort.h"
#include "logic/run/Runtime.h"
#include "script/SceneScripts.h"
#include "script/calls/Batch.h"

namespace kiln::script {

void ModuleCaller::linkTo(LanguageKind language, logic::Linker& linker)
{
    if (!linker.require("function"))
        return;
    const Result<FunctionName> name = FunctionName::parse(language, function);
    if (!name)
        return linker.fail("function", name.error().message);
    m_name = *name;
    linker.world().service<Foresight>().runsCode = true;
    m_scene = &linker.world().service<SceneScripts>();

    m_scene->mentions.push_back({m_name, &linker.program(), linker.site().index});
    if (const ProjectFiles* files = linker.runtime().files) {
        linker.expectOfTarget("function", [name = m_name, files](Object) {
            const Result<std::string> file = name.findFile(*files);
            return file ? Result<>() : file.error();
        });
    }
}

void ModuleCaller::control(logic::Circuit& circuit) const
{
    if (!m_entry)
        m_entry = &m_scene->modules().load(m_name);
    if (!m_entry->function)
        return;
    const Wiring wiring{&circuit.call().cohort, circuit.sensors(), circuit.actuators()};
    if (threaded)
        return circuit.triggered().forEach(
            [&](logic::Row row) { m_scene->threads.order(*m_entry, wiring, row, circuit.call().tick); });

    Batch batch(*m_scene, circuit.call().tick, *m_entry, wiring);
    circuit.triggered().forEach([&batch](logic::Row row) {
        batch.call.turnTo(row);
        batch.run();
    });
}

} // namespace kiln::script
