#pragma once

class QString;
class QTextDocument;

namespace kiln {

/// Respells what GitHub reads and Qt does not: a table's rule of single dashes, and an <img> that is not closed.
QString markdownForQt(QString text);

/// Gives a page that Qt has read from Markdown the editor's look, and its headings the anchors that the manual's links
/// use. Doing it twice changes nothing more.
void styleManualPage(QTextDocument& page);

} // namespace kiln
