#include "gui/editor/help/ManualStyle.h"

#include "gui/editor/theme/Theme.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

namespace kiln {
namespace {

constexpr int paragraphGap = 10;

/// As GitHub makes them.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression dropped("[^\\w\\- ]", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(dropped).replace(' ', '-');
}

bool isCodeLine(const QTextBlock& block)
{
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void styleParagraph(const QTextBlock& block)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const bool hasPicture = block.text().contains(QChar::ObjectReplacementCharacter);
    format.setTopMargin(0);
    format.setBottomMargin(cursor.currentTable() ? 0 : paragraphGap);
    if (format.headingLevel() > 0) {
        format.setTopMargin(block.position() == 0 ? 0 : 2 * paragraphGap);
    } else if (isCodeLine(block)) {
        format.setBackground(theme::field);
        format.setNonBreakableLines(false);
        format.setTextIndent(paragraphGap);
        format.setBottomMargin(isCodeLine(block.next()) ? 0 : paragraphGap);
    } else if (!hasPicture && !cursor.currentTable()) {
        format.setLineHeight(125, QTextBlockFormat::ProportionalHeight);
    }
    cursor.setBlockFormat(format);
}

void styleWords(const QTextBlock& block)
{
    const int level = block.blockFormat().headingLevel();
    QTextCursor cursor(block);
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        QTextCharFormat format = range.format;
        // Qt gives a font of its own to code alone.
        if (isCodeLine(block) || format.fontFixedPitch() || format.fontFamily() == theme::codeFont().family()) {
            format.setFontFamily(theme::codeFont().family());
            format.clearProperty(QTextFormat::FontPointSize);
            format.setProperty(QTextFormat::FontPixelSize, 13);
            format.setBackground(theme::field);
        }
        if (!format.anchorHref().isEmpty())
            format.setForeground(theme::accent);
        if (level > 0) {
            format.clearProperty(QTextFormat::FontSizeAdjustment);
            format.setProperty(QTextFormat::FontPixelSize, std::max(31 - 5 * level, 15));
            format.setFontWeight(QFont::DemiBold);
            format.setAnchor(true);
            format.setAnchorNames({anchorOf(block.text())});
        }
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(format);
    }
}

void styleTable(QTextTable& table)
{
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderBrush(theme::border);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(6);
    format.setBottomMargin(paragraphGap);
    table.setFormat(format);
    for (int column = 0; column < table.columns(); ++column) {
        QTextTableCell cell = table.cellAt(0, column);
        QTextCharFormat heading = cell.format();
        heading.setBackground(theme::raised);
        cell.setFormat(heading);
    }
}

} // namespace

QString markdownForQt(QString text)
{
    static const QRegularExpression shortRule("(?<=\\|)(:?)-{1,2}(?=:?\\|)");
    static const QRegularExpression openImage("(<img [^>]*[^/])>");
    return text.replace(shortRule, "\\1---").replace(openImage, "\\1/>");
}

void styleManualPage(QTextDocument& page)
{
    QTextCursor batch(&page);
    batch.beginEditBlock(); // So that it is laid out once.
    page.setDocumentMargin(24);
    page.setIndentWidth(26);
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        styleParagraph(block);
        styleWords(block);
    }
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleTable(*table);
    }
    // Qt keeps the backslash that lets a table's code hold a bar.
    for (QTextCursor bar = page.find("\\|"); !bar.isNull(); bar = page.find("\\|", bar)) {
        if (bar.currentTable())
            bar.insertText("|");
    }
    batch.endEditBlock();
}

} // namespace kiln
