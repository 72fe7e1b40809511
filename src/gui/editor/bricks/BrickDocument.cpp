#include "gui/editor/bricks/BrickDocument.h"

#include "core/components/Logic.h"
#include "core/scene/Document.h"
#include "game/draw/Stage.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/play/Spawned.h"
#include "logic/syntax/Parser.h"

namespace kiln {

BrickDocument::BrickDocument(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(&workspace)
{
    constexpr int recheckMilliseconds = 200;
    m_recheckTimer.setSingleShot(true);
    m_recheckTimer.setInterval(recheckMilliseconds);
    connect(&m_recheckTimer, &QTimer::timeout, this, &BrickDocument::recheck);
    adopt(read());
}

bool BrickDocument::isOfSpawned() const
{
    return m_workspace->inScratch() && !writtenObject(*m_workspace, m_source.object);
}

StringList BrickDocument::setsOf(ObjectId object) const
{
    if (writtenObject(*m_workspace, object))
        return BrickSource{object}.sets(m_workspace->document());
    const Object running = m_workspace->stage().world().find(object);
    return running && running.find<Logic>() ? running.read<Logic>().sets : StringList();
}

Result<std::string> BrickDocument::read() const
{
    const Object running = isOfSpawned() ? m_workspace->stage().world().find(m_source.object) : Object();
    if (!running)
        return m_source.read(m_workspace->document());
    if (!m_source.set.empty())
        return m_workspace->document().text(m_source.set);
    return running.find<Logic>() ? running.read<Logic>().text : std::string();
}

void BrickDocument::open(const BrickSource& source)
{
    if (source == m_source)
        return refresh();
    m_source = source;
    m_graph = {};
    m_otherFiles.reset();
    adopt(read());
    emit replaced();
}

void BrickDocument::refresh()
{
    Result<std::string> text = read();
    if (text ? m_text && *text == *m_text : !m_text) {
        m_recheckTimer.start();
        return;
    }
    adopt(std::move(text));
    emit changed();
}

logic::Surroundings BrickDocument::surroundings() const
{
    return {m_workspace->document(), m_workspace->stage().world(), m_source.object, m_otherFiles};
}

void BrickDocument::setText(const std::string& text)
{
    if (takesText())
        m_workspace->apply(tr("Edit Logic"), {m_source.write(m_workspace->document(), text)});
    refresh();
}

Result<> BrickDocument::edit(const QString& label, const Change& change, Edits more)
{
    if (!takesEdits())
        return Error{{}, "these bricks cannot be changed now"};
    logic::BrickGraph graph = m_graph;
    if (Result<> done = change(graph); !done)
        return done;
    std::string text = logic::writeBricks(graph);
    // An expression may fit in a field by itself, and yet be nested too deeply in its brick.
    if (const std::vector<Error> errors = logic::parse(text).errors; !errors.empty())
        return Error{{}, errors.front().message};
    if (more.empty() && text == logic::writeBricks(m_graph)) // No reason to reformat it.
        return {};
    more.push_back(m_source.write(m_workspace->document(), std::move(text)));
    m_edited = std::move(graph);
    const bool applied = m_workspace->apply(label, more);
    refresh();
    m_edited.reset();
    return applied ? Result<>() : Error{{}, "the change was refused; see the console"};
}

void BrickDocument::change(const QString& label, const std::function<void(logic::BrickGraph&)>& change)
{
    const auto run = [&change](logic::BrickGraph& graph) {
        change(graph);
        return Result<>();
    };
    if (const Result<> done = edit(label, run); !done)
        m_workspace->reportFailure(done.error());
}

void BrickDocument::adopt(Result<std::string> text)
{
    m_text = std::move(text);
    logic::ReadBricks read = logic::readBricks(m_text ? *m_text : std::string());
    m_syntaxErrors = std::move(read.errors);
    if (m_syntaxErrors.empty()) {
        read.graph.adoptKeys(m_edited ? *m_edited : m_graph);
        m_graph = std::move(read.graph);
    }
    m_mistakes = logic::findMistakes(m_graph, surroundings());
}

void BrickDocument::recheck()
{
    if (m_otherFilesFresh.hasExpired()) {
        m_otherFiles.reset();
        m_otherFilesFresh.setRemainingTime(std::chrono::seconds(10));
    }
    std::vector<logic::Mistake> mistakes = logic::findMistakes(m_graph, surroundings());
    if (mistakes == m_mistakes)
        return;
    m_mistakes = std::move(mistakes);
    emit changed();
}

} // namespace kiln
