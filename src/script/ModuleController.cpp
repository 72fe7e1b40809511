#include "script/ModuleController.h"

#include "logic/brick/Circuit.h"
#include "logic/run/Cohort.h"
#include "logic/run/Runtime.h"
#include "script/SceneScripts.h"
#include "script/calls/LiveCall.h"
#include "script/calls/Sentry.h"

namespace kiln::script {

void ModuleCaller::linkTo(LanguageKind language, logic::Linker& linker)
{
    if (!linker.require("function"))
        return;
    const Result<FunctionName> name = FunctionName::parse(language, function);
    if (!name)
        return linker.fail("function", name.error().message);
    m_name = *name;
    m_scene = &linker.world().service<SceneScripts>();
    m_scene->runtime = &linker.runtime();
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

    const Sentry::Watch watch(m_entry->name, m_entry->file);
    m_entry->language->beginBatch();
    LiveCall call(*m_scene, circuit.call().tick, wiring, m_entry->name);
    circuit.triggered().forEach([&](logic::Row row) {
        call.turnTo(row);
        m_entry->function(&call);
        Sentry::noteProgress();
    });
    m_entry->language->endBatch();
}

} // namespace kiln::script
