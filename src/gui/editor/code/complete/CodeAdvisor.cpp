#include "gui/editor/code/complete/CodeAdvisor.h"

#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/code/complete/JediProcess.h"
#include "gui/editor/code/complete/LogicSuggestions.h"
#include "gui/editor/code/complete/WordSuggestions.h"
#include "logic/CheckLogic.h"

#include <QJsonArray>

namespace kiln {

CodeAdvisor::CodeAdvisor(Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_workspace(&workspace)
    , m_jedi(new JediProcess(workspace, this))
{}

Suggester CodeAdvisor::suggesterFor(CodeKind kind, const std::string& path)
{
    if (kind == CodeKind::Logic)
        return logicSuggester(*m_workspace);
    return [this, kind, path](const QString& text, int position, const std::function<void(Suggestions)>& answer) {
        if (kind != CodeKind::Python)
            return answer(suggestWords(kind, text, position));
        const QJsonObject request{
            {"ask", "complete"}, {"path", toQt(path)}, {"before", text.left(position)}, {"after", text.mid(position)}};
        m_jedi->ask(request, [answer](const QJsonArray& items) {
            Suggestions all;
            for (const QJsonValue& each : items)
                all.push_back({each["text"].toString(), each["detail"].toString(), each["doc"].toString()});
            answer(std::move(all));
        });
    };
}

void CodeAdvisor::findFaults(CodeKind kind, const std::string& path, const QString& text,
                             const std::function<void(const std::vector<Diagnostic>&)>& answer)
{
    if (kind == CodeKind::Logic) {
        std::vector<Diagnostic> faults;
        for (const Error& each : checkLogic(text.toStdString(), {path, 1}))
            faults.push_back({Severity::Error, each.location, each.message});
        answer(faults);
    } else if (kind == CodeKind::Python) {
        m_jedi->ask({{"ask", "check"}, {"path", toQt(path)}, {"text", text}}, [answer, path](const QJsonArray& items) {
            std::vector<Diagnostic> faults;
            for (const QJsonValue& each : items)
                faults.push_back(
                    {Severity::Error, {path, each["line"].toInt()}, each["message"].toString().toStdString()});
            answer(faults);
        });
    }
}

} // namespace kiln
