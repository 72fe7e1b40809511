#include "logic/Loader.h"

#include "core/base/Text.h"
#include "core/components/Logic.h"
#include "core/files/TextSlips.h"
#include "core/formats/MergeConflict.h"
#include "core/project/ProjectFiles.h"
#include "core/scene/SceneInstance.h"
#include "logic/SetTexts.h"
#include "logic/compile/Compiler.h"
#include "logic/run/Arrangement.h"
#include "logic/run/Runtime.h"

#include <algorithm>
#include <ranges>

namespace kiln::logic {
namespace {

/// An object's own text runs after its sets, however many come and go.
constexpr std::size_t ownLayer = SIZE_MAX;

void enterStartStates(const Seat& seat, const StringList& names)
{
    StateChange change = StateChange::Set;
    for (const std::string& name : names) {
        if (const std::optional<StateIndex> state = seat.cohort->program().findState(name))
            seat.cohort->changeState(seat.row, std::exchange(change, StateChange::Add), *state);
    }
}

} // namespace

Loader::Loader(SceneInstance& instance, const ProjectFiles& files, Diagnostics& diagnostics, Runtime& runtime)
    : m_instance(instance)
    , m_files(files)
    , m_diagnostics(diagnostics)
    , m_runtime(runtime)
    , m_setTexts(runtime.globals.world().service<SetTexts>())
{
    runtime.files = &files;
}

void Loader::refresh()
{
    const bool hasEdits = std::exchange(m_setsRevision, m_setTexts.revision) != m_setTexts.revision;
    if (hasEdits)
        retireEditedFiles();
    m_runtime.objects.refresh();
    m_reseated.clear();
    m_started.clear();
    const ChangeSet& changes = m_runtime.world.column<Logic>().changes();
    changes.drain(m_changes, [this](Slot slot) { reseat(slot); });
    changes.any(m_comingChanges);
    // Only now, because one object's text may read a property that another's declares.
    for (const Slot slot : m_reseated)
        checkParameters(slot);
    for (const Seat& seat : m_started)
        checkExpectations(seat);
    arrangeByCohort(m_runtime.world, m_started);
    retireAbandonedTexts();
    if (!m_retired.empty())
        freeRetired();
}

/// Their users are seated again, and so get the new texts.
void Loader::retireEditedFiles()
{
    Column<Logic>& logics = m_runtime.world.column<Logic>();
    for (auto next = m_byFile.begin(); next != m_byFile.end();) {
        const auto file = next++;
        const auto edited = m_setTexts.edited.find(m_files.identify(file->first));
        if (edited == m_setTexts.edited.end() || edited->second == file->second.text)
            continue;
        for (const Slot slot : logics.owners()) {
            if (std::ranges::count(logics.read(slot).sets, file->first) > 0)
                logics.write(slot);
        }
        m_diagnostics.withdraw(file->second.program->file);
        m_retired.push_back(m_byFile.extract(file));
    }
}

/// A text whose objects have only ended stays, since more of them may come.
void Loader::retireAbandonedTexts()
{
    for (const Cohort* cohort : m_abandoned) {
        const auto isIt = [cohort](const auto& each) { return each.second.program.get() == &cohort->program(); };
        if (const auto text = cohort->isEmpty() ? std::ranges::find_if(m_byText, isIt) : m_byText.end();
            text != m_byText.end())
            m_retired.push_back(m_byText.extract(text));
    }
    m_abandoned.clear();
}

/// Call it once their users have been seated again. A trace knows cohorts only by their serials, and so holds none.
void Loader::freeRetired()
{
    std::erase_if(m_retired, [](const Sources::node_type& retired) {
        const Source& source = retired.mapped();
        if (std::ranges::any_of(source.layers, [](const auto& layer) { return layer.second->isHeld(); }))
            return false; // It goes with a later refresh.
        for (const auto& [layer, cohort] : source.layers)
            cohort->disband();
        return true;
    });
}

std::vector<Seat> Loader::findLeaving()
{
    std::vector<Seat> leaving;
    m_runtime.world.column<Logic>().changes().drain(m_comingChanges, [&](Slot slot) {
        const std::span<Cohort* const> wanted = cohortsFor(slot);
        for (const Seat& seat : m_runtime.roster.seatsOf(slot)) {
            if (std::ranges::count(wanted, seat.cohort) == 0 && seat.cohort->owner(seat.row)
                && !seat.cohort->isStopping(seat.row)) {
                seat.cohort->markStopping(seat.row);
                leaving.push_back(seat);
            }
        }
    });
    return leaving;
}

/// The texts that stay go on undisturbed.
void Loader::reseat(Slot slot)
{
    const Object object = m_runtime.world.at(slot);
    const std::span<Cohort* const> texts = cohortsFor(slot);
    const bool isFollowed = object && object.standing().role == Standing::Role::Followed;
    const std::span<Cohort* const> wanted = isFollowed ? texts.first(0) : texts;
    std::vector<Seat>& seats = m_seats;
    seats.assign(wanted.size(), {});
    for (const Seat& seat : m_runtime.roster.seatsOf(slot)) {
        const bool isOwnText = seat.cohort->program().file.empty() && seat.cohort->owner(seat.row) == object;
        if (object && isOwnText && std::ranges::count(texts, seat.cohort) == 0)
            m_abandoned.push_back(seat.cohort);
        const auto place = std::ranges::find(wanted, seat.cohort);
        if (place != wanted.end() && seat.cohort->owner(seat.row) == object && !seat.cohort->isStopping(seat.row))
            seats[place - wanted.begin()] = seat;
        else
            seat.cohort->remove(seat.row);
    }

    std::vector<Name> timers;
    for (std::size_t i = 0; i < seats.size(); ++i) {
        if (!seats[i].cohort) {
            m_started.push_back(seats[i] = {wanted[i], wanted[i]->add(object)});
            enterStartStates(seats[i], object.read<Logic>().startStates);
        }
        std::ranges::copy(wanted[i]->program().timers, std::back_inserter(timers));
    }
    // Where several texts declare a property the last one wins, so an object's own text overrides its sets.
    for (const Cohort* cohort : texts | std::views::reverse)
        addProperties(slot, cohort->program());
    addIdleProperties(slot);
    m_runtime.timers.assign(slot, timers);
    m_runtime.roster.setSeats(slot, seats);
    m_reseated.push_back(slot);
}

std::span<Cohort* const> Loader::cohortsFor(Slot slot)
{
    std::vector<Cohort*>& cohorts = m_wanted;
    cohorts.clear();
    const Logic* logic = m_runtime.world.column<Logic>().find(slot);
    if (!logic)
        return cohorts;
    for (std::size_t layer = 0; layer < logic->sets.size(); ++layer) {
        Source* source = findFile(slot, logic->sets[layer]);
        Cohort* cohort = source ? &cohortOf(*source, layer, slot) : nullptr;
        if (cohort && !isOff(*logic, logic->sets[layer]))
            cohorts.push_back(cohort);
    }
    if (!logic->text.empty())
        cohorts.push_back(&cohortOf(findText(logic->text), ownLayer, slot));
    return cohorts;
}

bool Loader::isOff(const Logic& logic, const std::string& path) const
{
    return std::ranges::any_of(logic.off, [&](const std::string& each) { return isSamePath(each, path); });
}

bool Loader::isSamePath(const std::string& a, const std::string& b) const
{
    return a == b || m_files.normalized(a) == m_files.normalized(b);
}

/// A set that is switched off still gives its parameters, so that they can be tuned before it starts.
void Loader::addIdleProperties(Slot slot)
{
    const Logic* logic = m_runtime.world.column<Logic>().find(slot);
    for (const std::string& path : logic ? logic->off : StringList()) {
        const auto isIt = [&](const std::string& each) { return isSamePath(each, path); };
        if (std::ranges::none_of(logic->sets, isIt)) {
            m_diagnostics.warning(
                {m_instance.locate(slot, ObjectKey::logicSetsOff),
                 concat("'", path, "' is not among the object's logic_sets", didYouMean(path, logic->sets))});
        } else if (const Source* source = findFile(slot, path)) {
            addProperties(slot, *source->program);
        }
    }
}

Loader::Source* Loader::findFile(Slot user, const std::string& path)
{
    if (const auto found = m_byFile.find(path); found != m_byFile.end())
        return &found->second;

    const Location mention = m_instance.locate(user, ObjectKey::logicSets);
    const std::string identity = m_files.identify(path);
    const auto edited = m_setTexts.edited.find(identity);
    const Result<std::string> text = edited != m_setTexts.edited.end() ? edited->second : m_files.readText(path);
    if (!text) {
        m_diagnostics.error({mention, concat("cannot load the logic set ", text.error().text())});
        return nullptr;
    }
    const Result<std::filesystem::path> onDisk = m_files.resolve(path, mention, m_diagnostics);
    m_setTexts.read.try_emplace(identity, *text);
    Source& source = m_byFile[path];
    source.text = *text;
    compileInto(source, *text, onDisk ? m_files.relative(*onDisk) : path); // It may be unsaved text only.
    for (const MergeConflict& conflict : conflictsOfLogic(*text, {source.program->file, 1}))
        m_diagnostics.warning(conflict.error());
    return &source;
}

Loader::Source& Loader::findText(const std::string& text)
{
    Source& source = m_byText[text];
    if (!source.program)
        compileInto(source, text, {});
    return source;
}

void Loader::compileInto(Source& source, std::string_view text, std::string file)
{
    std::unique_ptr<Program> program = compile(text, m_runtime);
    m_parameters.noteText(text);
    program->file = std::move(file);
    source.program = std::move(program);
    m_givenToOthers.insert(source.program->givesOthers.begin(), source.program->givesOthers.end());
}

/// Reports the text's errors for each user, because copies of an object's own text are on different lines.
Cohort& Loader::cohortOf(Source& source, std::size_t layer, Slot user)
{
    const std::string& text = layer == ownLayer ? m_runtime.world.column<Logic>().read(user).text : source.text;
    const std::optional<Diagnostic> slip =
        source.layers.empty() ? findSlip(text, {{}, 1}, CommentStyle::Hash) : std::nullopt;
    if (slip)
        report(source, user, slip->severity, {slip->location, slip->message});
    for (const Error& error : source.program->errors)
        report(source, user, Severity::Error, error);

    if (!source.layers[layer]) {
        const auto reporter = [this, &source](Object owner, Severity severity, const Error& fault) {
            report(source, owner.slot(), severity, fault);
        };
        source.layers[layer] = std::make_unique<Cohort>(*source.program, layer, m_runtime, reporter);
    }
    return *source.layers[layer];
}

void Loader::addProperties(Slot slot, const Program& program)
{
    const auto add = [](Object object, const std::vector<std::pair<Name, Value>>& properties) {
        for (const auto& [name, value] : properties) {
            Column<Value>& column = object.world().property(name);
            if (!column.has(object.slot()))
                column.ensure(object.slot()) = value;
        }
    };
    add(m_runtime.world.at(slot), program.properties);
    add(m_runtime.globals, program.gameProperties);
}

void Loader::checkParameters(Slot slot) const
{
    const Logic* logic = m_runtime.world.column<Logic>().find(slot);
    const Part* origin = logic && !logic->sets.empty() ? m_instance.originOf(slot) : nullptr;
    if (!origin)
        return;
    std::vector<const Program*> sets;
    for (const std::string& path : logic->sets) {
        if (const auto found = m_byFile.find(path); found != m_byFile.end())
            sets.push_back(found->second.program.get());
    }
    m_parameters.check(*origin, sets);
}

void Loader::checkExpectations(const Seat& seat)
{
    const auto& [cohort, row] = seat;
    for (const Expectation& expected : cohort->program().expectations) {
        Evaluation evaluation;
        expected.subject.findCandidates(cohort->owner(row), evaluation, m_subjects);
        const auto passes = [&](Object subject) {
            return mayGainProperty(subject, expected.unlessGiven) || expected.check(subject);
        };
        if (m_subjects.empty() || std::ranges::any_of(m_subjects, passes))
            continue;
        cohort->markFaulty(row, expected.site);
        const std::string reason = expected.check(m_subjects.front()).error().message;
        // Where the fault is in a value that the owner's file gives to a property, that line is the one to mend.
        const FieldKey key = FieldKey::property(expected.unlessGiven);
        const bool isOwnProperty = !expected.unlessGiven.empty() && expected.subject.kind == Target::Kind::Self;
        const Part* origin = isOwnProperty ? m_instance.originOf(cohort->owner(row).slot()) : nullptr;
        if (origin && origin->find(key))
            m_diagnostics.report({expected.severity, origin->locate(key), reason});
        else
            cohort->report(row, expected.site, expected.severity, {{{}, expected.line}, reason});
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
    const std::string& file = source.program->file;
    const Location start = file.empty() ? m_instance.locate(user, ObjectKey::logic) : Location{file, 1};
    m_diagnostics.report({severity, locateLine(start, fault.location.line), fault.message});
}

} // namespace kiln::logic
