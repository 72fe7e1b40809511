#include "link/team/Session.h"

#include "core/files/FileIo.h"
#include "core/files/ForeignFiles.h"
#include "link/team/Conforming.h"

#include <QTimer>

#include <algorithm>

namespace kiln::team {
namespace {

constexpr int tickMilliseconds = 30;
constexpr int longestName = 40;
constexpr std::size_t largestShownSelection = 200;

} // namespace

Session::Session(const std::filesystem::path& root, const std::string& name)
    : m_me{.name = tidyName(name)}
    , m_folder(root, [this](const Error& notice) { emit noticed(notice); })
{
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &Session::tick);
    timer->start(tickMilliseconds);
}

void Session::setOutlook(glm::vec3 eye, glm::vec3 pivot, std::vector<ObjectId> selection)
{
    if (selection.size() > largestShownSelection)
        selection.erase(selection.begin(), selection.end() - largestShownSelection);
    Person now{m_me.number, m_me.name, eye, pivot, std::move(selection)};
    m_hasNewOutlook = m_hasNewOutlook || now != m_me;
    m_me = std::move(now);
}

void Session::trustCode()
{
    takeLanded(m_folder.trustCode());
    emit changed();
}

void Session::noteSaved()
{
    m_folder.index().note(m_scene);
    for (const std::string& path : m_tracked)
        m_folder.index().note(path);
}

void Session::takeLanded(const StringList& paths)
{
    emit filesArrived(paths);
}

void Session::setState(State state, std::string trouble)
{
    m_state = state;
    m_trouble = std::move(trouble);
    m_hasNewOutlook = true;
    if (state != State::Working)
        m_others.clear();
    emit changed();
}

void Session::setOthers(std::vector<Person> people)
{
    std::erase_if(people, [this](const Person& person) { return person.number == m_me.number; });
    for (Person& person : people) {
        person.name = tidyName(person.name);
        person.selection.resize(std::min(person.selection.size(), largestShownSelection));
    }
    if (std::exchange(m_others, people) != people)
        emit changed();
}

bool Session::mustWait(const Edits& edits) const
{
    return isInHand && std::ranges::any_of(edits, [this](const Edit& edit) {
               // A brush or a dragged node writes its file from a copy that it took at the start.
               const auto* remove = std::get_if<RemoveObject>(&edit);
               return remove ? isInHand(remove->object) : wholeTextOf(edit) && isInHand({});
           });
}

std::string Session::pathSetBy(const Edit& edit) const
{
    const Name file = fileSetBy(edit);
    return file.empty() ? std::string() : m_replica->document().files().identify(file.text());
}

Result<> Session::checkEditable(const std::string& path) const
{
    const std::string file = m_replica->document().files().identify(path);
    if (const Result<std::filesystem::path> place = placeInside(m_folder.root(), file); !place)
        return place.error();
    if (mayHoldCode(file) || file == m_scene)
        return Error{{file}, "this file cannot be edited together"};
    return {};
}

Result<> Session::applyTheirs(const Edit& edit)
{
    if (!std::holds_alternative<SetMaterialField>(edit) && !std::holds_alternative<SetFileText>(edit))
        return m_replica->applyTheirs(edit);
    if (const auto* set = std::get_if<SetFileText>(&edit); set && readsAsQml(set->text))
        return Error{{set->file.text()}, "code cannot be edited together"};
    const Result<> editable = checkEditable(fileSetBy(edit).text());
    return editable ? m_replica->applyTheirs(edit) : editable;
}

void Session::forgetEdits(const std::string& path, bool keepsCopy)
{
    m_replica->lift();
    Document& document = m_replica->document();
    if (const Result<> forgotten = document.forgetChangedFiles(keepsCopy); !forgotten)
        emit noticed(forgotten.error());
    // That leaves a file alone whose bytes are the same as before.
    if (const Result<std::string> text = readText(m_folder.root() / path))
        conformFile(document, path, *text, [this](const Edit& edit) { std::ignore = m_replica->applyTheirs(edit); });
    emit filesArrived({path});
}

void Session::finishEdits()
{
    if (m_replica && m_replica->layOn())
        emit edited();
}

void Session::tick()
{
    if (m_state == State::Ended)
        return;
    StringList written = m_folder.takeOwnChanges();
    std::erase(written, m_scene);
    if (!written.empty())
        shareOwn(written);
    work();
    if (std::tuple now(pendingEdits(), awaitedFiles(), heldCode()); std::exchange(m_lastTold, now) != now)
        emit changed();
}

std::string tidyName(std::string_view name)
{
    const QString text = QString::fromUtf8(name.data(), static_cast<int>(name.size())).simplified().left(longestName);
    return text.isEmpty() ? "Someone" : text.toStdString();
}

} // namespace kiln::team
