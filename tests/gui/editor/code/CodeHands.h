#pragma once

#include "app/modules/Modules.h"
#include "gui/editor/EditorDriver.h"
#include "gui/editor/Hands.h"
#include "gui/editor/code/CodeFile.h"
#include "gui/editor/code/CodePanel.h"
#include "support/Check.h"

#include <QListWidget>

namespace kiln::test {

inline constexpr int codePatienceMs = 90'000;

inline constexpr const char* codeScene = R"(format = 1

[objects.hero]
name = "Hero"
tags = ["players"]
Transform.position = [1, 2, 3]
properties.health = 3
)";

inline CodeFile* currentCode(const EditorDriver& editor)
{
    return editor.window.findChild<CodePanel*>()->current();
}

/// Writes a file and opens it with the cursor at its end.
inline CodeFile& openCode(EditorDriver& editor, const std::string& path, std::string_view text)
{
    editor.project.write(path, text);
    emit editor.workspace.codeRequested(QString::fromStdString(path), 0);
    press(Qt::Key_End, Qt::ControlModifier);
    return *currentCode(editor);
}

/// The list of suggestions, as "first second | what the chosen one is for". Empty while none is shown.
inline std::string suggested(const QWidget& text)
{
    const auto* popup = text.findChild<QWidget*>("completions");
    QStringList words;
    for (const auto* list = popup->findChild<QListWidget*>(); popup->isVisible() && words.size() < list->count();)
        words << list->item(words.size())->text();
    return words.isEmpty()
               ? ""
               : (words.join(' ') + " | " + popup->findChild<QLabel*>("completionDoc")->text()).toStdString();
}

/// One a line, as "3: message".
inline std::string marked(const CodeView& view)
{
    std::string text;
    for (const auto& [line, fault] : view.marks())
        text += concat(line, ": ", fault.message, '\n');
    return text;
}

} // namespace kiln::test

#define WAIT_FOR_TEXT(text, part)                                                                                      \
    do {                                                                                                               \
        std::ignore = QTest::qWaitFor([&] { return (text).find(part) != std::string::npos; }, codePatienceMs);         \
        VERIFY_CONTAINS(text, part);                                                                                   \
    } while (false)
