#include "gui/editor/shop/WorkBar.h"

#include "gui/editor/QtText.h"
#include "gui/editor/shop/ShopWorker.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/ElidedLabel.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace kiln {

WorkBar::WorkBar(ShopWorker& worker) : m_text(new ElidedLabel)
{
    m_text->setObjectName("shopStatus");
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedSize(140, 6);
    QPushButton* cancel = makeLinkButton(tr("Cancel"));
    cancel->setObjectName("shopCancel");
    cancel->setAutoDefault(false);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(m_text, 1);
    layout->addWidget(bar);
    layout->addWidget(cancel);
    setMinimumHeight(cancel->sizeHint().height());

    const auto follow = [this, &worker, bar, cancel] {
        bar->setRange(0, 0);
        bar->setVisible(worker.isBusy());
        cancel->setVisible(worker.isBusy());
        say({});
    };
    follow();
    connect(&worker, &ShopWorker::busyChanged, this, follow);
    connect(cancel, &QPushButton::clicked, &worker, &ShopWorker::cancel);
    connect(&worker, &ShopWorker::progressed, this, [this, bar](const QString& step, int percent) {
        say(step + QChar(0x2026));
        bar->setRange(0, percent < 0 ? 0 : 100);
        bar->setValue(percent);
    });
}

void WorkBar::say(const QString& text, bool isFault)
{
    m_text->setText(text);
    m_text->setToolTip(plainToolTip(text));
    setInvalid(*m_text, isFault);
}

} // namespace kiln
