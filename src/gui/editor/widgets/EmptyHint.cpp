#include "gui/editor/widgets/EmptyHint.h"

#include "gui/editor/widgets/Controls.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QLabel>

namespace kiln {

void addEmptyHint(QAbstractItemView& view, const QString& text)
{
    QLabel* hint = makePlainLabel(text, "dim");
    hint->setObjectName("emptyHint");
    hint->setAlignment(Qt::AlignCenter);
    hint->setWordWrap(true);
    hint->setAttribute(Qt::WA_TransparentForMouseEvents);
    (new QVBoxLayout(view.viewport()))->addWidget(hint);

    const QAbstractItemModel* model = view.model();
    const auto refresh = [hint, model] { hint->setVisible(model->rowCount() == 0); };
    QObject::connect(model, &QAbstractItemModel::rowsInserted, hint, refresh);
    QObject::connect(model, &QAbstractItemModel::rowsRemoved, hint, refresh);
    QObject::connect(model, &QAbstractItemModel::modelReset, hint, refresh);
    refresh();
}

} // namespace kiln
