#include "gui/editor/code/Highlighting.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <KSyntaxHighlighting/Theme>
#include <QTextDocument>

namespace kiln {

void highlight(QTextDocument& document, CodeKind kind)
{
    static const KSyntaxHighlighting::Repository& repository = *[] {
        auto* made = new KSyntaxHighlighting::Repository;
        made->addCustomSearchPath(":/code");
        return made;
    }();
    constexpr std::array names{"None", "Python", "Kiln Logic", "GLSL", "GLSL", "QML", "C++", "Java", "C#"};
    auto* highlighter = new KSyntaxHighlighting::SyntaxHighlighter(&document);
    highlighter->setTheme(repository.theme("Kiln"));
    highlighter->setDefinition(repository.definitionForName(names[static_cast<std::size_t>(kind)]));
}

} // namespace kiln
