#pragma once

#include "core/reflect/TypeInfo.h"

#include <QStringList>

class QWidget;

namespace kiln {

/// For a file dialog: "Models (*.glb *.gltf)".
QString fileFilter(const QString& title, const std::vector<AssetKind>& kinds, const QStringList& more = {});

/// Says what failed and why, and returns at once.
void showFailure(QWidget* parent, const QString& what, const Error& why);

/// Waits for an answer, and returns its index. Enter gives `defaultAnswer`, and closing the box gives the last.
int askUser(QWidget* parent, const QString& question, const QString& detail, const QStringList& answers,
            int defaultAnswer = 0);

} // namespace kiln
