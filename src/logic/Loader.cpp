#include "logic/Loader.h"

#include "core/base/Text.h"
#include "core/components/Logic.h"
#include "core/files/ProjectFiles.h"
#include "core/scene/SceneInstance.h"
#include "logic/compile/Compiler.h"
#include "logic/run/Runtime.h"

#include <ranges>

namespace kiln::logic {

void Loader::refresh()
{
    m_runtime.objects.refresh();
    m_started.clear();
    m_runtime.world.column<Logic>().changes().drain(m_changes, [this](Slot slot) { reseat(slot); });
    // Only now, because one object's text may read a property that another's declares.
    for (const Slot slot : m_started)
        checkExpectations(slot);
}

void Loader::reseat(Slot slot)
{
    const Object object = m_runtime.world.at(slot);
    const Logic* logic = m_runtime.world.column<Logic>().find(slot);
    const std::vector<Cohort*> wanted = logic ? cohortsFor(slot, *logic) : std::vector<Cohort*>();
    const std::span<const Seat> held = m_runtime.roster.seatsOf(slot);
    const auto isKept = [object](const Seat& seat, const Cohort* cohort) {
        return seat.cohort == cohort && cohort->owner(seat.row) == object;
    };
    if (std::ranges::equal(held, wanted, isKept))
        return;

    for (const Seat& seat : held)
        seat.cohort->remove(seat.row);
    std::vector<Seat> seats;
    seats.reserve(wanted.size());
    for (Cohort* cohort : wanted)
        seats.push_back({cohort, cohort->add(object)});
    m_runtime.roster.setSeats(slot, std::move(seats));
    addProperties(slot);
    m_started.push_back(slot);
}

std::vector<Cohort*> Loader::cohortsFor(Slot slot, const Logic& logic)
{
    std::vector<Cohort*> cohorts;
    for (const std::string& path : logic.sets) {
        if (Source* source = findFile(slot, path))
            cohorts.push_back(&cohortOf(*source, cohorts.size(), slot));
    }
    if (!logic.text.empty())
        cohorts.push_back(&cohortOf(findText(logic.text), cohorts.size(), slot));
    return cohorts;
}

Loader::Source* Loader::findFile(Slot user, const std::string& path)
{
    if (const auto found = m_byFile.find(path); found != m_byFile.end())
        return &found->second;

    const Location mention = m_instance.locate(user, FieldKey::bare("logic_sets"));
    const Result<std::string> text = m_files.readText(path);
    if (!text) {
        m_diagnostics.error({mention, concat("cannot load the logic set ", text.error().text())});
        return nullptr;
    }
    const Result<std::filesystem::path> onDisk = m_files.resolve(path, mention, m_diagnostics);
    Source& source = m_byFile[path];
    source.file = onDisk ? m_files.relative(*onDisk) : path; // It may be unsaved text only.
    compileInto(source, *text);
    return &source;
}

Loader::Source& Loader::findText(const std::string& text)
{
    Source& source = m_byText[text];
    if (!source.program)
        compileInto(source, text);
    return source;
}

void Loader::compileInto(Source& source, std::string_view text)
{
    source.program = compile(text, m_runtime);
    m_givenToOthers.insert(source.program->givesOthers.begin(), source.program->givesOthers.end());
}

/// Reports the text's errors for each user, because copies of an object's own text are on different lines.
Cohort& Loader::cohortOf(Source& source, std::size_t layer, Slot user)
{
    for (const Error& error : source.program->errors)
        report(source, user, Severity::Error, error);

    if (layer >= source.layers.size())
        source.layers.resize(layer + 1);
    if (!source.layers[layer]) {
        const auto reporter = [this, &source](Object owner, Severity severity, const Error& fault) {
            report(source, owner.slot(), severity, fault);
        };
        source.layers[layer] = std::make_unique<Cohort>(*source.program, layer, m_runtime, reporter);
    }
    return *source.layers[layer];
}

/// Where several texts declare a property the last one wins, so an object's own text overrides its sets.
void Loader::addProperties(Slot slot)
{
    for (const Seat& seat : m_runtime.roster.seatsOf(slot) | std::views::reverse) {
        for (const auto& [name, value] : seat.cohort->program().properties) {
            if (Column<Value>& column = m_runtime.world.property(name); !column.has(slot))
                column.ensure(slot) = value;
        }
    }
}

void Loader::checkExpectations(Slot slot)
{
    for (const auto& [cohort, row] : m_runtime.roster.seatsOf(slot)) {
        for (const Expectation& expected : cohort->program().expectations) {
            expected.subject.findCandidates(cohort->owner(row), m_subjects);
            const auto passes = [&](Object subject) {
                return mayGainProperty(subject, expected.unlessGiven) || expected.check(subject);
            };
            if (m_subjects.empty() || std::ranges::any_of(m_subjects, passes))
                continue;
            cohort->markFaulty(row, expected.site);
            const std::string reason = expected.check(m_subjects.front()).error().message;
            cohort->report(row, expected.site, expected.severity, {{{}, expected.line}, reason});
        }
    }
}

bool Loader::mayGainProperty(Object object, Name property) const
{
    const auto gives = [property](const Seat& seat) {
        return std::ranges::count(seat.cohort->program().givesOwner, property) > 0;
    };
    return m_givenToOthers.contains(property) || std::ranges::any_of(m_runtime.roster.seatsOf(object.slot()), gives);
}

void Loader::report(const Source& source, Slot user, Severity severity, const Error& fault) const
{
    const Location start =
        source.file.empty() ? m_instance.locate(user, FieldKey::bare("logic")) : Location{source.file, 1};
    m_diagnostics.report({severity, locateLine(start, fault.location.line), fault.message});
}

} // namespace kiln::logic
