#include "gui/editor/help/ManualView.h"

#include "core/files/Installation.h"
#include "gui/editor/QtText.h"
#include "gui/editor/help/ManualStyle.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/dialogs/Dialogs.h"

#include <QDesktopServices>
#include <QFileInfo>

namespace kiln {

ManualView::ManualView()
{
    setObjectName("manualPage");
    setOpenLinks(false);
    setFrameShape(NoFrame);
    setStyleSheet(QStringLiteral("#manualPage { background: %1; font-size: 14px; }").arg(theme::panel.name()));
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) { follow(source().resolved(link)); });
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& page) {
        styleManualPage(*document());
        scrollToAnchor(page.fragment());
    });
}

void ManualView::showPage(const QString& page)
{
    follow(QUrl::fromLocalFile(toQt(dataPath("README.md"))).resolved(page));
}

QVariant ManualView::loadResource(int type, const QUrl& name)
{
    QVariant resource = QTextBrowser::loadResource(type, name);
    if (type == QTextDocument::MarkdownResource)
        return markdownForQt(resource.toString());
    if (type != QTextDocument::ImageResource)
        return resource;
    // Left to the document, it would be scaled with no filter.
    QImage picture = QImage::fromData(resource.toByteArray());
    if (picture.width() > pictureWidth) {
        picture = picture.scaledToWidth(qRound(pictureWidth * devicePixelRatioF()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatioF());
    }
    return picture;
}

void ManualView::follow(const QUrl& link)
{
    const QFileInfo file(link.toLocalFile());
    if (!link.isLocalFile()) {
        QDesktopServices::openUrl(link);
    } else if (file.isFile()) {
        setSource(link, QTextDocument::MarkdownResource);
    } else {
        showFailure(this, tr("%1 is not installed.").arg(file.fileName()),
                    {{}, tr("It comes with Kiln's source code.").toStdString()});
    }
}

} // namespace kiln
