#pragma once

#include <QWidget>

class QMenu;
class QToolButton;

namespace kiln {

class AssetBox;
class ChoiceBox;
class NumberField;
class Timeline;

/// The controls in the Timeline dock's title.
class TimelineTools : public QWidget {
    Q_OBJECT

public:
    explicit TimelineTools(Timeline& timeline);

    /// Pops up the searchable list of the fields that have no track yet.
    void offerTracks(QPoint global);

private:
    QToolButton* addButton(const QString& name, const QString& icon, const QString& toolTip, const QString& text = {});
    QMenu* makeRuleMenu();
    void refresh();

    Timeline* m_timeline;
    AssetBox* m_clip;
    NumberField* m_time;
    ChoiceBox* m_interpolation;
    QToolButton* m_addTrack = nullptr;
    QToolButton* m_key = nullptr;
    QToolButton* m_earlier = nullptr;
    QToolButton* m_play = nullptr;
    QToolButton* m_later = nullptr;
    QToolButton* m_preview = nullptr;
    QToolButton* m_rules = nullptr;
    QString m_shownPath;
    bool m_showsPause = false;
};

} // namespace kiln
