#pragma once

#include <QWidget>

class QLabel;

namespace kiln {

class ShopWorker;

/// A line that shows a worker's progress, with a button that cancels it, and afterwards what came of it.
class WorkBar : public QWidget {
    Q_OBJECT

public:
    explicit WorkBar(ShopWorker& worker);

    void say(const QString& text, bool isFault = false);

private:
    QLabel* m_text;
};

} // namespace kiln
