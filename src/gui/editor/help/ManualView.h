#pragma once

#include <QTextBrowser>

namespace kiln {

/// Shows the Markdown pages that are installed with Kiln, and follows the links between them.
class ManualView : public QTextBrowser {
public:
    static constexpr int pictureWidth = 760; ///< At most.

    ManualView();

    /// `page` is as in a link from Kiln's top folder, such as "docs/editor.md#play".
    void showPage(const QString& page);
    QVariant loadResource(int type, const QUrl& name) override;

private:
    void follow(const QUrl& link);
};

} // namespace kiln
