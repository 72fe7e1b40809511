#include "gui/editor/play/PlayersBanner.h"

#include "gui/editor/QtText.h"
#include "gui/editor/widgets/Controls.h"
#include "link/GuestProcesses.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSettings>
#include <QSlider>

namespace kiln {

PlayersBanner::PlayersBanner(GuestProcesses& guests) : m_guests(&guests)
{
    label().setObjectName("playersStatus");
    layout()->setContentsMargins(12, 7, 6, 7);
    row().setSpacing(8);

    m_delay = addSlider("delay", tr("Delay"), tr("%1 ms"), 500, 10);
    m_delay->setToolTip(tr("How long each packet takes between a guest and the host, each way, give or take a tenth."));
    m_loss = addSlider("loss", tr("Loss"), tr("%1%"), 50, 1);
    m_loss->setToolTip(tr("How many packets are lost between a guest and the host, each way."));
    for (const QSlider* slider : {m_delay, m_loss})
        connect(slider, &QSlider::valueChanged, this, &PlayersBanner::sendLine);
    sendLine();

    connect(&guests, &GuestProcesses::changed, this, &PlayersBanner::refresh);
}

void PlayersBanner::open()
{
    show();
    parentWidget()->layout()->activate();
}

QSlider* PlayersBanner::addSlider(const QString& name, const QString& title, const QString& unit, int most, int step)
{
    const QString setting = "play/" + name;
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(name);
    slider->setAccessibleName(title);
    slider->setFocusPolicy(Qt::TabFocus);
    slider->setRange(0, most);
    slider->setSingleStep(step);
    slider->setPageStep(5 * step);
    slider->setValue(QSettings().value(setting).toInt());
    slider->setMinimumWidth(50);
    slider->setMaximumWidth(130);
    QLabel* value = makePlainLabel(unit.arg(slider->value()));
    value->setFixedWidth(value->fontMetrics().horizontalAdvance(unit.arg(most)) + 12);
    connect(slider, &QSlider::valueChanged, value, [value, unit, setting](int now) {
        value->setText(unit.arg(now));
        QSettings().setValue(setting, now);
    });

    row().addWidget(makePlainLabel(title));
    row().addWidget(slider, 1);
    row().addWidget(value);
    return slider;
}

void PlayersBanner::sendLine()
{
    m_guests->setLine({m_delay->value(), m_loss->value()});
}

void PlayersBanner::refresh()
{
    const int players = m_guests->players();
    const QString refusal = toQt(m_guests->refusal());
    const QString count = m_guests->playing() == players ? tr("%1 players").arg(players)
                                                         : tr("%1 of %2 players").arg(m_guests->playing()).arg(players);
    label().setText(refusal.isEmpty() ? count : refusal);
    label().setToolTip(plainToolTip(refusal));
    setStyleFlag(label(), "refused", !refusal.isEmpty());
    setVisible(players > 0);
}

} // namespace kiln
