#include "logic/model/Surroundings.h"

#include "core/base/Text.h"
#include "core/components/Identity.h"
#include "core/components/Logic.h"
#include "core/files/FileIo.h"
#include "core/scene/Document.h"
#include "logic/model/BrickText.h"
#include "logic/model/PieceFields.h"

#include <algorithm>
#include <deque>

namespace kiln::logic {
namespace {

/// What one text sends and waits for, whoever runs it.
struct TextMail {
    StringList sent;
    StringList heard;                                    ///< An empty subject stands for any.
    std::vector<std::pair<Name, Value>> heardByProperty; ///< With the text's own value for each.

    explicit TextMail(const std::string& text)
    {
        const BrickGraph graph = text.find("Message") == std::string::npos ? BrickGraph() : readBricks(text).graph;
        for (const PieceIndex index : graph.inOrder()) {
            const Piece& piece = graph.pieces[index];
            if (!piece.isEnd() || piece.term.name != "Message" || piece.muted)
                continue;
            const Term* subject = findArgument(piece, "subject");
            if (piece.kind == PieceKind::Actuator) {
                sent.push_back(textArgument(piece, "subject").value_or(""));
            } else if (subject && subject->kind == Term::Kind::Name) {
                const std::optional<PieceIndex> declared = graph.findNamed(PieceKind::Property, subject->name);
                heardByProperty.emplace_back(subject->name, declared ? graph.pieces[*declared].term.literal : Value());
            } else if (!graph.rulesOf(index).empty()) {
                heard.push_back(textArgument(piece, "subject").value_or(""));
            }
        }
    }
};

bool hasComponent(const Object& object, Name component)
{
    return object.snapshot().hasGroup(component);
}

bool mayListen(const std::string& path)
{
    constexpr std::array endings{".logic", ".prefab", ".scene", ".qml", ".js", ".py", ".cpp", ".java", ".cs"};
    return std::ranges::any_of(endings, [&path](const char* ending) { return path.ends_with(ending); });
}

} // namespace

Surroundings::Surroundings(const Document& document, World& world, ObjectId owner, OtherFiles& otherFiles)
    : m_document(&document)
    , m_world(&world)
    , m_owner(owner)
    , m_otherFiles(&otherFiles)
{}

bool Surroundings::ownerHas(Name component) const
{
    const Object owner = m_world->find(m_owner);
    return !owner || hasComponent(owner, component);
}

bool Surroundings::namedObjectHas(const std::string& name, Name component) const
{
    bool exists = false;
    for (const Slot slot : m_world->column<Identity>().owners()) {
        if (const Object object = m_world->at(slot); object.name() == name) {
            if (hasComponent(object, component))
                return true;
            exists = true;
        }
    }
    return !exists;
}

bool Surroundings::isHeard(const std::string& subject) const
{
    constexpr std::uintmax_t largestFile = 1 << 20;
    if (mail().hearsAll || mail().heard.contains(subject))
        return true;
    OtherFiles& others = *m_otherFiles;
    if (!others) {
        others.emplace();
        for (const std::string& path : files()) {
            const std::filesystem::path file = m_document->files().root() / path;
            std::error_code ignored;
            if (!mayListen(path) || path == m_document->scene().file || m_sets.contains(path)
                || std::filesystem::file_size(file, ignored) > largestFile)
                continue;
            if (const Result<std::string> text = readText(file))
                *others += *text;
        }
    }
    return std::ranges::any_of(std::array{'"', '\''}, [&](char mark) {
        return others->find(concat(mark, subject, mark)) != std::string::npos;
    });
}

Surroundings::Names Surroundings::objectNames() const
{
    Names names;
    for (const Slot slot : m_world->column<Identity>().owners())
        names.emplace(m_world->at(slot).name());
    names.erase("");
    return names;
}

Surroundings::Names Surroundings::tags() const
{
    Names tags;
    for (const Slot slot : m_world->column<Identity>().owners()) {
        const StringList& own = m_world->column<Identity>().find(slot)->tags;
        tags.insert(own.begin(), own.end());
    }
    return tags;
}

Surroundings::Names Surroundings::properties() const
{
    Names names;
    const Object owner = m_world->find(m_owner);
    if (!owner)
        return names;
    const Record record = owner.snapshot();
    for (const Record::Entry& entry : record.entries()) {
        if (entry.key.isProperty())
            names.insert(entry.key.field.text());
    }
    for (const std::string& text : textsOf(owner.slot())) {
        for (const Piece& piece : readBricks(text).graph.pieces) {
            if (piece.kind == PieceKind::Property)
                names.insert(concat(piece.propertyKind == PropertySyntax::Kind::GameWide ? "game." : "", piece.name));
        }
    }
    return names;
}

Surroundings::Names Surroundings::subjects() const
{
    Names all = mail().heard;
    all.insert(mail().sent.begin(), mail().sent.end());
    all.erase("");
    return all;
}

/// A lone scene's folder may be the user's whole home.
StringList Surroundings::files() const
{
    namespace fs = std::filesystem;
    constexpr int mostEntries = 5000;
    const fs::path& root = m_document->files().root();
    StringList found;
    std::deque<fs::path> folders{root};
    for (int seen = 0; !folders.empty() && seen < mostEntries; folders.pop_front()) {
        std::error_code error;
        for (fs::directory_iterator each(folders.front(), error); !error && each != fs::directory_iterator();
             each.increment(error), ++seen) {
            std::error_code ignored;
            if (each->path().filename().string().starts_with('.'))
                continue;
            if (each->is_directory(ignored) && !each->is_symlink(ignored))
                folders.push_back(each->path());
            else if (each->is_regular_file(ignored))
                found.push_back(each->path().lexically_relative(root).generic_string());
        }
    }
    return found;
}

StringList Surroundings::textsOf(Slot slot) const
{
    const Logic* logic = m_world->column<Logic>().find(slot);
    if (!logic)
        return {};
    StringList texts{logic->text};
    for (const std::string& path : logic->sets) {
        const auto [set, isNew] = m_sets.try_emplace(m_document->files().normalized(path));
        if (const Result<std::string> text = isNew ? m_document->text(path) : Error{})
            set->second = *text;
        texts.push_back(set->second);
    }
    return texts;
}

const Surroundings::Mail& Surroundings::mail() const
{
    if (m_mail)
        return *m_mail;
    Mail& mail = m_mail.emplace(Mail{});
    std::unordered_map<std::string, TextMail> known;
    for (const Slot slot : m_world->column<Logic>().owners()) {
        for (const std::string& text : textsOf(slot)) {
            const TextMail& own = known.try_emplace(text, text).first->second;
            mail.sent.insert(own.sent.begin(), own.sent.end());
            mail.heard.insert(own.heard.begin(), own.heard.end());
            for (const auto& [property, fallback] : own.heardByProperty) {
                const Value value = m_world->at(slot).get(FieldKey::property(property)).value_or(fallback);
                if (const auto* subject = value.getIf<std::string>(); subject && !subject->empty())
                    mail.heard.insert(*subject);
            }
        }
    }
    mail.hearsAll = mail.heard.contains("");
    return mail;
}

} // namespace kiln::logic
