#include "gui/editor/theme/Theme.h"

#include "gui/editor/theme/TintedIconEngine.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QProxyStyle>

/// The linker drops a static library's resources unless something names them. The macro allows no namespace.
static void linkResources()
{
    Q_INIT_RESOURCE(editor);
}

namespace kiln::theme {
namespace {

constexpr int fontPixels = 13;

/// What a style sheet cannot say.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        switch (hint) {
        case SH_ComboBox_Popup:
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_EtchDisabledText:
        case SH_UnderlineShortcut: return 0;
        default: return QProxyStyle::styleHint(hint, option, widget, result);
        }
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        return metric == PM_MessageBoxIconSize ? 36 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override
    {
        switch (which) {
        case SP_MessageBoxCritical: return icon("error", error);
        case SP_MessageBoxWarning: return icon("warning", warning);
        case SP_MessageBoxInformation:
        case SP_MessageBoxQuestion: return icon("info", accent);
        case SP_LineEditClearButton: return icon("close", dimText);
        case SP_DirIcon:
        case SP_DirHomeIcon:
        case SP_DirOpenIcon: return icon("folder", accent);
        case SP_ComputerIcon: return icon("computer", dimText);
        case SP_FileIcon: return icon("file", dimText);
        case SP_ArrowBack: return icon("chevron-left");
        case SP_ArrowForward: return icon("chevron-right");
        case SP_FileDialogToParent: return icon("chevron-up");
        case SP_FileDialogNewFolder: return icon("add");
        default: return QProxyStyle::standardIcon(which, option, widget);
        }
    }
};

QPalette darkPalette()
{
    QPalette palette(raised, panel);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, disabledText);
    }
    palette.setColor(QPalette::Base, field);
    palette.setColor(QPalette::AlternateBase, panel);
    palette.setColor(QPalette::ToolTipBase, raised);
    palette.setColor(QPalette::PlaceholderText, disabledText);
    palette.setColor(QPalette::Highlight, highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, accent);
    return palette;
}

QString styleSheet()
{
    QFile file(":/theme/dark.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    const std::pair<const char*, QColor> colors[] = {{"@window", window},
                                                     {"@panel", panel},
                                                     {"@raised", raised},
                                                     {"@hover", hover},
                                                     {"@field", field},
                                                     {"@border", border},
                                                     {"@text", text},
                                                     {"@dimText", dimText},
                                                     {"@accent", accent},
                                                     {"@warning", warning},
                                                     {"@error", error},
                                                     {"@highlight", highlight},
                                                     {"@disabledText", disabledText},
                                                     {"@playing", playing}};
    for (const auto& [name, color] : colors)
        sheet.replace(name, color.name());
    return sheet;
}

} // namespace

void apply(QApplication& application)
{
    linkResources();
    QApplication::setAttribute(Qt::AA_UseHighDpiPixmaps);
    QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(darkPalette());
    application.setStyleSheet(styleSheet());

    // Only widgets get the editor's font. The application's is what a game's text is in, here as in the player.
    // A change of style forgets the fonts of classes, so this comes last.
    QFont font = QApplication::font();
    QApplication::setFont(font); // Drops those that the platform has for menus and the like.
    if (QFontDatabase().hasFamily("Inter"))
        font.setFamily("Inter");
    font.setPixelSize(fontPixels);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    QApplication::setFont(font, "QWidget");
}

QIcon icon(const QString& name, const QColor& color)
{
    linkResources();
    const QString file = ":/icons/" + name + ".svg";
    return QFile::exists(file) ? QIcon(new TintedIconEngine(file, color)) : QIcon();
}

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace, QFont::NoSubpixelAntialias);
    font.setPixelSize(fontPixels - 1);
    return font;
}

} // namespace kiln::theme
