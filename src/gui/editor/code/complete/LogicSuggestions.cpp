#include "gui/editor/code/complete/LogicSuggestions.h"

#include "core/input/Key.h"
#include "core/scene/Document.h"
#include "gui/editor/PlainDescription.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/content/project/FindFiles.h"
#include "logic/BrickRegistry.h"
#include "logic/expression/Function.h"

#include <QRegularExpression>
#include <QSet>

namespace kiln {
namespace {

/// Where the cursor is in a statement. The text is half written, so the parser cannot tell.
struct LogicPlace {
    struct Bracket {
        QString owner; ///< The word before it.
        QString field; ///< The one whose value is being written.
    };

    std::optional<BrickKind> kind; ///< Of the bricks that may stand here. Empty at a statement's start.
    std::vector<Bracket> brackets;
    QString last; ///< The token before the word at the cursor.
    QString beforeLast;
    bool isInText = false;
    bool isInComment = false;

    explicit LogicPlace(const QString& before)
    {
        static const QRegularExpression tokens("#[^\n]*|\"(?:\\\\.|[^\"\\\\\n])*(?<closed>\")?|\\w+|->|\\S|\n");
        for (auto each = tokens.globalMatch(before); each.hasNext();) {
            const QRegularExpressionMatch match = each.next();
            const QString token = match.captured();
            const bool isAtCursor = match.capturedEnd() == before.size();
            isInComment = isAtCursor && token.startsWith('#');
            isInText = isAtCursor && token.startsWith('"') && match.captured("closed").isEmpty();
            if (!token.startsWith('#') && !isInText && !(isAtCursor && (token.at(0).isLetter() || token.at(0) == '_')))
                take(token);
        }
    }

    void take(const QString& token)
    {
        if (token == "(" || token == "[")
            brackets.push_back({token == "(" ? last : QString(), {}});
        else if (brackets.empty() || (token == "when" && last == "\n"))
            takeOutsideBrackets(token);
        else if (token == ")" || token == "]")
            brackets.pop_back();
        else if (token == ":" || token == ",")
            brackets.back().field = token == ":" ? last : QString();
        beforeLast = std::exchange(last, token);
    }

    void takeOutsideBrackets(const QString& token)
    {
        brackets.clear();
        if (token == "when" || token == "sensor")
            kind = BrickKind::Sensor;
        else if (token == "run")
            kind = BrickKind::Controller;
        else if (token == "->" || token == "actuator")
            kind = BrickKind::Actuator;
        else if (token == "\n" && !QStringList{",", "->", "and", "or"}.contains(last))
            kind.reset();
    }
};

class LogicSuggester {
public:
    LogicSuggester(const QString& text, int position, const Workspace& workspace)
        : m_text(text)
        , m_place(text.left(position))
        , m_workspace(workspace)
    {}

    Suggestions suggest()
    {
        const LogicPlace::Bracket* bracket = m_place.brackets.empty() ? nullptr : &m_place.brackets.back();
        const Result<const BrickType*> brick = BrickRegistry::instance().find(
            m_place.kind.value_or(BrickKind::Sensor), bracket ? bracket->owner.toStdString() : "");
        if (m_place.isInComment || (m_place.last.startsWith('"') && !m_place.isInText))
            return {};
        if (m_place.isInText && bracket)
            addTexts(*bracket, brick ? (*brick)->type->find(bracket->field.toStdString()) : nullptr);
        else if (m_place.isInText)
            return {};
        else if (m_place.last == ".")
            addMembers();
        else if (brick && bracket->field.isEmpty())
            addFields(**brick);
        else if (bracket)
            addExpressions();
        else
            addStatementParts();
        return std::move(m_found);
    }

private:
    void add(const QString& text, const QString& detail, const QString& doc = {}, const QString& ending = {})
    {
        if (!text.isEmpty() && !m_seen.contains(text))
            m_found.push_back({text, detail, doc, ending});
        m_seen << text;
    }

    void addMatches(const QString& text, const QString& pattern, const QString& detail)
    {
        for (auto each = QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text);
             each.hasNext();)
            add(each.next().captured(1), detail);
    }

    void addDeclared(const QString& keyword)
    {
        addMatches(m_text, "^\\s*(?:" + keyword + R"()\s+(\w+)\s*[={])", keyword.section('|', 0, 0));
    }

    template <class Visit> void forEachObject(const Visit& visit) const
    {
        for (const ObjectId id : m_workspace.scene().subtree({}))
            visit(*m_workspace.scene().find(id));
    }

    void addProperties()
    {
        addDeclared("property|timer");
        forEachObject([this](const SceneObject& object) {
            for (const Record::Entry& entry : object.record.entries()) {
                if (entry.key.isProperty() && !entry.key.isComponent())
                    add(toQt(entry.key.field), "property", Workspace::tr("Of %1.").arg(toQt(object.label())));
            }
        });
    }

    void addStatementParts()
    {
        if (!m_place.kind) {
            for (const char* word : {"when", "sensor", "actuator", "property", "timer", "state"}) {
                if (m_place.last.isEmpty() || m_place.last == "\n" || m_place.last == "{")
                    add(word, "keyword", {}, " ");
            }
            return;
        }
        if (m_place.last == "sensor" || m_place.last == "actuator") // A new name is being made up.
            return;
        const QString kind = toQt(std::string(nameOf(*m_place.kind)));
        addDeclared(kind);
        for (const BrickType& brick : BrickRegistry::instance().all()) {
            if (brick.kind == m_place.kind)
                add(toQt(brick.type->name), kind, plainDescription(brick.type->doc), "(");
        }
        if (m_place.kind == BrickKind::Sensor) {
            add("run", "keyword", Workspace::tr("Names the rule's controller."), " ");
            addExpressions();
        }
    }

    void addFieldsOf(const TypeInfo& type, const QString& ending)
    {
        for (const FieldInfo& field : type.fields) {
            const QString unit = field.unit.empty() ? QString() : toQt(" (" + field.unit + ')');
            add(toQt(field.name),
                toQt(field.choices.empty() ? std::string(describe(field.type)) : join(field.choices, ", ")) + unit,
                plainDescription(field.doc), ending);
        }
    }

    void addFields(const BrickType& brick)
    {
        addFieldsOf(*brick.type, ": ");
        if (brick.kind == BrickKind::Sensor)
            addFieldsOf(BrickRegistry::sensorOptions(), ": ");
        if (brick.kind != BrickKind::Controller)
            add("target", "an object", Workspace::tr("What it works on, in place of its owner."), ": ");
    }

    void addExpressions()
    {
        addProperties();
        for (const char* word : {"and", "or", "not", "true", "false", "self", "source", "hit", "game"})
            add(word, "keyword");
        add("object", "object(name)", Workspace::tr("The nearest object with that name."), "(");
        for (const QString word : {"any", "all", "others", "nearest", "count"})
            add(word, word + "(tag)", Workspace::tr("Of the objects with that tag."), "(");
        for (const logic::Function& function : logic::functions()) {
            if (!function.name.starts_with('_'))
                add(toQt(std::string(function.name)), toQt(concat(function.name, '(', function.parameters, ')')),
                    plainDescription(std::string(function.doc)), "(");
        }
    }

    void addMembers()
    {
        if (m_place.beforeLast.contains(QRegularExpression("^\\d")))
            return;
        if (const ComponentType* component = ComponentRegistry::instance().find(Name(m_place.beforeLast.toStdString())))
            return addFieldsOf(*component->type, {});
        if (m_place.beforeLast == "game")
            return addMatches(m_text, R"(\bgame\.(\w+)(?=\s*=))", "game-wide property");
        addProperties();
        for (const logic::Function& attribute : logic::attributes())
            add(toQt(std::string(attribute.name)), "attribute", plainDescription(std::string(attribute.doc)));
        for (const ComponentType& component : ComponentRegistry::instance().all()) {
            if (!component.type->bareKeys)
                add(toQt(component.type->name), "component", plainDescription(component.type->doc), ".");
        }
    }

    void addTexts(const LogicPlace::Bracket& bracket, const FieldInfo* field)
    {
        const auto addAll = [this](const StringList& words, const char* detail) {
            for (const std::string& word : words)
                add(toQt(word), detail);
        };
        if (field && !field->choices.empty()) {
            addAll(field->choices, "choice");
        } else if (field && field->hint == FieldHint::Key) {
            addAll(keyNames(), "key");
        } else if (field && field->asset != AssetKind::None) {
            addFiles(field->asset);
        } else if (bracket.owner == "object" || bracket.field == "to" || (field && field->hint == FieldHint::Object)) {
            forEachObject([&](const SceneObject& object) {
                addAll({object.valueOf(ObjectKey::name)->get<std::string>()}, "object");
            });
        } else if (bracket.field == "with" || bracket.field == "tag"
                   || QStringList{"any", "all", "others", "nearest", "count"}.contains(bracket.owner)) {
            forEachObject(
                [&](const SceneObject& object) { addAll(object.valueOf(ObjectKey::tags)->get<StringList>(), "tag"); });
        } else if (bracket.owner == "State") {
            addDeclared("state");
        } else if (bracket.field == "subject") {
            const QString pattern = "subject:\\s*\"([^\"\n]*)\"";
            addMatches(m_text, pattern, "subject");
            forEachObject([&](const SceneObject& object) {
                addMatches(toQt(object.valueOf(ObjectKey::logic)->get<std::string>()), pattern, "subject");
            });
        } else if (bracket.field == "name") {
            addProperties();
        }
    }

    void addFiles(AssetKind kind)
    {
        for (const QString& path : findFilesOfKind(QDir(toQt(m_workspace.document().files().root())), kind))
            add(path, "file");
    }

    const QString& m_text;
    LogicPlace m_place;
    const Workspace& m_workspace;
    Suggestions m_found;
    QSet<QString> m_seen;
};

} // namespace

Suggester logicSuggester(const Workspace& workspace)
{
    return [&workspace](const QString& text, int position, const std::function<void(Suggestions)>& answer) {
        answer(LogicSuggester(text, position, workspace).suggest());
    };
}

} // namespace kiln
