#pragma once

#include "tools/shop/Stock.h"
#include "tools/shop/install/Plan.h"

#include <QDialog>

namespace kiln {

/// Lists a project's shops, and closes with the request to add or forget one. It deletes itself then.
class ShopsDialog : public QDialog {
    Q_OBJECT

public:
    ShopsDialog(const std::filesystem::path& project, const std::set<std::string>& shops, const shop::Stock& stock,
                QWidget* parent);

signals:
    void requested(const kiln::shop::Request& request);
};

} // namespace kiln
